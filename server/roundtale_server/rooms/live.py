import asyncio
from collections.abc import Callable
from contextlib import suppress
from secrets import token_hex
from time import monotonic

from msgspec import Raw, Struct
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
)
from roundtale_rules.core.decide import decide, decide_as_host
from roundtale_rules.core.final_counts import CountsNeeded
from roundtale_rules.core.search import SearchNeeded
from roundtale_rules.table.pictures import Picture
from roundtale_rules.table.stage.safety import CallSafety, Safety

from ..delivery.messages import store_down
from ..delivery.reader import Reader
from ..store import StoreError, Write
from .clock import now
from .dice import DICE
from .query_thread import on_query_thread
from .receipts import Answer, Receipt
from .replica import RoomReplica, no_seat
from .stored import encode_step

_Decide = Callable[[Room, Viewer, Command, Dice, int], Change]
_NEEDS_ID = "A command needs an “id”: any text of up to 64 characters, made up by its sender."
_STORE_TRIES = 2
_SAFETY_CALL_BYTES = 512


class LiveRoom(RoomReplica):
    """A loaded room that takes commands and queries. A command is decided, stored, and only then broadcast."""

    async def command(self, reader: Reader, data: Raw | bytes) -> Answer:
        """A client's command. Writes to `reader` are buffered, and sent with the acknowledgement."""
        viewer = reader.viewer
        try:
            self.presence.spend(reader.limit_key)
        except Refused:
            if not viewer.seated or (call := self._safety_call(data)) is None:
                raise
            # A repeated call stores nothing and resuming play is rate limited, so this cannot flood the room.
            if not call.changes(self.room.one(Safety)):
                return {}
        command = self.room.game.read_command(data)
        if not command.id:
            raise Refused("malformed", _NEEDS_ID)
        if viewer.role == "feed" or viewer.role == "tv":
            # Refused before the room's lock is taken, since anyone may hold a feed key.
            raise no_seat()
        return await self._run(reader.token_hash, command, decide, reader)

    def _safety_call(self, data: Raw | bytes) -> CallSafety | None:
        """The X-card and the pause work for a seat that is past its rate limit."""
        with suppress(Refused):
            if len(data) <= _SAFETY_CALL_BYTES and isinstance(command := self.room.game.read_command(data), CallSafety):
                return command
        return None

    async def enact(self, command: Command, token_hash: str | None = None) -> Answer:
        """Runs a command that the server built, as the holder of `token_hash` or as nobody."""
        return await self._run(token_hash, replace(command, id=token_hex(8)), decide_as_host)

    async def query(self, token_hash: str, data: Raw | bytes) -> Struct:
        query = self.room.game.read_query(data)
        if self.presence.peers:
            await self.refresh()
        viewer = self.viewer(token_hash)
        if viewer.role == "knocking":
            raise Refused("forbidden", "Wait for the GM to let you in.")
        if isinstance(query, RoomQuery):
            if query.slow:
                return await on_query_thread(query.answer, self.room, viewer)
            return query.answer(self.room, viewer)
        assert isinstance(query, FeedQuery)
        return await self.feed.answer(viewer, query)

    async def _run(
        self, token_hash: str | None, command: Command, decider: _Decide, sender: Reader | None = None
    ) -> Answer:
        self.used = monotonic()
        if not self.store_up:
            await self._probe_store()
        async with self._lock:
            if not self.store_up:
                # Fail at once, or each queued command would wait for its own timeout in turn.
                raise store_down()
            failures, behind = 0, False
            while True:
                try:
                    if behind:
                        await self._catch_up()
                    answer = await self._attempt(token_hash, command, decider, sender)
                    if answer is not None:
                        return answer
                    self.runtime.counters.conflicts += 1
                except StoreError as error:
                    # The write may have landed. If so, catching up finds its receipt.
                    failures += 1
                    self.runtime.counters.store_errors += 1
                    if failures == _STORE_TRIES:
                        self.report_store_state(error)
                        raise store_down() from None
                finally:
                    self.room.entries.clear()
                behind = True

    async def _probe_store(self) -> None:
        try:
            await self.runtime.store.ping()
            await self.runtime.store.head(self.name)
        except StoreError:
            raise store_down() from None
        self.report_store_state(None)

    async def _attempt(
        self, token_hash: str | None, command: Command, decider: _Decide, sender: Reader | None
    ) -> Answer | None:
        """Decides, stores and broadcasts. Returns None if another step was stored first."""
        if self.closed:
            raise self.closed
        room, store = self.room, self.runtime.store
        try:
            actor = PUBLIC if token_hash is None else self.viewer(token_hash)
            if not command.anonymous and (answer := self._receipts.first_answer(actor.seat, command)) is not None:
                return answer
            change = await self._decide(actor, command, decider)
        except Refused:
            # A refusal writes nothing, so check separately that it was decided on the latest step.
            if store.shared and await store.head(self.name) != self.head:
                return None
            raise
        if command.slow:
            receipt, write = await asyncio.to_thread(self._encode, actor, command, change)
        else:
            receipt, write = self._encode(actor, command, change)
        if not await store.commit(self.name, write, wake=bool(self.presence.peers)):
            return None
        self._older_format = False
        if receipt:
            self._receipts.keep(receipt)
        self.runtime.counters.steps += 1
        if sender:
            # Its update is written together with the acknowledgement.
            sender.hold()
        pictures = [gone.id for key in change.drop if isinstance(gone := room.documents[key], Picture)]
        self._apply(write.head, change)
        if pictures:
            self.runtime.spawn(self._drop_pictures(pictures))
        return change.answer

    def _encode(self, actor: Viewer, command: Command, change: Change) -> tuple[Receipt | None, Write]:
        receipt = None if command.anonymous else self._receipts.issue(actor.seat, command, change.answer)
        return receipt, encode_step(change, self.room.game, self.head, receipt, raise_format=self._older_format)

    async def _drop_pictures(self, ids: list[str]) -> None:
        # If this fails, the next upload clears them away.
        with suppress(StoreError):
            await self.runtime.store.drop_pictures(self.name, ids)

    async def _decide(self, actor: Viewer, command: Command, decider: _Decide) -> Change:
        self.room.searched, self.room.final_counts = False, None
        while True:
            try:
                if command.slow:
                    # The room's lock is held, so nothing changes the room meanwhile.
                    return await asyncio.to_thread(decider, self.room, actor, command, DICE, now())
                return decider(self.room, actor, command, DICE, now())
            except EntriesNeeded as missing:
                self.room.entries.update(await self.feed.get_many(missing.ids))
            except SearchNeeded as search:
                self.room.entries.update(await self.feed.search(search.after, search.wanted))
                self.room.searched = True
            except CountsNeeded as closing:
                self.room.final_counts = (await self.runtime.store.seal(self.name, "poll", closing.poll)).votes
