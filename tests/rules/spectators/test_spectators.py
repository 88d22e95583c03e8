import pytest

from roundtale_rules import Refused
from roundtale_rules.games import GAMES
from roundtale_rules.spectators.ballots import Cheer
from roundtale_rules.spectators.cheers import FillMeter
from roundtale_rules.spectators.remote_links import PressRemoteLink
from support.playtable import PlayTable

EDGE_SHEET = {"role": "Driver", "edge": "Cold", "goal": "Out", "stuff": "A car", "style": "Dry", "tag": "Hums"}


@pytest.fixture
def table():
    return PlayTable("free")


@pytest.fixture
def gm(table):
    table.host("spectators.open")
    return table.host


def closed_poll(table, counts, **fields):
    poll = table.host("poll.open", question="Which way?", options=["Left", "Right", "Home"], **fields)["poll"]
    table.room.final_counts = {str(index): count for index, count in enumerate(counts)}
    table.host("poll.close", poll=poll)
    return poll


def scene(gm, title, text=""):
    return gm("page.create", kind="scene", title=title, text=text)["page"]


def test_the_gm_settles_a_tie_among_the_leaders_and_the_result_stays_one_entry(table, gm):
    poll = closed_poll(table, [4, 1, 4])
    assert gm.entries("poll")[0]["text"] == "Asked “Which way?”, the spectators were split between “Left” and “Home”."
    assert gm.refused("poll.make_card", poll=poll).code == "wrong_phase"
    assert gm.refused("poll.settle", poll=poll, option=1).code == "out_of_range"
    gm("poll.settle", poll=poll, option=2)
    assert [(entry["counts"], entry["winner"]) for entry in table.public.entries("poll")] == [([4, 1, 4], 2)]
    gm("poll.make_card", poll=poll)
    assert [card["title"] for card in table.public.documents("card")] == ["Home"]
    gm.undo()
    assert (gm.documents("card"), gm.document("poll")["winner"], gm.offers("step.undo")) == ([], 2, [])


def test_the_winning_scene_is_shown_and_the_others_stay_secret(table, gm):
    left, right = scene(gm, "The ford"), scene(gm, "The parsnip field")
    for secret in "parsnip", right:
        table.plant(secret, gm)
    gm("poll.show_scene", poll=closed_poll(table, [2, 1], scenes=[left, right, None]))
    assert [each["title"] for each in table.public.documents("scene")] == ["The ford"]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"options": ["One"]}, "malformed"),
        ({"options": list("1234567")}, "too_long"),
        ({"options": ["One", " "]}, "empty_text"),
        ({"scenes": [None]}, "malformed"),
        ({"scenes": ["gone", None]}, "not_found"),
    ],
)
def test_a_poll_that_cannot_be_asked_is_refused(gm, fields, code):
    assert gm.refused("poll.open", **{"question": "Well?", "options": ["Yes", "No"]} | fields).code == code


def test_drafts_come_from_cards_the_cast_and_pages_without_their_gm_side(table, gm):
    def options(source, page=""):
        return [tuple(each.values()) for each in gm.ask("poll.draft", source=source, page=page)["options"]]

    ann, _ = table.seat("Ann"), table.seat("Ben")
    for title in "The flood", "The fire":
        gm("card.play", kind="conflict", title=title)
    assert options("cards") == [("The fire", None), ("The flood", None)]
    assert options("cast") == [("Ann", None), ("Ben", None)]
    ford, inn = scene(gm, "The ford"), scene(gm, "The inn")
    listed = scene(gm, "Crossroads", "- Wade [[The ford]] %%they drown%%\n- **Wait**")
    assert options("page", listed) == [("Wade The ford", ford), ("Wait", None)]
    linking = scene(gm, "Dusk", "Night falls. %%On to [[The inn]] or [[The ford]].%%")
    assert options("page", linking) == [("The inn", inn), ("The ford", ford)]
    folder = gm("folder.create", title="Act two")["folder"]
    gm("binder.move", ids=[inn, ford], folder=folder)
    assert options("page", folder) == [("The inn", inn), ("The ford", ford)]
    with pytest.raises(Refused, match="Only the GM"):
        ann.ask("poll.draft", source="page", page=listed)


