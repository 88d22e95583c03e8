"""The room's own settings, whatever the game."""

from collections.abc import Iterator
from typing import ClassVar, Literal, Self, get_args

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Document,
    Documents,
    FlagField,
    Notice,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.editing import Was, rebased
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.text import PHRASE_LENGTH, Phrase, one_line, required

from .chat.on_air import withdraw_chat
from .stage.safety import Safety

Door = Literal["open", "knock", "locked"]
_CHAT_SHOWN = {True: "Table chat is now shown to the public.", False: "Table chat is no longer shown to the public."}


class Settings(Document, frozen=True, kw_only=True, tag="settings"):
    """The room's title and switches."""

    title: str
    door: Door = "open"
    on_air: bool = False
    chat_on_show: bool = False
    """New table chat is public."""
    physical_dice: bool = True
    """Faces may be typed in."""
    chat_private_to: int = 0
    """No chat up to this entry is public, since the table went on air there."""

    def seen_by(self, viewer: Viewer) -> Self:
        return self


def must_allow_physical_dice(room: Documents) -> None:
    if not room.one(Settings).physical_dice:
        raise Refused("house_rule", "Real dice are turned off at this table.")


class ChangeSettings(Command, frozen=True, kw_only=True, tag="room.configure"):
    """The GM changes any of the room's settings. On air, `door` "open" becomes "knock", and chat is not public."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    title: Phrase | None = None
    door: Door | None = None
    on_air: bool | None = None
    chat_on_show: bool | None = None
    physical_dice: bool | None = None
    was: Was = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("change the room's settings")
        old = step.one(Settings)
        edit = rebased(self, old)
        given = {
            field: value for field in Settings.__struct_fields__ if (value := getattr(edit, field, None)) is not None
        }
        new = replace(old, **given)
        new = replace(new, title=required(one_line(new.title), "A title"))
        if new.on_air:
            new = replace(new, chat_on_show=False, door="knock" if new.door == "open" and not old.on_air else new.door)
        step.put(new)
        step.put(replace(step.one(Safety), on_air=new.on_air))
        # Everyone is told of the changes that alter who hears them or how they may roll.
        if new.on_air != old.on_air:
            notice = step.say(Notice(text="The table is on air." if new.on_air else "The table is off air."))
            if new.on_air:
                withdraw_chat(step, old.chat_private_to)
                step.put(replace(new, chat_private_to=notice.id))
        if new.chat_on_show != old.chat_on_show:
            step.say(Notice(text=_CHAT_SHOWN[new.chat_on_show]))
        if new.physical_dice != old.physical_dice:
            step.say(Notice(text="Real dice are turned on." if new.physical_dice else "Real dice are turned off."))


@offering()
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm:
        yield ChangeSettings.offer(
            "Room settings",
            {
                "title": TextField(PHRASE_LENGTH, required=True),
                "door": OneField(get_args(Door)),
                "on_air": FlagField(),
                "chat_on_show": FlagField(),
                "physical_dice": FlagField(),
            },
        )


SETTINGS = Part(Settings(title="A table"), ChangeSettings, _offers, DocumentSpec(Settings, backed_up=True))
