"""Reads JSON from outside, and turns the decoder's errors into sentences."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec import DecodeError, Raw, ValidationError, json

from ..refusal import Refused
from ..text import listed
from .choices import choices_at
from .decoder_errors import ANY_KEY, DecoderError, Problem, decoder_error
from .field_words import field_in_words

T = TypeVar("T")

_SENTENCES = {
    Problem.TEXT_TOO_LONG: ("too_long", "{thing} can be at most {detail} characters long."),
    Problem.TOO_MANY: ("too_long", "{thing} can hold at most {detail}."),
    Problem.TEXT_TOO_SHORT: ("malformed", "{thing} is too short: it needs at least {detail}."),
    Problem.TOO_FEW: ("malformed", "{thing} must hold at least {detail}."),
    Problem.TOO_HIGH: ("out_of_range", "{thing} can be at most {detail}."),
    Problem.TOO_LOW: ("out_of_range", "{thing} must be at least {detail}."),
    Problem.HUGE_NUMBER: ("malformed", "{thing} cannot be so large a number."),
    Problem.MISSING_FIELD: ("malformed", "{thing} needs the field “{detail}”."),
    Problem.UNKNOWN_FIELD: ("malformed", "{thing} has no field “{detail:.60}”."),
    Problem.NOT_A_CHOICE: ("malformed", "{thing} cannot be {detail:.60}."),
    Problem.UNKNOWN_TAG: ("malformed", "{thing} cannot be {detail:.60}."),
}
_TYPES = {
    "int": "{thing} must be a whole number.",
    "float": "{thing} must be a number.",
    "str": "{thing} must be text.",
    "bool": "{thing} must be true or false.",
    "array": "{thing} must be a list.",
    "object": "{thing} must be a JSON object.",
}


def read(decoder: "json.Decoder[T]", data: bytes | str | Raw, what: str, words: Mapping[str, str] | None = None) -> T:
    """Decodes `data`. `what` names it in a refusal: "command", "query", "request".

    With `words`, as in `FieldWords`, a refusal names a field as people do. Without, it gives the field's path, which
    suits someone who is looking at the JSON.
    """
    try:
        return decoder.decode(data)
    except ValidationError as error:
        raise _refusal_for(decoder_error(error), decoder.type, _untyped(data), what, words) from None
    except (DecodeError, UnicodeError):
        raise Refused("malformed", f"That {what} is not well-formed JSON.") from None
    except RecursionError:
        raise Refused("malformed", f"That {what} is nested too deeply.") from None


def _untyped(data: bytes | str | Raw) -> Any:
    """None if the JSON is broken further on than where the decoder stopped."""
    try:
        return json.decode(data)
    except (DecodeError, UnicodeError, RecursionError):
        return None


def _refusal_for(error: DecoderError, kind: Any, sent: Any, what: str, words: Mapping[str, str] | None) -> Refused:
    problem, detail, path = error
    if problem is Problem.UNKNOWN_TAG and path == ("type",):
        return Refused(f"unknown_{what}", f"This room has no {what} {detail:.80}.")
    if not path:
        thing = f"That {what}"
    elif words is None:
        steps = (f"[{step}]" if step == ANY_KEY or isinstance(step, int) else f".{step}" for step in path)
        thing = f"“{''.join(steps).removeprefix('.'):.80}”"
    else:
        thing = field_in_words(error, sent, words)
    if problem is Problem.NOT_A_CHOICE and (allowed := choices_at(kind, sent, path)):
        return Refused("malformed", f"{thing} cannot be {detail:.60}. It can be {listed(allowed, 'or')}.")
    if problem is Problem.WRONG_TYPE and detail in _TYPES:
        return Refused("malformed", _TYPES[detail].format(thing=thing))
    code, sentence = _SENTENCES.get(problem, ("malformed", "{thing} is not right: {detail:.120}."))
    return Refused(code, sentence.format(thing=thing, detail=detail))
