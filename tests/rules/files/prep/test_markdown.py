"""Importing Markdown files and Obsidian vaults."""

import pytest

from roundtale_rules import Refused
from roundtale_rules.table.prep.folders import Folder
from support.files.importing import Imported
from support.playtable import PlayTable

NIGHT = """---
title: The long night
tags: [heist]
---
# The long night
A job for three.

## Scene: The **docks** %%an ambush%%
Fog.
### The crane
> [!secret]
> A sniper waits.

```
## Scene: In code
```
%%
## Scene: Cut from the plan
%%

## Scene 2: The vault
| d4 | Noise |
|----|-------|
| 1-3 | A drip |
| 4 | Steps |

## Appendix
The keeper did it.
"""


@pytest.fixture
def table():
    return PlayTable("free")


def test_scene_headings_start_scenes_and_the_rest_stays_a_note(table):
    made = Imported(table, "night.md", NIGHT)
    assert made.titles == [
        ("handout", "The long night"),
        ("scene", "The docks"),
        ("scene", "The vault"),
        ("random_table", "Noise"),
    ]
    assert made["The docks"].text == "Fog.\n### The crane\n\n```\n## Scene: In code\n```"
    assert all(secret in made["The docks"].source for secret in ("an ambush", "A sniper", "Cut from the plan"))
    assert made["The long night"].text == "A job for three.\n\n## Appendix\nThe keeper did it."
    assert "- heist" in made["The long night"].source
    assert made.made[-1].rows == 2
    linked = table.host.ask("page.read", page=made["Noise"].id)["backlinks"]
    assert [each["title"] for each in linked] == ["The vault"]


def test_nobody_sees_an_import_and_one_undo_takes_it_back(table):
    ana = table.seat("Ana")
    table.plant("night", table.host)
    before = table.documents(table.gm)
    Imported(table, "night.md", NIGHT)
    after = table.documents(table.gm)
    assert not ana.offers("step.undo")
    table.host("step.undo_prep", **table.host.offers("step.undo_prep")[0]["args"])
    assert table.documents(table.gm) == before
    table.host("step.redo", **table.host.offers("step.redo")[0]["args"])
    assert table.documents(table.gm) == after != before


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("---\ntitle: No\n---\n# Heading\nWords", "No"),
        ("---\ntitle: A: b\n---\nWords", "A: b"),
        ("Words\n\n# The [[Inn|*old* inn]] ##\n", "The old inn"),
        ("```\n# Code\n```\n%%\n# Hidden\n%%", "file"),
        ("---\nA paragraph between rules\n---\nWords", "file"),
    ],
)
def test_the_title(table, text, title):
    assert Imported(table, "file.md", text).titles == [("handout", title)]


