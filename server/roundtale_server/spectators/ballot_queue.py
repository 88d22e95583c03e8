import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import NamedTuple

from roundtale_rules.core import Documents, Refused
from roundtale_rules.spectators.ballots import MOST_SUGGESTIONS, BoxName, Choice, too_late
from roundtale_rules.spectators.page import spectators_of

from ..limits import VOTERS_PER_POLL
from ..rooms import LiveRoom
from ..store.ballots import Ballot, BoxLimits, Cast

_GATHER_SECONDS = 0.05
"""The table's steps wait for each write of ballots. Shorter means more writes, and longer means slower ones."""
_MOST_PER_WRITE = 250
"""Redis does nothing else while it counts a batch."""
_ANSWERS_AT_ONCE = 4
_FULL = {
    "poll": f"This poll has its {VOTERS_PER_POLL:,} voters already.",
    "cheers": "The meters can take no more cheers.",
    "suggestions": f"The GM has {MOST_SUGGESTIONS} different suggestions already.",
}
_GROUP_FULL = "Too many people on your network have taken part already. The GM can raise that limit."

Choose = Callable[[Documents], Sequence[Choice]]
"""Checks a request against the room, and gives its choices, which are all for one box. Raises `Refused`."""


class _Waiting(NamedTuple):
    choose: Choose
    address: str
    answer: asyncio.Future[int]


def _ballot(choice: Choice, address: str) -> Ballot:
    """The voter is stored as a hash that differs in each round, so no chat name is kept and no rounds can be linked."""
    voter = blake2b(f"{choice.round}:{choice.period}:{choice.voter}".encode(), digest_size=12).hexdigest()
    return Ballot(voter, choice.choice, choice.label, address and f"{address}:{choice.period}")


def _refusal(box: BoxName, result: Cast) -> Refused:
    if result is Cast.LATE:
        return too_late(box)
    return Refused("rate_limited", _GROUP_FULL) if result is Cast.GROUP_FULL else Refused("room_full", _FULL[box])


class BallotQueue:
    """Group commit for one room's ballots. They are not steps of the room, and are answered only once stored."""

    def __init__(self, live: LiveRoom) -> None:
        self._live = live
        self._waiting: list[_Waiting] = []
        self._task: asyncio.Task[None] | None = None

    async def cast(self, choose: Choose, address: str = "") -> int:
        """Returns how many choices were counted. No limit applies to an empty `address`."""
        answer: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(choose, address, answer))
        self._task = self._task or self._live.runtime.spawn(self._drain())
        return await answer

    async def _drain(self) -> None:
        try:
            while self._waiting:
                if len(self._waiting) < _MOST_PER_WRITE:
                    await asyncio.sleep(_GATHER_SECONDS)
                await self._live.give_way()
                batch, self._waiting = self._waiting[:_MOST_PER_WRITE], self._waiting[_MOST_PER_WRITE:]
                outcomes: Sequence[int | Exception]
                try:
                    outcomes = await self._store(batch)
                except Exception as error:
                    outcomes = [error] * len(batch)
                await self._answer(batch, outcomes)
        finally:
            self._task = None

    async def _store(self, batch: list[_Waiting]) -> list[int | Exception]:
        live, store = self._live, self._live.runtime.store
        if store.shared:
            # Another server may have just opened a poll or closed the page.
            await live.refresh()
        outcomes: list[int | Exception] = [0] * len(batch)
        boxes: dict[tuple[BoxName, str], list[tuple[int, Ballot]]] = defaultdict(list)
        for index, waiting in enumerate(batch):
            try:
                for choice in waiting.choose(live.room):
                    boxes[choice.box, choice.round].append((index, _ballot(choice, waiting.address)))
            except Refused as refusal:
                outcomes[index] = refusal
        limits = BoxLimits(VOTERS_PER_POLL, spectators_of(live.room).per_address, MOST_SUGGESTIONS)
        for (box, round), ballots in boxes.items():
            for start in range(0, len(ballots), _MOST_PER_WRITE):
                indexes, part = zip(*ballots[start : start + _MOST_PER_WRITE], strict=True)
                for index, result in zip(indexes, await store.cast(live.name, box, round, part, limits), strict=True):
                    if isinstance(counted := outcomes[index], int):
                        outcomes[index] = counted + 1 if result is Cast.COUNTED else _refusal(box, result)
        return outcomes

    async def _answer(self, batch: list[_Waiting], outcomes: Sequence[int | Exception]) -> None:
        """A few at a time, since writing all the responses at once would hold up the table."""
        for number, (waiting, outcome) in enumerate(zip(batch, outcomes, strict=True), 1):
            if waiting.answer.done():
                continue
            if isinstance(outcome, Exception):
                waiting.answer.set_exception(outcome)
            else:
                waiting.answer.set_result(outcome)
            if number % _ANSWERS_AT_ONCE == 0 and len(self._waiting) < _MOST_PER_WRITE:
                await self._live.give_way()
