"""The one helper that every rules scenario plays through.

After every command it checks that each viewer's old view plus the update, whole or patched, equals a fresh view,
that the room reloads equal, that planted secrets reach nobody else, and that every offer, filled in, is accepted.
"""

import random

import pytest
from msgspec import json

from roundtale_rules import LocalTable, RandomDice, Refused, ScriptedDice
from roundtale_rules.core import (
    PUBLIC,
    EntriesNeeded,
    Room,
    Viewer,
    decide,
    depends_on_seat,
    documents_for,
    update_for,
)
from roundtale_rules.core.offers.groups import OfferGroups
from roundtale_rules.core.patch import difference, patched
from roundtale_rules.core.room import kinds_of
from roundtale_rules.table.people.seats import Seat
from roundtale_server.demo import play_locally
from support.patches import apply_patch, apply_update

TV = Viewer("tv")
CHRISTMAS_NOON = 1_798_200_000_000


def plain(value):
    return json.decode(json.encode(value))


def filled(offer, chance):
    """An offer as a command's fields, or None if it needs a feed entry, which only a scenario can choose."""
    fields = dict(offer["args"])
    for name, field in offer["fields"].items():
        match field["kind"]:
            case "text":
                fields[name] = chance.choice(["Words", "Ünïcode 龍"] + [""] * (not field["required"]))[: field["max"]]
            case "number":
                fields[name] = chance.choice([field["min"], field["max"], chance.randint(field["min"], field["max"])])
            case "flag":
                fields[name] = chance.random() < 0.5
            case "one":
                fields[name] = chance.choice(field["options"])
            case "some":
                most = min(len(field["options"]), field["max"] or len(field["options"]))
                fields[name] = chance.sample(field["options"], chance.randint(field["min"], most))
            case "faces":
                fields[name] = [chance.randint(1, field["sides"]) for _ in range(field["count"])]
            case "entry":
                return None
    return fields


def allows(field, entry):
    """Whether an offer's entry field takes this entry."""
    named = not field["kinds"] or entry["kind"] in field["kinds"]
    return named and all(entry.get(name) in values for name, values in field["where"].items())


def fits(offer, type, fields):
    """Whether a command could have come from this offer."""
    if offer["type"] != type or any(fields.get(name) != value for name, value in offer["args"].items()):
        return False
    for name, field in offer["fields"].items():
        value = fields.get(name)
        if field["kind"] == "one" and value not in field["options"]:
            return False
        if field["kind"] == "some" and not set(value or ()) <= set(field["options"]):
            return False
    return True


LONGEST_CAPTION = 110
"""What the smallest phone has room for under a demo."""


def play_demo(table, demo):
    """Has bots play a game's demo to its end at a `LocalTable` that has only its GM so far. Returns its captions."""
    return [caption.text for caption in play_locally(table, demo) if caption]


class Player:
    """`ana("card.play", title=…)` plays a command as Ana."""

    def __init__(self, table, seat):
        self.table = table
        self.seat = seat

    def __call__(self, type, /, *, dice=(), **fields):
        """`dice` are the faces that this command must throw, all of them."""
        self.table.script.faces.extend(dice)
        try:
            answer = self.table.command(self.seat, type, **fields)
            assert not self.table.script.faces, "scripted faces were left unthrown"
        finally:
            self.table.script.faces.clear()
        return answer

    def refused(self, type, /, **fields):
        """Returns the refusal, having checked that it changed nothing."""
        before = self.table.stored()
        with pytest.raises(Refused) as refusal:
            self(type, **fields)
        assert self.table.stored() == before
        return refusal.value

    def ask(self, type, /, **fields):
        return self.table.query(self.seat, type, **fields)

    def check_entry_offers(self):
        """Each offer that cites an entry is accepted for exactly the entries that it allows."""
        for offer in self.offers():
            if (field := offer["fields"].get("entry", {})).get("kind") == "entry":
                rest = {name: other for name, other in offer["fields"].items() if other is not field}
                fields = filled(offer | {"fields": rest}, self.table.chance)
                for entry in self.entries():
                    refusal = self.table.would_accept(self.seat, offer["type"], fields | {"entry": entry["id"]})
                    alike = [each for each in self.offers(offer["type"]) if each["args"] == offer["args"]]
                    allowed = any(allows(each["fields"]["entry"], entry) for each in alike)
                    assert (refusal is None) == allowed, (offer["type"], entry, refusal)

    def offers(self, type=None):
        return [offer for offer in self.table.offers(self.seat) if type in (None, offer["type"])]

    def undo(self):
        [offer] = self.offers("step.undo")
        return self("step.undo", **offer["args"])

    def documents(self, type):
        return [document for document in self.table.documents(self.seat).values() if document["type"] == type]

    def document(self, key):
        return self.table.documents(self.seat).get(key)

    def entries(self, kind=None):
        return [entry for entry in self.table.entries(self.seat) if kind in (None, entry["kind"])]


