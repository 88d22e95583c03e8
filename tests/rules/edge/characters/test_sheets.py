from itertools import product

import pytest

from roundtale_rules import Refused
from support.edgetable import SHEET, EdgeTable


def legal_spreads(table, type, **fields):
    def legal(spread):
        try:
            return table.would_accept(table.gm, type, {**fields, "spread": spread}) is None
        except Refused:
            return False

    return sum(map(legal, product(range(9), repeat=4)))


def test_four_attributes_share_ten_dice_in_84_ways_or_44_under_the_cap():
    assert legal_spreads(EdgeTable(), "character.create", name="Ana", **SHEET) == 84
    assert legal_spreads(EdgeTable(cap_attributes=True), "character.create", name="Ana", **SHEET) == 44


def test_the_setting_has_44_spreads_and_only_the_gm_assigns_them():
    table = EdgeTable("Ana")
    assert legal_spreads(table, "setting.spread") == 44
    assert table["Ana"].refused("setting.spread", spread=[3, 3, 2, 2]).code == "forbidden"


def test_anyone_words_the_setting_but_its_style_is_the_gms():
    table = EdgeTable("Ana")
    table["Ana"]("setting.word", attribute="genre", phrase=" Wet \n noir ")
    assert table["Ana"].refused("setting.word", attribute="style", phrase="slow").code == "forbidden"
    table.host("setting.word", attribute="style", phrase="fast")
    setting = table.public.document("edge_setting")
    assert (setting["genre"], setting["style"]) == ({"phrase": "Wet noir", "dice": 4}, {"phrase": "fast", "dice": 1})


def test_a_sheet_needs_every_phrase():
    refusal = EdgeTable().host.refused("character.create", name="Ana", **{**SHEET, "goal": " "})
    assert (refusal.code, refusal.message) == ("empty_text", "A Goal is needed.")


def test_a_character_from_before_the_cap_keeps_their_dice_until_they_move_them():
    table = EdgeTable()
    id = table.host("character.create", name="Ana", spread=[7, 1, 1, 1], **SHEET)["character"]
    table.host("rules.configure", cap_attributes=True)
    table.host("character.edit", character=id, name="Anna", spread=[7, 1, 1, 1], **SHEET)
    refusal = table.host.refused("character.edit", character=id, name="Anna", spread=[6, 2, 1, 1], **SHEET)
    assert refusal.code == "out_of_range"


def test_every_ready_made_is_legal_under_the_cap_and_is_taken_once():
    table = EdgeTable("Ana", cap_attributes=True)
    kit = table["Ana"].ask("edge.kit")
    assert (len(kit["characters"]), len(kit["settings"]), kit["character_spread"]["max"]) == (4, 2, 4)
    for id in kit["characters"]:
        table["Ana"]("character.adopt", ready_made=id)
        assert table.host.refused("character.adopt", ready_made=id).code == "too_late"
    for id, ready in kit["settings"].items():
        table.host("setting.adopt", ready_made=id)
        table.host("setting.spread", spread=[ready["setting"][name]["dice"] for name in list(ready["setting"])[1:5]])
        assert table.public.document("edge_setting") == ready["setting"]
        assert table.public.documents("card")[-1]["title"] == ready["plot_point"]


def test_a_tag_die_is_self_claimed_kept_between_sessions_and_gone_once_rolled():
    table = EdgeTable("Ana", "Ben")
    assert table["Ben"].refused("tag.claim", character=table.ids["Ana"]).code == "forbidden"
    for _ in range(3):
        table["Ana"]("tag.claim", character=table.ids["Ana"])
    table.host("session.start")
    table.open("Ana")
    table.roll("Ana", "5 5 5", tag_dice=2)
    assert table.tag_dice("Ana") == 1
    assert table.public.entries("roll")[0]["reading"] == "Stuff (1) + 2 Tag dice"


def test_under_the_house_rule_tag_claims_queue_for_the_gm():
    table = EdgeTable("Ana", approve_tags=True)
    ana = {"character": table.ids["Ana"]}
    table["Ana"]("tag.claim", **ana)
    table["Ana"]("tag.claim", **ana)
    assert table.tag_dice("Ana") == 0
    assert table.host.offers("tag.answer")[0]["urgent"]
    table.host("tag.answer", **ana, accept=True)
    table.host("tag.answer", **ana, accept=False)
    assert (table.tag_dice("Ana"), table.host.offers("tag.answer")) == (1, [])


def test_the_gm_revokes_tag_dice_and_sets_the_tips_and_the_log_says_so():
    table = EdgeTable("Ana")
    table["Ana"]("tag.claim", character=table.ids["Ana"])
    table.host("tag.set", character=table.ids["Ana"], count=0)
    table.host("tips.set", count=2)
    assert (table.tag_dice("Ana"), table.tag_dice("GM")) == (0, 2)
    lines = [entry["text"] for entry in table.public.entries()[-2:]]
    assert lines == ["Gem set Ana to 0 Tag dice, from 1.", "Gem set the tips to 2, from 0."]


@pytest.mark.parametrize("size", [0, 1, 5])
def test_the_odds_of_a_pool_match_a_count_of_every_throw(size):
    throws = [set(throw) for throw in product(range(1, 7), repeat=size)]
    table = EdgeTable("Ana")
    table.open("Ana")
    odds = table["Ana"].ask("hand.odds", **table.pool("Ana", size))
    assert odds["size"] == size
    for name, faces in {"success": {5, 6}, "stunning": {6}, "failure": {1}}.items():
        assert odds[name] == pytest.approx(sum(bool(throw & faces) for throw in throws) / len(throws))
    assert odds["mean_successes"] == pytest.approx(size / 3)


def test_an_edit_may_name_only_what_changes():
    table = EdgeTable("Ana")
    [before] = table["Ana"].documents("character")
    table["Ana"]("character.edit", character=before["id"], name="New", goal="Home")
    assert table["Ana"].documents("character") == [
        before | {"name": "New", "goal": before["goal"] | {"phrase": "Home"}}
    ]
