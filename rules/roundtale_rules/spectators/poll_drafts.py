"""Polls that are ready to ask: from the cards in play, the cast, or a page or folder of the binder."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from msgspec import Struct

from roundtale_rules.core import Documents, Part, RoomQuery, Viewer
from roundtale_rules.core.text import PHRASE_LENGTH, Id, shortened
from roundtale_rules.table.prep.folders import Folder
from roundtale_rules.table.prep.markdown.links import link_key, linked_titles
from roundtale_rules.table.prep.markdown.table_rows import read_table
from roundtale_rules.table.prep.markdown.tree import unformatted
from roundtale_rules.table.prep.page import BinderPage, need_page
from roundtale_rules.table.prep.scenes import Scene
from roundtale_rules.table.stage.card import Card

from .cast import public_cast

_MOST_CANDIDATES = 30
_WHERE_NEXT = "Where does the story go next?"


class DraftOption(Struct, frozen=True):
    """An option, and the scene that it leads to."""

    text: str
    scene: str | None = None


class PollDraft(Struct, frozen=True):
    """A question and the options to choose among. There may be more than a poll takes, or too few."""

    question: str
    options: list[DraftOption]


def _draft(question: str, options: Iterable[DraftOption]) -> PollDraft:
    return PollDraft(question, list(dict.fromkeys(options))[:_MOST_CANDIDATES])


def _from_page(room: Documents, page: BinderPage, gm: Viewer) -> PollDraft:
    """Rows come from the page without its GM's side, since a poll is public."""
    scenes = {link_key(title): scene for scene in room.all(Scene) for title in (*scene.aliases, scene.title)}

    def row(words: str) -> DraftOption:
        linked = next((scenes[key].id for key in linked_titles(words) if key in scenes), None)
        return DraftOption(shortened(" ".join(unformatted(words).split()), PHRASE_LENGTH), linked)

    rows = [row(each.words) for each in read_table(page.text).rows[:_MOST_CANDIDATES]]
    if len(rows) > 1:
        leads_on = isinstance(page, Scene) and any(each.scene for each in rows)
        return _draft(_WHERE_NEXT if leads_on else page.title, (each for each in rows if each.text))
    linked = (scenes[key] for key in page.links(gm) if key in scenes)
    return _draft(_WHERE_NEXT, (DraftOption(scene.title, scene.id) for scene in linked if scene.id != page.id))


def _from_folder(room: Documents, folder: Folder) -> PollDraft:
    scenes = (room.find(Scene, id) for id in folder.items)
    return _draft(_WHERE_NEXT, (DraftOption(scene.title, scene.id) for scene in scenes if scene and not scene.live))


class DraftPoll(RoomQuery, frozen=True, kw_only=True, tag="poll.draft"):
    """For the GM: a poll from the `cards` in play, the `cast`, or a `page`: its list or table, or else its scenes.

    `page` may also be a folder's id. Nothing is shown until `poll.open`.
    """

    slow: ClassVar[bool] = True

    source: Literal["cards", "cast", "page"]
    page: Id = ""

    def answer(self, room: Documents, viewer: Viewer) -> PollDraft:
        viewer.must_be_gm("open a poll", room.game.gm_title)
        if self.source == "cards":
            return _draft("What matters most now?", (DraftOption(card.title) for card in reversed(room.all(Card))))
        if self.source == "cast":
            return _draft("Who takes the lead?", (DraftOption(each.name) for each in public_cast(room)))
        if folder := room.find(Folder, self.page):
            return _from_folder(room, folder)
        return _from_page(room, need_page(room, self.page, viewer), viewer)


POLL_DRAFTS = Part(DraftPoll)
