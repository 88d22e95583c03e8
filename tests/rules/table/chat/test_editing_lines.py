"""Editing one's own lines."""

import pytest


@pytest.mark.parametrize(
    ("typed", "kind", "text"),
    [
        ("OLD", "chat", "Ann: 's new"),
        ("/ooc OLD", "chat", "Ann (out of character): 's new"),
        ("/me OLD", "emote", "Ann's new"),
        ("/ic OLD", "speech", "Ann: 's new"),
        ("/w Ben OLD", "whisper", "Ann whispers to Ben: 's new"),
    ],
)
def test_an_edit_changes_the_words_and_not_who_sees_them(table, gm, ann, ben, typed, kind, text):
    ann("chat.say", text=typed)
    [old] = ann.entries(kind)
    ben("moment.star", entry=old["id"])
    gm("recap.open", entries=[old["id"]], table_chat=True)
    ann("chat.edit", entry=old["id"], text="'s new", was={"text": "OLD"})
    assert ben.entries(kind) == [old | {"text": text, "said": "'s new", "edited": True, "starred": True}]
    [mark] = ben.entries("revision")
    assert (mark["change"], mark["audience"], mark["seats"]) == ("edited", old["audience"], old["seats"])
    assert b"OLD" not in table.stored()


def test_an_edit_keeps_every_roll_and_throws_none(ann):
    ann("chat.say", text="Hit [[1d20]] for [[1d6]]", dice=[17, 4])
    id = ann.entries("chat")[0]["id"]
    for text in ("[[1d20]] [[1d6]] [[1d6]]", "[[1d6]] [[1d20]]", "[[1d20+5]]"):
        assert ann.refused("chat.edit", entry=id, text=text).code == "forbidden"
    ann("chat.edit", entry=id, text="A [[1d20]] hits, for")
    assert ann.entries("chat")[0]["said"] == "A 17 hits, for 4"
    ann("chat.remove", entry=id)
    assert [roll["removed"] for roll in ann.entries("roll")] == [True, True]


def test_only_its_author_edits_a_line_and_never_into_a_command(gm, ann, ben):
    for text in ("Hello", "/r 1d1", "Gone"):
        ann("chat.say", text=text, dice=[1] * text.startswith("/"))
    hello, gone = (line["id"] for line in ann.entries("chat"))
    ann("chat.remove", entry=gone)
    assert gm.refused("chat.edit", entry=hello, text="I cheat").code == "forbidden"
    assert "new line" in ann.refused("chat.edit", entry=hello, text="/w Ben psst").message
    assert ann.refused("chat.edit", entry=hello, text="Hi", was={"text": "Hullo"}).code == "edit_conflict"
    for seat in gm, ann, ben:
        seat.check_entry_offers()
