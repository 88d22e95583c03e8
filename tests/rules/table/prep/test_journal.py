"""The shared journal and private notes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundtale_rules.core.text.merging import merged_text
from roundtale_rules.files.backup import documents_to_back_up


def write(seat, kind, title, text=""):
    return seat("page.create", kind=kind, title=title, text=text)["page"]


def titles(seat):
    return [each["title"] for each in seat.ask("binder.list")["outlines"]]


@pytest.mark.parametrize(
    ("was", "theirs", "yours", "both"),
    [
        ("a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC"),
        ("a", "a\nb", "a\nc", "a\nb\nc"),
        ("", "b", "c", "b\nc"),
        ("a\nb", "a\nb\nc", "a\nb\nc", "a\nb\nc"),
        ("a\nb\nc", "a\nc", "a\nb\nc\nd", "a\nc\nd"),
        ("a\nb\nc", "a\nc", "a\nb!\nc", "a\nb!\nc"),
        ("a\nb", "", "a\nb\nc", "\nc"),
        ("Marta has a key.", "Marta Voss has a key.", "Marta has a brass key.", "Marta Voss has a brass key."),
        ("Marta has a key.", "Marta has a ring.", "Marta has a boat.", "Marta has a ring.\nMarta has a boat."),
        (
            "Marta lies.",
            "Marta Voss lies.\n\nSo does Jo.",
            "Marta lies often.",
            "Marta Voss lies often.\n\nSo does Jo.",
        ),
    ],
)
def test_two_edits_are_merged(was, theirs, yours, both):
    assert merged_text(was, theirs, yours) == both


def test_far_apart_edits_of_a_long_page_are_merged():
    was = "\n".join(f"Line {number}." for number in range(3_000))
    theirs, yours = was.replace("Line 5.", "Five."), was.replace("Line 2900.", "Later.")
    assert merged_text(was, theirs, yours) == theirs.replace("Line 2900.", "Later.")


_TEXTS = st.lists(st.sampled_from(["a", "b", "c", " ", " ", "\n", "\n"]), max_size=25).map("".join)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(_TEXTS, _TEXTS, _TEXTS, st.integers(0, 25), st.integers(0, 25))
def test_a_merge_keeps_what_either_writer_added(was, theirs, yours, here, there):
    both = merged_text(was, f"{theirs[:here]}X{theirs[here:]}", f"{yours[:there]}Y{yours[there:]}")
    assert (both.count("X"), both.count("Y")) == (1, 1)
    assert merged_text(was, theirs, was) == theirs
    assert merged_text(was, theirs, theirs) == theirs


def test_everyone_writes_in_the_journal_and_nobody_wipes_another(table, gm, ann, ben):
    table.plant("Marta", gm, ann, ben)
    page = write(ann, "journal_page", "Suspects", was := "Marta lies.\n\nThe keeper drinks.")
    ben("page.edit", page=page, text="Marta Voss lies.\n\nThe keeper drinks.", was={"text": was})
    gm("journal.add", page=page, text="The tide turns at six.")
    ann("page.edit", page=page, title="Liars", text=f"{was}\n\nJo saw it.", was={"text": was, "title": "Suspects"})
    read = ben.ask("page.read", page=page)
    assert read["text"] == "Marta Voss lies.\n\nThe keeper drinks.\n\nThe tide turns at six.\n\nJo saw it."
    assert (read["outline"]["title"], read["outline"]["author"]) == ("Liars", ann.seat)
    assert gm.refused("page.edit", page=page, text="%%Not hidden%%").code == "malformed"
    assert ann.refused("page.edit", page=page, text="x" * 50_001).code == "too_long"

    gm("binder.duplicate", ids=[page])
    assert titles(ann) == ["Liars"]
    ben("journal.retire", page=page)
    assert titles(ann) == []
    ben("archive.restore", entry=ben.entries("archived")[0]["id"])
    assert ann.ask("page.read", page=page)["text"] == read["text"]


def test_a_page_of_the_players_never_takes_over_a_link_of_the_gms(gm, ann):
    write(ann, "journal_page", "Marta")
    write(ann, "handout", "Marta")
    npc = write(gm, "npc", "Marta")
    [paragraph] = gm.ask("page.read", page=write(gm, "scene", "The quay", "[[Marta]]"))["nodes"]
    assert paragraph["children"][0]["target"] == npc


def test_a_private_note_reaches_nobody_but_its_writer(table, gm, ann, ben):
    shared = write(ben, "journal_page", "Suspects")
    table.plant("TRAITOR", ann)
    note = write(ann, "private_note", "TRAITOR", "Ben is the TRAITOR. See [[Suspects]].")
    ann("journal.add", page=note, text="TRAITOR indeed")
    assert ann.ask("binder.search", text="traitor")["total"] == len(ann.ask("page.read", page=shared)["backlinks"]) == 1
    for other in gm, ben:
        asked = [other.ask("binder.list"), other.ask("page.read", page=shared), other.entries()]
        assert "TRAITOR" not in str([asked, gm.ask("archive.candidates"), documents_to_back_up(table.room)])
        assert other.ask("binder.search", text="traitor")["total"] == 0
        assert other.ask("page.preview", text="[[TRAITOR]]")["nodes"][0]["children"][0].get("target") is None
        for type, fields in {"page.edit": {"text": "x"}, "journal.add": {"text": "x"}, "journal.retire": {}}.items():
            assert other.refused(type, page=note, **fields).code == "not_found"
    assert gm.refused("page.retire", page=note).code == gm.refused("binder.duplicate", ids=[note]).code == "not_found"

    ann("journal.retire", page=note)
    assert titles(ann) == ["Suspects"]
    ann("step.undo_prep", **ann.offers("step.undo_prep")[0]["args"])
    assert titles(ann) == ["Suspects", "TRAITOR"]
    gm("seat.promote", seat=ben.seat)
    ben("seat.remove", seat=ann.seat)
    assert f"private_note:{note}" not in table.room.documents
