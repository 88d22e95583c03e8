"""The YAML between a Markdown file's opening `---` lines. The library is loaded on first use."""

import re
from typing import Any, NamedTuple

from msgspec import json

from roundtale_rules.core.sheet_format import JsonObject

DEEPEST = 20
_LONGEST = 300_000
_OPENING = re.compile(r"---[ \t]*\n")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*$", re.MULTILINE)
_PASTED_SPACE = re.compile(r"^([\w-]{1,60}:)\xa0", re.MULTILINE)
_FIELD = re.compile(r"^[\w \"'-]{1,60}:(?:[ \t].*)?$", re.MULTILINE)


class FrontMatter(NamedTuple):
    """Every value in `fields` is text, or a list or dictionary of them, so that a title such as "No" stays one."""

    fields: JsonObject
    body: str
    unreadable: str = ""
    """The block, if it is not YAML. `fields` then has what single lines of it say."""
    problem: str = ""


def read_front_matter(text: str) -> FrontMatter:
    opening = _OPENING.match(text)
    closing = opening and _CLOSING.search(text, opening.end())
    if not (opening and closing):
        return FrontMatter({}, text)
    block, body = text[opening.end() : closing.start()], text[closing.end() :].strip()
    block = _PASTED_SPACE.sub(r"\1 ", block)
    if not (lines := _FIELD.findall(block)):
        # Two horizontal rules can stand around a paragraph.
        return FrontMatter({}, text if block.strip() else body)
    fields, problem = _parsed(block)
    if isinstance(fields, dict):
        return FrontMatter(fields, body)
    pairs = (line.partition(":") for line in lines)
    return FrontMatter({name.strip(" \"'"): value.strip(" \t\"'") for name, _, value in pairs}, body, block, problem)


def _parsed(block: str) -> tuple[Any, str]:
    import yaml

    if len(block) > _LONGEST:
        return None, f"Its front matter is longer than {_LONGEST:,} characters."
    try:
        # Checked before it is built: aliases can multiply a file's size, and nesting can overflow the C stack.
        depth = 0
        for event in yaml.parse(block, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > DEEPEST:
                return None, f"Its front matter is nested more than {DEEPEST} deep."
            if isinstance(event, yaml.AliasEvent):
                return None, "Its front matter has a value that starts with *. Put that value in quotes."
        return yaml.load(block, yaml.CBaseLoader), "Its front matter is not a list of “name: value” lines."
    except yaml.YAMLError as error:
        if mark := getattr(error, "problem_mark", None):
            return None, f"Its front matter is not well-formed YAML: look at line {mark.line + 2}."
        return None, "Its front matter is not well-formed YAML."


def as_yaml(fields: JsonObject) -> str:
    import yaml

    plain = _without_blanks(json.decode(json.encode(fields)))
    return yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, width=10_000)


def with_front_matter(fields: JsonObject, body: str) -> str:
    return f"---\n{as_yaml(fields)}---\n\n{body}".strip() + "\n"


def _without_blanks(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_blanks(member) for name, member in value.items() if member not in (None, "")}
    return [_without_blanks(member) for member in value] if isinstance(value, list) else value
