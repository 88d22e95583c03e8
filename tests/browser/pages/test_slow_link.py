"""A first view that takes longer to arrive than the heartbeat allows."""

import asyncio
from contextlib import suppress

import pytest
from aiohttp import web
from playwright.sync_api import expect

from roundtale_server import Settings, create_app
from roundtale_server.realtime import server as realtime
from support.browser.screens import HOST

HEARTBEAT_SECONDS = 2
BYTES_A_SECOND = 300_000


async def slow_server(folder):
    """A server with a short heartbeat, behind a relay that slows its WebSockets alone."""
    runner = web.AppRunner(create_app(Settings(data_dir=folder, rate_limits=False)))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    sockets = []

    async def relay(requests, client):
        replies, server = await asyncio.open_connection(*runner.addresses[0])
        slow = False

        async def forward(source, sink):
            nonlocal slow
            with suppress(OSError):
                while data := await source.read(BYTES_A_SECOND // 20):
                    if data.startswith(b"GET /socket.io"):
                        slow = True
                        sockets.append(client)
                    sink.write(data)
                    await asyncio.sleep(len(data) / BYTES_A_SECOND if slow and sink is client else 0)
            sink.close()

        await asyncio.gather(forward(requests, server), forward(replies, client))

    return runner, await asyncio.start_server(relay, "127.0.0.1", 0), sockets


@pytest.fixture
def slow(screens, tmp_path, monkeypatch):
    monkeypatch.setattr(realtime, "_PING_SECONDS", HEARTBEAT_SECONDS)
    runner, relay, sockets = screens.wait(slow_server(tmp_path))
    screens.api.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    screens.url = f"http://{HOST}:{relay.sockets[0].getsockname()[1]}"
    yield sockets

    async def stop():
        relay.close()
        await runner.cleanup()

    screens.wait(stop())


def test_a_large_room_opens_on_a_slow_link_with_one_connection(screens, slow):
    room = screens.open("free")
    gm = screens.puppet(room)
    for _ in range(3 * HEARTBEAT_SECONDS * BYTES_A_SECOND // 30_000):
        gm("card.play", kind="plot_point", title="Lore", text="龍" * 10_000)
    page = screens.page(f"/t/{room['room']}#{room['token']}")
    expect(page.get_by_role("progressbar", name="Loading the table")).to_be_visible()
    expect(page.locator(".table")).to_be_visible()
    gm("chat.say", text="You made it")
    expect(page.get_by_text("You made it").first).to_be_attached()
    assert len(slow) == 1
