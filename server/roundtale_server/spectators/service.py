import asyncio
import logging
from contextlib import suppress
from time import monotonic

from roundtale_rules.core import Change, Refused
from roundtale_rules.spectators.page import spectators_of

from ..delivery.messages import SpectatorInbox, SpectatorTally, signal
from ..limits import Throttle
from ..rooms import LiveRoom, Rooms
from ..store import StoreError
from .ballot_queue import BallotQueue
from .counting import open_rounds, read_inbox, read_tally
from .page import SpectatorPage

TALLY_SECONDS = 1.0
_SEND_SECONDS = 0.1
_CODE_RENEWAL_SECONDS = 30
_CODE_SECONDS = 24 * 3600
_KEYS = ("spectators", "poll", "cheers", "suggestion_box")
log = logging.getLogger(__name__)


def code_key(code: str) -> str:
    """The temporary value that names the room of a short link."""
    return f"watch:{code}"


class RoomSpectators:
    """One room's spectators on this server: their page, their ballots, and the tally that every screen is told."""

    def __init__(self, rooms: Rooms, live: LiveRoom) -> None:
        self.live = live
        self.ballots = BallotQueue(live)
        self.throttle = Throttle()
        self._rooms = rooms
        self.page: SpectatorPage | None = None
        self._rounds = open_rounds(live.room)
        self._tally, self._inbox = SpectatorTally(), SpectatorInbox()
        self._code, self._code_stored_at = "", 0.0
        self._changed = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        live.listeners.append(self._on_step)
        live.reload_listeners.append(self._follow_room)
        self._follow_room()

    @property
    def held(self) -> bool:
        return self._rooms.held.get(self.live.name) is self.live and not self.live.closed

    def _on_step(self, change: Change) -> None:
        if self.page is not None:
            self.page.on_step(change)
        if any(key in change.put or key in change.drop for key in _KEYS):
            self._follow_room()

    def _follow_room(self) -> None:
        live, settings = self.live, spectators_of(self.live.room)
        if self.page is not None and self.page.key != settings.secret:
            self.page.close(Refused("revoked", "The GM has closed this page. Thank you for watching."))
            self.page = None
        if self.page is None and settings.secret:
            self.page = SpectatorPage(live, settings.secret)
        if self.page is not None:
            self.page.send_due(settings.delay)
        before, self._rounds = self._rounds, open_rounds(live.room)
        for box, round in before.items():
            if self._rounds.get(box) != round:
                live.runtime.spawn(self._erase(box, round))
        self._changed.set()
        if self._task is None and (self.page is not None or self._rounds):
            self._task = live.runtime.spawn(self._run())

    async def _erase(self, box: str, round: str) -> None:
        # A poll's counts stay, for a server that is behind and tries to close it too. If this fails, the next round
        # empties the box.
        with suppress(StoreError):
            await self.live.runtime.store.seal(self.live.name, box, round, erase=box != "poll")

    async def _run(self) -> None:
        """Sending has a task of its own, so that a slow store does not stop the page."""
        sending = self.live.runtime.spawn(self._keep_sending())
        try:
            while self.held:
                self._changed.clear()
                try:
                    await self._tell_counts()
                    await self._store_code()
                except StoreError:
                    pass  # The room tells its table of an outage, and the next tally makes up for this one.
                except Exception:
                    log.exception("the spectators of room %s could not be counted", self.live.name)
                if (
                    self.page is None
                    and not self._rounds
                    and (self._tally, self._inbox) == (SpectatorTally(), SpectatorInbox())
                ):
                    return
                with suppress(TimeoutError):
                    async with asyncio.timeout(TALLY_SECONDS):
                        await self._changed.wait()
            if self.page is not None:
                self.page.close(self.live.closed)
        finally:
            sending.cancel()
            self._task = None

    async def _keep_sending(self) -> None:
        while True:
            await asyncio.sleep(_SEND_SECONDS)
            if self.page is not None:
                self.page.send_due(spectators_of(self.live.room).delay)

    async def _tell_counts(self) -> None:
        live, here = self.live, len(self.page or ())
        if here:
            live.used = monotonic()
        if live.connections.spectators != here:
            live.connections.spectators = here
            live.presence.recount()
        tally = await read_tally(live)
        if self.page is not None:
            self.page.set_tally(tally)
        if tally != self._tally:
            self._tally = tally
            live.connections.repeat("public", signal(tally), keep=tally != SpectatorTally())
        inbox = await read_inbox(live, here + live.presence.peers.spectators if self.page is not None else 0)
        if inbox != self._inbox:
            self._inbox = inbox
            live.connections.repeat("gm", signal(inbox), keep=inbox != SpectatorInbox())

    async def _store_code(self) -> None:
        code = spectators_of(self.live.room).code
        if code and (code != self._code or monotonic() - self._code_stored_at > _CODE_RENEWAL_SECONDS):
            await self.live.runtime.store.set_temporary(code_key(code), self.live.name, _CODE_SECONDS)
            self._code, self._code_stored_at = code, monotonic()


def serve_spectators(rooms: Rooms) -> None:
    """Gives each room that this server loads its `RoomSpectators`."""

    def attach(live: LiveRoom) -> None:
        live.attachments[RoomSpectators] = RoomSpectators(rooms, live)

    rooms.on_load.append(attach)


def spectators_at(live: LiveRoom) -> RoomSpectators:
    found = live.attachments[RoomSpectators]
    assert isinstance(found, RoomSpectators)
    return found


async def disconnect_spectators(rooms: Rooms) -> None:
    """Closes every socket without a reason, so that the pages reconnect."""
    for live in rooms.held.values():
        if (page := spectators_at(live).page) is not None:
            page.close(None)
