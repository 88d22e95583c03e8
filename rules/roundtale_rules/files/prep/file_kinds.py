"""The kinds of file that an import reads, by their names, and how large each may be."""

from typing import Literal

from roundtale_rules.core import Refused
from roundtale_rules.core.specs import MEGABYTE

from .drafts import bad_import

FileKind = Literal["markdown", "json", "html", "picture", "sound", "zip", "unnamed"]
_EXTENSIONS: dict[FileKind, tuple[str, ...]] = {
    "markdown": ("md", "markdown", "mdown", "mkd", "mdx", "txt", "text"),
    "json": ("json", "db", "jsonl"),
    "html": ("html", "htm"),
    "picture": ("jpg", "jpeg", "jfif", "png", "webp", "avif", "gif"),
    "sound": ("mp3", "ogg", "oga", "opus", "m4a"),
    "zip": ("zip",),
    "unnamed": ("",),
}
_MEGABYTES: dict[FileKind, int] = {
    "markdown": 4, "json": 8, "html": 1, "picture": 20, "sound": 30, "zip": 200, "unnamed": 200,
}  # fmt: skip
_TOO_LARGE = {
    "markdown": "A Markdown or text file can be at most {megabytes} MB.",
    "json": "A JSON file can be at most {megabytes} MB.",
    "html": "An HTML file can be at most {megabytes} MB.",
    "picture": "A picture can be at most {megabytes} MB.",
    "sound": "A sound can be at most {megabytes} MB.",
    "zip": "A zip file can be at most {megabytes} MB.",
    "unnamed": "An import can be at most {megabytes} MB.",
}
_ADVICE = {
    ("pdf",): "A PDF cannot be imported. Copy its text into a page, or save it as Markdown.",
    ("doc", "docx", "odt", "rtf", "pages"): "A .{extension} document cannot be imported. Save it as Markdown or text.",
    (
        "csv",
        "tsv",
        "xls",
        "xlsx",
        "ods",
    ): "A .{extension} spreadsheet cannot be imported. Write it as a Markdown table.",
    ("svg", "heic", "bmp", "tif", "tiff"): "A .{extension} picture cannot be imported. Save it as PNG or JPEG.",
    ("wav", "flac", "aiff", "wma"): "A .{extension} sound cannot be imported. Save it as MP3, Ogg or M4A.",
    ("rar", "7z", "gz", "tar", "tgz"): "A .{extension} archive cannot be imported. Pack its files as a zip.",
}
_UNKNOWN = "A .{extension:.20} file cannot be imported. Markdown, text, JSON, HTML, pictures and zips of them can."


def split_name(path: str) -> tuple[str, str]:
    """A file's name without its folders or extension, and the extension in lower case."""
    name = path.rpartition("/")[2]
    stem, _, extension = name.rpartition(".")
    return (stem, extension.lower()) if stem and extension.isalnum() else (name, "")


def known_kind(path: str) -> FileKind | None:
    extension = split_name(path)[1]
    return next((kind for kind, extensions in _EXTENSIONS.items() if extension in extensions), None)


def kind_of(path: str) -> FileKind:
    if kind := known_kind(path):
        return kind
    extension = split_name(path)[1]
    advice = next((advice for extensions, advice in _ADVICE.items() if extension in extensions), _UNKNOWN)
    raise bad_import(advice.format(extension=extension))


def most_bytes(kind: FileKind) -> int:
    return _MEGABYTES[kind] * MEGABYTE


def too_large(kind: FileKind) -> Refused:
    return Refused("too_large", _TOO_LARGE[kind].format(megabytes=_MEGABYTES[kind]))
