"""A refusal names what is wrong as people do, never by its field."""

import re

import pytest
from msgspec import inspect, json

from roundtale_rules import Refused
from roundtale_rules.games import GAMES
from support.playtable import PlayTable


def refusal(game, command):
    with pytest.raises(Refused) as caught:
        GAMES[game].read_command(json.encode(command))
    return caught.value


def past_limits(shape):
    """Values that each break one limit somewhere in `shape`."""
    match shape:
        case inspect.Metadata():
            yield from past_limits(shape.type)
        case inspect.UnionType():
            for member in shape.types:
                yield from past_limits(member)
        case inspect.StructType():
            own = {shape.tag_field: shape.tag} if shape.tag else {}
            own |= {"name": "Mo"} if any(field.name == "name" for field in shape.fields) else {}
            yield from (own | {field.name: bad} for field in shape.fields for bad in past_limits(field.type))
        case inspect.CollectionType():
            yield from ([bad] for bad in past_limits(shape.item_type))
        case inspect.DictType():
            key = getattr(shape.key_type, "values", ["Mo"])[0]
            yield from ({key: bad} for bad in past_limits(shape.value_type))
        case inspect.StrType() if shape.max_length:
            yield "x" * (shape.max_length + 1)
        case inspect.IntType():
            yield from (limit + by for limit, by in ((shape.ge, -1), (shape.le, 1)) if limit is not None)


@pytest.mark.parametrize("game", GAMES)
def test_no_limit_of_any_command_is_refused_by_its_field(game):
    commands = past_limits(inspect.type_info(GAMES[game].commands.decoder.type))
    messages = {refusal(game, command).message for command in commands}
    assert len(messages) > 30
    plain = re.compile(r"[A-Z][\w' ]*(“Mo”|“[a-z]+”)?[\w' ]* (can be at most|must be at least) -?\d+[a-z ]*\.")
    assert [message for message in messages if "_" in message or not plain.fullmatch(message)] == []


@pytest.mark.parametrize(
    ("game", "type", "fields", "message"),
    [
        ("edge", "setting.word", {"phrase": "x" * 201}, "A line of the setting can be at most 200 characters long."),
        ("edge", "character.create", {"spread": [5, 5]}, "The spread of dice must hold at least 4."),
        ("free", "chat.say", {"text": "x" * 10_001}, "A message can be at most 10000 characters long."),
        (
            "storypath",
            "character.edit",
            {"attributes": {"cunning": 5, "might": 6}},
            "The Attribute “might” can be at most 5.",
        ),
        ("storypath", "character.edit", {"skills": {"Pilot": 0, "Lore": -1}}, "The Skill “Lore” must be at least 0."),
        (
            "storypath",
            "character.edit",
            {"skills": {"Pilot": 2, "{x}": 1.5}},
            "The Skill “{x}” must be a whole number.",
        ),
        (
            "storypath",
            "character.edit",
            {"arts": [{"name": "Hex", "cost": 100}]},
            "The cost of “Hex” can be at most 99.",
        ),
        (
            "storypath",
            "character.edit",
            {"arts": [{"name": "x" * 61}]},
            "An Art's name can be at most 60 characters long.",
        ),
        ("storypath", "character.edit", {"arts": [{"name": "Hex"}] * 21}, "The list of Arts can hold at most 20."),
    ],
    ids=range(9),
)
def test_a_refusal_names_the_thing_in_the_games_words(game, type, fields, message):
    assert refusal(game, {"type": type, **fields}).message == message


def test_what_a_kind_of_sheet_lacks_is_named_in_the_games_words():
    with pytest.raises(Refused, match="A set piece has no double 9s"):
        PlayTable("storypath").host("character.create", name="Fire", kind="set_piece", double_nines=[{"name": "Hot"}])
