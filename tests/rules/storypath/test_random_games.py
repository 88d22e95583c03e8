"""Random whole games. The table itself checks views, reloads and that every offer is accepted."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from roundtale_rules import Refused
from roundtale_rules.table.people.seats import Seat
from support.playtable import filled

COMMON = ("action.", "art.", "fact.", "evidence.", "request.", "twist.", "step.undo")
RARE = ("character.", "session.", "momentum.", "rules.", "seat.promote", "seat.remove")
UNDONE = ("character", "action", "momentum", "momentum_request", "storypath_rules", "twist", "card", "session")


def random_terms(chance, table):
    """The terms that an offer's plain fields do not reach."""
    sheets = [sheet for sheet in table.documents(table_guide(table)).values() if sheet["type"] == "character"]
    terms = {
        "complications": [{"rating": chance.randint(1, 3)} for _ in range(chance.randint(0, 2))],
        "bonuses": [{"name": "help", "value": chance.randint(1, 4)}] * chance.randint(0, 1),
        "difficulty": chance.choice([None, 0, 1, 1, 2, 3]),
        "secret": chance.random() < 0.2,
        "no_momentum": chance.random() < 0.1,
    }
    if chance.random() < 0.4:
        contest = chance.choice(["against", "attack", "opposed"])
        resist = {"attribute": "resolve"} if contest == "opposed" and chance.random() < 0.7 else None
        arena, opponent = chance.choice(["speed", "social"]), chance.choice(sheets)["id"]
        terms["against"] = {"opponent": opponent, "contest": contest, "arena": arena, "resist": resist}
    return terms


def table_guide(table):
    return next(seat.id for seat in table.room.all(Seat) if seat.gm)


def game_state(table):
    """What the table can see. Undo steps over secrets."""
    documents = table.documents(table_guide(table)).items()
    return {
        key: each
        for key, each in documents
        if each["type"] in UNDONE and not each.get("secret") and each.get("kind") not in ("quick", "set_piece")
    }


def without_departed(state, seats):
    """Undo steps over a removal, which leaves that seat's things with the Storyguide."""
    return {key: each if each.get("seat") in seats else each | {"seat": None} for key, each in state.items()}


def same_choice(offer, type, fields):
    """Whether this offer covers a command that was filled in from another seat's or an earlier offer."""
    if offer["type"] != type:
        return False
    subject = ("action", "character", "request", "twist", "step", "art", "on", "lift", "seat")
    return all(
        fields[name] in offer["fields"][name]["options"]
        if name in offer["fields"]
        else offer["args"].get(name) == fields[name]
        for name in subject
        if name in fields
    )


def check_invariants(table, seats):
    pool, ledger = table.documents()["momentum"]["pool"], table.public.entries("momentum")
    running = 0
    for line in ledger:
        running += line["change"]
        assert line["pool"] == running >= 0
        assert not line["struck"]
    assert pool == running
    urgent = [offer for seat in seats for offer in table.offers(seat) if offer["urgent"]]
    awaited = {offer["args"].get("action") or offer["args"].get("request") for offer in urgent}
    documents = table.documents(table_guide(table))
    for document in documents.values():
        if document["type"] in ("action", "momentum_request"):
            assert (document["partner"] if document.get("phase") == "waiting" else document["id"]) in awaited


@settings(max_examples=10)
@given(st.integers(0, 2**32))
def test_random_whole_games_keep_every_invariant(new_game, seed):
    game, chance = new_game(seed), random.Random(seed)
    table = game.table
    game.ana("character.adopt", ready_made="pell")
    game.ben("character.adopt", ready_made="oko")
    game.npc(advantages=[{"name": "Fast", "arena": "speed", "value": 3}, {"name": "Hide", "arena": "durability"}])
    game.ana("action.start", character=game.vera, attribute="might")
    history, stale = {}, []
    for _ in range(70):
        seats = [seat.id for seat in table.room.all(Seat)]
        offers = {seat: table.offers(seat) for seat in seats}
        for type, fields in chance.sample(stale, min(6, len(stale))):
            seat = chance.choice(seats)
            if type in ("character.create", "character.adopt") and fields.get("seat") == seat:
                # Naming oneself is the same as naming nobody.
                continue
            if not any(same_choice(offer, type, fields) for offer in offers[seat]):
                assert table.would_accept(seat, type, fields), f"{type} {fields} was not offered, yet accepted"

        kinds = RARE if chance.random() < 0.08 else COMMON
        moves = [(seat, offer) for seat in seats for offer in offers[seat] if offer["type"].startswith(kinds)]
        seat, offer = chance.choices(moves, [5 if offer["urgent"] else 1 for _, offer in moves])[0]
        type, fields = offer["type"], filled(offer, chance)
        stale.append((type, dict(fields)))
        outcomes = [entry for entry in table.entries(seat) if entry["kind"] == "outcome"]
        before, may_refuse = game_state(table), type in ("action.call", "action.start")
        if may_refuse:
            fields |= random_terms(chance, table)
        elif outcomes and chance.random() < 0.08:
            type, may_refuse = chance.choice(["outcome.void", "outcome.reveal"]), True
            fields = {"entry": chance.choice(outcomes)["id"]}
        try:
            table.command(seat, type, **fields)
        except Refused:
            assert may_refuse
            continue
        if type == "step.undo":
            assert without_departed(game_state(table), seats) == without_departed(history[fields["step"]], seats)
        else:
            for undo in table.offers(table_guide(table)):
                if undo["type"] == "step.undo":
                    history.setdefault(undo["args"]["step"], before)
        check_invariants(table, [seat.id for seat in table.room.all(Seat)])
