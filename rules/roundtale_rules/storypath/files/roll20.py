"""Characters on Roll20's sheets for Curseborne and The World Below. A field that was never touched is absent."""

import re
from collections.abc import Mapping

from roundtale_rules.core.text import NAME_LENGTH
from roundtale_rules.files.prep.formats import ForeignSheet
from roundtale_rules.files.prep.tools.values import as_number

from ..sheets.traits import ATTRIBUTES, MOST_DOTS
from .fitting import Fitting

_SKILLS = (
    "artistry", "athletics", "close-combat", "culture", "empathy", "enigmas", "esoterica", "larceny", "leadership",
    "medicine", "persuasion", "pilot", "rangedcombat", "science", "survival", "technology",
)  # fmt: skip
# Nothing in an export names its sheet, and other games share many of these fields.
_ONLY_STORYPATH = (
    "cunning",
    "close-combat",
    "rangedcombat",
    "enigmas",
    "esoterica",
    "artistry",
    "entanglement",
    "addefense",
    "desperation",
)
_NEVER_STORYPATH = ("strength", "wits", "wisdom", "charisma", "constitution")
_IDENTITY = ("lineage", "family", "role", "ancestry", "guild", "community", "dialectic", "dogma", "calling")
_ASPIRATIONS = {
    "short1": False, "short2": False, "longterm": True,
    "shortapsiration1_field": False, "shortaspiration2_field": False, "longaspiration_field": True,
}  # fmt: skip
_ROW = re.compile(r"repeating_([^_]+)_([^_]+)_(.+)")
_INJURY = re.compile(r"(?:bloodied|wounded|maimed|neardeath)\d+")
_UNTICKED = ("", "0")
_INJURIES = "Roll20's Curseborne sheet does not save which of its injury boxes are ticked. Mark them on the sheet."
_Fields = Mapping[str, str]


def from_roll20(fields: _Fields) -> ForeignSheet | None:
    ratings = [as_number(fields[name]) for name in ATTRIBUTES if name in fields]
    shared = not fields.keys().isdisjoint(("might", "intellect")) and all((each or 0) <= MOST_DOTS for each in ratings)
    if not fields.keys().isdisjoint(_NEVER_STORYPATH) or not (shared or not fields.keys().isdisjoint(_ONLY_STORYPATH)):
        return None
    fitting = Fitting()
    fitting.sheet.fields["concept"] = fitting.phrase("Concept", fields.get("concept", ""))
    pools = [_number(fields, name) for name in ("primary", "secondary", "desperation")]
    if any(pools):
        figures = {"defense": _number(fields, "addefense"), "integrity": _number(fields, "adintegrity")}
        fitting.adversary(
            pools, figures, {"Drive": fields.get("addrive", ""), "Initiative": fields.get("adinitiative", "")}
        )
    else:
        _character(fitting, fields)
        _lists(fitting, fields)
    return fitting.sheet


def _number(fields: _Fields, *names: str) -> int:
    return next((number for name in names if (number := as_number(fields.get(name)))), 0)


def _rows(fields: _Fields, *sections: str) -> list[_Fields]:
    found: list[_Fields] = []
    for section in sections:
        order = fields.get(f"_reporder_repeating_{section}", "").lower().split(",")
        rows: dict[str, dict[str, str]] = {id.strip(): {} for id in order}
        for name, value in fields.items():
            if (row := _ROW.fullmatch(name)) and row[1] == section:
                rows.setdefault(row[2], {})[row[3]] = value
        found += filter(None, rows.values())
    return found


def _character(fitting: Fitting, fields: _Fields) -> None:
    fitting.character(fields, {name: fields.get(name, "") for name in _SKILLS})
    fitting.progress(_number(fields, "experience"), _number(fields, "entanglement"), _number(fields, "curse"))
    # The sheets do not say which Path a Skill is of.
    marked = [name for name in _SKILLS if fields.get(f"{name}_path", "") not in _UNTICKED]
    for start in range(0, len(marked), 6):
        fitting.add("paths", "Path Skills", skills=marked[start : start + 6])
    for name in _IDENTITY:
        if fields.get(name, "") not in _UNTICKED:
            fitting.add("extras", name.title(), text=fields[name])
    for name, long_term in _ASPIRATIONS.items():
        fitting.add("aspirations", fields.get(name, ""), long_term=long_term)
    ticked = [row for row in _rows(fields, "health") if row.get("injury_check", "") not in _UNTICKED]
    fitting.injured(sum(_number(row, "healthlist") > 1 for row in ticked))
    if any(map(_INJURY.fullmatch, fields)):
        fitting.sheet.left_out["Injuries"] = _INJURIES


def _lists(fitting: Fitting, fields: _Fields) -> None:
    for row in _rows(fields, "edges", "theses"):
        name = row.get("edge") or row.get("theses", "")
        fitting.add("edges", name, dots=fitting.number(name[:NAME_LENGTH], _number(row, "rating") or 1, 1, MOST_DOTS))
    for row in _rows(fields, "spells", "sorceries"):
        fitting.add("arts", row.get("spell") or row.get("sorcery", ""))
    for row in _rows(fields, "bonds"):
        name, rating = row.get("friend") or row.get("bond", ""), _number(row, "friendvalue", "bondy") or 1
        fitting.add("bonds", name, rating=fitting.number(name[:NAME_LENGTH], rating, 1, MOST_DOTS))
    for row in _rows(fields, "equipment"):
        tags = ", ".join(tag for number in "1234" if (tag := row.get(f"tag{number}", "")) not in _UNTICKED)
        fitting.add("equipment", row.get("equipment", ""), value=0, tags=fitting.phrase("Tags", tags))
