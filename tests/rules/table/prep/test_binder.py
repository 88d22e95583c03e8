"""The binder: pages and their GM's side, links, folders, clues, NPCs and random tables."""

import pytest

from support.pages import buttons, nodes, write


def titles(gm, folder="top"):
    outlines = {each["id"]: each for each in gm.ask("binder.list")["outlines"]}
    return [outlines[id]["title"] for id in outlines[folder].get("items", ()) if id in outlines]


def backlinks(gm, page):
    return [each["id"] for each in gm.ask("page.read", page=page)["backlinks"]]


def test_a_shown_scene_keeps_its_gms_side_from_every_view_query_and_entry(table, gm, ann):
    table.plant("poison", gm)
    page = write(gm, "scene", "The poison inn", "A **warm** inn. %%poison%%\n\n> [!secret]\n> poison")
    gm("page.edit", page=page, title="The inn")
    gm("scene.show", scene=page)
    assert table.public.document(f"scene:{page}")["text"] == "A **warm** inn."
    assert table.public.entries("scene")[0]["description"] == "A warm inn."
    for asker in (ann, table.public):
        assert "poison" not in str([asker.ask("page.read", page=page), asker.ask("binder.list")])
        assert asker.ask("binder.search", text="poison")["total"] == 0
        assert asker.ask("table.search", text="poison")["keys"] == []
        assert asker.ask("table.search", text="warm inn")["keys"] == [f"scene:{page}"]
    assert "poison" not in str(gm.ask("page.render", page=page))
    [match] = gm.ask("binder.search", text="POISON")["matches"]
    assert (match["outline"]["id"], match["excerpt"]) == (page, "A warm inn. poison")


def test_an_edit_by_someone_who_cannot_see_the_gms_side_keeps_it(table, gm, ann):
    table.plant("liar", gm)
    page = write(ann, "handout", "Diary", "I was *there*")
    gm("page.edit", page=page, text="I was *there* %%liar%%")
    ann("page.edit", page=page, text="```\nI was", was={"text": "I was *there*"})
    gm("handout.edit", handout=page, text="I was not")
    assert gm.ask("page.read", page=page)["text"] == "%%liar%%\n\nI was not"
    assert "Only the GM has a secret side" in ann.refused("page.edit", page=page, text="%%mine%%").message
    ann("handout.retire", handout=page)
    assert ann.entries("archived") == []
    assert "The GM can bring it back" in ann.entries()[-1]["text"]


def test_plain_text_stays_plain_until_it_is_converted(gm):
    page = gm("handout.write", title="Old", text="# 1 *a* %%b%%")["handout"]
    gm("page.edit", page=page, title="Older")
    assert gm.ask("page.read", page=page)["nodes"] == [{"tag": "p", "children": ["# 1 *a* %%b%%"]}]
    gm("page.edit", page=page, markdown=True)
    assert gm.document(f"handout:{page}")["text"] == "# 1 *a*"


def test_a_page_has_a_limit_and_two_edits_of_it_conflict(gm):
    page = write(gm, "handout", "Long", "a" * 200_000)
    assert "200,000" in gm.refused("page.edit", page=page, text="a" * 200_001).message.replace("200000", "200,000")
    was = {"text": {"digest": gm.ask("page.read", page=page)["digest"]}}
    gm("page.edit", page=page, text="b", was=was)
    assert gm.refused("page.edit", page=page, text="c", was=was).code == "edit_conflict"


def test_links_lead_only_to_what_the_reader_may_see_and_follow_a_new_title(gm, ann):
    far, near = (gm("folder.create", title=title)["folder"] for title in ("Far", "Near"))
    other, target = (write(gm, "handout", "Map", folder=folder) for folder in (far, near))
    source = write(gm, "handout", "Letter", "See [[notes/map#North|this]] and [[Nothing]]", folder=near)
    gm("handout.show", handout=source, audience="table")
    assert [link.get("target") for link in nodes(gm, source, "link")] == [target, None]
    assert [link.get("target") for link in nodes(ann, source, "link")] == [None, None]
    assert [backlinks(gm, page) for page in (other, target)] == [[], [source]]
    gm("handout.retire", handout=other)
    gm("page.edit", page=target, title="Chart")
    assert backlinks(gm, target) == [source]


