"""HTML as Markdown or as text. The converter is loaded on first use, to keep start-up quick."""

import re
from collections.abc import Mapping

_ONLY_WORDS = re.compile(r"(?:[^\W_]|[ ,.'’-])*+")


def html_as_markdown(html: str, names: Mapping[str, str] | None = None) -> str:
    """`names` has the title of each id that a reference may name."""
    from .html_converter import to_markdown

    return to_markdown(html, names or {}) if html.strip() else ""


def html_as_cell(html: str, names: Mapping[str, str]) -> str:
    """For one cell of a table. Its secrets come first, as a comment."""
    from .html_converter import to_cell

    return " ".join(html.split()) if _ONLY_WORDS.fullmatch(html) else to_cell(html, names)


def html_as_text(html: str) -> tuple[str, str]:
    """For a sheet, which has no formatting: the text, and apart from it that of the secrets."""
    from .html_converter import to_text

    return to_text(html) if html else ("", "")
