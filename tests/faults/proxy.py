"""A TCP proxy on loopback between the servers and Redis, which can drop replies."""

import asyncio
from contextlib import suppress

from support.wire import until


class Link:
    def __init__(self, *writers):
        self.writers = writers
        self.subscriber = False
        self.drops_replies = False
        """Requests still arrive, but their replies are swallowed."""

    def cut(self):
        for writer in self.writers:
            writer.transport.abort()


class RedisProxy:
    def __init__(self, target_port):
        self.target_port = target_port
        self.links = set()
        self.swallowed = 0

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for link in list(self.links):
            link.cut()
        await until(lambda: not self.links)

    def drop_replies(self, *, subscribers):
        """Returns the links affected. They drop replies until one end gives up or they are cut."""
        links = [link for link in self.links if link.subscriber == subscribers]
        for link in links:
            link.drops_replies = True
        return links

    async def _serve(self, requests, client):
        try:
            replies, redis = await asyncio.open_connection("127.0.0.1", self.target_port)
        except OSError:
            client.transport.abort()
            return
        link = Link(client, redis)
        self.links.add(link)

        async def carry(source, sink):
            with suppress(OSError):
                while (data := await source.read(2**18)) and not sink.is_closing():
                    if sink is redis and b"\r\nSUBSCRIBE\r\n" in data:
                        link.subscriber = True
                    if sink is client and link.drops_replies:
                        self.swallowed += 1
                    else:
                        sink.write(data)
            link.cut()

        await asyncio.gather(carry(requests, redis), carry(replies, client))
        self.links.discard(link)
