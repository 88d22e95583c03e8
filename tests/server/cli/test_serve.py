"""`roundtale serve` as a real process."""

import socket

import pytest

from support.processes import ServerProcess, free_port, roundtale
from support.wire import Api


async def test_after_kill_9_the_room_is_as_it_was_and_a_resent_command_counts_once(tmp_path, either_store):
    with ServerProcess(tmp_path, redis_url=either_store) as server:
        async with Api(server.url) as api:
            room = await api.open()
            before = await api.connect(room["token"])
            first = await before("card.play", id="once", kind="conflict", title="The flood")
            server.kill()
            server.start()
            after = await api.connect(room["token"])
            assert await after("card.play", id="once", kind="conflict", title="The flood") == first
            assert (after.documents, after.entries, after.offers) == (before.documents, before.entries, before.offers)
        assert room["token"] not in server.log


def fails_plainly(*flags):
    result = roundtale("serve", *flags)
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr


def test_a_taken_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in fails_plainly("--port", port, "--data-dir", tmp_path)


@pytest.mark.parametrize("password", ["hunter2", "hunter2/hunter2", "hunter2#hunter2", "hunter2?hunter2@["])
def test_an_unreachable_redis_is_named_without_its_password(password):
    port = free_port()
    message = fails_plainly("--redis-url", f"redis://:{password}@127.0.0.1:{port}")
    assert f"Cannot reach Redis at redis://127.0.0.1:{port}" in message
    assert "hunter2" not in message


def test_a_second_server_on_one_sqlite_folder_is_refused(tmp_path):
    with ServerProcess(tmp_path):
        assert "another Roundtale server" in fails_plainly("--port", 0, "--data-dir", tmp_path / "data")
