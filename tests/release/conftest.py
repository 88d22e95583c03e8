import subprocess
import sys

import pytest

from release.record import HERE


def freeze(*arguments):
    return subprocess.run([sys.executable, HERE / "freeze.py", *arguments], capture_output=True, text=True, timeout=120)


@pytest.fixture(scope="session")
def frozen_today(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release") / "today"
    result = freeze(folder)
    assert result.returncode == 0, result.stderr
    return folder