class PlayTable(LocalTable):
    """Dice are scripted unless a `seed` is given. `host` is the GM, and `public` reads the feed."""

    def __init__(self, game, seed=None):
        self.script = ScriptedDice()
        self.chance = random.Random(seed or 0)
        self._views = {}
        self._offer_groups = OfferGroups()
        self._secrets = {}
        dice = self.script if seed is None else RandomDice(random.Random(seed))
        super().__init__(game, dice, gm="Gem", now=CHRISTMAS_NOON)
        self.host = Player(self, self.gm)
        self.public = Player(self, None)

    @property
    def room(self):
        return self._room

    def seat(self, name):
        return Player(self, self.join(name))

    def plant(self, word, *known_to):
        """From now on `word` must reach no viewer but these players. Plant it again to widen that."""
        self._secrets[word] = {player.seat for player in known_to}

    def forget_secrets(self):
        self._secrets.clear()

    def stored(self):
        return json.encode([sorted(self.room.documents.items()), [*filter(None, self.room.entries.values())]])

    def would_accept(self, seat, type, fields):
        """The refusal that a command would meet, or None. Nothing is applied."""
        command = self.room.game.read_command(json.encode({"type": type, **fields}))
        try:
            decide(self.room, self._viewer(seat), command, RandomDice(self.chance), self.now)
        except Refused as refusal:
            return refusal
        except EntriesNeeded:
            pytest.fail(f"{type} {fields} cites an entry that was never written")
        return None

    def _apply(self, change):
        self.now += 1_000
        replaced = self.room.apply(change)
        seats = [seat.viewer for seat in self.room.all(Seat)]
        self._check_views([*seats, TV, PUBLIC], change, replaced)
        self._check_reload(change)
        self._check_offers(seats, change, replaced)
        return dict(change.answer)

    def _check_views(self, viewers, change, replaced):
        views, by_role = {}, {}
        for viewer in viewers:
            views[viewer] = plain(documents_for(viewer, self.room))
            seen = update_for(viewer, change, replaced)
            update, patches = plain(seen) or {}, plain(patched(seen, viewer, replaced)) if seen else {}
            self._check_secrets(viewer, [views[viewer], update, patches])
            if not depends_on_seat(change):
                assert by_role.setdefault(viewer.role, update) == update
            if (previous := self._views.get(viewer)) is not None:
                assert apply_update(previous, update) == apply_update(previous, patches) == views[viewer]
        self._views = views

    def _check_secrets(self, viewer, message):
        for word, seats in self._secrets.items():
            assert viewer.seat in seats or word.encode() not in json.encode(message), f"{word} reached {viewer}"

    def _check_reload(self, change):
        game = self.room.game
        documents = [game.read_document(json.encode(document)) for document in self.room.documents.values()]
        assert Room(game, self.room.name, documents).documents == self.room.documents
        assert [game.read_entry(json.encode(entry)) for entry in change.entries] == change.entries
        assert all(entry.text.strip() for entry in change.entries)

    def _check_offers(self, seats, change, replaced):
        """The server's cached groups equal fresh ones, which checks each offering's declarations."""
        groups = self._offer_groups.by_seat
        for gone in groups.keys() - seats:
            del groups[gone]
        new = [viewer for viewer in seats if viewer not in groups]
        before = self._offer_groups.refresh(self.room, change, replaced)
        for viewer in seats:
            self._offer_groups.add(self.room, viewer)
            for index, offering in enumerate(self.room.game.offerings):
                offers = plain(list(offering.offers(self.room, viewer) if offering.applies(self.room) else ()))
                self._check_secrets(viewer, offers)
                assert offers == json.decode(groups[viewer][index]), f"{offering.offers.__module__} declares wrongly"
                if old := before.get(viewer, {}).get(index):
                    assert apply_patch(json.decode(old), plain(difference(json.decode(old), offers))) == offers
                if viewer in new or self._reads_any(offering, change, replaced):
                    self._check_accepted(viewer, offers)

    def _reads_any(self, offering, change, replaced):
        touched = [*change.put.values(), *replaced.values()]
        reads = {*offering.reads, *(kind for summary in offering.summaries for kind in summary.reads)}
        return any(kind in reads for document in touched for kind in kinds_of(type(document)))

    def _check_accepted(self, viewer, offers):
        for offer in offers:
            if (fields := filled(offer, self.chance)) is not None:
                refusal = self.would_accept(viewer.seat, offer["type"], fields)
                assert refusal is None, f"{offer['type']} {fields} was offered, yet: {refusal}"
