"""Edge in an adventure: its setting, and its ready-made characters."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from roundtale_rules.core import Documents, Part, Refused, Step
from roundtale_rules.core.sheet_format import JsonObject
from roundtale_rules.core.text import Phrase, one_line
from roundtale_rules.files.prep.formats import Exported, PrepFormat, typed
from roundtale_rules.table.prep.ready_made import READY_MADE_PAGES, ReadyMadeSheets

from ..house_rules import EdgeRules
from .attributes import CAPPED, EVEN_SPREAD, SETTING_ATTRIBUTES, EdgeAttribute, Spread
from .character import CreateEdgeCharacter, EdgeCharacter
from .setting import EdgeSetting


class _SettingFile(Struct):
    genre: Phrase = ""
    atmosphere: Phrase = ""
    puppeteer: Phrase = ""
    purpose: Phrase = ""
    style: Phrase = ""
    spread: Spread = EVEN_SPREAD


def _phrases(setting: EdgeSetting) -> dict[str, str]:
    return {name: getattr(setting, name).phrase for name in SETTING_ATTRIBUTES}


def _read(step: Step, title: str, fields: JsonObject, characters: Mapping[str, str]) -> EdgeSetting:
    file = typed(fields, _SettingFile)
    CAPPED.check(file.spread)
    dice = zip(SETTING_ATTRIBUTES, (*file.spread, 1), strict=True)
    setting = EdgeSetting(**{name: EdgeAttribute(one_line(getattr(file, name)), number) for name, number in dice})
    if any(_phrases(old := step.one(EdgeSetting)).values()) and old != setting:
        raise Refused("already_done", "This table has worded its own setting, which stays as it is.")
    return step.put(setting)


def _write(room: Documents, characters: Mapping[str, str]) -> Iterator[Exported]:
    setting = room.one(EdgeSetting)
    if setting != EdgeSetting():
        spread = [getattr(setting, name).dice for name in SETTING_ATTRIBUTES[:-1]]
        yield Exported("", "Setting", {**_phrases(setting), "spread": spread})


def _build(command: CreateEdgeCharacter, room: Documents) -> EdgeCharacter:
    room.one(EdgeRules).character_spread.check(command.spread)
    return command.build("", None, command.spread)


_FORMAT = PrepFormat(type="setting", keys=("puppeteer", "purpose", "spread"), read=_read, write=_write)
ADVENTURES = Part(_FORMAT, READY_MADE_PAGES, ReadyMadeSheets(_build))
