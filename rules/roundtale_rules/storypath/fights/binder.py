"""Encounters in the binder, where a page that links to one can start it."""

from collections.abc import Sequence

from msgspec.structs import replace

from roundtale_rules.core import Documents, Part, Refused, Viewer
from roundtale_rules.table.prep.binder_kinds import BinderKind, Cue, Outline, button
from roundtale_rules.table.prep.markdown.links import link_key
from roundtale_rules.table.prep.markdown.nodes import PageButton
from roundtale_rules.table.story.search_terms import searchable

from ..sheets.sheet import Sheet
from .adversaries import without_number
from .encounters import Encounter
from .fight import Fight, fighting
from .joining import EndFight, JoinFight, StartFight
from .settings import must_allow_fights

_IN_THE_FIGHT = PageButton("In the fight")


def _outline(encounter: Encounter, viewer: Viewer) -> Outline | None:
    return Outline(id=encounter.id, type="encounter", title=encounter.title) if viewer.gm else None


def _all_fighting(room: Documents, characters: Sequence[str]) -> bool:
    fight = room.find(Fight)
    return fight is not None and {each.character for each in fight.fighters if not each.fled}.issuperset(characters)


def _buttons(encounter: Encounter, room: Documents) -> Sequence[PageButton]:
    if not encounter.foes and _all_fighting(room, encounter.characters):
        return [_IN_THE_FIGHT]
    if fight := room.find(Fight):
        # Each tap makes its foes anew.
        made = {without_number(each.name) for each in fight.fighters if each.made}
        again = encounter.foes and made.issuperset(without_number(each.name) for each in encounter.foes)
        return [button("Bring in more" if again else "Bring in", JoinFight, encounter=encounter.id, roll=True)]
    return [button("Start the fight", StartFight, encounter=encounter.id, roll=True)]


def _cue(room: Documents, words: str) -> Sequence[PageButton]:
    """`words` are an encounter's title, or the names of opponents with commas between them."""
    must_allow_fights(room)
    # Ending it from the Fight panel would close the page.
    ending = [button("End the fight", EndFight)] if fighting(room) else []
    if encounter := next((each for each in room.all(Encounter) if link_key(each.title) == link_key(words)), None):
        return [*_buttons(encounter, room), *ending]
    opponents = {link_key(sheet.name): sheet.id for sheet in room.all(Sheet) if sheet.kind != "full"}
    names = [words] if link_key(words) in opponents else [name.strip() for name in words.split(",")]
    if unknown := [name for name in names if link_key(name) not in opponents]:
        raise Refused("not_found", f"There is no encounter or opponent called “{unknown[0]}”.")
    foes = [opponents[link_key(name)] for name in names]
    if _all_fighting(room, foes):
        return [_IN_THE_FIGHT, *ending]
    if fighting(room):
        return [button("Bring in", JoinFight, characters=foes, roll=True, reveal=True), *ending]
    party = [sheet.id for sheet in room.all(Sheet) if sheet.kind == "full"]
    return [button("Start the fight", StartFight, characters=[*party, *foes], roll=True, reveal=True)]


ENCOUNTERS_IN_BINDER = Part(
    Cue("fight", _cue),
    BinderKind(
        kind=Encounter,
        outline=_outline,
        search_text=lambda encounter, _: searchable(encounter.title, *(each.name for each in encounter.foes)),
        buttons=_buttons,
        duplicate=lambda encounter, step, title: step.put(replace(encounter, id=step.new_id(), title=title)),
    ),
)
