"""The setting: the table words it together, and its dice are the GM's."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Document,
    Documents,
    Offer,
    OneField,
    Part,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.editing import Was, rebased
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import PHRASE_LENGTH, Phrase, listed, one_line
from roundtale_rules.table.people.seats import actor_name

from ..announce import announce
from .attributes import CAPPED, EVEN_SPREAD, SETTING_ATTRIBUTES, EdgeAttribute, SettingAttribute, Spread

_SPREAD_ATTRIBUTES = SETTING_ATTRIBUTES[:-1]


class EdgeSetting(Document, frozen=True, kw_only=True, tag="edge_setting"):
    """The world of the story. An attribute that nobody has worded yet can be rolled all the same."""

    genre: EdgeAttribute = EdgeAttribute("", EVEN_SPREAD[0])
    atmosphere: EdgeAttribute = EdgeAttribute("", EVEN_SPREAD[1])
    puppeteer: EdgeAttribute = EdgeAttribute("", EVEN_SPREAD[2])
    purpose: EdgeAttribute = EdgeAttribute("", EVEN_SPREAD[3])
    style: EdgeAttribute = EdgeAttribute("", 1)

    def seen_by(self, viewer: Viewer) -> Self:
        return self


class WordSetting(Command, frozen=True, kw_only=True, tag="setting.word"):
    """Words one attribute of the setting, or clears it. Anyone may, except for Style, which is the GM's."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    attribute: SettingAttribute
    phrase: Phrase
    was: Was = None

    def apply(self, step: Step) -> None:
        if self.attribute == "style":
            step.must_be_gm("word the setting's Style")
        setting = step.one(EdgeSetting)
        old: EdgeAttribute = getattr(setting, self.attribute)
        phrase = one_line(rebased(self, old).phrase)
        if phrase != old.phrase:
            step.put(replace(setting, **{self.attribute: replace(old, phrase=phrase)}))
            name, what = actor_name(step), self.attribute.title()
            announce(step, f"{name} worded the {what}: {phrase}" if phrase else f"{name} cleared the {what}.")


class SpreadSetting(Command, frozen=True, kw_only=True, tag="setting.spread"):
    """The GM gives Genre, Atmosphere, Puppeteer and Purpose their dice: 10 in all, 1 to 4 each."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    spread: Spread = EVEN_SPREAD

    def apply(self, step: Step) -> None:
        step.must_be_gm("assign the setting's dice")
        CAPPED.check(self.spread)
        setting, dice = step.one(EdgeSetting), dict(zip(_SPREAD_ATTRIBUTES, self.spread, strict=True))
        spread = replace(setting, **{name: replace(getattr(setting, name), dice=dice[name]) for name in dice})
        if spread != setting:
            step.put(spread)
            announce(step, f"The setting's dice: {listed(f'{name.title()} {dice[name]}' for name in dice)}.")


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    attributes = OneField(SETTING_ATTRIBUTES if actor.gm else _SPREAD_ATTRIBUTES)
    yield WordSetting.offer("Word the setting", {"attribute": attributes, "phrase": TextField(PHRASE_LENGTH)})
    if actor.gm:
        yield SpreadSetting.offer("Assign the setting's dice")


class _CappedDice(Struct):
    dice: Annotated[int, Meta(ge=CAPPED.min, le=CAPPED.max)]


class _OneDie(Struct):
    dice: Literal[1]


_SPEC = DocumentSpec(
    EdgeSetting,
    backed_up=True,
    genre=_CappedDice,
    atmosphere=_CappedDice,
    puppeteer=_CappedDice,
    purpose=_CappedDice,
    style=_OneDie,
)
_WORDS = {"phrase": "A line of the setting"}
SETTING = Part(EdgeSetting(), WordSetting, SpreadSetting, _offers, _SPEC, FieldWords(_WORDS))
