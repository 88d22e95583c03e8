"""The manual is true: its examples run, its links lead somewhere, and its lists are whole."""

import doctest
import re
import runpy
from functools import cache

import pytest

from roundtale_server import Settings, create_app
from support.processes import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


def prose(page):
    """A page without its code blocks, whose examples may name files that the reader is to make."""
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)


def test_the_library_example_runs():
    results = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False, encoding="utf-8")
    assert results.attempted > 5
    assert results.failed == 0


def test_the_reference_is_current():
    script = runpy.run_path(str(ROOT / "docs/write_reference.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["reference"](), "run python docs/write_reference.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_sections_find_their_heading(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", prose(page)):
        headings = re.findall(r"^#+ (.+)", prose(page.parent / target if target else page), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@cache
def source_paths():
    tops = ("rules", "server", "client/src", "client/art", "tests", "docs", "deploy", "examples")
    found = [*ROOT.iterdir(), *(ROOT / "client").iterdir(), *(path for top in tops for path in (ROOT / top).rglob("*"))]
    return [path for path in found if not {"node_modules", "__pycache__"} & set(path.relative_to(ROOT).parts[:-1])]


def matching(name):
    """The manual may leave off a path's first folders."""
    return [path for path in source_paths() if path.as_posix().endswith("/" + name.rstrip("/"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_source_paths_exist(page):
    words = {word for span in re.findall(r"`([^`]+)`", prose(page)) for word in span.split()}
    paths = filter(re.compile(r"\w[\w./-]*(/|\.(py|tsx?|mjs|css|toml))|(tests|deploy)/[\w./-]+").fullmatch, words)
    assert [path for path in paths if not matching(path)] == []


def test_names_are_in_the_files_that_the_manual_gives():
    named = re.findall(r"`(\w+)` in\s`([\w/]+\.(?:py|tsx?))`", "".join(map(prose, PAGES)))
    assert named
    for name, file in named:
        assert any(re.search(rf"\b{name}\b", path.read_text(encoding="utf-8")) for path in matching(file)), (name, file)


@cache
def product_text():
    patterns = "client/src/**/*.ts*", "rules/**/*.py", "server/roundtale_server/one_shots/**/*.md"
    return "".join(path.read_text(encoding="utf-8") for pattern in patterns for path in ROOT.glob(pattern))


@pytest.mark.parametrize("name", ["first-game", "table", "binder", "campaign", "art", "spectators", "players", "story"])
def test_bold_words_are_labels_of_the_product(name):
    bold = re.findall(r"\*\*(\w.*?)\*\*", prose(ROOT / f"docs/playing/{name}.md"), re.DOTALL)
    labels = {label for words in bold for label in " ".join(words.split()).split(" → ")}
    assert labels
    assert [label for label in labels if label not in product_text()] == []


def test_every_picture_is_shown():
    assert [path.name for path in (ROOT / "docs/images").iterdir() if f"images/{path.name})" not in MANUAL] == []


def test_every_api_route_is_documented():
    routes = {route.resource.canonical for route in create_app(Settings()).router.routes() if route.method != "OPTIONS"}
    assert [route for route in routes if route.startswith("/api/") and route not in MANUAL] == []


def test_every_error_code_is_documented():
    source = "".join(
        path.read_text(encoding="utf-8") for top in ("rules", "server") for path in (ROOT / top).rglob("*.py")
    )
    codes = set(re.findall(r'Refused\(\s*"(\w+)"', source))
    protocol = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")
    assert "forbidden" in codes
    assert [code for code in codes if f"`{code}`" not in protocol] == []
