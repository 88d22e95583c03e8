"""Fits another tabletop's values to a sheet's limits, and notes what that costs."""

from collections.abc import Mapping

from roundtale_rules.core.sheet_format import JsonObject
from roundtale_rules.core.text import NAME_LENGTH, PHRASE_LENGTH, comparable, one_line, shortened
from roundtale_rules.files.prep.formats import ForeignSheet
from roundtale_rules.files.prep.tools.values import as_number

from ..sheets.details import CURSE_DICE_LIMITS, MOST_EXPERIENCE
from ..sheets.traits import ATTRIBUTES, MOST_DOTS, MOST_SKILLS, MOST_TRAITS

_TEXT_LENGTH = 500
_POOLS = ("Primary", "Secondary", "Desperation")
_LIMITS = {"defense": (0, 20), "integrity": (0, 20), "injury_boxes": (1, 30), "armour": (0, 20)}
_NO_NUMBER = "“{written:.40}” is not a whole number, so it is now {fitted}."
_CHANGED = "It was {number}, and a sheet holds {lowest} to {highest}, so it is now {fitted}."


class Fitting:
    """Builds one `ForeignSheet`."""

    def __init__(self) -> None:
        self.sheet = ForeignSheet(fields={}, left_out={}, long_texts={})

    def number(self, what: str, number: int, lowest: int, highest: int) -> int:
        fitted = min(max(number, lowest), highest)
        if fitted != number:
            self.sheet.left_out[what] = _CHANGED.format(number=number, lowest=lowest, highest=highest, fitted=fitted)
        return fitted

    def phrase(self, what: str, text: str, most: int = PHRASE_LENGTH) -> str:
        if len(line := one_line(text)) > most:
            self.sheet.long_texts[what] = text
        return shortened(line, most)

    def add(self, field: str, name: str, **values: object) -> None:
        """Adds an item to one of the sheet's lists. A second of one name gets a number."""
        items: list[JsonObject] = self.sheet.fields.setdefault(field, [])
        if not (
            name := self.phrase(name[:NAME_LENGTH], name, PHRASE_LENGTH if field == "aspirations" else NAME_LENGTH)
        ):
            return
        text = str(values.get("text", ""))
        if len(items) == MOST_TRAITS:
            self.sheet.left_out[name] = f"Each list of a sheet holds {MOST_TRAITS} at most."
            self.sheet.long_texts |= {name: text} if text else {}
            return
        if any(comparable(item["name"]) == comparable(name) for item in items):
            name = f"{name[: NAME_LENGTH - 5]} ({len(items) + 1})"
        if len(text) > _TEXT_LENGTH:
            self.sheet.long_texts[name], values["text"] = text, shortened(text, _TEXT_LENGTH)
        items.append({"name": name, **values})

    def _dots(self, what: str, written: str, lowest: int) -> int:
        if (number := as_number(written or lowest)) is None:
            self.sheet.left_out[what] = _NO_NUMBER.format(written=written, fitted=lowest)
        return self.number(what, lowest if number is None else number, lowest, MOST_DOTS)

    def character(self, attributes: Mapping[str, str], skills: Mapping[str, str]) -> None:
        """A rating that is blank or absent was never filled in."""
        rated = [(shortened(name, NAME_LENGTH), self._dots(name, dots, 0)) for name, dots in skills.items() if name]
        self.sheet.fields |= {
            "attributes": {name: self._dots(name.title(), attributes.get(name, ""), 1) for name in ATTRIBUTES},
            "skills": dict([(name, dots) for name, dots in rated if dots][:MOST_SKILLS]),
        }

    def progress(self, experience: int, entanglement: int, curse_dice: int) -> None:
        level = self.number("Entanglement", entanglement or 1, min(CURSE_DICE_LIMITS), max(CURSE_DICE_LIMITS))
        self.sheet.fields |= {
            "experience": self.number("Experience", experience, 0, MOST_EXPERIENCE),
            "entanglement": level,
            "curse_dice": self.number("Curse dice", curse_dice, 0, CURSE_DICE_LIMITS[level]),
        }

    def injured(self, boxes: int) -> None:
        if boxes > 0:
            self.sheet.afterwards = ({"type": "harm.mark", "damage": min(boxes, 30), "direct": True},)

    def adversary(self, pools: list[int], figures: dict[str, int], notes: dict[str, str]) -> None:
        """`pools` are Primary, Secondary and Desperation. A figure of 0 was never filled in."""
        self.sheet.fields |= {
            "kind": "quick",
            "notes": "\n".join(f"{name}: {text}" for name, text in notes.items() if text),
        }
        for name, dice in zip(_POOLS, pools, strict=True):
            if dice or name == _POOLS[0]:
                self.add("pools", name, dice=self.number(f"The {name} pool", dice, 1, 20))
        for name, number in figures.items():
            if number:
                self.sheet.fields[name] = self.number(name.replace("_", " ").capitalize(), number, *_LIMITS[name])
