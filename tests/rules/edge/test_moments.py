import pytest

from support.edgetable import SHEET, EdgeTable


@pytest.fixture
def table():
    return EdgeTable("Ana", "Ben")


@pytest.fixture
def narrating(table):
    """Ana has the turn, then Ben, then the GM."""
    table.deal(Ana="6 5 5", Ben="5 1", GM="5")
    table.go("first")
    return table


def with_tag_dice(table, name, count):
    table.host("tag.set", character=table.ids[name], count=count)


@pytest.mark.parametrize(
    "hands",
    [{"Ana": "5 1", "GM": "5"}, {"Ana": "5", "Ben": "6"}, {"Ana": "1", "Ben": "1 1", "GM": "1"}],
    ids=["one player", "the GM rolls nothing", "nobody holds a success"],
)
def test_a_thin_challenge_plays_through_to_a_conclusion(table, hands):
    table.deal(**hands)
    table.go("first")
    last = table.tell_all()[-1]
    table[last]("challenge.conclude", challenge=table.id)
    assert [entry["name"] for entry in table.public.entries("conclusion")] == [last]


def test_a_die_told_aloud_is_not_offered_as_a_highlight(narrating):
    table = narrating
    table["Ana"]("die.spend", **table.die("Ana", 5), text="She leaps.")
    table["Ben"]("die.spend", **table.die("Ben", 5))
    moments = table.host.ask("session.highlights")["moments"]
    assert [each["text"] for each in moments if " tells " in each["text"]] == ["Ana tells a success: She leaps."]


def test_a_double_tap_rolls_once_and_spends_once(table):
    table.deal(Ana="5 5")
    assert table["Ana"].refused("hand.roll", **table.pool("Ana", 2)).code == "already_done"
    die = table.die("Ana", 5)
    table["Ana"]("die.spend", **die)
    assert table["Ana"].refused("die.spend", **die).code == "too_late"


def test_a_click_after_the_turn_or_the_challenge_moved_on_is_refused_with_the_reason(narrating):
    table, die = narrating, narrating.die("Ana", 5)
    table.host("hand.skip", **table.on("Ana"))
    assert table["Ana"].refused("die.spend", **die).message == "It is Ben's turn, not Ana's."
    table.host("challenge.abandon", challenge=table.id)
    table.deal(Ana="5 5")
    assert table["Ana"].refused("die.spend", **die).message == "That challenge is over."


def test_players_roll_while_the_gm_is_away(table):
    table.open("Ana", "Ben")
    table.roll("Ana", "5")
    table.roll("Ben", "6")
    assert [hand["id"] for hand in table.challenge["hands"] if hand["state"] == "waiting"] == ["gm"]


def test_for_a_dropped_player_the_gm_skips_or_acts_or_discards_and_the_log_says_so(narrating):
    table = narrating
    table.host("die.spend", **table.die("Ana", 5))
    assert table.public.entries("narration")[0]["text"] == "Ana (by Gem) tells a success."
    table.host("hand.skip", **table.on("Ben"))
    assert (table.speaker, table.held("Ben")) == ("GM", [5, 1])
    table.host("hand.discard", **table.on("Ben"))
    assert table.tell_all() == ["GM", "Ana", "Ana"]


def test_the_gm_sets_whose_turn_it_is_and_who_will_conclude_follows(table):
    table.deal(Ana="6", Ben="5")
    table.go("first")
    table.host("hand.give_turn", **table.on("Ben"))
    assert table.names([table.phase["concludes"]]) == ["Ana"]
    assert "Gem gave the turn to Ben." in [entry["text"] for entry in table.public.entries()]
    assert table.tell_all() == ["Ben", "Ana"]


def test_one_laptop_serves_the_whole_table(table):
    table.players = dict.fromkeys(table.players, table.host)
    table.deal(Ana="6 1 5", Ben="5 5", GM="5")
    table.host("hand.lock", **table.on("Ana"), pairs=1)
    table.go("last")
    assert table.tell_all() == ["GM", "Ana", "Ben", "Ben"]
    assert table.public.entries("roll")[0]["text"].startswith("Ana (by Gem) rolls")


