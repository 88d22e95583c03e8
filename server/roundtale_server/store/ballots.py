"""Ballot boxes: counts that many people add to at once, kept apart from a room's steps.

A room has one box of each name, and a box holds one round: the first ballot of a later round empties it. A box is
text fields. Both stores count by the rule in `count_ballots`, which Redis runs as `CAST_SCRIPT`.

    round, voters    the round, and how many have voted in it; `voters` is "sealed" once it takes no more
    choices          how many choices have votes
    v:VOTER          that voter's choice
    g:GROUP          how many voters of that group have voted
    c:CHOICE         how many votes that choice has
    l:CHOICE         its label
"""

from collections.abc import Mapping, Sequence
from enum import IntEnum

from msgspec import Struct

BOXES = ("poll", "cheers", "suggestions")
SEALED = "sealed"


class Ballot(Struct, frozen=True, array_like=True, gc=False):
    """A voter's choice, which replaces their earlier one. So casting it twice counts it once."""

    voter: str
    choice: str
    label: str = ""
    group: str = ""
    """Empty for a voter to whom no group's limit applies."""


class BoxLimits(Struct, frozen=True, array_like=True, gc=False):
    voters: int
    per_group: int
    choices: int


class Cast(IntEnum):
    """What became of a ballot."""

    COUNTED = 0
    LATE = 1
    GROUP_FULL = 2
    BOX_FULL = 3


class Counts(Struct, frozen=True):
    votes: dict[str, int] = {}
    labels: dict[str, str] = {}
    sealed: bool = False


def read_counts(fields: Mapping[str, str], round: str) -> Counts:
    if fields.get("round") != round:
        return Counts()
    votes = {name[2:]: int(value) for name, value in fields.items() if name.startswith("c:")}
    labels = {name[2:]: value for name, value in fields.items() if name.startswith("l:")}
    return Counts(votes, labels, fields.get("voters") == SEALED)


def count_ballots(fields: dict[str, str], ballots: Sequence[Ballot], limits: BoxLimits) -> list[Cast]:
    """Updates the `fields` of an unsealed box. They must include its counts, and these voters and groups."""

    def number(name: str) -> int:
        return int(fields.get(name, 0))

    def add(name: str, amount: int) -> int:
        fields[name] = str(total := number(name) + amount)
        return total

    def cast(ballot: Ballot) -> Cast:
        old = fields.get(f"v:{ballot.voter}")
        if old == ballot.choice:
            return Cast.COUNTED
        if old is None and ballot.group and number(f"g:{ballot.group}") >= limits.per_group:
            return Cast.GROUP_FULL
        first_vote = not number(f"c:{ballot.choice}")
        if (old is None and number("voters") >= limits.voters) or (first_vote and number("choices") >= limits.choices):
            return Cast.BOX_FULL
        if old is None:
            add("voters", 1)
            add(f"g:{ballot.group}", 1)
        elif not add(f"c:{old}", -1):
            del fields[f"c:{old}"], fields[f"l:{old}"]
            add("choices", -1)
        if first_vote:
            fields[f"l:{ballot.choice}"] = ballot.label
            add("choices", 1)
        add(f"c:{ballot.choice}", 1)
        fields[f"v:{ballot.voter}"] = ballot.choice
        return Cast.COUNTED

    return [cast(ballot) for ballot in ballots]


# KEYS are two hashes: the box's counts, which are read whole, and its voters and groups. Rounds are ids of one length.
_START_ROUND = """
local box, people, round = KEYS[1], KEYS[2], ARGV[1]
local held = redis.call('HGET', box, 'round') or ''
if held < round then
  redis.call('UNLINK', box, people)
  redis.call('HSET', box, 'round', round)
end
"""
CAST_SCRIPT = f"""{_START_ROUND}
local ballots, limits, results = cmsgpack.unpack(ARGV[2]), cmsgpack.unpack(ARGV[3]), {{}}
local late = held > round or redis.call('HGET', box, 'voters') == '{SEALED}'
local function number(key, name) return tonumber(redis.call('HGET', key, name) or 0) end
local function add(key, name, amount)
  local total = number(key, name) + amount
  redis.call('HSET', key, name, total)
  return total
end
local function cast(voter, choice, label, group)
  if late then return {Cast.LATE} end
  local old = redis.call('HGET', people, 'v:' .. voter)
  if old == choice then return {Cast.COUNTED} end
  if not old and group ~= '' and number(people, 'g:' .. group) >= limits[2] then return {Cast.GROUP_FULL} end
  local first_vote = number(box, 'c:' .. choice) == 0
  if (not old and number(box, 'voters') >= limits[1]) or (first_vote and number(box, 'choices') >= limits[3]) then
    return {Cast.BOX_FULL}
  end
  if not old then
    add(box, 'voters', 1)
    add(people, 'g:' .. group, 1)
  elseif add(box, 'c:' .. old, -1) == 0 then
    redis.call('HDEL', box, 'c:' .. old, 'l:' .. old)
    add(box, 'choices', -1)
  end
  if first_vote then
    redis.call('HSET', box, 'l:' .. choice, label)
    add(box, 'choices', 1)
  end
  add(box, 'c:' .. choice, 1)
  redis.call('HSET', people, 'v:' .. voter, choice)
  return {Cast.COUNTED}
end
for index, ballot in ipairs(ballots) do results[index] = cast(unpack(ballot)) end
return results
"""
SEAL_SCRIPT = f"""{_START_ROUND}
if held > round then return {{}} end
redis.call('UNLINK', people)
if ARGV[2] == '1' then redis.call('UNLINK', box) end
redis.call('HSET', box, 'round', round, 'voters', '{SEALED}')
return redis.call('HGETALL', box)
"""
