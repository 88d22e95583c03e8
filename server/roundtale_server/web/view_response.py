import asyncio

from aiohttp import web

from .. import limits
from ..delivery.outbox import PIECE_BYTES, pieces
from ..delivery.reader import Message


class ViewResponse(web.Response):
    """A view as a response. It is written in pieces, so that slow clients share one copy of a large view."""

    def __init__(self, request: web.Request, view: Message) -> None:
        super().__init__(body=view.payload, content_type="application/json")
        self._request, self._view = request, view.payload

    async def write_eof(self, data: bytes = b"") -> None:
        if len(self._view) > PIECE_BYTES and self._request.method == "GET":
            view, self._view, self.body = self._view, b"", None
            try:
                for piece in pieces(view):
                    async with asyncio.timeout(limits.STALLED_SECONDS):
                        await self.write(piece)
            except TimeoutError:
                if self._request.transport:
                    self._request.transport.abort()
                raise ConnectionError from None
        await super().write_eof(data)