@pytest.mark.parametrize(
    "text",
    [
        "---\ngm-only: true\n---\nOpen SECRET\n\n## Scene: A\nSECRET %%a%% SECRET",
        "---\nvisibility: dm-only\ntype: npc\ntitle: A\n---\nSECRET\n\nSECRET",
        "---\nGM_Only: yes # really\nbroken: [\n---\nSECRET",
        "---\ntags: [town, secret]\n---\n| d4 | A |\n|-|-|\n| 1 | x |\n\nSECRET",
        "---\ngm-only:\xa0true\n---\nSECRET",
        "---\nkiller: SECRET %% SECRET\n---\nOpen",
        "---\ntype: handout\ntitle: A\nmarkdown: false\nprivate: true\n---\nSECRET",
        "Open <!-- SECRET %%a%% SECRET\n\n## Scene: SECRET\n--> open",
        'Open\n<section class="secret"><section>SECRET</section>\n\nSECRET</section>',
        "# Open %%SECRET%%\nWords",
        "> [!GM]-\n> | d4 | A |\n> |-|-|\n> | 1 | SECRET |\n\nOpen",
        "> [!secret]\n| d4 | A |\n|-|-|\n| 1 | SECRET |\n\nOpen",
        "> [!secret]\nSECRET\n1. SECRET\n2. SECRET\n^list\n\nOpen",
        "```dataview\nLIST FROM #SECRET\n```\nOpen",
        "Open %%SECRET\n\n## Scene: SECRET\nSECRET",
        "Open\n## Secrets %%SECRET%%\nSECRET\n\n### SECRET\n```\nSECRET\n\n```\n%%a\n\nSECRET%% SECRET\n## Open",
        "## Scene: A\nOpen\n### 🔒 **GM’s notes:**\n> SECRET\n\nSECRET",
        "#town #gm-only\nSECRET",
        "#SECRET/villain\nOpen",
        "## Scene: A\nSECRET\n\n> SECRET\nSECRET\n\n> [!tip] SECRET\n\n> [!gm]\n> SECRET\n\nSECRET",
    ],
)
@pytest.mark.parametrize("encode", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-16")])
def test_a_secret_stays_secret_and_is_kept(table, text, encode):
    made = Imported(table, "note.md", encode(text))
    assert "SECRET" not in made.public_text
    assert sum(made[title].source.count("SECRET") for _, title in made.titles) == text.count("SECRET")


def test_tables_and_lists_become_random_tables(table):
    rows = "".join(f"| {number} | Kin {number} |\n" for number in range(1, 11))
    lists = "### Eat\n\n1. a\n2. b\n3. c\n4. d\n\n### Steps\n1. a\n2. b\n3. c\n\nRoll:\n1. a\n2. b\n\n^odd"
    text = f"## Kin\n| `d8` | Who |\n|-|-|\n{rows}\n| Name | Age |\n|-|-|\n| Mo | 3 |\n\n{lists}"
    made = Imported(table, "Kin.md", text)
    assert [(each.title, each.rows) for each in made.made] == [
        ("Kin", None),
        ("Kin (table)", 10),
        ("Eat", 4),
        ("Steps", 2),
    ]
    assert made["Kin"].text.split() == text.split()
    alone = Imported(table, "Oracle.md", "| dice: 1d36 | Result |\n| - | - |\n| 1-12 | Yes |\n| 13-36 | No |\n")
    table.host("random_table.roll", table=alone["Oracle"].id, dice=[13])
    assert table.public.entries("roll")[-1]["result"] == "No"


def test_a_vault_keeps_its_folders_its_order_and_its_links(table):
    files = {
        "Part 10/End.md": "The end",
        "Part 2/Inn.md": "# The Wet Dog\n![[inn.png|300]]\n\n> [!secret]\n> ![](../art/trap%20door.png) ![[gone.png]]",
        "Start.md": "Go to the [[Inn]].",
        "art/inn.png": b"1",
        "art/trap door.png": b"2",
        "Rules.pdf": b"%PDF",
        "Empty.md": "",
        ".obsidian/app.json": "{}",
        "__MACOSX/._Start.md": b"\0",
    }
    made = Imported(table, "My vault.zip", files)
    assert [title for _, title in made.titles] == ["The Wet Dog", "End", "Start", "trap door"]
    assert [draft.picture for draft in made.prep.drafts] == ["art/inn.png", "", "", "art/trap door.png"]
    assert [name for name, _ in made.skipped] == ["Empty.md", "Rules.pdf", "gone.png"]
    assert [folder.title for folder in table.room.all(Folder)] == ["My vault", "Part 2", "Part 10", "art", ""]
    assert table.host.ask("page.read", page=made["The Wet Dog"].id)["backlinks"][0]["title"] == "Start"


def test_tags_and_folders_name_kinds_and_a_scene_keeps_its_plans(table):
    crates = "| d4 | Crate |\n|-|-|\n| 1-3 | Eels |\n| 4 | Rum |"
    files = {
        "Bell.md": "---\ntype: scene\n---\n> [!quote] Read aloud\n> Rain.\n\n![[bell.png]]\nRoll `dice: 1d6`.",
        "Ledger.md": "#clue\nForty bells.",
        "NPCs/Names.md": crates,
        "NPCs/Rules.md": "---\ntype: note\n---\nBe kind.",
        "NPCs/Town/Mo.md": "Short.",
        "Scenes/Quay.md": f"Three attack.\n\n{crates}",
        "Ysolde.md": "---\ntags: [NPC]\n---\nTall.\n## Secrets\nA smuggler.\n## Secret doors\nNone.",
        "bell.png": b"1",
    }
    made = Imported(table, "Vault.zip", files)
    assert made.titles == [
        ("scene", "Bell"),
        ("clue", "Ledger"),
        ("random_table", "Names"),
        ("handout", "Rules"),
        ("npc", "Mo"),
        ("scene", "Quay"),
        ("random_table", "Crate"),
        ("npc", "Ysolde"),
    ]
    assert made["Bell"].source.split() == [">", "[!read]", ">", "Rain.", ">", "[!secret]", ">", "Roll", "[[1d6]]."]
    assert made.prep.drafts[0].picture == "bell.png"
    public = [made[title].text for title in ("Bell", "Quay", "Ledger", "Ysolde")]
    assert public == ["", "", "Forty bells.", "Tall.\n\n## Secret doors\nNone."]
    assert [name for name, _ in made.skipped] == ["Bell", "Quay"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("rules.pdf", b"%PDF", "A PDF cannot"),
        ("a.exe", b"MZ", "A .exe file cannot"),
        ("a.md", bytes(range(256)), "not text"),
        ("a.md", " \n", "empty"),
        ("a.md", "x" * 200_001, "200,000 characters"),
        ("a.md", "x" * (4 * 2**20 + 1), "4 MB"),
        ("a.md", "a\n" * 200_001, "200,000 lines"),
        ("a.json", "[" * 70 + "1" + "]" * 70, "64 deep"),
        ("a.json", '{"name": "A", "pages": [', "cut short"),
        ("a.json", {"colour": "red"}, "not a Foundry journal"),
        ("a.html", "<div>" * 200 + "a", "100 deep"),
        ("a.zip", {"a/" * 13 + "b.md": "x"}, "12 deep"),
        ("a.zip", {f"{number}.md": "x" for number in range(2_001)}, "2,000 handouts"),
        ("a.zip", {"documents.jsonl": "", "entries.jsonl": ""}, "backup"),
        ("a.zip", {"Adventure.md": "---\nroundtale: adventure\nformat: 2\n---"}, "newer version"),
        ("Adventure.md", "---\nroundtale: adventure\n---", "only an adventure's cover"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(table, name, content, cause):
    before = table.stored()
    with pytest.raises(Refused, match=cause):
        Imported(table, name, content)
    assert table.stored() == before


@pytest.mark.parametrize("block", ["a: &a [x, x]\nb: [*a, *a]", "a: " + "[" * 50_000], ids=["aliases", "nesting"])
def test_front_matter_that_could_exhaust_the_server_is_kept_as_text(table, block):
    made = Imported(table, "a.md", f"---\n{block}\n---\nWords")
    assert made["a"].text == "Words"
    assert "front matter" in made.skipped[0][1]