@pytest.mark.parametrize(
    ("game", "sheet", "key", "field"),
    [
        ("edge", EDGE_SHEET | {"spread": [4, 3, 2, 1]}, "character:{}", "tag_dice"),
        ("storypath", {}, "momentum", "pool"),
    ],
)
def test_a_full_meter_is_worth_nothing_until_the_gm_accepts_it(game, sheet, key, field):
    table = PlayTable(game)
    gm, mo = table.host, table.seat("Ann")("character.create", name="Mo", **sheet)["character"]
    gm("spectators.open")
    gm("cheers.start", minutes=0)
    for accept, worth in (False, 0), (True, 1):
        round = gm.document("cheers")["round"]
        table._host_command(FillMeter(round=round, target=mo))
        assert gm.document(key.format(mo))[field] == 0
        gm("cheers.answer", round=round, accept=accept)
        assert (gm.document(key.format(mo))[field], len(table.public.entries("cheer"))) == (worth, worth)
    assert gm.entries("cheer")[0]["text"].startswith("The spectators cheer for Mo")
    gm.undo()
    assert (gm.document(key.format(mo))[field], gm.document("cheers")["full"]["name"]) == (0, "Mo")


@pytest.mark.parametrize("game", ["free", "storypath"])
def test_a_meter_with_no_reward_offers_a_line_in_the_story(game):
    table = PlayTable(game)
    gm = table.host
    gm("spectators.open")
    gm("cheers.start")
    round = gm.document("cheers")["round"]
    table._host_command(FillMeter(round=round, target="opposition"))
    assert gm.document("cheers")["full"]["accept"] == "Add a line to the story"
    gm("cheers.answer", round=round, accept=True)
    assert [line["text"] for line in table.public.entries("cheer")] == ["The spectators cheer for the opposition!"]


def test_cheers_for_the_opposition_can_take_a_point_of_momentum_but_never_below_0():
    table = PlayTable("storypath")
    gm, ann = table.host, table.seat("Ann")
    gm("spectators.open")
    gm("cheers.start", minutes=0)
    round = gm.document("cheers")["round"]
    table._host_command(FillMeter(round=round, target="opposition"))
    assert gm.offers("cheers.take_momentum") == []
    assert gm.refused("cheers.take_momentum", round=round).code == "not_enough_momentum"
    gm("momentum.adjust", pool=2, reason="A start")
    assert ann.refused("cheers.take_momentum", round=round).code == "forbidden"
    gm("cheers.take_momentum", **gm.offers("cheers.take_momentum")[0]["args"])
    line = table.public.entries("momentum")[-1]
    assert (line["name"], line["change"], line["pool"]) == ("The spectators", -1, 1)
    assert gm.refused("cheers.take_momentum", round=round).code == "too_late"
    gm.undo()
    assert (gm.document("momentum")["pool"], table.public.entries("cheer")[0]["struck"]) == (2, True)
    gm("cheers.answer", round=round, accept=True)
    assert gm.document("momentum")["pool"] == 2

    round, mo = gm.document("cheers")["round"], ann("character.create", name="Mo")["character"]
    table._host_command(FillMeter(round=round, target=mo))
    assert gm.refused("cheers.take_momentum", round=round).code == "wrong_phase"


def test_a_browser_cheers_once_in_five_seconds(table, gm):
    gm("cheers.start")
    first, soon, later = (Cheer("opposition", "a").choice(table.room, ms) for ms in (0, 4_999, 5_000))
    assert first == soon != later


def test_an_undone_pick_asks_again_and_closing_the_page_ends_cheers_and_suggestions(gm):
    gm("cheers.start")
    box = gm("suggestions.ask", prompt="A name")["box"]
    gm("suggestions.pick", box=box, text="Old Mo", kind="extra")
    assert [card["title"] for card in gm.documents("card")] == ["Old Mo"]
    gm.undo()
    assert gm.document("suggestion_box")["id"] > box
    gm("spectators.close")
    assert (gm.document("cheers"), gm.document("suggestion_box")) == (None, None)


def test_next_scene_follows_the_binder(table, gm):
    first, second, third = (scene(gm, title) for title in ("Loose", "Second", "Third"))
    gm("binder.move", ids=[third, second], folder=gm("folder.create", title="Act one")["folder"])
    press = PressRemoteLink(link=gm("remote.create", action="next_scene")["link"])
    for expected in first, third, second:
        table._host_command(press)
        assert [each["id"] for each in table.public.documents("scene")] == [expected]
    with pytest.raises(Refused, match="no further scene"):
        table._host_command(press)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_document_has_a_field_in_place_of_its_key(game):
    assert [kind for kind in game.documents.types if "key" in kind.__struct_fields__] == []