def test_folders_order_copy_and_release_what_they_hold(gm):
    a, b, c = (write(gm, "scene", title) for title in "abc")
    act = gm("folder.create", title="Act")["folder"]
    gm("binder.move", ids=[c], before=a)
    assert titles(gm) == ["c", "a", "b", "Act"]
    gm("binder.move", ids=[b, a], folder=act)
    gm("scene.show", scene=a)
    copy = gm("binder.duplicate", ids=[c, act, a])["copy"]
    assert (titles(gm), titles(gm, copy)) == (["c", "c (copy)", "Act", "Act (copy)"], ["b", "a"])
    assert [scene["id"] for scene in gm.documents("scene") if scene["live"]] == [a]
    gm("binder.move", ids=[copy], folder=act)
    assert "inside itself" in gm.refused("binder.move", ids=[act], folder=copy).message
    gm("folder.remove", folder=act)
    assert titles(gm) == ["c", "c (copy)", "b", "a", "Act (copy)"]
    gm("step.undo_prep", **gm.offers("step.undo_prep")[0]["args"])
    assert titles(gm, act) == ["b", "a", "Act (copy)"]


def test_what_is_brought_back_returns_to_its_folder_and_is_said_to_be_unshown(gm):
    act = gm("folder.create", title="Act")["folder"]
    page = write(gm, "handout", "Letter", folder=act)
    gm("handout.show", handout=page, audience="table")
    gm("archive.put_away", keys=[f"handout:{page}"])
    gm("archive.restore_all", entry=gm.entries("archived_together")[0]["id"])
    assert titles(gm, act) == ["Letter"]
    assert "unshown until you show them" in gm.entries()[-1]["text"]


def test_every_button_of_a_page_is_a_command_that_is_accepted(table, gm, ann):
    table.plant("forged", gm)
    for kind in ("scene", "handout", "clue", "npc"):
        write(gm, kind, f"A {kind}", "Words %%forged%%")
    text = "[[A scene]] [[A handout]] [[A clue]] [[An npc|x]] [[A npc]]\n\n> [!read]\n> *Fog* %%forged%% rolls in"
    page = write(gm, "handout", "Plan", f"{text}\n\n> [!clock] Tide, 6 segments\n\n> [!clock] , 3\n\n> [!challenge] Go")
    found = buttons(gm, page)
    assert [button["label"] for button in found] == ["Show", "Show", "Reveal", "Reveal", "Read out", "Start the clock"]
    for button in found:
        gm(button["command"].pop("type"), **button["command"])
    assert [(card["kind"], card["text"]) for card in ann.documents("card")] == [
        ("evidence", "Words"),
        ("extra", "Words"),
    ]
    assert ann.documents("clock")[0]["segments"] == 6
    assert "Fog rolls in" in " ".join(" ".join(entry["text"] for entry in table.public.entries()).split())
    labels = ["On the table", "Take off the stage", "Revealed", "Revealed", "Read out", "Tick"]
    assert [button["label"] for button in buttons(gm, page)] == labels
    assert [cue.get("problem", "")[:14] for cue in nodes(gm, page, "cue")] == [
        "",
        "",
        "Name the clock",
        "This game has ",
    ]
    gm("handout.show", handout=page, audience="table")
    assert buttons(ann, page) == []


def test_a_reveal_can_be_undone(gm, ann):
    clue = write(gm, "clue", "A key")
    gm("page.reveal", page=clue)
    assert gm.refused("page.reveal", page=clue).code == "already_done"
    gm.undo()
    assert ann.documents("card") == ann.documents("clue") == []


@pytest.mark.parametrize(
    ("text", "dice", "notation", "total", "result"),
    [
        ("Roll:\n\n1. a\n2. **b** %%x%%\n\nLater:\n- c", [2], "1d2", 2, "b"),
        (
            "| `dice: 2d6` | A | B |\n|--|--|--|\n| 2-6 | a | |\n| 7,9 | [[B\\|b]] | c |",
            [4, 4, 3, 6],
            "2d6",
            9,
            "b · c",
        ),
        ("d2 | A\n-|-\n1 | a\n2–3 | b", [3], "1d3", 3, "b"),
        ("d100 | A\n-|-\n01-99 | a\n00 | b", [100], "1d100", 100, "b"),
        ("d66 | A\n-|-\n11-16 | a\n21-26 | b", [7], "1d26", 21, "b"),
        ("Name | Job\n-|-\nAl | cook\nBo | spy", [2], "1d2", 2, "Bo · spy"),
    ],
)
def test_a_roll_on_a_table_gives_its_row(table, gm, text, dice, notation, total, result):
    gm("random_table.roll", table=write(gm, "random_table", "Finds", text), dice=dice)
    [roll] = table.public.entries("roll")
    assert (roll["notation"], roll["total"], roll["result"], roll["label"]) == (notation, total, result, "Finds")


def test_a_table_is_rolled_in_secret_and_needs_rows(gm, ann):
    gm("random_table.roll", table=write(gm, "random_table", "Finds", "- a"), secret=True, dice=[1])
    assert (len(gm.entries("roll")), ann.entries("roll")) == (1, [])
    assert "has no rows" in gm.refused("random_table.roll", table=write(gm, "random_table", "Empty", "Soon")).message
