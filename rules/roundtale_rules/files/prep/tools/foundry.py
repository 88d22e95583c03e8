"""Foundry's journals and roll tables. Versions are told apart by their shape, since the stamps mislead."""

import re
from collections.abc import Mapping

from roundtale_rules.core.sheet_format import JsonObject
from roundtale_rules.core.text import clean_text

from ..drafts import Draft, Prep, as_secret, bad_import, paragraphs
from ..markdown_lines import Lines
from .html_text import html_as_cell, html_as_markdown
from .references import with_links
from .values import as_number, list_at, number_at, objects_at, text_at

_MARKDOWN = 2
_INHERIT, _OBSERVER = -1, 2
_HIGHEST = 999_999
_MOST_ROWS = 10_000
_DICE = re.compile(r"\d{0,2}d\d{1,6}(?: ?[-+] ?\d{1,4})?", re.IGNORECASE)
_REFERRING = ("1", "2", "document", "pack")
_OTHER_PAGE = "This page is a “{type:.40}”. Only a journal's text and pictures can be imported."
_NO_TEXT = "This journal has no text. A module may keep it elsewhere."
_REPLACEMENT = "Foundry draws each row of this table only once. Here a row can come up again."
_RANGES = (
    "The range of row {number} is not two numbers from 0 to {highest:,}, so all rows are numbered by their weights."
)
_FORMULA = "Its formula “{formula:.60}” is not plain dice, so each number of the table is equally likely here."


def titles_by_id(documents: list[JsonObject]) -> dict[str, str]:
    """What a reference to each of these documents, or to one of their pages, should link to."""
    titles: dict[str, str] = {}
    for document in documents:
        pages = _pages(document)
        titles |= {text_at(page, "_id"): text_at(page if len(pages) > 1 else document, "name") for page in pages}
        titles[text_at(document, "_id")] = text_at(document, "name")
    return {id: title for id, title in titles.items() if id}


def _pages(journal: JsonObject) -> list[JsonObject]:
    return sorted(objects_at(journal, "pages"), key=lambda page: number_at(page, "sort"))


def read_journal(prep: Prep, draft: Draft, journal: JsonObject, names: Mapping[str, str]) -> None:
    pages, found = _pages(journal), []
    if text_at(journal, "content", "img") and not pages:
        pages = [{"text": {"content": journal.get("content")}, "src": journal.get("img")}]
    if not pages:
        raise bad_import(_NO_TEXT)
    levels = [number_at(page, "ownership.default", default=_INHERIT) for page in pages]
    # Most journals are nobody's until they are shown. Only a page that is more closed than its journal is a secret.
    some_open = number_at(journal, "ownership.default", "permission.default") >= _OBSERVER or any(
        level == _INHERIT or level >= _OBSERVER for level in levels
    )
    for page, level in zip(pages, levels, strict=True):
        title = (len(pages) > 1 and text_at(page, "name")) or draft.title
        with prep.skipping(title):
            text = _page_text(page, names)
            text = as_secret(text) if some_open and _INHERIT < level < _OBSERVER else text
            found.append(
                Draft(type="handout", title=title, source=draft.source, text=text, aliases=[text_at(page, "name")])
            )
    folders = prep.own_folder(draft.folders, draft.title) if len(found) > 1 else draft.folders
    for each in found:
        each.folders = folders
        each.aliases += [draft.title] if each is found[0] else []
        prep.add(each)


def _page_text(page: JsonObject, names: Mapping[str, str]) -> str:
    type, markdown = text_at(page, "type") or "text", text_at(page, "text.markdown")
    if type in ("pdf", "video") or (type not in ("text", "image") and not text_at(page, "text.content")):
        raise bad_import(_OTHER_PAGE.format(type=type))
    if markdown and (number_at(page, "text.format") == _MARKDOWN or not text_at(page, "text.content")):
        lines = Lines(clean_text(markdown))
        text = with_links(lines.text(lines.all), names)
    else:
        text = html_as_markdown(text_at(page, "text.content"), names)
    source = text_at(page, "src").replace('"', "&quot;")
    picture = html_as_markdown(f'<img src="{source}">') if source else ""
    if not (text := paragraphs(picture, html_as_markdown(text_at(page, "image.caption")), text)):
        raise bad_import("This page is empty.")
    return text


def read_roll_table(prep: Prep, draft: Draft, table: JsonObject, names: Mapping[str, str]) -> None:
    results = objects_at(table, "results")
    if not results:
        raise bad_import("This table has no rows.")
    if len(results) > _MOST_ROWS:
        raise bad_import(f"A table can have at most {_MOST_ROWS:,} rows.")
    ranges = [_range(result) for result in results]
    formula = text_at(table, "formula")
    if not all(ranges):
        if any(list_at(result, "range") for result in results):
            prep.skip(draft.title, _RANGES.format(number=ranges.index(()) + 1, highest=_HIGHEST))
        ranges, formula = _by_weight(results), ""
    elif formula and not _DICE.fullmatch(formula):
        prep.skip(draft.title, _FORMULA.format(formula=formula))
    if table.get("replacement") is False:
        prep.skip(draft.title, _REPLACEMENT)
    rows = sorted(zip(ranges, results, strict=True), key=lambda row: row[0])
    dice = formula if _DICE.fullmatch(formula) else f"d{max(high for _, high in ranges)}"
    lines = [f"| {low if low == high else f'{low}-{high}'} | {_words(result, names)} |" for (low, high), result in rows]
    # The description follows the rows, since it may hold a table too.
    description = html_as_markdown(text_at(table, "description"), names)
    draft.type = "random_table"
    draft.text = paragraphs("\n".join([f"| {dice} | Result |", "|---|---|", *lines]), description)
    prep.add(draft)


def _range(result: JsonObject) -> tuple[int, ...]:
    ends = [as_number(end) for end in list_at(result, "range") or (result.get("rangeL"), result.get("rangeH"))]
    fitting = sorted(end for end in ends if end is not None and 0 <= end <= _HIGHEST)
    return (fitting[0], fitting[-1]) if fitting and len(fitting) == len(ends) else ()


def _by_weight(results: list[JsonObject]) -> list[tuple[int, ...]]:
    ranges: list[tuple[int, ...]] = []
    high = 0
    for result in results:
        weight = min(max(1, number_at(result, "weight")), _HIGHEST // len(results))
        ranges.append((high + 1, high := high + weight))
    return ranges


def _words(result: JsonObject, names: Mapping[str, str]) -> str:
    name, description = text_at(result, "name", "text"), text_at(result, "description")
    if text_at(result, "type") in _REFERRING and "<" not in name:
        id = text_at(result, "documentUuid", "documentId", "resultId").rpartition(".")[2]
        if title := names.get(id) or name:
            name = "@RollTable[{}]".format(re.sub(r"[\[\]\n]", " ", title))
    return html_as_cell(": ".join(filter(None, dict.fromkeys((name, description)))), names)
