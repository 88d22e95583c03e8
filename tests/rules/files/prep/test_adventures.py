"""The adventure format: what it carries, and that an export imports again unchanged."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundtale_rules import LocalTable, ScriptedDice
from roundtale_rules.core.text import one_line
from roundtale_rules.files.prep.exporting import write_adventure
from roundtale_rules.table.prep.page import BinderPage
from support.files.importing import Imported, manual_adventure
from support.files.tabletops import EXPORTS
from support.playtable import PlayTable

EDGE_SHEET = {"role": "Diver", "edge": "Calm", "goal": "Go deep", "stuff": "A knife", "style": "dry", "tag": "Hums"}


def exported(table):
    return write_adventure(table.room, str).texts


def reimported(table):
    other = PlayTable(table.room.game.name)
    assert Imported(other, "a.zip", exported(table)).skipped == []
    assert exported(other) == exported(table)
    return other


def edge_adventure():
    sheet = "".join(f"  {name}: {words}\n" for name, words in EDGE_SHEET.items())
    files = manual_adventure()
    return {
        "Adventure.md": files["Adventure.md"].replace("storypath", "edge"),
        "Setting.md": files["Setting.md"],
        "Wren.md": f"---\ntype: ready_made\ntitle: Wren\nemblem: raven\nsheet:\n{sheet}  spread: [4, 3, 2, 1]\n---",
    }


def test_the_manuals_storypath_adventure_is_playable():
    table = PlayTable("storypath", seed=1)
    gm, ana = table.host, table.seat("Ana")
    table.plant("first look", gm)
    made = Imported(table, "bell.zip", manual_adventure())
    assert made.skipped == [("Setting.md", "This table's game has no “setting”, so it became a note.")]
    assert [title for _, title in made.titles][:2] == ["The harbour", "Marta Voss"]
    assert made["The harbour"].backdrop == ana.document("room_backdrop")["backdrop"] == "harbour"
    assert (made["The Bellringer"].hidden, made["The Bellringer"].notes) == (True, "It wants the bell rung once more.")

    [wren] = ana.offers("character.adopt")[0]["fields"]["ready_made"]["options"]
    assert ana.ask("storypath.kit")["emblems"] == {wren: "raven"}
    assert "Wren" not in str(table.public.ask("storypath.kit"))
    mine = ana.document(f"character:{ana('character.adopt', ready_made=wren)['character']}")
    assert (mine["name"], mine["seat"], mine["skills"]) == ("Wren", ana.seat, {"Athletics": 3, "Enigmas": 2})
    gm("page.reveal", page=made["Marta Voss"].id)
    assert [each["icon"] for each in ana.documents("emblem")] == ["raven", "anchor"]
    gm("fight.start", encounter=made["The belfry"].id)
    assert len(gm.document("fight")["fighters"]) == 5


def test_an_edge_adventure_brings_its_setting_and_its_characters():
    table = PlayTable("edge")
    ana = table.seat("Ana")
    wren = Imported(table, "bell.zip", edge_adventure())["Wren"].id
    assert ana.document("edge_setting")["puppeteer"] == {"phrase": "The drowned parish", "dice": 2}
    assert list(ana.ask("edge.kit")["characters"]) == [wren]
    ana("character.adopt", ready_made=wren)
    assert ana.documents("character")[0]["role"] == {"phrase": "Diver", "dice": 4}
    assert table.host.refused("character.adopt", ready_made=wren).code == "too_late"
    table.host("character.create", name="The GM's own", **EDGE_SHEET)
    assert [each["name"] for each in reimported(table).host.documents("character")] == ["The GM's own"]


def test_a_tables_own_setting_stays_and_another_games_characters_become_npcs():
    table = PlayTable("edge")
    table.host("setting.word", attribute="genre", phrase="Ours")
    made = Imported(table, "bell.zip", manual_adventure())
    assert table.host.document("edge_setting")["genre"]["phrase"] == "Ours"
    assert {("npc", "Wren"), ("npc", "The Bellringer")} <= set(made.titles)
    assert made["The Bellringer"].text == ""
    assert sorted(name for name, _ in made.skipped) == ["Foes/Belfry.md", "Setting", "The Bellringer", "Wren"]


def test_an_export_imports_again_unchanged_and_holds_only_the_preparation():
    table = PlayTable("storypath", seed=1)
    gm, ana = table.host, table.seat("Ana")
    made = Imported(table, "bell.zip", manual_adventure())
    Imported(table, "world.json", EXPORTS)
    gm("scene.show", scene=gm("scene.prepare", title="Plain", text="## Scene: No\n100%% *plain*")["scene"])
    gm("page.edit", page=made["Marta Voss"].id, title="Marta", emblem="owl")
    gm("folder.create", title="Empty: [really]")
    twins = [gm("character.create", kind="quick", name="Twin", defense=number)["character"] for number in (2, 3)]
    gm("encounter.save", title="The second twin", characters=twins[1:])
    gm("scene_token.place", scene=made["The harbour"].id, subject=twins[1], x=10, y=20)
    gm("binder.move", ids=twins[1:], before=gm.ask("binder.search", text="Act one")["matches"][0]["outline"]["id"])
    ana("character.create", name="PLAYED")
    ana("page.create", title="PLAYED")
    gm("chat.say", text="PLAYED")
    assert "PLAYED" not in str(exported(table))

    other = reimported(table)
    encounter = next(each for each in other.host.documents("encounter") if each["title"] == "The second twin")
    assert other.host.document(f"character:{encounter['characters'][0]}")["defense"] == 3
    assert [(each["subject"], each["y"]) for each in other.host.documents("scene_token")] == [
        (encounter["characters"][0], 20)
    ]
    assert other.public.documents("scene") == []


PIECES = [
    "---\n",
    "%%",
    "> [!secret]\n",
    "# A\n",
    "## Scene: A\n",
    "a: b\n",
    "![[a.png]]",
    "<!--",
    "\n",
    " ",
    "No",
    "/",
    ".",
]
TEXTS = st.lists(st.sampled_from([*PIECES, "Adventure", "CON", "[", "\\"]) | st.text(max_size=3), max_size=6).map(
    "".join
)


class QuickTable(LocalTable):
    room = property(lambda self: self._room)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["folder", "scene", "handout", "npc", "random_table"]), TEXTS.filter(one_line), TEXTS
        ),
        max_size=5,
    )
)
def test_any_title_and_text_survive_an_export(pages):
    first, second = (QuickTable("free", ScriptedDice()) for _ in range(2))
    folder = None
    for kind, title, text in pages:
        if kind == "folder":
            folder = first.command(first.gm, "folder.create", title=title, folder=folder)["folder"]
        else:
            first.command(first.gm, "page.create", kind=kind, title=title, text=text, folder=folder)
    Imported(second, "a.zip", exported(first))
    assert exported(second) == exported(first)
    contents = [
        sorted((each.title, each.text, each.source) for each in table.room.all(BinderPage)) for table in (first, second)
    ]
    assert contents[0] == contents[1]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("type: scene\nbackdrop: moon", "“backdrop” cannot be"),
        ("type: scene\ntokens: [{character: Mo, x: 1, y: 1}]", "token of “Mo”"),
        ("type: npc\nemblem: A Wolf", "game-icons.net"),
        ("type: encounter\ncharacters: [Mo]", "needs the character “Mo”"),
        ("type: encounter\nfoes: [{template: dragon}]", "The templates are"),
        ("type: ready_made\nsheet: {attributes: {might: 9}}", "at most 5"),
        ("type: character\nsheet: {luck: 3}", "no “luck”"),
    ],
)
def test_a_mistake_in_a_file_is_named_and_costs_no_other(fields, cause):
    files = {"A.md": f"---\ntitle: A\n{fields}\n---", "B.md": "Words"}
    made = Imported(PlayTable("storypath"), "a.zip", files)
    [(_, reason)] = made.skipped
    assert cause in reason
    assert ("handout", "B") in made.titles
