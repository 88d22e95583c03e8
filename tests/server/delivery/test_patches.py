"""A connection that asks for patches ends up with the same state as one that does not, from fewer bytes."""

import random

import pytest

from roundtale_rules.core.patch import difference
from support.patches import apply_patch
from support.playtable import filled, plain


@pytest.mark.parametrize("game", ["edge", "storypath"])
async def test_both_kinds_of_connection_to_one_seat_agree_after_every_command(api, game):
    room, chance = await api.open(game), random.Random(3)
    tokens = [room["token"]]
    tokens += [(await api.post(f"/api/invites/{room['invite']}/seats", name=name))["token"] for name in ("Ana", "Ben")]
    pairs = [(await api.connect(token), await api.connect(token, ["patches", "unknown"])) for token in tokens]
    for _ in range(120):
        await pairs[0][0].settle()
        sender, _ = chance.choice(pairs)
        await sender.settle()
        offers = [
            each for each in sender.offers if each["type"].split(".")[0] not in ("seat", "room", "keys", "safety")
        ]
        offer = chance.choice([each for each in offers if each["urgent"]] or offers)
        if (fields := filled(offer, chance)) is not None:
            await sender.attempt(offer["type"], **fields)
        for whole, patched in pairs:
            await whole.settle()
            await patched.settle()
            assert (patched.documents, patched.entries, patched.offers) == (
                whole.documents,
                whole.entries,
                whole.offers,
            )
    for whole, patched in pairs:
        assert not any({"patch", "offers"} & set(payload) for event, payload in whole.events if event == "update")
        assert "offers" not in dict(patched.events)
        assert sum(map(len, patched.received)) < sum(map(len, whole.received)) / 2


def any_json(chance, depth=3):
    kind = chance.choice(["value", "list", "object"] if depth else ["value"])
    if kind == "list":
        return [any_json(chance, depth - 1) for _ in range(chance.randint(0, 4))]
    if kind == "object":
        return {key: any_json(chance, depth - 1) for key in chance.sample("abc0", chance.randint(0, 3))}
    return chance.choice([None, 2, 3, "a", "b"])


def test_a_patch_turns_any_value_into_any_other_and_keeps_the_order_of_members():
    chance = random.Random(1)
    for _ in range(3_000):
        old, new = any_json(chance), any_json(chance)
        if old != new:
            patched = apply_patch(old, plain(difference(old, new)))
            assert patched == new
            assert not isinstance(new, dict) or list(patched) == list(new)
