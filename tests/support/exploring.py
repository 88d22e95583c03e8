"""Seeded random play that finds, for every type of command, a state in which it is accepted."""

import random
from collections import defaultdict
from typing import NamedTuple

from msgspec import json

from roundtale_rules import RandomDice, Refused
from roundtale_rules.core import Change, EntriesNeeded, Room, decide
from roundtale_server.rooms.stored import encode_step
from roundtale_server.web.context import ROOMS
from support.playtable import filled, plain

# Checked but never applied, since they would change who is at the table.
_NEVER_APPLIED = {"seat.remove", "seat.promote", "key.replace", "tv.unpair", "knock.answer"}
_STEPS_PER_GAME = 500
_TRIES_PER_TYPE = 40


class AnyOf(NamedTuple):
    """Stands for the id of some document of this type, in a command that has no offer."""

    type: str


def unoffered_commands(game, scene, owner):
    """The types and fields that filling in offers would not reach, in a room with this scene and this player's seat."""
    stab = {"name": "Stab", "text": "1d6"}
    commands = [
        ("chat.say", {"text": "/gmr 1d6"}),
        ("sound.remove", {"scene": scene}),
        ("scene.mark_map", {"scene": scene}),
        ("portrait.crop", {"subject": owner}),
        ("page.create", {"kind": "random_table", "title": "Weather", "text": "- Rain"}),
        ("page.create", {"kind": "clue", "title": "A key", "text": "In the [[Words]]"}),
        ("page.edit", {"page": AnyOf("handout"), "text": "Rewritten"}),
        ("page.create", {"kind": "journal_page", "title": "Suspects"}),
        ("page.edit", {"page": AnyOf("journal_page"), "text": "Rewritten"}),
        ("journal.add", {"page": AnyOf("journal_page"), "text": "More"}),
        ("journal.retire", {"page": AnyOf("journal_page")}),
        ("mention.set", {"user": "1" * 18}),
        ("character.edit", {"character": AnyOf("character"), "counters": [{"name": "Luck"}], "rolls": [stab]}),
        ("character.count", {"character": AnyOf("character"), "counter": "Luck", "by": 1}),
        ("character.roll", {"character": AnyOf("character"), "roll": "Stab"}),
        ("page.conceal", {"page": AnyOf("clue")}),
        ("page.retire", {"page": AnyOf("npc")}),
        ("folder.rename", {"folder": AnyOf("folder"), "title": "Renamed"}),
        ("folder.remove", {"folder": AnyOf("folder")}),
        ("binder.move", {"ids": [AnyOf("scene")]}),
        ("binder.duplicate", {"ids": [AnyOf("scene")]}),
        ("evidence.supply_clue", {"request": AnyOf("momentum_request"), "clue": AnyOf("clue")}),
        ("emblem.choose", {"subject": owner, "emblem": "owl"}),
        ("character.edit", {"character": AnyOf("character"), "contacts": [{"name": "Mo"}], "experience": 9}),
        ("advance.buy", {"character": AnyOf("character"), "kind": "art", "name": "Blink"}),
        ("saved_roll.set", {"name": "d", "text": "1d6"}),
        ("session.start", {"absent": [owner]}),
    ]
    known = {kind.__struct_config__.tag for kind in game.commands.types}
    return [(type, fields) for type, fields in commands if type in known]


class AcceptedCommand(NamedTuple):
    documents: dict
    entries: list
    clock: int
    command: dict

    async def load_into(self, api, name):
        """Puts a server's room into this state."""
        live = await api.app[ROOMS].get(name)
        gone = [key for key in live.room.documents if key not in self.documents]
        change = Change(self.documents, gone, self.entries, self.clock, {})
        assert await live.runtime.store.commit(name, encode_step(change, live.room.game, live.head))
        await live.refresh()
        return live


class CommandExplorer:
    """`seats` are the viewers "gm", "owner" and "other". The other never plays, and is never given anything."""

    def __init__(self, start, seats, unoffered=()):
        """`unoffered` are types and fields that filling in offers would not reach."""
        self.start = start
        self.seats = seats
        self.unoffered = unoffered
        self.chance = random.Random(1)
        self.accepted = defaultdict(dict)
        """By type of command and then by seat, an `AcceptedCommand`."""
        self._tries = defaultdict(int)

    def run(self, wanted, games):
        """Plays until every type has been accepted from each of its `wanted` seats, or for that many `games`."""
        for _ in range(games):
            self.room = Room(self.start.game, self.start.name, self.start.documents.values(), self.start.clock)
            for _ in range(_STEPS_PER_GAME):
                self._step({type for type, seats in wanted.items() if not seats <= self.accepted[type].keys()})
            if all(seats <= self.accepted[type].keys() for type, seats in wanted.items()):
                return

    def _step(self, missing):
        choices = []
        for who in ("gm", "owner"):
            offers = plain(list(self.room.offers(self.seats[who])))
            offers += [{"type": type, "args": args, "fields": {}, "urgent": False} for type, args in self.unoffered]
            choices += [(who, offer) for offer in offers]
        for _, offer in choices:
            type = offer["type"]
            due = type in missing or (self._tries[type] < _TRIES_PER_TYPE and self.chance.random() < 0.1)
            if due and (command := self._filled(offer)):
                self._try(command)
        # Prefer every offer of an urgent type. Otherwise rare moves, such as giving a 6 away, are seldom reached.
        urgent_types = {offer["type"] for _, offer in choices if offer["urgent"]} - _NEVER_APPLIED
        urgent = [choice for choice in choices if choice[1]["type"] in urgent_types]
        who, offer = self.chance.choice(urgent if urgent and self.chance.random() < 0.6 else choices)
        command = offer["type"] not in _NEVER_APPLIED and self._filled(offer)
        if command and (change := self._decide(who, command)):
            self.room.apply(change)

    def _filled(self, offer):
        fields = {name: field for name, field in offer["fields"].items() if field["kind"] != "entry"}
        values = filled(offer | {"fields": fields}, self.chance)
        command = {name: self._with_ids(value) for name, value in values.items()} | {"type": offer["type"]}
        for name in offer["fields"].keys() - fields.keys():
            kinds = offer["fields"][name]["kinds"]
            entries = filter(None, self.room.entries.values())
            ids = [entry.id for entry in entries if not kinds or entry.__struct_config__.tag in kinds]
            command[name] = self.chance.choice(ids[-10:] or [0])
        return None if self.seats["other"].seat in str(command) else command

    def _with_ids(self, value):
        if isinstance(value, AnyOf):
            keys = [key for key in self.room.documents if key.startswith(f"{value.type}:")]
            return self.chance.choice(keys or [":"]).partition(":")[2]
        return [self._with_ids(member) for member in value] if isinstance(value, list) else value

    def _try(self, command):
        self._tries[command["type"]] += 1
        for who in self.seats.keys() - self.accepted[command["type"]].keys():
            if self._decide(who, command):
                entries = list(filter(None, self.room.entries.values()))
                self.accepted[command["type"]][who] = AcceptedCommand(
                    dict(self.room.documents), entries, self.room.clock, command
                )

    def _decide(self, who, command):
        dice = RandomDice(random.Random(self.room.clock - self.start.clock))
        try:
            return decide(self.room, self.seats[who], self.room.game.read_command(json.encode(command)), dice, 0)
        except (Refused, EntriesNeeded):
            return None
