"""Turns the bytes of an uploaded file into text, or into JSON as people save and type it. For every importer."""

import json
import re
from typing import Any

from roundtale_rules.core import Refused

# Not a JSON5 library: the compiled ones refuse a line break in a string, and the others take seconds for a megabyte.
# An unclosed string matches to the end of the file, which keeps the time linear.
_STRING = r'"(?:[^"\\]|\\.?)*+(?:"|\Z)'
_COMMENT = re.compile(rf"({_STRING})|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])", re.DOTALL)


def decode_text(data: bytes) -> str:
    """Reads UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or Windows-1252. It never fails."""
    # Imported late to keep start-up quick.
    from bs4 import UnicodeDammit

    return UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "cp1252", "latin-1"]).unicode_markup or ""


def parse_json(data: bytes, code: str, not_json: str = "That file is not JSON.") -> Any:
    """Allows comments, trailing commas and a Markdown code fence. Raises `Refused` with `code`."""
    text = decode_text(data).strip("\ufeff\x00\x1a \t\r\n").strip("`").removeprefix("json")
    if not text:
        raise Refused(code, "That file is empty.")
    text = _TRAILING_COMMA.sub(r"\1", _COMMENT.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text))
    try:
        value = json.loads(text, strict=False, object_pairs_hook=lambda pairs: unique_fields(pairs, code))
        # Half of a surrogate pair is valid JSON but cannot be stored: this raises on one.
        json.dumps(value, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        if text.lstrip()[:1] not in ("{", "["):
            raise Refused(code, not_json) from None
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise Refused(code, "That file is cut short.") from None
        raise Refused(code, f"That file is not well-formed JSON: look at line {error.lineno}.") from None
    except (RecursionError, ValueError):
        raise Refused(code, "That file is damaged, or nested too deeply.") from None
    return value


def unique_fields(pairs: list[tuple[str, Any]], code: str) -> dict[str, Any]:
    """Like `dict(pairs)`, but refuses a name that has two different values."""
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields and fields[name] != value:
            raise Refused(code, f"“{name:.60}” is in that file twice, with different values. Keep one.")
        fields[name] = value
    return fields
