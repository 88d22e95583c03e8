"""Posts a room's entries to its webhook in the background, so that play never waits for Discord.

Before a request, a server stores a lease and moves the webhook's place past what it will send. Only one server's
write can succeed, so messages go in order and at most once. The place moves back only if nothing can have arrived.
"""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from secrets import token_hex

from aiohttp import ClientSession
from msgspec.structs import replace

from roundtale_rules.core import PUBLIC, Change, Refused, Revision, Span
from roundtale_rules.hosting.mentions import Mention
from roundtale_rules.hosting.webhook import FeedPosition, PostedMessage, UpdateWebhook, Webhook
from roundtale_rules.table.chat.message import Message
from roundtale_rules.table.people.seats import Seat
from roundtale_rules.table.settings import Settings

from ..rooms import LiveRoom, Rooms
from ..rooms.clock import now
from ..store import StoreError
from . import calls, mentions
from .address import checked_address
from .calls import Outcome
from .formatting import content, fitted, greeting, mention, one_message, pieces

LEASE_SECONDS = 3 * calls.TIMEOUT_SECONDS
GAP_SECONDS = 0.4
"""The pause between requests. Entries made meanwhile share a message."""
FIRST_RETRY_SECONDS = 2.0
_LONGEST_RETRY_SECONDS = 300
_EDITABLE = 200
_REMOVED = "(removed)"
_ENTRIES_PER_MESSAGE = 50


@asynccontextmanager
async def webhook_senders(rooms: Rooms, other_hosts: Collection[str]) -> AsyncIterator[None]:
    """Starts a sender for each room that is loaded."""
    running: set[asyncio.Task[None]] = set()
    async with calls.open_session() as session:
        rooms.on_load.append(lambda live: _WebhookSender(rooms, live, session, other_hosts, running).start())
        yield
        for task in running:
            task.cancel()


