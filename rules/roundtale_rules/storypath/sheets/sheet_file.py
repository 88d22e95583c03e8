"""A Storypath character's sheet as a file."""

from typing import Any, ClassVar

from msgspec.structs import fields as fields_of

from roundtale_rules.core import Documents, Part
from roundtale_rules.core.sheet_format import JsonObject, SheetFormat, Unrecognised
from roundtale_rules.core.text import folded, one_line
from roundtale_rules.files.sheet_fields import put_once, take

from ..house_rules import StorypathRules
from .roster import CreateSheet
from .sheet import Sheet
from .traits import ATTRIBUTE_GROUPS, ATTRIBUTES

_TYPES = {field.name: field.type for field in fields_of(CreateSheet) if field.name not in ("id", "seat")}


class StorypathSheets(SheetFormat):
    """Storypath's sheet files, whose fields are those of `character.create`."""

    command = CreateSheet
    layout: ClassVar[dict[str, Any]] = {"name": str, "kind": _TYPES["kind"], **_TYPES}

    def file_fields(self, character: Sheet) -> JsonObject:
        """Empty fields are left out. Zeros are kept."""
        values = {field: getattr(character, field) for field in self.layout}
        if character.kind == "full":
            values["attributes"] = {name: character.attributes.get(name, 0) for name in ATTRIBUTES}
        return {field: value for field, value in values.items() if value or type(value) is int}

    def normalise_layout(self, fields: JsonObject, room: Documents) -> JsonObject:
        """Also accepts grouped Attributes, top-level Attributes and Skills, pools by name, and "defence"."""
        if (pools := take(fields, "pools")) is not None:
            by_name = isinstance(pools, dict) and "name" not in map(folded, pools)
            put_once(fields, "pools", [{"name": name, "dice": pools[name]} for name in pools] if by_name else pools)
        if (defence := take(fields, "defence")) is not None:
            put_once(fields, "defense", defence)
        for group, names in (("attributes", ATTRIBUTES), ("skills", room.one(StorypathRules).skills)):
            members = take(fields, group) or {}
            if isinstance(members, dict):
                for inner in [
                    name for name in members if folded(name) in ATTRIBUTE_GROUPS and isinstance(members[name], dict)
                ]:
                    members |= members.pop(inner)
                for name in names:
                    if folded(name) not in map(folded, self.layout) and (dots := take(fields, name)) is not None:
                        put_once(members, name, dots)
            put_once(fields, group, members)
        return fields

    def match_names(self, fields: JsonObject, room: Documents, unrecognised: list[Unrecognised]) -> JsonObject:
        """Skills get the table's spelling. One that the table lacks is kept, since a sheet may have its own."""
        given = fields.get("skills", {})
        if not isinstance(given, dict):
            return fields
        pools = [str(pool.get("name", "")) for pool in fields.get("pools", ()) if isinstance(pool, dict)]
        listed = room.one(StorypathRules).skills
        spelling = {folded(name): name for name in (*listed, *pools) if folded(name)}
        skills: JsonObject = {}
        for name, dots in given.items():
            # A table may have Skills that differ only in their punctuation, such as "C" and "C++".
            put_once(skills, name if name in listed else spelling.get(folded(name)) or name, dots)
        own = [name for name in skills if name not in listed]
        unrecognised += [Unrecognised(one_line(f"skills.{name:.60}"), kept=True) for name in own]
        spelling |= {folded(name): name for name in own if folded(name)}
        for field in ("enhancements", "double_nines"):
            for trait in fields.get(field, ()):
                if isinstance(trait, dict) and isinstance(skill := trait.get("skill"), str) and skill not in listed:
                    trait["skill"] = spelling.get(folded(skill), skill)
        return fields | {"skills": skills}


SHEET_FILES = Part(StorypathSheets())
