"""A note as people write them: it may hold scenes and random tables, which become pages of their own."""

import re
from collections.abc import Sequence

from roundtale_rules.core.text import folded
from roundtale_rules.table.prep.markdown.links import link_key

from .drafts import Draft, Prep, as_secret, as_title, paragraphs
from .markdown_habits import has_boxed_text, kind_named, page_text, tags_in
from .markdown_lines import Line, Lines, comments_of
from .markdown_tables import FoundTable, tables_in

PRIVATE_TAGS = ("gmonly", "dmonly", "secret", "private", "gm", "dm", "hidden")
_SCENE = re.compile(r"scene(?: \d{1,3})? ?[:：] ?(.+)", re.IGNORECASE)
_LONGEST_CAPTION = 300
_QUERIES = "Its queries need Obsidian to run. Their text is kept on the GM's side."
_PLANS = "Showing this scene shows its title and picture. Its text is on the GM's side, where a quote can be read out."


def read_note(
    prep: Prep,
    note: Draft,
    *,
    titled: bool,
    private: bool = False,
    properties: str = "",
    filed_under: Sequence[str] | None = None,
) -> None:
    """Adds `note`, and what it holds. If it is not `titled`, its first `#` heading replaces its title.

    A note that does not state its kind has its tags and folders in `filed_under`, which may name one.
    """
    text = Lines(note.text)
    if text.has_queries:
        prep.skip(note.source, _QUERIES)
    lines = _take_title(note, text.all, titled)
    rest, scenes = _cut_scenes(lines) if note.type == "handout" else (lines, [])
    tags = tags_in(lines)
    private = private or any(folded(tag) in PRIVATE_TAGS for tag in tags)
    guess = "" if filed_under is None or scenes else kind_named([*tags, *filed_under])
    only_scenes = bool(scenes) and not note.picture and all(_is_pointer(line) or not line.text.strip() for line in rest)
    pages = [] if only_scenes else [(note, rest)]
    pages += [(Draft(type="scene", title=title, source=note.source), body) for title, body in scenes]
    tables: list[Draft] = []
    taken = {link_key(page.title) for page, _ in pages}
    for page, body in pages:
        found = [] if page.type == "random_table" else list(tables_in(body))
        if page.type == "handout" and not scenes and not private and _is_one_table(body, found, bare=bool(guess)):
            page.type, found = "random_table", []
        elif guess:
            page.type = guess
        linked, done = [], 0
        for table in found:
            title = _free_title(table.title, page.title, taken)
            tables.append(Draft(type="random_table", title=title, text=text.text(body[table.start : table.end])))
            linked += [*body[done : table.start], Line(""), _pointer(title), Line("")]
            done = table.start
        plans = page.type == "scene" and not private and (bool(guess) or has_boxed_text(body))
        if plans:
            prep.skip(page.title, _PLANS)
        body = [*linked, *body[done:]]
        page.text = text.text(body) if page.type == "random_table" else page_text(text, body, read_aloud_only=plans)
        if private and page.type != "random_table":
            page.text = as_secret(page.text)
    drafts = [page for page, _ in pages] + tables
    drafts[0].text, drafts[0].aliases = paragraphs(drafts[0].text, properties), note.aliases
    folders = prep.own_folder(note.folders, note.title) if len(drafts) > 1 else note.folders
    for draft in drafts:
        draft.source, draft.folders = note.source, folders
        prep.add(draft)


def _take_title(note: Draft, lines: list[Line], titled: bool) -> list[Line]:
    """Returns the lines without a heading at the top that only repeats the title."""
    at = next((at for at, line in enumerate(lines) if line.level == 1 and line.heading), None)
    if at is None or (note.type == "handout" and _SCENE.fullmatch(lines[at].heading)):
        return lines
    if not titled:
        note.title = lines[at].heading
    if link_key(note.title) != link_key(lines[at].heading) or any(line.text.strip() for line in lines[:at]):
        return lines
    return [comments_of(lines[at]), *lines[at + 1 :]]


def _cut_scenes(lines: list[Line]) -> tuple[list[Line], list[tuple[str, list[Line]]]]:
    """A scene runs to the next scene, or to the next heading that is not under its own."""
    rest: list[Line] = []
    scenes: list[tuple[str, list[Line]]] = []
    level = 0
    for line in lines:
        if scene := _SCENE.fullmatch(line.heading):
            level = line.level
            scenes.append((as_title(scene[1]), [comments_of(line)]))
            rest += [Line(""), _pointer(scenes[-1][0]), Line("")]
            continue
        level = 0 if 0 < line.level <= level else level
        (scenes[-1][1] if level else rest).append(line)
    return rest, scenes


def _pointer(title: str) -> Line:
    """A link that only the GM sees, and that has the page's button."""
    return Line("%%[[{}]]%%".format(title.replace("%%", "")))


def _is_pointer(line: Line) -> bool:
    # The note's own comments are placeholders here.
    return line.text.startswith("%%[[")


def _is_one_table(lines: list[Line], found: list[FoundTable], *, bare: bool) -> bool:
    """If it must be `bare`, it may have headings but no caption."""
    if len(found) != 1 or found[0].is_list:
        return False
    others = (*lines[: found[0].start], *lines[found[0].end :])
    if bare and any(line.text.strip() and not line.level for line in others):
        return False
    rest = "".join(line.text for line in others)
    return len(rest) <= _LONGEST_CAPTION and "|" not in rest and "![" not in rest


def _free_title(wanted: str, page: str, taken: set[str]) -> str:
    """Each table needs its own, without the marks that would end a link to it."""
    stem = " ".join(re.sub(r"[\[\]|#%]", " ", wanted or page).split())[:180] or "Table"
    title = stem if link_key(stem) not in taken else f"{stem} (table)"
    if link_key(title) in taken:
        title = f"{stem} (table {len(taken)})"
    taken.add(link_key(title))
    return title
