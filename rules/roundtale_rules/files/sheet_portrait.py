"""The portrait inside a sheet file."""

from msgspec import Struct, ValidationError, convert

from roundtale_rules.core.sheet_format import JsonObject
from roundtale_rules.table.people.portraits import Crop


class SheetPortrait(Struct, frozen=True):
    """In the file, `picture` is Base64."""

    picture: bytes
    crop: Crop = Crop()


def take_portrait(fields: JsonObject) -> SheetPortrait | None:
    """Removes and returns it. Anything else under that name, such as another tool's link, stays among the fields."""
    try:
        portrait = convert(fields.get("portrait"), SheetPortrait)
    except ValidationError:
        return None
    del fields["portrait"]
    return portrait
