"""A Storypath character's sheet as a file."""

from typing import Any, ClassVar

from msgspec import ValidationError, convert
from msgspec.structs import fields as fields_of
from msgspec.structs import replace

from roundtale_rules.core import Documents, Part, Refused
from roundtale_rules.core.sheet_format import JsonObject, SheetFormat, Unrecognised
from roundtale_rules.core.text import folded, one_line
from roundtale_rules.files.sheet_fields import put_once, take

from ..house_rules import StorypathRules
from .details import DETAILS
from .roster import CreateSheet
from .sheet import BLANKS, Sheet
from .traits import ATTRIBUTE_GROUPS, ATTRIBUTES

_TYPES = {field.name: field.type for field in fields_of(CreateSheet) if field.name not in ("id", "seat")}
_OPTIONAL = (*DETAILS, "experience", "entanglement", "curse_dice")
"""A file whose field of this name does not fit is still imported, without it."""
_LEFT_OUT_IF_UNUSED = (*_OPTIONAL, "injury_boxes", "armour")
"""Release 1.0.0 does not know these, and would list them as lost."""


class StorypathSheets(SheetFormat):
    """Storypath's sheet files, whose fields are those of `character.create`."""

    command = CreateSheet
    layout: ClassVar[dict[str, Any]] = {"name": str, "kind": _TYPES["kind"], **_TYPES}

    def file_fields(self, character: Sheet) -> JsonObject:
        """Empty fields are left out, and so are the optional parts that the sheet does not use. Zeros are kept."""
        values = {field: getattr(character, field) for field in self.layout}
        if character.kind == "full":
            values["attributes"] = {name: character.attributes.get(name, 0) for name in ATTRIBUTES}
        blank = BLANKS[character.kind]
        unused = {field for field in _LEFT_OUT_IF_UNUSED if values[field] == getattr(blank, field)}
        return {name: value for name, value in values.items() if name not in unused and (value or type(value) is int)}

    def unshown(self, command: CreateSheet) -> CreateSheet:
        return command if command.kind == "full" else replace(command, hidden=True)

    def normalise_layout(self, fields: JsonObject, room: Documents) -> JsonObject:
        """Also accepts grouped Attributes, top-level Attributes and Skills, pools by name, and "defence"."""
        if (pools := take(fields, "pools")) is not None:
            by_name = isinstance(pools, dict) and "name" not in map(folded, pools)
            put_once(fields, "pools", [{"name": name, "dice": pools[name]} for name in pools] if by_name else pools)
        if (defence := take(fields, "defence")) is not None:
            put_once(fields, "defense", defence)
        # A table may have a Skill with the name of an optional part.
        reserved = {folded(name) for name in self.layout if name not in _OPTIONAL}
        reserved |= {folded(name) for name, value in fields.items() if isinstance(value, list | dict)} & set(DETAILS)
        for group, names in (("attributes", ATTRIBUTES), ("skills", room.one(StorypathRules).skills)):
            members = take(fields, group) or {}
            if isinstance(members, dict):
                for inner in [
                    name for name in members if folded(name) in ATTRIBUTE_GROUPS and isinstance(members[name], dict)
                ]:
                    members |= members.pop(inner)
                for name in names:
                    if folded(name) not in reserved and (dots := take(fields, name)) is not None:
                        put_once(members, name, dots)
            put_once(fields, group, members)
        return fields

    def match_names(self, fields: JsonObject, room: Documents, unrecognised: list[Unrecognised]) -> JsonObject:
        """Skills get the table's spelling. One that the table lacks is kept, since a sheet may have its own."""
        fields = _without_misfits(fields, unrecognised)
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
        for path in fields.get("paths", ()):
            path["skills"] = [
                name if name in listed else spelling.get(folded(name), name) for name in path.get("skills", ())
            ]
        for field in ("enhancements", "double_nines", "edges", "equipment"):
            for trait in fields.get(field, ()):
                if isinstance(trait, dict) and isinstance(skill := trait.get("skill"), str) and skill not in listed:
                    trait["skill"] = spelling.get(folded(skill), skill)
        return fields | {"skills": skills}


def _without_misfits(fields: JsonObject, unrecognised: list[Unrecognised]) -> JsonObject:
    """Other tools have fields such as "equipment" too, in any shape."""
    kept = {name: value for name, value in fields.items() if name not in _OPTIONAL}
    blank = BLANKS.get(fields["kind"], BLANKS["full"]) if isinstance(fields.get("kind"), str) else BLANKS["full"]
    for name in (name for name in _OPTIONAL if name in fields):
        tried = {other: kept[other] for other in _OPTIONAL if other in kept} | {name: fields[name]}
        try:
            convert({"name": "A", **tried}, CreateSheet).applied_to(blank)
        except (ValidationError, Refused):
            unrecognised.append(Unrecognised(name))
        else:
            kept[name] = fields[name]
    return kept


SHEET_FILES = Part(StorypathSheets())
