"""Large views, and clients that read them slowly or not at all."""

import asyncio
import json
import socket
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roundtale_server import limits
from roundtale_server.delivery.outbox import PIECE_BYTES
from roundtale_server.realtime.frames import frame, in_parts
from roundtale_server.web.context import ROOMS
from support.wire import until


async def large_room(api):
    """Its public view is 8 MB: more than the system buffers for a connection."""
    room = await api.open()
    gm = await api.connect(room["token"])
    for _ in range(200):
        made = await gm("handout.write", title="Lore", text="🎲" * 10_000)
        await gm("handout.show", handout=made["handout"], audience="public")
    return room, gm


def never_reading(api, request):
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.connect(("127.0.0.1", api.server.port))
    client.sendall(request.encode())
    return client


@pytest.mark.parametrize(("path", "header"), [("", ""), ("/events", ""), ("/events", "Last-Event-ID: 1\r\n")])
async def test_feed_readers_that_never_read_share_one_view_and_are_dropped(api, monkeypatch, path, header):
    room, gm = await large_room(api)
    view = (await api.get(f"/api/feeds/{room['feed']}"))["documents"]
    size = len(json.dumps(view, ensure_ascii=False).encode())
    assert size > 7_000_000
    await until(lambda: len(api.server.runner.server.connections) == 1)
    monkeypatch.setattr(limits, "STALLED_SECONDS", 2)
    tracemalloc.start()
    try:
        request = f"GET /api/feeds/{room['feed']}{path} HTTP/1.1\r\nHost: localhost\r\n{header}\r\n"
        clients = [never_reading(api, request) for _ in range(30)]
        await until(lambda: len(api.server.runner.server.connections) == 31)
        connections = api.server.runner.server.connections
        await until(lambda: sum(connection.transport is not None for connection in connections) == 1)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 6 * size
    await gm("chat.say", text="still here")
    await until(lambda: len(api.app[ROOMS].held[room["room"]].connections) == 1)
    for client in clients:
        client.close()


async def test_a_large_view_reaches_a_feed_reader_whole_with_what_follows_it(api):
    room, gm = await large_room(api)
    async with api.session.get(f"{api.url}/api/feeds/{room['feed']}/events") as stream:
        await gm("chat.say", text="/me waves")
        received = b""
        async with asyncio.timeout(30):
            while not received.endswith(b"\n\n") or b"waves" not in received[-2000:]:
                received += await stream.content.readany()
    view, update = [json.loads(line[6:]) for line in received.split(b"\n") if line.startswith(b"data: ")]
    assert view["documents"] == (await api.get(f"/api/feeds/{room['feed']}"))["documents"]
    assert "waves" in update["entries"][0]["text"]


def packets(frames):
    while frames:
        body = {126: 4, 127: 10}.get(frames[1], 2)
        end = body + (frames[1] if body == 2 else int.from_bytes(frames[2:body]))
        yield frames[body:end].decode()
        frames = frames[end:]


LENGTHS = st.sampled_from([1, 40, PIECE_BYTES // 4, PIECE_BYTES // 3, PIECE_BYTES - 1, PIECE_BYTES, 3 * PIECE_BYTES])


@given(st.lists(st.tuples(st.text("aé龍🎲", min_size=1, max_size=3), LENGTHS), max_size=3))
def test_parts_are_valid_text_and_join_to_the_packets_they_were_cut_from(repeats):
    sent = ["4" + text * times for text, times in repeats]
    joined, parts = [], []
    for packet in packets(b"".join(in_parts(b"".join(frame(packet.encode()) for packet in sent)))):
        assert len(packet.encode()) < PIECE_BYTES + 20
        if packet.startswith("4+"):
            place, _, text = packet[2:].partition(" ")
            parts.append(text)
            if place == f"{len(parts)}/{len(parts)}":
                joined, parts = [*joined, "4" + "".join(parts)], []
        elif packet != "2":
            joined.append(packet)
    assert joined == sent
