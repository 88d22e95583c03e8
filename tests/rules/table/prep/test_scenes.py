import pytest

from roundtale_rules.table.prep.scenes import SceneShown
from support.playtable import PlayTable


def show_scene(gm, title="The docks"):
    scene = gm("scene.prepare", title=title)["scene"]
    gm("scene.show", scene=scene)
    return scene


def token_positions(player):
    return {token["subject"]: (token["x"], token["y"]) for token in player.documents("scene_token")}


@pytest.mark.parametrize("game", ["free", "edge", "storypath"])
def test_a_prepared_scene_reaches_nobody_until_it_is_shown(game):
    table = PlayTable(game)
    gm, ann = table.host, table.seat("Ann")
    table.plant("MARKER", gm)
    scene = gm("scene.prepare", title="MARKER", text="MARKER lurks")["scene"]
    table.plant(scene, gm)
    gm("scene_token.place", scene=scene, subject=ann.seat)
    show_scene(gm, "Elsewhere")
    assert token_positions(ann) == {}
    assert ann.ask("feed.search", text="MARKER")["entries"] == []
    assert ann.refused("scene_token.place", scene=scene, subject=ann.seat).code == "not_found"
    gm("scene.retire", scene=scene)
    assert [shown["title"] for shown in table.public.documents("scene")] == ["Elsewhere"]


def test_an_extra_names_the_scene_that_it_came_into(table, gm, ann):
    ann("card.play", kind="extra", title="The narrator")
    docks = show_scene(gm)
    ann("card.play", kind="extra", title="The ferryman")
    ann("card.play", kind="plot_point", title="A stolen bell")
    show_scene(gm, "The crypt")
    assert [card["scene"] for card in table.public.documents("card")] == ["", docks, ""]


def test_switching_shows_one_scene_with_its_tokens_and_writes_it_into_the_story(table, gm, ann):
    docks = show_scene(gm)
    ann("scene_token.place", scene=docks, subject=ann.seat, x=10, y=20)
    crypt = gm("scene.prepare", title="The crypt", text="Cold.")["scene"]
    gm("scene_token.place", scene=crypt, subject=ann.seat, x=900, y=900)
    gm("scene.show", scene=crypt)
    assert [scene["id"] for scene in table.public.documents("scene")] == [crypt]
    assert token_positions(table.public) == {ann.seat: (900, 900)}
    passage = [entry for entry in table.room.entries.values() if isinstance(entry, SceneShown)][-1].passage()
    assert (passage.style, passage.text, passage.note) == ("scene", "The crypt", "Cold.")
    gm("scene.show", scene=docks)
    assert token_positions(table.public) == {ann.seat: (10, 20)}
    gm("scene.show", scene=None)
    assert table.public.documents("scene") == table.public.documents("scene_token") == []


def test_preparing_leaves_a_players_undo_alone_but_showing_stops_it(gm, ann):
    ann("card.play", kind="conflict", title="A feud")
    scene = gm("scene.prepare", title="The docks")["scene"]
    assert ann.offers("step.undo")
    gm("scene.show", scene=scene)
    assert not gm.offers("step.undo")


def test_only_the_gm_sets_the_scene(gm, ann):
    scene = show_scene(gm)
    assert ann.refused("scene.prepare", title="Mine").code == "forbidden"
    assert ann.refused("scene.edit", scene=scene, title="Mine").code == "forbidden"
    assert ann.refused("scene.show", scene=None).code == "forbidden"
    assert ann.refused("scene.retire", scene=scene).code == "forbidden"
    assert gm.refused("scene.edit", scene=scene, title="  ").code == "empty_text"


def test_a_token_is_moved_by_its_owner_or_the_gm_and_an_extra_by_anyone(gm, ann, ben, ferryman):
    scene = show_scene(gm)
    ann("scene_token.place", scene=scene, subject=ann.seat)
    assert ben.refused("scene_token.place", scene=scene, subject=ann.seat).code == "forbidden"
    assert ben.refused("scene_token.remove", scene=scene, subject=ann.seat).code == "forbidden"
    assert ann.refused("scene_token.place", scene=scene, subject=ann.seat, x=1001).code == "out_of_range"
    gm("scene_token.place", scene=scene, subject=ann.seat, x=1, y=2)
    ben("scene_token.place", scene=scene, subject=ferryman, x=3, y=4)
    assert token_positions(ben) == {ann.seat: (1, 2), ferryman: (3, 4)}
    ann("scene_token.remove", scene=scene, subject=ann.seat)
    assert token_positions(ben) == {ferryman: (3, 4)}


def test_a_token_waits_for_an_undone_retirement_and_is_swept_up_later(gm, ann, ferryman):
    scene = show_scene(gm)
    gm("scene_token.place", scene=scene, subject=ferryman, x=3, y=4)
    gm("card.retire", card=ferryman)
    assert gm.refused("scene_token.place", scene=scene, subject=ferryman).code == "not_found"
    gm.undo()
    assert token_positions(ann) == {ferryman: (3, 4)}
    gm("card.retire", card=ferryman)
    ann("scene_token.place", scene=scene, subject=ann.seat)
    assert list(token_positions(ann)) == [ann.seat]


def test_a_live_scene_comes_back_from_the_archive_unseen(gm, ann):
    gm("scene.retire", scene=show_scene(gm))
    gm("archive.restore", entry=gm.entries("archived")[0]["id"])
    assert [scene["title"] for scene in gm.documents("scene")] == ["The docks"]
    assert ann.documents("scene") == []
