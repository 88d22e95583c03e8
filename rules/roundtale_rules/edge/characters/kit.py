"""What a client needs to draw the builders and the house rules."""

from msgspec import Struct

from roundtale_rules.core import Documents, Part, RoomQuery, Viewer
from roundtale_rules.table.prep.ready_made import ready_made_characters, ready_made_emblems

from ..house_rules import HOUSE_RULE_WORDING, EdgeRules, HouseRuleWording
from .attributes import CAPPED, SpreadLimits
from .character import EdgeCharacter
from .ready_made import READY_CHARACTERS, READY_EMBLEMS, READY_SETTINGS, ReadySetting


class EdgeKit(Struct, frozen=True):
    """Ready-mades and house rules are keyed by the names that commands know them by."""

    characters: dict[str, EdgeCharacter]
    settings: dict[str, ReadySetting]
    character_spread: SpreadLimits
    setting_spread: SpreadLimits
    house_rules: dict[str, HouseRuleWording]
    emblems: dict[str, str] = {}


class AskEdgeKit(RoomQuery, frozen=True, kw_only=True, tag="edge.kit"):
    """The ready-made characters and settings, the limits on spreading dice here, and the house rules in words."""

    def answer(self, room: Documents, viewer: Viewer) -> EdgeKit:
        characters = {id: sheet.build(id, None, sheet.spread) for id, sheet in READY_CHARACTERS.items()}
        emblems, spread = READY_EMBLEMS, room.one(EdgeRules).character_spread
        if viewer.seated and (own := ready_made_characters(room)):
            characters, emblems = own, ready_made_emblems(room)
        return EdgeKit(characters, READY_SETTINGS, spread, CAPPED, HOUSE_RULE_WORDING, emblems)


KIT = Part(AskEdgeKit)
