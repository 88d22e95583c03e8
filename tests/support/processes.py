"""Real processes on loopback: Redis, and Roundtale itself."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("ROUNDTALE_")} | {
    "PYTHONPATH": os.pathsep.join([str(ROOT / "rules"), str(ROOT / "server")]),
    "PYTHONUNBUFFERED": "1",
}
ROUNDTALE = [sys.executable, "-m", "roundtale_server"]
_ports_in_use = set()


def free_port():
    """From below the system's own range, so that no outgoing connection takes it while a server restarts."""
    start = os.getpid() * 97 + len(_ports_in_use)
    for port in (10_000 + (start + offset) % 10_000 for offset in range(10_000)):
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        if port not in _ports_in_use:
            _ports_in_use.add(port)
            return port
    raise OSError("no port is free")


def roundtale(*arguments, **options):
    """Runs a command to its end."""
    command = [*ROUNDTALE, *map(str, arguments)]
    return subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, timeout=120, **options)


def make_certificate(folder):
    """Writes privkey.pem and a self-signed fullchain.pem for 127.0.0.1, and returns the latter."""
    request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test -addext"
    subprocess.run(
        ["openssl", *request.split(), "subjectAltName=IP:127.0.0.1"], cwd=folder, check=True, capture_output=True
    )
    return folder / "fullchain.pem"


class Process:
    """Can be killed and started again on the same port and folder."""

    environment = ENVIRONMENT

    def __init__(self, folder, command):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.command = [*map(str, command), "--port", str(self.port)]
        self.process = None

    @property
    def log(self):
        return (self.folder / f"{self.port}.log").read_text()

    def start(self, **options):
        with (self.folder / f"{self.port}.log").open("a") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, env=self.environment, stdout=log, stderr=log, **options
            )
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                with socket.create_connection(("127.0.0.1", self.port), 1) as connection:
                    if self.ready(connection):
                        return self
            except OSError:
                pass
            time.sleep(0.02)
        self.kill()
        raise RuntimeError(f"{self.command} did not start:\n{self.log}")

    def ready(self, connection):
        return True

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


class RedisProcess(Process):
    def __init__(self, folder, *flags, program="redis-server"):
        assert shutil.which(program), f"{program} is not installed: tests/run says how to get it"
        durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""]
        super().__init__(folder, [program, "--bind", "127.0.0.1", *durable, *flags])
        self.url = f"redis://127.0.0.1:{self.port}"

    def ready(self, connection):
        connection.sendall(b"PING\r\n")
        return connection.recv(64).startswith(b"+PONG")


class ServerProcess(Process):
    def __init__(self, folder, *flags, redis_url=None, rate_limits=False):
        store = ["--data-dir", Path(folder) / "data", *(["--redis-url", redis_url] if redis_url else [])]
        super().__init__(folder, [*ROUNDTALE, "serve", *store, *([] if rate_limits else ["--no-rate-limits"]), *flags])
        self.url = f"http://127.0.0.1:{self.port}"