def test_two_characters_of_one_player_and_the_gms_own_each_have_a_pool_and_a_place(table):
    table.cast("Twin", table["Ana"])
    table.cast("Pet", table.host)
    table.deal(Ana="5 5", Twin="5", Pet="6 6 6", GM="5")
    table.go("first")
    assert table["Pet"].refused("die.spend", **table.die("Pet", 6), use="dictate", target=table.ids["Ana"])
    assert table.tell_all()[:4] == ["Pet", "Ana", "Twin", "GM"]
    handoffs = [(entry["to"], entry["character"]) for entry in table.public.entries("handoff")]
    assert handoffs[1:3] == [(table["Ana"].seat, table.ids[name]) for name in ("Ana", "Twin")]


def test_undo_refunds_a_misclicked_die_retracts_its_line_and_stops_at_the_rolls(narrating):
    table = narrating
    table.spend("Ana", 6)
    table["Ana"].undo()
    assert (table.speaker, table.held("Ana")) == ("Ana", [6, 5, 5])
    assert table.public.entries("narration")[0]["struck"]
    assert table.public.entries("handoff")[-1]["name"] == "Ana"
    table.host.undo()
    assert (table.phase["name"], table.host.offers("step.undo")) == ("choosing", [])


def test_only_the_gm_voids_a_roll_which_stays_visible_and_refunds_its_tag_dice(table):
    with_tag_dice(table, "Ana", 1)
    table.open("Ana")
    table.host("hand.sit_out", **table.on("GM"))
    roll = {"challenge": table.id, "entry": table.roll("Ana", "5 1", tag_dice=1)}
    assert table["Ana"].refused("hand.void", **roll).code == "forbidden"
    table.host("hand.void", **roll)
    assert (table.phase["name"], table.tag_dice("Ana")) == ("rolling", 1)
    assert table.public.entries("roll")[0]["struck"]
    again = table.roll("Ana", "5 5")
    assert table.host.refused("hand.void", **roll).code == "too_late"
    table.spend("Ana", 5)
    assert table.host.refused("hand.void", challenge=table.id, entry=again).code == "too_late"


def test_physical_dice_are_counted_labelled_and_final_and_the_gm_can_turn_them_off(table):
    table.open("Ana", "Ben")
    assert table["Ana"].refused("hand.roll", **table.pool("Ana", 2), faces=[6]).code == "out_of_range"
    table["Ana"]("hand.roll", **table.pool("Ana", 2), faces=[6, 2])
    [roll] = table.public.entries("roll")
    assert (roll["typed"], "typed in" in roll["text"], table["Ana"].offers("step.undo")) == (True, True, [])
    table.host("room.configure", physical_dice=False)
    assert table["Ben"].refused("hand.roll", **table.pool("Ben", 1), faces=[6]).code == "house_rule"


def test_an_open_challenge_keeps_its_dice_and_house_rules(narrating):
    table = narrating
    table.host("rules.configure", dictate_for_characters=True)
    table["Ana"]("character.edit", character=table.ids["Ana"], name="Anna", spread=[1, 1, 1, 7], **SHEET)
    assert (table.held("Ana"), table.public.document("spotlight")["name"]) == ([6, 5, 5], "Anna")
    refusal = table["Ana"].refused("die.spend", **table.die("Ana", 6), use="dictate", target=table.ids["Ben"])
    assert refusal.code == "house_rule"


def test_a_character_put_away_on_their_turn_keeps_their_name_and_play_goes_on(narrating):
    table = narrating
    table["Ana"]("character.retire", character=table.ids["Ana"])
    assert (table.hand("Ana")["name"], table.speaker) == ("Ana", "Ben")
    table["Ana"]("archive.restore", entry=table.host.entries("archived")[0]["id"])
    assert table.tell_all() == ["Ben", "GM", "Ben"]


