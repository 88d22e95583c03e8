"""A real small disk that can be filled: a tmpfs in a private mount namespace. It needs Linux, but not root."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_UNSHARE = ["unshare", "--user", "--map-root-user", "--mount"]
_RESTARTED = "_ROUNDTALE_TEST_OWN_MOUNTS"


def _must_have_namespaces():
    works = shutil.which("unshare") and subprocess.call([*_UNSHARE, "true"]) == 0
    assert works, f"filling a disk needs Linux with user namespaces: `{' '.join(_UNSHARE)} true` must succeed"


def restart_with_own_mounts():
    """Replaces this process with one that may mount disks, which only it and its children see."""
    if not os.environ.get(_RESTARTED):
        _must_have_namespaces()
        os.execvpe(_UNSHARE[0], [*_UNSHARE, sys.executable, *sys.orig_argv[1:]], os.environ | {_RESTARTED: "1"})


class Disk:
    """Commands that start with `enter` see it at `folder`, and this process at `path`.

    With `here`, in a process that has its own mounts, the two are the same.
    """

    def __init__(self, folder, *, megabytes, here=False):
        self.folder = self.path = Path(folder)
        self.enter = []
        self._size = megabytes * 2**20
        self._here = here

    def __enter__(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        if not self._here:
            _must_have_namespaces()
            self._holder = subprocess.Popen(
                [*_UNSHARE, "cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
            )
            # The echo comes once the namespace is made.
            self._holder.stdin.write(b".")
            self._holder.stdout.read(1)
            self.enter = ["nsenter", f"--target={self._holder.pid}", "--user", "--mount", "--preserve-credentials"]
            self.path = Path(f"/proc/{self._holder.pid}/root{self.folder}")
        self._mount(f"size={self._size}", "-t", "tmpfs", "disk")
        return self

    def __exit__(self, *_):
        if self._here:
            subprocess.run(["umount", "--lazy", self.folder], check=True)
        else:
            self._holder.communicate()

    def _mount(self, options, *source):
        subprocess.run([*self.enter, "mount", "--options-mode=ignore", "-o", options, *source, self.folder], check=True)

    def fill(self, leaving=0):
        """Shrinks the disk first, so that filling it takes little memory."""
        self._mount(f"remount,size={min(self._size, shutil.disk_usage(self.path).used + 16 * 2**20)}")
        with (self.path / "filler").open("ab", buffering=0) as filler:
            try:
                while True:
                    filler.write(bytes(2**16))
            except OSError:
                assert shutil.disk_usage(self.path).free < 2**20
            filler.truncate(max(0, filler.tell() - leaving))

    def free(self):
        (self.path / "filler").unlink()
        self._mount(f"remount,size={self._size}")

    def make_read_only(self):
        self._mount("remount,ro")
