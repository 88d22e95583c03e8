"""A room in memory, and the one path of a command: decide, store, and only then tell."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from secrets import token_hex
from time import monotonic

from msgspec import DecodeError, Raw, Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    PUBLIC,
    Change,
    Command,
    Dice,
    EntriesNeeded,
    FeedQuery,
    Refused,
    Room,
    RoomQuery,
    Viewer,
    decide,
    enact,
)
from roundtale_rules.core.search import SearchNeeded
from roundtale_rules.hosting.keys import viewer_of
from roundtale_rules.table.pictures import Picture
from roundtale_rules.table.stage.safety import CallSafety, Safety

from ..cluster.presence import Company
from ..delivery.connections import Audience
from ..delivery.messages import StoreState, signal, store_down
from ..delivery.reader import Message, Reader
from ..store import StoreError
from .feed import Feed
from .host import Host
from .keys import DICE, now
from .receipts import Answer, Receipts
from .stored import read_room, read_step, writing

_Decide = Callable[[Room, Viewer, Command, Dice, int], Change]
_STORE_TRIES = 2
_SAFETY_CALL_BYTES = 512
log = logging.getLogger(__name__)


def unknown_room() -> Refused:
    return Refused("unknown_room", "There is no such room on this server. It may have been deleted.")


def bad_token() -> Refused:
    return Refused("bad_token", "That link or token does not open this room. Ask your GM for a new one.")


class LiveRoom:
    room: Room
    feed: Feed
    audience: Audience

    def __init__(self, host: Host, name: str) -> None:
        self.host = host
        self.name = name
        self.head = ""
        self.used = monotonic()
        self.closed: Refused | None = None
        self.store_up = True
        self.company = Company(self)
        self.watchers: list[Callable[[Change], None]] = []
        """Called with each step, this server's or another's, once it is stored."""
        self._turn = asyncio.Lock()
        self._receipts = Receipts()
        self._waking = False

    @property
    def busy(self) -> bool:
        return self._turn.locked() or len(self.audience) > 0

    def viewer(self, token_hash: str) -> Viewer:
        viewer = viewer_of(self.room, token_hash)
        if viewer is None:
            raise bad_token()
        return viewer

    def attach(self, reader: Reader, view: Message | None = None) -> None:
        """Connecting and reconnecting are the same: the whole view, then updates."""
        if self.closed:
            raise self.closed
        self.audience.add(reader, self.viewer(reader.token_hash), view)

    def detach(self, reader: Reader) -> None:
        self.used = monotonic()
        self.audience.discard(reader)

    async def command(self, reader: Reader, data: Raw | bytes) -> Answer:
        """A client's command. What the reader is told of it is held, to be released with the acknowledgement."""
        viewer = reader.viewer
        try:
            self.company.spend(reader.holder)
        except Refused:
            if not viewer.seated or (call := self._safety_call(data)) is None:
                raise
            # Lifting a call is limited, so at most two calls get past the limit for each message within it.
            if not call.changes(self.room.one(Safety)):
                return {}
        command = self.room.game.read_command(data)
        if not command.id:
            raise Refused(
                "malformed", "A command needs an “id”: any text of up to 64 characters, made up by its sender."
            )
        if viewer.role == "feed" or viewer.role == "tv":
            # Anyone may hold a feed key, so it must never take up the room's turn.
            raise Refused("forbidden", "Only someone with a seat at this table can do that.")
        return await self._run(reader.token_hash, command, decide, reader)

    def _safety_call(self, data: Raw | bytes) -> CallSafety | None:
        """The X-card and the pause work for a seat that is past its rate limit."""
        with suppress(Refused):
            if len(data) <= _SAFETY_CALL_BYTES and isinstance(command := self.room.game.read_command(data), CallSafety):
                return command
        return None

    async def enact(self, command: Command, token_hash: str | None = None) -> Answer:
        """A command that the server itself has made, for whoever holds a token or for nobody."""
        return await self._run(token_hash, replace(command, id=token_hex(8)), enact)

    async def query(self, token_hash: str, data: Raw | bytes) -> Struct:
        query = self.room.game.read_query(data)
        if self.company.peers:
            await self.refresh()
        viewer = self.viewer(token_hash)
        if viewer.role == "knocking":
            raise Refused("forbidden", "Wait for the GM to let you in.")
        if isinstance(query, RoomQuery):
            return query.answer(self.room, viewer)
        assert isinstance(query, FeedQuery)
        return query.answer(await self.feed.find(viewer, query.span(), query.filter(self.room, viewer)))

    async def refresh(self) -> None:
        """Catches up with the store. Every visitor causes this, so it takes the turn only if there is news."""
        before = self.head
        if not before or self.closed or await self.host.store.head(self.name) not in (before, self.head):
            async with self._turn:
                await self._catch_up()

    def note_store(self, error: StoreError | None) -> None:
        """Tells the table when the store goes down or comes back."""
        if self.store_up != (error is None):
            self.store_up = error is None
            self.host.note_store(self.name, error)
            self.audience.signal(signal(StoreState(self.store_up)))

    def wake(self) -> None:
        """Catches up soon."""
        if not self._waking:
            self._waking = True
            self.host.spawn(self._wake())

    def close(self, why: Refused) -> None:
        self.closed = why
        if self.head:
            self.audience.dismiss_all(why)

    async def _wake(self) -> None:
        async with self._turn:
            self._waking = False
            # The poll tries again, and a closed room has told its readers why.
            with suppress(StoreError, Refused):
                await self._catch_up()

    async def _run(
        self, token_hash: str | None, command: Command, deciding: _Decide, asker: Reader | None = None
    ) -> Answer:
        self.used = monotonic()
        if not self.store_up:
            await self._try_the_store()
        async with self._turn:
            if not self.store_up:
                # Otherwise each command in the queue would wait for the same silent store, one after another.
                raise store_down()
            failures, behind = 0, False
            while True:
                try:
                    if behind:
                        await self._catch_up()
                    answer = await self._attempt(token_hash, command, deciding, asker)
                    if answer is not None:
                        return answer
                    self.host.tally.conflicts += 1
                except StoreError as error:
                    # The write may have landed. If so, catching up finds its receipt.
                    failures += 1
                    self.host.tally.store_errors += 1
                    if failures == _STORE_TRIES:
                        self.note_store(error)
                        raise store_down() from None
                finally:
                    self.room.entries.clear()
                behind = True

    async def _try_the_store(self) -> None:
        try:
            await self.host.store.ping()
            await self.host.store.head(self.name)
        except StoreError:
            raise store_down() from None
        self.note_store(None)

    async def _attempt(
        self, token_hash: str | None, command: Command, deciding: _Decide, asker: Reader | None
    ) -> Answer | None:
        """None if the room has moved on meanwhile."""
        if self.closed:
            raise self.closed
        room, store = self.room, self.host.store
        try:
            actor = PUBLIC if token_hash is None else self.viewer(token_hash)
            if not command.anonymous and (answer := self._receipts.first_answer(actor.seat, command)) is not None:
                return answer
            change = await self._decide(actor, command, deciding)
        except Refused:
            # A refusal stores nothing, so nothing has shown that it was made on the latest step.
            if store.shared and await store.head(self.name) != self.head:
                return None
            raise
        receipt = None if command.anonymous else self._receipts.issue(actor.seat, command, change.answer)
        write = writing(change, room.game, self.head, receipt)
        if not await store.commit(self.name, write, wake=bool(self.company.peers)):
            return None
        if receipt:
            self._receipts.keep(receipt)
        self.host.tally.steps += 1
        if asker:
            asker.hold()
        pictures = [gone.id for key in change.drop if isinstance(gone := room.documents[key], Picture)]
        self._advance(write.head, change)
        if pictures:
            self.host.spawn(self._drop_pictures(pictures))
        return change.answer

    async def _drop_pictures(self, ids: list[str]) -> None:
        # If this fails, the next upload clears them away.
        with suppress(StoreError):
            await self.host.store.drop_pictures(self.name, ids)

    async def _decide(self, actor: Viewer, command: Command, deciding: _Decide) -> Change:
        self.room.searched = False
        while True:
            try:
                return deciding(self.room, actor, command, DICE, now())
            except EntriesNeeded as missing:
                self.room.entries.update(await self.feed.recall(missing.ids))
            except SearchNeeded as search:
                self.room.entries.update(await self.feed.search(search.after, search.wanted))
                self.room.searched = True

    def _advance(self, head: str, change: Change) -> None:
        clock = self.room.clock
        self.head = head
        replaced = self.room.apply(change)
        self.room.entries.clear()
        self.feed.add(change.entries)
        try:
            self.audience.tell(change, replaced, clock)
            for watcher in self.watchers:
                watcher(change)
        except Exception:
            # The step is stored, and some may have missed it. Coming back gives each a whole view.
            log.exception("room %s could not be told of a step", self.name)
            self.audience.dismiss_all(None)

    async def _catch_up(self) -> None:
        if self.closed:
            raise self.closed
        try:
            steps = await self.host.store.steps_since(self.name, self.head) if self.head else None
            if steps is None:
                return await self._load()
            for step in steps:
                try:
                    change, receipts = read_step(step, self.room.game)
                except (DecodeError, KeyError, ValueError):
                    # Reading the whole room tells what is wrong with it, if anything still is.
                    return await self._load()
                for receipt in receipts:
                    self._receipts.keep(receipt)
                self._advance(step.head, change)
        except Refused as refusal:
            self.close(refusal)
            raise

    async def _load(self) -> None:
        snapshot = await self.host.store.load(self.name)
        if snapshot is None:
            raise unknown_room()
        room, receipts = read_room(self.name, snapshot)
        feed = Feed(self.host.store, room)
        await feed.load()
        loaded_before = bool(self.head)
        self.room, self.feed, self.head, self._receipts = room, feed, snapshot.head, Receipts(receipts)
        if loaded_before:
            self.audience.start_over(room, feed)
        else:
            self.audience = Audience(room, feed, self.host.build, self.company.recount)