def test_a_removed_players_turn_falls_to_the_gm_until_the_character_is_given_away(narrating):
    table = narrating
    table.host("seat.remove", seat=table["Ana"].seat)
    assert table.public.entries("handoff")[-1]["to"] == table.gm
    assert table.host.offers("die.spend")[0]["urgent"]
    table.host("character.assign", character=table.ids["Ana"], seat=table["Ben"].seat)
    assert table["Ben"].offers("die.spend")[0]["args"]["hand"] == table.ids["Ana"]


def test_the_settings_dice_go_with_the_gms_seat(narrating):
    table = narrating
    table.host("hand.give_turn", **table.on("GM"))
    table.host("seat.promote", seat=table["Ben"].seat)
    assert table.public.document("spotlight")["seat"] == table["Ben"].seat
    assert table.host.refused("die.spend", **table.die("GM", 5)).code == "forbidden"
    table["Ben"]("die.spend", **table.die("GM", 5))


def test_a_veto_after_the_next_narration_strikes_only_that_one_and_the_die_stays_spent(narrating):
    table = narrating
    veto = {"challenge": table.id, "entry": table.spend("Ana", 6, use="give", target=table.ids["Ben"])}
    table.spend("Ben", 5)
    assert table["Ana"].refused("narration.veto", **veto).code == "forbidden"
    table["Ben"]("narration.veto", **veto)
    assert [entry["struck"] for entry in table.public.entries("narration")] == [True, False]
    assert (table.speaker, table.held("Ana")) == ("GM", [5, 5])
    assert table.public.entries("revision")[0]["revises"] == veto["entry"]


def test_a_veto_of_the_last_die_leaves_the_same_concluder_and_none_comes_after_the_close(table):
    table.deal(Ana="6 6")
    first, last = (table.spend("Ana", 6, use="give", target=table.ids["Ben"]) for _ in range(2))
    table["Ben"]("narration.veto", challenge=table.id, entry=last)
    table["Ana"]("challenge.conclude", challenge=table.id)
    assert table["Ben"].refused("narration.veto", challenge=table.id, entry=first).code == "too_late"


def test_of_one_tag_die_tipped_and_rolled_at_once_the_first_wins(table):
    with_tag_dice(table, "Ana", 1)
    with_tag_dice(table, "Ben", 1)
    table.open("Ana", "Ben")
    table["Ana"]("tag.tip", character=table.ids["Ana"])
    assert table["Ana"].refused("hand.roll", **table.pool("Ana", 1), tag_dice=1).code == "too_late"
    table.roll("Ben", "5", tag_dice=1)
    assert table["Ben"].refused("tag.tip", character=table.ids["Ben"]).code == "too_late"


def test_a_tip_after_the_gm_has_rolled_is_banked_for_the_next_challenge(narrating):
    table = narrating
    with_tag_dice(table, "Ana", 1)
    table["Ana"]("tag.tip", character=table.ids["Ana"])
    assert (table.held("GM"), table.tag_dice("GM")) == ([5], 1)
    table.host("challenge.abandon", challenge=table.id)
    table.open("Ana")
    table.roll("GM", "5 5", tag_dice=1)
    assert table.tag_dice("GM") == 0


def test_abandoning_refunds_rolled_tag_dice_and_tips_but_not_declared_ones(table):
    with_tag_dice(table, "Ana", 2)
    with_tag_dice(table, "Ben", 1)
    table.host("tips.set", count=1)
    table.open("Ana", "Ben")
    table.roll("Ana", "5 5", tag_dice=2)
    table.roll("GM", "5", tag_dice=1)
    table["Ben"]("hand.declare", **table.on("Ben"), tag_dice=1)
    table.host("challenge.abandon", challenge=table.id)
    assert [table.tag_dice(name) for name in ("Ana", "Ben", "GM")] == [2, 1, 1]
