import pytest

from roundtale_rules import Refused
from roundtale_rules.files.text_and_json import decode_text, parse_json


@pytest.mark.parametrize("text", ["# Véra", '{"Zoë": "“£5”"}'])
def test_text_is_the_same_in_every_encoding(text):
    unicode = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
    files = [text.encode("cp1252"), *((mark + text).encode(name) for name in unicode for mark in ("", "\ufeff"))]
    assert {decode_text(file) for file in files} == {text}


def test_a_string_keeps_its_line_breaks_and_what_looks_like_a_comment():
    assert parse_json(b'{"a": "x\n// y,}", /* z */}', "bad_file") == {"a": "x\n// y,}"}


def test_a_name_with_two_values_is_refused_with_the_callers_code():
    with pytest.raises(Refused, match="twice") as refusal:
        parse_json(b'{"a": 1, "a": 2}', "bad_file")
    assert refusal.value.code == "bad_file"
