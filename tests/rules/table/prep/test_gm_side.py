"""What a page's Markdown withholds from the table, and the tree that screens draw."""

import random

import pytest
from msgspec import json

from roundtale_rules.table.prep.markdown.gm_side import split_page
from roundtale_rules.table.prep.markdown.nodes import plain_text
from roundtale_rules.table.prep.markdown.tree import page_tree


def shape(content):
    return [node if isinstance(node, str) else {node.tag: shape(node.children)} for node in content]


@pytest.mark.parametrize(
    ("source", "public"),
    [
        ("a %%X%% b", "a b"),
        ("a %%X%%.", "a."),
        ("a\n\n%%\nX\n\nX\n%%\n\nb", "a\n\nb"),
        ("a %%X\n\nX", "a"),
        ("`%%` a %%X%% b", "`%%` a b"),
        ("```\n%%\n```\na %%X%% b", "```\n%%\n```\na b"),
        ("```\na %%X%% b", "```\na b"),
        ("a\n> [!secret] X\n> X\n>\n> X\n\nb", "a\n\nb"),
        (">[!SECRET]- X\nX\n# b", "# b"),
        ("> [!gm|wide]+\n> X\n> > [!note]\n> > X\n> [!note] X", ""),
        ("> [!note] a\n> > [!dm]\n> > X\n>\n> b", "> [!note] a\n>\n>\n>\n> b"),
        ("- a\n  > [!spoiler]\n  > X\n\n- b", "- a\n\n- b"),
        ("[!secret] X\nX\n\nb", "b"),
        ("> [!secret]\n> X %%X\n\nX%% X\n\nb", "b"),
        ("%%X%%> [!private]\n> X\n\nb", "b"),
        ("> [!read]\n> X\n> [!clock] X\n\n> [!quote] b", "> [!quote] b"),
        ("100% of [!this]", "100% of [!this]"),
    ],
)
def test_the_gms_side_is_withheld_and_the_gm_still_reads_all_of_it(source, public):
    assert split_page(source).public() == public
    assert json.encode(page_tree(source)).count(b"X") >= source.count("X")
    assert "X" not in plain_text(page_tree(source))
    assert split_page(split_page(source).gm_side()).public() == ""


def test_whatever_is_typed_the_gm_sees_as_secret_all_that_is_withheld():
    pieces = ["%%", "> ", "[!secret]", "[!read]", "\n", "\n\n", "`", "```", "- ", "# ", "**", "[[", "]]", "|", "    "]
    chance = random.Random(1)
    for _ in range(600):
        words = [f" w{number}w " for number in range(8)]
        source = "".join(word + "".join(chance.choices(pieces, k=chance.randint(0, 4))) for word in words)
        split, outside_secrets = split_page(source), plain_text(page_tree(source))
        for word in map(str.strip, words):
            assert (word in split.public()) != (word in split.gm_side()), source
            assert word in split.public() or word not in outside_secrets, source
        assert "\x01" not in split.public()


def test_html_stays_text_and_nothing_is_loaded_from_an_address():
    html, picture, script = page_tree("<img src=x onerror=y>\n\n![A map](https://example.com/m.png)\n\n[a](data:x)")
    assert html.children == ("<img src=x onerror=y>",)
    assert [(node.tag, node.href) for node in picture.children] == [("a", "https://example.com/m.png")]
    assert "href" not in json.encode(script).decode()


def test_markdown_becomes_a_tree():
    source = "## A *b*\n3. c\nd\n\n> [!tip] e\n> f\n\n|g|\n|-|\n|[[H\\|i]] [[2d6]]|\n\n^block"
    row = [{"td": [{"link": ["i"]}, " ", {"dice": ["2d6"]}]}]
    assert shape(page_tree(source)) == [
        {"h2": ["A ", {"em": ["b"]}]},
        {"ol": [{"li": ["c", {"br": []}, "d"]}]},
        {"callout": [{"title": ["e"]}, {"p": ["f"]}]},
        {"table": [{"thead": [{"tr": [{"th": ["g"]}]}]}, {"tbody": [{"tr": row}]}]},
    ]


def test_a_task_list_shows_its_boxes():
    assert shape(page_tree("- [ ] a\n- [x] b\n- c [ ] d\n\n[x] e")) == [
        {"ul": [{"li": ["☐ a"]}, {"li": ["☑ b"]}, {"li": ["c [ ] d"]}]},
        {"p": ["[x] e"]},
    ]


@pytest.mark.parametrize("piece", ["*", "> ", "[", "> [!secret]", "%%a%%", "```a\n"])
def test_deep_nesting_is_read_without_failing(piece):
    assert json.encode(page_tree(f"{piece * 1_500}a{piece * 1_500}"))
