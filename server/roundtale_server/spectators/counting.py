"""Reads a room's ballot boxes, and makes the steps that their counts call for."""

from contextlib import suppress

from roundtale_rules.core import Documents, Refused
from roundtale_rules.spectators.ballots import BoxName, time_is_up
from roundtale_rules.spectators.cheers import Cheers, FillMeter, cheer_targets
from roundtale_rules.spectators.poll_commands import ClosePollOnTime
from roundtale_rules.spectators.polls import Poll, open_poll
from roundtale_rules.spectators.suggestions import SuggestionBox

from ..delivery.messages import SpectatorInbox, SpectatorTally, SuggestionCount
from ..rooms import LiveRoom
from ..rooms.clock import now


def open_rounds(room: Documents) -> dict[BoxName, str]:
    """The round that each box is taking ballots for."""
    poll, cheers, box = open_poll(room), room.find(Cheers), room.find(SuggestionBox)
    rounds: dict[BoxName, str] = {
        "poll": poll.id if poll else "",
        "cheers": cheers.round if cheers and not cheers.full else "",
        "suggestions": box.id if box else "",
    }
    return {name: round for name, round in rounds.items() if round}


async def _poll_counts(live: LiveRoom, poll: Poll) -> list[int]:
    counts = await live.runtime.store.counts(live.name, "poll", poll.id)
    # A box is sealed while its poll is open only if a server stopped in the middle of closing it, or is still at it.
    if counts.sealed or time_is_up(poll, now()):
        with suppress(Refused):
            await live.enact(ClosePollOnTime(poll=poll.id))
    return [counts.votes.get(str(index), 0) for index in range(len(poll.options))]


async def _meters(live: LiveRoom, cheers: Cheers) -> dict[str, int]:
    counts = await live.runtime.store.counts(live.name, "cheers", cheers.round)
    meters = {target: counts.votes.get(target, 0) for target in cheer_targets(live.room)}
    if meters[fullest := max(meters, key=meters.__getitem__)] >= cheers.goal:
        with suppress(Refused):
            await live.enact(FillMeter(round=cheers.round, target=fullest))
    return meters


async def read_tally(live: LiveRoom) -> SpectatorTally:
    """Also closes a poll whose time is up, and tells the GM of a meter that is full."""
    poll, cheers = open_poll(live.room), live.room.find(Cheers)
    counts = await _poll_counts(live, poll) if poll else []
    meters = await _meters(live, cheers) if cheers and not cheers.full else {}
    round = cheers.round if cheers else None
    if poll is None or open_poll(live.room) != poll:
        return SpectatorTally(round=round, meters=meters)
    return SpectatorTally(poll.id, counts, round, meters)


async def read_inbox(live: LiveRoom, watching: int) -> SpectatorInbox:
    if (box := live.room.find(SuggestionBox)) is None:
        return SpectatorInbox(watching)
    counts = await live.runtime.store.counts(live.name, "suggestions", box.id)
    ranked = sorted(counts.votes, key=lambda choice: (-counts.votes[choice], choice))
    return SpectatorInbox(
        watching, box.id, [SuggestionCount(counts.labels[each], counts.votes[each]) for each in ranked]
    )
