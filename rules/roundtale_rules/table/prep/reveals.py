"""Clues and NPCs: pages that the GM prepares, and reveals as cards."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from msgspec.structs import replace

from roundtale_rules.core import Command, Documents, Offer, Part, Refused, Step, Undoing, Viewer, offering
from roundtale_rules.core.text import Id

from ..people.emblems import give_emblem
from ..people.portraits import Portrait
from ..pictures import rekeyed
from ..stage.card import Card, CardKind
from ..stage.cards import play_card
from .binder_kinds import Outline, button, one_page
from .markdown.links import link_key
from .markdown.nodes import PageButton
from .page import BinderPage
from .retiring import RetirePage, page_spec
from .scenes import live_scene

_GM = Viewer("gm")


class Revealable(BinderPage, frozen=True, kw_only=True):
    """A base for pages that are the GM's until they are `revealed`, and then the table's."""

    card_kind: ClassVar[CardKind]

    revealed: bool = False

    def visible_to(self, viewer: Viewer) -> bool:
        return viewer.gm or (self.revealed and viewer.seated)

    def outline(self) -> Outline:
        return replace(super().outline(), shown=self.revealed)

    def buttons(self, room: Documents) -> Sequence[PageButton]:
        return [PageButton("Revealed") if self.revealed else button("Reveal", RevealPage, page=self.id)]

    def unshown(self) -> Self:
        return replace(self, revealed=False)


class Clue(Revealable, frozen=True, kw_only=True, tag="clue"):
    """Something for the players to find. Revealing it plays an evidence card."""

    noun: ClassVar[str] = "clue"
    card_kind: ClassVar[CardKind] = "evidence"


class Npc(Revealable, frozen=True, kw_only=True, tag="npc"):
    """Someone for the players to meet. Revealing them plays an Extra, with the page's picture as its portrait."""

    noun: ClassVar[str] = "NPC"
    card_kind: ClassVar[CardKind] = "extra"

    emblem: str = ""
    """The Extra gets it too."""

    def outline(self) -> Outline:
        return replace(super().outline(), emblem=self.emblem)


def reveal(step: Step, page: Revealable, *, name: str = "", note: str = "") -> Card:
    """`name` and `note` are the card's."""
    if page.revealed:
        raise Refused("already_done", f"“{page.title}” is revealed already.")
    step.put(replace(page, revealed=True))
    card = play_card(step, page.card_kind, page.title, page.plain_text(), name=name, note=note)
    if isinstance(page, Npc) and page.emblem:
        give_emblem(step, card, page.emblem)
    if page.picture:
        # Undo could not take back the picture's key.
        step.undoing = Undoing.STOPS
        if card.kind == "extra":
            step.put(rekeyed(Portrait(id=card.id, audience="public", picture=page.picture), step))
    return card


def clues_of_live_scene(room: Documents) -> list[Clue]:
    """The unfound clues that the live scene links to, in its order, then those that link to it."""
    scene = live_scene(room)
    if scene is None:
        return []
    unfound = [clue for clue in room.all(Clue) if not clue.revealed]
    by_title = {link_key(title): clue for clue in unfound for title in (*clue.aliases, clue.title)}
    names = {link_key(title) for title in (scene.title, *scene.aliases)}
    linked = [by_title[key] for key in scene.links(_GM) if key in by_title]
    linking = [clue for clue in unfound if not names.isdisjoint(clue.links(_GM))]
    return list({clue.id: clue for clue in (*linked, *linking)}.values())


class RevealPage(Command, frozen=True, kw_only=True, tag="page.reveal"):
    """The GM reveals a clue or an NPC. It comes into play as a card, without its GM's side. Answers with `card`."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    page: Id

    def apply(self, step: Step) -> None:
        step.must_be_gm("reveal a clue or an NPC")
        step.answer["card"] = reveal(step, step.need(Revealable, self.page)).id


class ConcealPage(Command, frozen=True, kw_only=True, tag="page.conceal"):
    """The GM takes a clue or an NPC out of the players' binders, so that it can be revealed again. Its card stays."""

    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER

    page: Id

    def apply(self, step: Step) -> None:
        step.must_be_gm("hide a clue or an NPC")
        step.put(rekeyed(step.need(Revealable, self.page).unshown(), step))


@offering(Revealable)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if actor.gm and (which := one_page(actor, (page.id for page in room.all(Revealable) if not page.revealed))):
        yield RevealPage.offer("Reveal", {"page": which})


REVEALS = Part(Clue, Npc, RevealPage, ConcealPage, RetirePage, _offers, page_spec(Clue, 2_000), page_spec(Npc, 2_000))
