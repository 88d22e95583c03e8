"""Ending a game session, which settles Aspirations and awards experience."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from roundtale_rules.core import Command, Documents, Part, Refused, RoomQuery, Step, Undoing, Viewer
from roundtale_rules.core.decoding.field_words import FieldWords
from roundtale_rules.core.text import EntryId, Id, Phrase
from roundtale_rules.table.people.seats import gm_seat
from roundtale_rules.table.story.session_end import SESSION_END, end_session

from ..sheets.details import MOST_EXPERIENCE, Aspiration
from ..sheets.history import record
from ..sheets.sheet import MOST_SHEETS, Sheet
from ..sheets.traits import TraitLimit
from ..sheets.uses import reset_uses
from .prices import AdvancementRules, Price


class Award(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """How one character's game session went, where that differs from the usual."""

    character: Id
    played: bool | None = None
    """They earn the award for the session. If left out, they do unless they are the Storyguide's."""
    fulfilled: Annotated[tuple[Phrase, ...], TraitLimit] | None = None
    """The names of the Aspirations that came true. If left out, those that are marked on the sheet."""
    bonus: Price = 0


Awards = Annotated[tuple[Award, ...], Meta(max_length=MOST_SHEETS)]


class Earning(Struct, frozen=True, kw_only=True):
    """An award with nothing left out, and the `experience` that it comes to."""

    character: str
    played: bool
    fulfilled: tuple[str, ...]
    bonus: int
    experience: int


def _fulfilled(sheet: Sheet, names: tuple[str, ...] | None) -> list[Aspiration]:
    if names is None:
        return [each for each in sheet.aspirations if each.fulfilled]
    if unknown := set(names) - {each.name for each in sheet.aspirations}:
        raise Refused("not_found", f"{sheet.name} has no Aspiration “{min(unknown)}”.")
    return [each for each in sheet.aspirations if each.name in names]


def _earning(room: Documents, sheet: Sheet, award: Award) -> Earning:
    rules, fulfilled = room.one(AdvancementRules), _fulfilled(sheet, award.fulfilled)
    played = sheet.player(room) != gm_seat(room).id if award.played is None else award.played
    earned = award.bonus + (rules.session_award if played else 0)
    earned += sum(rules.long_term_award if each.long_term else rules.short_term_award for each in fulfilled)
    return Earning(
        character=sheet.id,
        played=played,
        fulfilled=tuple(each.name for each in fulfilled),
        bonus=award.bonus,
        experience=min(earned, MOST_EXPERIENCE - sheet.experience) if rules.experience else 0,
    )


def _earnings(room: Documents, awards: tuple[Award, ...]) -> list[Earning]:
    sheets, given = [sheet for sheet in room.all(Sheet) if sheet.kind == "full"], {a.character: a for a in awards}
    if given.keys() - {sheet.id for sheet in sheets}:
        raise Refused("not_found", "An award is for someone who is not a player’s character on the table.")
    if len(given) < len(awards):
        raise Refused("malformed", "A character can have only one award.")
    return [_earning(room, sheet, given.get(sheet.id) or Award(character=sheet.id)) for sheet in sheets]


def _settle(step: Step, earning: Earning) -> None:
    old = step.need(Sheet, earning.character)
    left = tuple(replace(each, fulfilled=False) for each in old.aspirations if each.name not in earning.fulfilled)
    new = step.put(replace(old, aspirations=left, experience=old.experience + earning.experience))
    details = [f"Aspiration fulfilled: {name}" for name in earning.fulfilled]
    if earning.experience:
        details.append(f"Experience: {old.experience} → {new.experience}")
        record(step, new, f"{new.name} earns {earning.experience} experience.", details)
    elif details:
        record(step, new, f"What {new.name} hoped for came true.", details)


class EndStorypathSession(Command, frozen=True, kw_only=True, tag="session.end"):
    """The Storyguide ends the game session. Characters earn experience, and fulfilled Aspirations leave their sheets.

    A character who is not in `awards` gets the usual.
    """

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    number: EntryId | None = None
    awards: Awards = ()

    def apply(self, step: Step) -> None:
        end_session(step, self.number)
        for earning in _earnings(step, self.awards):
            _settle(step, earning)
        reset_uses(step)


class Earnings(Struct, frozen=True):
    """One for each player's character."""

    earnings: list[Earning]


class PreviewAwards(RoomQuery, frozen=True, kw_only=True, tag="session.awards"):
    """What `session.end` would award with these `awards`."""

    awards: Awards = ()

    def answer(self, room: Documents, viewer: Viewer) -> Earnings:
        viewer.must_be_gm("award experience", room.game.gm_title)
        return Earnings(_earnings(room, self.awards))


AWARDS = Part(SESSION_END, EndStorypathSession, PreviewAwards, FieldWords({"awards.*.bonus": "The extra experience"}))
