import pytest

from support.playtable import PlayTable


def titles(player, type):
    return [each.get("title") or each["name"] for each in player.documents(type)]


@pytest.fixture
def room():
    table = PlayTable("storypath")
    gm, ana, bot = table.host, table.seat("Ana"), table.seat("Bot")
    for player, title in ((ana, "Kept"), (bot, "Spam")):
        player("card.play", kind="extra", title=title)
        player("handout.write", title=title)
        player("clock.start", title=title, segments=0)
        player("character.create", name=title)
    return gm, ana, bot


KINDS = ("card", "handout", "clock", "character")


def test_all_that_a_removed_seat_made_goes_in_one_step_and_comes_back_as_theirs(room):
    gm, ana, bot = room
    gm("seat.remove", seat=bot.seat)
    assert {"seat": bot.seat, "name": "Bot"} in gm.ask("archive.candidates")["makers"]
    for _ in range(2):
        heard = len(ana.entries())
        assert gm("archive.put_away", made_by=bot.seat)["count"] == 4
        assert [titles(gm, type) for type in KINDS] == [["Kept"]] * 4
        assert [entry["text"] for entry in ana.entries()[heard:]] == ["Gem put 3 things away."]
        gm.check_entry_offers()
        gm("archive.restore", entry=gm.entries("archived")[-1]["id"])
        gm("archive.restore_all", entry=gm.entries("archived_together")[-1]["id"])
        assert [titles(gm, type) for type in KINDS] == [["Kept", "Spam"]] * 4


def test_a_selection_is_undone_and_redone_whole_even_after_its_maker_has_gone(room):
    gm, ana, bot = room
    keys = [thing["key"] for thing in gm.ask("archive.candidates")["things"] if thing["type"] == "card"]
    assert gm("archive.put_away", keys=[*keys, "card:gone", f"seat:{ana.seat}"])["count"] == 2
    gm("seat.remove", seat=bot.seat)
    assert gm.offers("step.undo")[0]["hint"] == "Gem put 2 things away."
    gm.undo()
    assert titles(ana, "card") == ["Kept", "Spam"]
    gm("step.redo", **gm.offers("step.redo")[0]["args"])
    assert titles(ana, "card") == []
    assert gm.refused("archive.put_away", keys=keys).code == "not_found"


def test_putting_hidden_things_away_tells_the_table_nothing(room):
    gm, ana, _ = room
    scenes = [f"scene:{gm('scene.prepare', title=title)['scene']}" for title in ("Crypt", "Attic")]
    before = ana.entries(), ana.offers()
    gm("archive.put_away", keys=scenes)
    assert (titles(gm, "scene"), ana.entries(), ana.offers()) == ([], *before)


def test_only_the_gm_lists_or_clears_the_room(room):
    _, ana, bot = room
    assert ana.refused("archive.put_away", made_by=bot.seat).code == "forbidden"
    with pytest.raises(Exception, match="Only the Storyguide"):
        ana.ask("archive.candidates")
