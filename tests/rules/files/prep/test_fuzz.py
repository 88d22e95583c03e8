"""A damaged file is imported or refused, and never crashes a reader."""

import pytest

from roundtale_rules.files.prep.tools.html_text import html_as_markdown
from support.files.import_fuzz import damaged, imports


def test_damaged_files():
    outcomes = [imports(*damaged(seed, 200)) for seed in range(300)]
    assert 150 < sum(outcomes) < 300


@pytest.mark.parametrize(
    "html",
    ["<ol start='²'><li>a", f"<ol start='{'9' * 5_000}'><li>a", f"<h{'9' * 5_000}>a", "<table><tr><td colspan='²'>a"],
    ids=["superscript", "long start", "long heading", "colspan"],
)
def test_odd_numbers_in_html(html):
    assert imports("free", "a.html", html)


def test_a_long_numbered_list():
    html = "<ol start='3'><li>a<ul><li>b</li></ul></li>" + "<li>c</li>" * 5_000
    lines = html_as_markdown(html).split("\n")
    assert (lines[:3], lines[-1]) == (["3. a", "   - b", "4. c"], "5003. c")


def test_tags_and_comments_that_are_never_closed():
    assert html_as_markdown("<p>a</p>" + "<a " * 20_000).count("<a") == 20_000
    assert html_as_markdown("<p>a</p><!-- b --><!--<p>hidden</p>" + "<!--" * 20_000) == "a"
