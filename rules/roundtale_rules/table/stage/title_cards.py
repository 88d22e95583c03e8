"""Title cards, which cover the stage: starting soon, a chapter's name, a break, and the credits."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Document,
    Documents,
    Entry,
    Notice,
    NumberField,
    Offer,
    Part,
    Refused,
    Step,
    TextField,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.search import search
from roundtale_rules.core.specs import DocumentSpec, up_to
from roundtale_rules.core.text import PHRASE_LENGTH, Phrase, one_line, required

from ..story.recap import RecapMoment, belongs_in_recap, recap_moment
from ..story.session import Session

TitleCardKind = Literal["starting", "chapter", "break", "credits"]

MOST_CREDITED_MOMENTS = 30
_MOST_SECONDS = 3 * 60 * 60
_ANNOUNCEMENTS: dict[TitleCardKind, str] = {
    "starting": "The game starts soon.",
    "chapter": "A new chapter: {title}",
    "break": "The table takes a break.",
    "credits": "The credits roll.",
}


class TitleCard(Document, frozen=True, kw_only=True, tag="title_card"):
    """It covers the stage for as long as it exists. A chapter's card gives way as soon as the story goes on."""

    noun: ClassVar[str] = "title card"

    kind: TitleCardKind
    since: int
    """The id of the entry that announced it."""
    title: str = ""
    ends: datetime | None = None
    """What it counts down to, by the server's clock."""
    moments: tuple[RecapMoment, ...] = ()
    """For the credits: the starred and captioned public moments of this game session."""

    def seen_by(self, viewer: Viewer) -> Self:
        return self

    def entries_redacted(self, step: Step, entries: Mapping[int, Entry]) -> None:
        kept = (each for each in self.moments if each.entry not in entries or _credited(entries[each.entry]))
        moments = tuple(recap_moment(entries[each.entry]) if each.entry in entries else each for each in kept)
        if moments != self.moments:
            step.put(replace(self, moments=moments))


def _credited(entry: Entry) -> bool:
    return belongs_in_recap(entry, table_chat=False)


def _announce(step: Step, kind: TitleCardKind, title: str) -> Notice:
    return step.say(Notice(text=_ANNOUNCEMENTS[kind].format(title=title), audience="public"))


def roll_credits(step: Step, title: str = "") -> None:
    """Shows the credits. It searches the feed from the start of the game session, which a step can do only once."""
    marked = search(step, step.one(Session).began, _credited)[-MOST_CREDITED_MOMENTS:]
    since = _announce(step, "credits", title).id
    step.put(TitleCard(kind="credits", since=since, title=title, moments=tuple(map(recap_moment, marked))))


class ShowTitleCard(Command, frozen=True, kw_only=True, tag="title_card.show"):
    """The GM covers the stage. A chapter needs a `title`. With `seconds`, "starting" and "break" count down."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    kind: TitleCardKind
    title: Phrase = ""
    seconds: Annotated[int, Meta(ge=1, le=_MOST_SECONDS)] | None = None

    def apply(self, step: Step) -> None:
        step.must_be_gm("show a title card")
        title = one_line(self.title)
        if self.seconds and self.kind not in ("starting", "break"):
            raise Refused("malformed", "Only “starting soon” and a break can count down.")
        if self.kind == "credits":
            roll_credits(step, title)
            return
        entry = _announce(step, self.kind, required(title, "A chapter's name") if self.kind == "chapter" else title)
        ends = entry.at + timedelta(seconds=self.seconds) if self.seconds else None
        step.put(TitleCard(kind=self.kind, since=entry.id, title=title, ends=ends))


class HideTitleCard(Command, frozen=True, kw_only=True, tag="title_card.hide"):
    """The GM takes the title card off every screen."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    def apply(self, step: Step) -> None:
        step.must_be_gm("take a title card down")
        step.drop(step.need(TitleCard))


@offering(TitleCard)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if not actor.gm:
        return
    title, seconds = TextField(PHRASE_LENGTH), NumberField(1, _MOST_SECONDS)
    yield ShowTitleCard.offer("Starting soon", {"title": title, "seconds": seconds}, kind="starting")
    yield ShowTitleCard.offer("Chapter", {"title": TextField(PHRASE_LENGTH, required=True)}, kind="chapter")
    yield ShowTitleCard.offer("Break", {"title": title, "seconds": seconds}, kind="break")
    yield ShowTitleCard.offer("Roll the credits", {"title": title}, kind="credits")
    if room.find(TitleCard):
        yield HideTitleCard.offer("Back to the story")


_SPEC = DocumentSpec(TitleCard, backed_up=False, moments=up_to(MOST_CREDITED_MOMENTS))
_WORDS = FieldWords({"title_card.show seconds": "The number of seconds to count down"})
TITLE_CARDS = Part(TitleCard, ShowTitleCard, HideTitleCard, _offers, _SPEC, _WORDS)
