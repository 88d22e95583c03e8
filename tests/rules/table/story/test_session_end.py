import pytest

from support.playtable import PlayTable


@pytest.mark.parametrize("game", ["free", "edge", "storypath"])
def test_a_session_ends_once_in_every_game(game):
    table = PlayTable(game)
    gm, ana = table.host, table.seat("Ana")
    assert ana.refused("session.end").code == "forbidden"
    gm("session.end")
    gm("session.start")
    assert gm.refused("session.end", number=0).code == "too_late"
    gm("session.end", number=1)
    assert [entry["text"] for entry in table.public.entries("session_end")] == ["The session ends.", "Session 1 ends."]
    assert gm.offers("session.end") == []
    gm.undo()
    assert len(gm.offers("session.end")) == 1


def test_the_highlights_are_this_sessions_public_moments_that_stand_out():
    table = PlayTable("free")
    gm, ana = table.host, table.seat("Ana")
    ana("chat.say", text="/r 1d20 # Last week", dice=[20])
    gm("session.start")
    ana("chat.say", text="/r 1d20 # The leap", dice=[20])
    ana("chat.say", text="/r 1d20", dice=[7])
    gm("chat.say", text="/gmr 1d20 # Unseen", dice=[20])
    for number in range(15):
        ana("chat.say", text=f"/me nods {number}")
    ana("moment.star", entry=ana.entries("emote")[0]["id"])
    moments = gm.ask("session.highlights", after=gm.document("session")["began"])["moments"]
    assert "The leap" in moments[0]["text"]
    assert [each["text"] for each in moments[1:]] == [f"Ana nods {number}" for number in (0, *range(4, 15))]
    assert [each["starred"] for each in moments] == [False, True] + [False] * 11
