"""A relay on loopback between one browser and the server, which delays or holds what passes through it."""

import asyncio
import random
from contextlib import contextmanager, suppress

from playwright.sync_api import expect

from support.browser.screens import HOST, LAPTOP


class SlowLink:
    """Once the table has loaded, each way takes a seeded 50 to 250 ms. Bytes keep their order, as on a real link."""

    def __init__(self, screens, seed=0):
        self._screens = screens
        self._random = random.Random(seed)
        self._slow = False
        self._open = asyncio.Event()
        self._open.set()
        self._tasks = set()
        self._server = screens.wait(asyncio.start_server(self._serve, "127.0.0.1", 0))

    def table(self, token, size=LAPTOP):
        page = self._screens.page("/healthz", size)
        page.goto(f"http://{HOST}:{self._server.sockets[0].getsockname()[1]}/t/{token.partition('-')[0]}#{token}")
        expect(page.locator(".table")).to_be_visible()
        self._slow = True
        return page

    @contextmanager
    def held(self):
        """Nothing passes either way until the block ends."""
        self._screens.wait(self._switch(self._open.clear))
        try:
            yield
        finally:
            self._screens.wait(self._switch(self._open.set))

    def close(self):
        self._screens.wait(self._close())

    async def _switch(self, change):
        change()

    async def _close(self):
        self._server.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _serve(self, requests, browser):
        self._tasks.add(asyncio.current_task())
        with suppress(asyncio.CancelledError):
            replies, server = await asyncio.open_connection("127.0.0.1", self._screens.server.port)
            await asyncio.gather(self._forward(requests, server), self._forward(replies, browser))

    async def _forward(self, source, sink):
        try:
            with suppress(OSError):
                while data := await source.read(2**20):
                    await asyncio.sleep(self._slow * self._random.uniform(0.05, 0.25))
                    await self._open.wait()
                    sink.write(data)
        finally:
            sink.close()