@dataclass(eq=False)
class _WebhookSender:
    """Posts one room's entries, in a task that runs only while there is something to send."""

    _rooms: Rooms
    _live: LiveRoom
    _session: ClientSession
    _other_hosts: Collection[str]
    _running: set[asyncio.Task[None]]
    _task: asyncio.Task[None] | None = None
    _wakeup: asyncio.Event = field(default_factory=asyncio.Event)
    _timer: mentions.MentionTimer = field(default_factory=mentions.MentionTimer)

    def start(self) -> None:
        self._live.listeners.append(self._on_step)
        self.wake()

    def _on_step(self, change: Change) -> None:
        if "webhook" not in self._live.room.documents:
            return
        may_wait = (change.put or change.drop) and self._live.room.all(Mention)
        if may_wait or "webhook" in change.put or any(entry.visible_to(PUBLIC) for entry in change.entries):
            self.wake()

    def wake(self) -> None:
        if self._live.room.find(Webhook) is None:
            return
        self._wakeup.set()
        if self._task is None or self._task.done():
            self._task = self._live.runtime.spawn(self._run())
            self._running.add(self._task)
            self._task.add_done_callback(self._running.discard)

    async def _run(self) -> None:
        """Ends when there is nothing to send. A room that is released meanwhile resumes when it is next loaded."""
        live = self._live
        while self._rooms.held.get(live.name) is live and not live.closed:
            self._wakeup.clear()
            hook = live.room.find(Webhook)
            if hook is None or hook.phase == "stopped":
                return
            if (wait := hook.not_before - now()) > 0:
                await self._sleep(wait / 1000)
                continue
            try:
                if await self._next(hook) or self._wakeup.is_set():
                    continue
                if not self._timer.running:
                    return
                # Nothing wakes this task when a seat disconnects.
                await self._sleep(mentions.AWAY_SECONDS / 2)
            except (Refused, StoreError) as error:
                if not (isinstance(error, Refused) and error.code == "too_late"):
                    await asyncio.sleep(FIRST_RETRY_SECONDS)

    async def _sleep(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._wakeup.wait(), seconds)

    async def _next(self, hook: Webhook) -> bool:
        """Takes the next action. Returns False if there is none."""
        try:
            checked_address(hook.url, self._other_hosts)
        except Refused:
            await self._save(hook, replace(hook, phase="stopped", problem="This server no longer allows that host."))
            return True
        if hook.lease:
            # The server that held the lease died while waiting for Discord's answer.
            await self._save(hook, replace(hook, lease="", lost=hook.lost + 1))
        elif hook.phase == "retrying":
            await self._probe(hook)
        elif not hook.greeted:
            await self._post(hook, replace(hook, greeted=True), greeting(self._live.room.one(Settings).title))
        elif hook.stale:
            await self._edit_posted(hook, hook.stale[0])
        else:
            return await self._mention(hook) or await self._post_entries(hook)
        return True

    async def _mention(self, hook: Webhook) -> bool:
        room = self._live.room
        moves = mentions.awaited(room)
        mentioned = mentions.still_awaited(hook.mentioned, moves)
        if seat := self._timer.due(moves, mentioned, self._live.presence.online):
            user = room.need(Mention, seat).user
            text = mention(user, room.need(Seat, seat).name, room.one(Settings).title)
            if await self._post(hook, replace(hook, mentioned=mentioned | {seat: moves[seat]}), text, user=user):
                self._timer.sent(seat)
        elif mentioned != hook.mentioned:
            await self._save(hook, replace(hook, mentioned=mentioned))
        else:
            return False
        return True

    async def _probe(self, hook: Webhook) -> None:
        """Retries with a GET, so that an outage loses one message and not one for each try."""
        leased = await self._lease(hook, hook)
        outcome = await calls.probe(self._session, hook.url)
        if outcome.kind in ("done", "rejected", "gone"):
            # Only the next post proves that it works again. Until one succeeds, the backoff keeps growing.
            await self._save(leased, replace(hook, phase="connecting", not_before=_after(outcome.wait)))
        else:
            await self._save(leased, _after_outcome(hook, outcome))

    async def _post_entries(self, hook: Webhook) -> bool:
        span = Span(_ENTRIES_PER_MESSAGE, after=hook.place[0] - 1)
        entries = await self._live.feed.find(PUBLIC, span, lambda entry: not entry.revealed)
        message = one_message(pieces(entries, hook.place))
        if not message:
            return False
        start, (last, piece) = message[0].place, message[-1].place
        marks = [each for each in entries if isinstance(each, Revision) and start[0] <= each.id <= last]
        changed = [
            id for mark in marks if mark.revises and mark.change != "revealed" for id in (mark.revises, *mark.also)
        ]
        stale = tuple(sent for sent in hook.recent if any(sent.start[0] <= id <= sent.end[0] for id in changed))
        await self._post(hook, replace(hook, place=(last, piece + 1), stale=stale), content(message), start)
        return True

    async def _post(
        self, hook: Webhook, past: Webhook, text: str, start: FeedPosition | None = None, user: str | None = None
    ) -> bool:
        """Returns whether it arrived. `past` is the state once `text` is sent, and `start` its place in the feed."""
        leased = await self._lease(hook, past)
        outcome = await calls.post(self._session, hook.url, text, user)
        if outcome.kind in ("limited", "unsent", "gone"):
            past = hook
        elif outcome.kind == "done":
            editable = [PostedMessage(outcome.message, start, past.place)] if outcome.message and start else []
            past = replace(past, posted=hook.posted + 1, recent=(*hook.recent, *editable)[-_EDITABLE:])
        else:
            past = replace(past, lost=hook.lost + 1)
        await self._save(leased, _after_outcome(past, outcome))
        return outcome.kind == "done"

    async def _edit_posted(self, hook: Webhook, sent: PostedMessage) -> None:
        span = Span(2 * _ENTRIES_PER_MESSAGE, after=sent.start[0] - 1, before=sent.end[0] + 1)
        entries = await self._live.feed.find(PUBLIC, span, lambda entry: not entry.revealed)
        text = fitted(piece for piece in pieces(entries, sent.start) if piece.place < sent.end)
        leased = await self._lease(hook, hook)
        outcome = await calls.edit(self._session, hook.url, sent.message, text or _REMOVED)
        # An edit is safe to repeat, but not worth holding up the story for: its correcting line is posted already.
        # Deleted words are the exception, since they must not stay in the channel.
        deleted = any(entry.removed or (isinstance(entry, Message) and entry.edited) for entry in entries)
        must_arrive = outcome.kind == "unsure" and deleted
        if outcome.kind not in ("limited", "unsent") and not must_arrive:
            hook, outcome = replace(hook, stale=hook.stale[1:]), Outcome("done", wait=outcome.wait)
        await self._save(leased, _after_outcome(hook, outcome))

    async def _lease(self, old: Webhook, new: Webhook) -> Webhook:
        return await self._save(old, replace(new, lease=token_hex(8), not_before=_after(LEASE_SECONDS)))

    async def _save(self, old: Webhook, new: Webhook) -> Webhook:
        await self._live.enact(UpdateWebhook(old=old, new=new))
        return new


def _after(seconds: float) -> int:
    return now() + int(max(seconds, GAP_SECONDS) * 1000) + 1


def _after_outcome(hook: Webhook, outcome: Outcome) -> Webhook:
    if outcome.kind == "done":
        return replace(hook, phase="working", problem="", failures=0, not_before=_after(outcome.wait))
    if outcome.kind == "limited":
        return replace(hook, not_before=_after(outcome.wait))
    if outcome.kind == "gone":
        return replace(hook, phase="stopped", problem=outcome.problem)
    wait = max(outcome.wait, min(FIRST_RETRY_SECONDS * 2 ** min(hook.failures, 16), _LONGEST_RETRY_SECONDS))
    return replace(hook, phase="retrying", problem=outcome.problem, failures=hook.failures + 1, not_before=_after(wait))
