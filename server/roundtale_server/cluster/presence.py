"""What the servers of a room tell each other and never store: presence, gestures, and how far limits are used."""

import asyncio
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec import DecodeError, json

from roundtale_rules.core import PUBLIC, Refused, Viewer

from ..delivery.messages import Gesture, Ping, Presence, StoreState, signal
from ..delivery.reader import Reader
from ..limits import CONNECTIONS_A_SEAT, MESSAGES_A_SECOND, READERS_A_ROOM, Allowance
from ..store import StoreError
from .peers import Census, Peers, Word

if TYPE_CHECKING:
    from ..rooms.live import LiveRoom

_WORDS = json.Decoder(Word)
_MOST_UNSAID = 32


class Company:
    def __init__(self, live: "LiveRoom") -> None:
        self._live = live
        self._online: list[str] = []
        self._census = Census()
        self._allowances: dict[str, Allowance] = defaultdict(Allowance)
        self._spent: Counter[str] = Counter()
        """What the other servers have yet to hear of."""
        self._asking = self._leaving = False
        self._unsaid: deque[Gesture | None] = deque(maxlen=_MOST_UNSAID)
        self._speaking: asyncio.Task[None] | None = None
        self.peers = Peers()

    def spend(self, who: str, messages: int = 1) -> None:
        """Counts against the limit of a seat, or of a token that has none."""
        if self._live.host.rate_limits:
            self._allowances[who].spend(messages)
            if self.peers:
                self._spent[who] += messages
                if self._spent[who] >= MESSAGES_A_SECOND:
                    self._say()

    def must_have_space(self, viewer: Viewer) -> None:
        if viewer == PUBLIC and self._census.readers + self.peers.readers >= READERS_A_ROOM:
            raise Refused("too_many_connections", f"This room's feed has its {READERS_A_ROOM:,} readers already.")

    def recount(self, newcomers: Sequence[Reader] = ()) -> None:
        live = self._live
        self._close_surplus_windows()
        before, self._census = self._census, live.audience.census()
        online = sorted(self.peers.seats.union(self._census.seats))
        changed, self._online = online != self._online, online
        if changed:
            live.audience.signal(signal(Presence(online)))
        for reader in newcomers:
            if not changed and (reader.viewer.seated or reader.viewer.role == "tv"):
                reader.send(signal(Presence(online)))
            if not live.store_up and reader.viewer.role != "feed":
                reader.send(signal(StoreState(up=False)))
        if self.peers and self._census != before:
            self._say()

    def _close_surplus_windows(self) -> None:
        """The oldest gives way, so that forgotten tabs never lock anyone out. Each server closes its own."""
        for holder, readers in self._live.audience.windows().items():
            elsewhere = self.peers.windows(holder)
            for place, reader in enumerate(readers, 1):
                if len(readers) - place + sum(opened > reader.opened for opened in elsewhere) < CONNECTIONS_A_SEAT:
                    break
                why = Refused("too_many_connections", f"This seat is open in {CONNECTIONS_A_SEAT} newer windows.")
                self._live.audience.dismiss(reader, why)

    def gesture(self, gesture: Gesture, *, from_here: bool = True) -> None:
        self._live.audience.signal(signal(gesture), tvs=isinstance(gesture, Ping))
        if from_here and self.peers:
            self._say(gesture)

    def heartbeat(self) -> None:
        self.peers.forget_the_silent()
        self.recount()
        self._say()

    async def leave(self) -> None:
        if self.peers:
            self._leaving = True
            self._say()
        if self._speaking:
            await self._speaking

    def hear(self, _room: str, message: bytes | None) -> None:
        """A message is a server's word, or the bare head of a step that has just been stored."""
        if message is None:
            self._asking = True
            self._say()
        elif message.startswith(b"{"):
            with suppress(DecodeError):
                self._hear_word(_WORDS.decode(message))
        elif message.decode(errors="replace") != self._live.head:
            self._live.wake()

    def _hear_word(self, word: Word) -> None:
        if word.server == self._live.host.server:
            return
        self.peers.hear(word)
        for who, messages in word.spent.items():
            self._allowances[who].owe(messages)
        self.recount()
        if word.asking:
            self._say()
        if word.gesture:
            self.gesture(word.gesture, from_here=False)
        if word.head != self._live.head:
            self._live.wake()

    def _say(self, gesture: Gesture | None = None) -> None:
        """Every word tells how things stand as it leaves, so one that is waiting speaks for all later changes."""
        if self._live.host.store.shared and (gesture or not self._unsaid):
            self._unsaid.append(gesture)
            if not self._speaking or self._speaking.done():
                self._speaking = self._live.host.spawn(self._speak())

    async def _speak(self) -> None:
        """One word at a time: sent side by side, an older census could overtake a newer."""
        live = self._live
        while self._unsaid:
            gesture = self._unsaid.popleft()
            word = Word(live.host.server, live.head, self._census, self._spent, self._asking, self._leaving, gesture)
            self._spent, self._asking = Counter(), False
            # The next heartbeat makes up for one that is lost.
            with suppress(StoreError):
                await live.host.store.announce(live.name, json.encode(word))
