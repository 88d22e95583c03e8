"""How to run `roundtale` on this computer, for messages that tell someone to."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

# deploy/start sets it to its own name, since the environment that it makes is not on the path.
_LAUNCHER = "_ROUNDTALE_LAUNCHER"


def program_name() -> str:
    """What to type in place of `roundtale`. It may hold a path of this computer."""
    if launcher := os.environ.get(_LAUNCHER):
        return _quoted(launcher)
    on_path = shutil.which("roundtale")
    if on_path and Path(on_path).resolve().parent == Path(sysconfig.get_path("scripts")).resolve():
        return "roundtale"
    return f"{_quoted(sys.executable)} -m roundtale_server"


def public_program_name() -> str:
    """The same, for someone who is not on this computer: it names no folder outside Roundtale's own."""
    launcher = os.environ.get(_LAUNCHER)
    return str(Path("deploy", Path(launcher).name)) if launcher else "roundtale"


def _quoted(path: str) -> str:
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(path)
