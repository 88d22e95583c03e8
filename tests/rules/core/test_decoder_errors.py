"""Fails when msgspec changes the text of its errors, which `decoder_errors.py` alone reads."""

from datetime import datetime
from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct, ValidationError, json

from roundtale_rules.core.decoding.decoder_errors import ANY_KEY, Problem, decoder_error

Small = Annotated[int, Meta(ge=1, le=5)]


class Member(Struct):
    size: Small


class Sample(Struct, tag="sample", forbid_unknown_fields=True):
    text: Annotated[str, Meta(min_length=2, max_length=3)] | None = None
    members: Annotated[list[Member], Meta(min_length=1, max_length=2)] | None = None
    named: dict[Literal["a"], Small] = {}
    share: float = 0
    at: datetime | None = None


CASES = [
    ('{"text": "long"}', Problem.TEXT_TOO_LONG, "3", ("text",)),
    ('{"text": "x"}', Problem.TEXT_TOO_SHORT, "2", ("text",)),
    ('{"members": [{"size": 1}, {"size": 1}, {"size": 1}]}', Problem.TOO_MANY, "2", ("members",)),
    ('{"members": []}', Problem.TOO_FEW, "1", ("members",)),
    ('{"members": [{"size": 1}, {"size": 6}]}', Problem.TOO_HIGH, "5", ("members", 1, "size")),
    ('{"named": {"a": 0}}', Problem.TOO_LOW, "1", ("named", ANY_KEY)),
    ('{"share": 1e999}', Problem.HUGE_NUMBER, "", ("share",)),
    ('{"members": [{}]}', Problem.MISSING_FIELD, "size", ("members", 0)),
    ('{"a - at b": 1}', Problem.UNKNOWN_FIELD, "a - at b", ()),
    ('{"named": {"b": 1}}', Problem.NOT_A_CHOICE, "'b'", ("named",)),
    ('{"type": "other"}', Problem.UNKNOWN_TAG, "'other'", ("type",)),
    ('{"text": 1}', Problem.WRONG_TYPE, "str", ("text",)),
    ('{"at": "noon"}', Problem.OTHER, "Invalid RFC3339 encoded datetime", ("at",)),
]


@pytest.mark.parametrize(("data", "problem", "detail", "path"), CASES)
def test_each_of_the_librarys_errors_is_understood(data, problem, detail, path):
    with pytest.raises(ValidationError) as caught:
        json.decode(data, type=Sample)
    assert decoder_error(caught.value) == (problem, detail, path)


def test_every_problem_has_a_case():
    assert {problem for _, problem, _, _ in CASES} == set(Problem)
