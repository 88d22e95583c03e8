"""A large import is stored in parts, since every room's writes wait behind the one that is under way.

The first step makes every document, with a placeholder for each long text. Later steps bring the texts.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from msgspec.structs import replace

from roundtale_rules.core import Step, Undoing
from roundtale_rules.core.room import size_of
from roundtale_rules.hosting.door import HostCommand
from roundtale_rules.table.prep.page import BinderPage

from .drafts import Draft
from .importing import ImportPrep

PART_BYTES = 512 * 1024
# It stays only if the server stops in between.
_PLACEHOLDER = "%%This page's text has not arrived. If it does not, undo the import and try again.%%"


class FillPages(HostCommand, frozen=True, kw_only=True):
    """Part of the import before it, whose undo and redo include these texts."""

    undoing: ClassVar[Undoing] = Undoing.REWRITES_PAST

    token_hash: str = ""
    pages: Mapping[str, BinderPage]
    """By id. One that the GM has rewritten or removed meanwhile is left alone."""

    def apply(self, step: Step) -> None:
        for id, whole in self.pages.items():
            if (page := step.find(BinderPage, id)) and page.source == _PLACEHOLDER:
                step.put(replace(page, text=whole.text, source=whole.source, markdown=whole.markdown))


def first_part(command: ImportPrep) -> tuple[ImportPrep, dict[int, int]]:
    """The command without its long texts if it is large, and the bytes of each such page by its draft's index."""
    sizes = {at: size_of(draft.page) for at, draft in enumerate(command.drafts) if draft.page}
    if sum(sizes.values()) <= PART_BYTES:
        return command, {}
    drafts, by_type, later = list(command.drafts), Counter[str](), {}
    for at, size in sizes.items():
        if (page := drafts[at].page) and len(page.source or page.text) > len(_PLACEHOLDER):
            drafts[at] = replace(drafts[at], page=replace(page, text="", source=_PLACEHOLDER, markdown=True))
            later[at] = size
        by_type[drafts[at].type] += size
    return replace(command, drafts=drafts, final_bytes=dict(by_type)), later


def later_parts(drafts: Sequence[Draft], later: Mapping[int, int], answer: Mapping[str, object]) -> Iterator[FillPages]:
    """`answer` is that of the first part."""
    keys, pages, total = str(answer["made"]).split(), {}, 0
    for at, size in later.items():
        if page := drafts[at].page:
            pages[keys[at].partition(":")[2]], total = page, total + size
        if total >= PART_BYTES:
            yield FillPages(pages=pages)
            pages, total = {}, 0
    if pages:
        yield FillPages(pages=pages)
