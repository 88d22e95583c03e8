"""A command that cannot be read is refused with a code, and a sentence that names the field."""

from itertools import count

import pytest
from msgspec import json

from roundtale_rules import Refused
from roundtale_rules.core.text import clean_text, counted, folded, listed, one_line, required, shortened
from roundtale_rules.games import GAMES

CLOCK = '{"type": "clock.start", "title": "T", '


def refusal(read, data):
    with pytest.raises(Refused) as caught:
        read(data)
    assert str(caught.value) == caught.value.message
    return caught.value.code, caught.value.message


@pytest.mark.parametrize(
    ("data", "code", "message"),
    [
        ("{", "malformed", "That command is not well-formed JSON."),
        (b'{"type": "chat.say", "text": "\xff"}', "malformed", "That command is not well-formed JSON."),
        ('{"text":' + "[" * 100_000, "malformed", "That command is nested too deeply."),
        ("[]", "malformed", "That command must be a JSON object."),
        ('{"type": "no.such"}', "unknown_command", "This room has no command 'no.such'."),
        ('{"type": 1}', "malformed", "The type must be text."),
        ('{"type": "chat.say"}', "malformed", "That command needs the field “text”."),
        ('{"type": "chat.say", "a\\nb": 1}', "malformed", "That command has no field “a\nb”."),
        (
            '{"type": "key.replace", "key": "door"}',
            "malformed",
            "The key cannot be 'door'. It can be 'feed' or 'invite'.",
        ),
        ('{"type": "key.replace", "key": "door", ', "malformed", "The key cannot be 'door'."),
        (CLOCK + '"segments": -1}', "out_of_range", "The number of segments must be at least 0."),
        (CLOCK + f'"id": "{"x" * 65}"}}', "too_long", "The id can be at most 64 characters long."),
        (CLOCK + '"segments": 1e999}', "malformed", "The number of segments cannot be so large a number."),
    ],
    ids=count(),
)
def test_a_bad_command_is_explained(data, code, message):
    assert refusal(GAMES["free"].read_command, data) == (code, message)


def test_the_choices_named_are_those_of_that_command_even_inside_a_list():
    roll = '{"type": "hand.roll", "challenge": "c", "hand": "h", "attributes": ["role", "luck"]}'
    _, message = refusal(GAMES["edge"].read_command, roll)
    assert message.startswith("Each of the attributes cannot be 'luck'. It can be 'atmosphere', 'edge', 'genre',")


def test_an_unknown_query_has_a_code_of_its_own():
    assert refusal(GAMES["free"].read_query, '{"type": "no.such"}')[0] == "unknown_query"


def test_text_is_stored_composed_and_without_controls():
    assert clean_text(" a\r\nb\rc\x00\u202e e\u0301 ") == "a\nb\nc é"
    assert one_line(" a\n\tb  c ") == "a b c"


def test_names_match_whatever_their_case_and_punctuation():
    assert {folded(name) for name in ("Close Combat", "close-combat", "ＣloseCombat")} == {"closecombat"}


def test_an_empty_text_is_refused_by_name():
    assert required("Mo", "A name") == "Mo"
    assert refusal(lambda text: required(text, "A name"), "") == ("empty_text", "A name is needed.")


def test_counts_lists_and_long_lines_read_well():
    assert [counted(1, "die", "dice"), counted(2, "die", "dice"), counted(0, "hit")] == ["1 die", "2 dice", "0 hits"]
    assert [listed("ABC"[:count]) for count in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert [shortened(text, 4) for text in ("abcd", "abcde")] == ["abcd", "abc…"]


def test_a_field_that_was_left_out_is_no_part_of_a_command_as_receipts_know_it():
    sent = b'{"type":"card.play","id":"1","title":"Mo","kind":"extra"}'
    assert json.decode(json.encode(GAMES["free"].read_command(sent))) == json.decode(sent)
