import pytest

from support.edgetable import EdgeTable


@pytest.fixture
def table():
    return EdgeTable("Ana", "Ben", "Cy")


def test_a_player_proposes_and_only_the_gm_opens_one_challenge_at_a_time(table):
    table["Ana"]("challenge.propose", title="Rob the bank")
    assert table["Ana"].refused("challenge.open").code == "forbidden"
    assert table["Ben"].refused("challenge.propose", title="Nap").code == "wrong_phase"
    assert table.host.offers("challenge.open")[0]["urgent"]
    table.host("challenge.open")
    assert (table.challenge["title"], len(table.challenge["hands"])) == ("Rob the bank", 4)
    assert table.host.refused("challenge.open").code == "wrong_phase"


def test_a_proposal_is_withdrawn_by_its_maker_or_leaves_with_them(table):
    id = table["Ana"]("challenge.propose", title="Rob the bank")["proposal"]
    assert table["Ben"].refused("proposal.drop", proposal=id).code == "forbidden"
    table["Ana"]("proposal.drop", proposal=id)
    table["Ben"]("challenge.propose", title="Nap")
    assert table.host.refused("proposal.drop", proposal=id).code == "too_late"
    table.host("seat.remove", seat=table["Ben"].seat)
    assert table.host.document("proposal") is None


def test_the_challenge_says_whom_the_table_waits_for_in_every_phase():
    table = EdgeTable("Ana", "Ben", gm_breaks_ties=True)
    table.open("Ana", "Ben")
    moves = [
        lambda: table.roll("Ana", "6 5 1"),
        lambda: table.roll("Ben", "5"),
        lambda: table.roll("GM", "2"),
        lambda: table["Ana"]("hand.lock", **table.on("Ana"), pairs=1),
        lambda: table.host("tie.break", **table.on("Ben")),
        lambda: table.go("last"),
        table.tell_all,
    ]
    waited = []
    for move in moves:
        move()
        waited.append(" ".join(table.names(table.challenge["waiting_for"])))
    assert waited == ["Ben GM", "GM", "Ana", "GM", "Ben", "Ana", "Ben"]


def test_offers_ask_about_the_style_die_only_where_it_matters(table):
    table.open("Ana", "Ben", "Cy")
    for attributes in (["role"], ["role", "style"]):
        table["Ana"]("hand.declare", **table.on("Ana"), attributes=attributes)
        assert ("style_marked" in table["Ana"].offers("hand.roll")[1]["fields"]) == ("style" in attributes)
    for name, faces in {"Ana": "1 6 6s", "Ben": "1 6s", "Cy": "1 6 6", "GM": "2"}.items():
        table.roll(name, faces)
    assert ["style_first" in offer["fields"] for offer in table.host.offers("hand.lock")] == [True, False, False]


def test_a_player_may_sit_out_and_a_latecomer_joins_until_the_order_is_fixed(table):
    table.open("Ana", "Ben")
    table["Ben"]("hand.sit_out", **table.on("Ben"))
    table.roll("Ana", "5")
    table.roll("GM", "5")
    assert table.phase["name"] == "choosing"
    table["Cy"]("challenge.join", **table.on("Cy"))
    table.roll("Cy", "5 5")
    assert table.speaker == "Cy"
    table.go("first")
    assert table["Ben"].refused("challenge.join", **table.on("Ben")).code == "wrong_phase"


def test_the_gm_strikes_an_attribute_from_a_declared_pool_before_that_roll(table):
    table.open("Ana")
    table["Ana"]("hand.declare", **table.on("Ana"), attributes=["stuff", "role"])
    table.host("hand.strike", **table.on("Ana"), attribute="role")
    assert table.hand("Ana")["attributes"] == ["stuff"]
    assert "struck Ana's Role" in table["Ana"].refused("hand.roll", **table.on("Ana"), attributes=["role"]).message
    table.host("hand.strike", **table.on("Ana"), attribute="role", struck=False)
    table.roll("Ana", "5 5 5 5")
    assert table.host.refused("hand.strike", **table.on("Ana"), attribute="role").code == "already_done"


def test_a_pool_is_not_empty_and_holds_only_the_rollers_own_attributes(table):
    table.open("Ana")
    assert table["Ana"].refused("hand.roll", **table.on("Ana")).code == "out_of_range"
    assert table["Ana"].refused("hand.roll", **table.on("Ana"), attributes=["genre"]).code == "not_found"
    assert table["Ben"].refused("hand.roll", **table.on("Ana"), attributes=["role"]).code == "forbidden"
    assert "adverb" in table.host.offers("hand.roll")[-1]["hint"]


def test_a_roll_marks_each_face_and_the_style_die_and_totals_before_cancelling(table):
    table.deal(Ana="1 2 3 4 5 6s")
    [roll] = table.public.entries("roll")
    assert [die["mark"] for die in roll["dice"]] == ["failure", *["neutral"] * 3, "success", "stunning"]
    assert [die.get("style", False) for die in roll["dice"]] == [False] * 5 + [True]
    assert (roll["total"], roll["result"], table.held("Ana")) == (2, "2 successes, 1 failure", [1, 5, 6])


@pytest.mark.parametrize("style_first", [False, True])
def test_the_holder_chooses_whether_the_style_6_cancels(table, style_first):
    table.deal(Ana="1 6 6s")
    assert table["Ana"].refused("hand.lock", **table.on("Ana"), pairs=2).code == "out_of_range"
    table["Ana"]("hand.lock", **table.on("Ana"), pairs=1, style_first=style_first)
    assert [die["style"] for die in table.hand("Ana")["dice"] if die["fate"] == "held"] == [not style_first]


def test_the_gm_cancels_too_and_a_hand_with_no_pair_locks_itself(table):
    table.deal(Ana="5 1", GM="6 6 1 1")
    assert (table.hand("Ana")["state"], table["Ana"].offers("hand.lock")) == ("locked", [])
    table.host("hand.lock", **table.on("GM"), pairs=2)
    assert table.phase["order"] == [table.ids["Ana"]]


def test_the_preview_shows_what_cancelling_does_to_the_lead_and_the_conclusion(table):
    table.deal(Ana="6 6 6 1 1", Ben="5 5")
    outlooks = table["Ana"].ask("hand.preview", **table.on("Ana"))["outlooks"]
    assert [table.names(each["leaders"]) for each in outlooks] == [["Ana"], ["Ana"], ["Ben"]]
    table["Ana"]("hand.lock", **table.on("Ana"), pairs=2)
    assert table.phase["orders"] == outlooks[2]["orders"]
    assert table["Ben"].offers("order.choose")[0]["hint"] == "Ben, then Ana; Ben concludes."


def test_a_tie_on_6s_goes_to_fewer_1s(table):
    table.deal(Ana="5 1", Ben="5 2")
    assert table.speaker == "Ben"
    assert table["Ana"].refused("order.choose", challenge=table.id, goes="first").code == "not_your_turn"


def test_a_full_tie_is_drawn_in_the_log_and_a_latecomer_does_not_redraw_it(table):
    table.deal(Ana="5", Ben="5", draw=[2])
    assert table.public.entries()[-1]["text"].endswith("The draw ranks Ben, then Ana.")
    table["Cy"]("challenge.join", **table.on("Cy"))
    table.roll("Cy", "1")
    assert table.names(table.phase["orders"][0]["order"]) == ["Ben", "Ana", "Cy"]


def test_under_the_house_rule_the_gm_breaks_every_tie_on_successes():
    table = EdgeTable("Ana", "Ben", "Cy", gm_breaks_ties=True)
    table.deal(Ana="6", Ben="5", Cy="5 1")
    table.host("tie.break", **table.on("Cy"))
    assert table.host.refused("tie.break", **table.on("Cy")).code == "too_late"
    table.host("tie.break", **table.on("Ben"))
    assert table.names(table.phase["orders"][0]["order"]) == ["Cy", "Ben", "Ana"]


def test_every_change_of_speaker_is_a_handoff_and_the_gm_has_the_story_afterwards(table):
    table.deal(Ana="5 5 5", Ben="5", GM="1")
    table.go("first")
    assert [each["name"] for each in table.public.document("spotlight")["upcoming"]] == ["Ben", "Gem"]
    assert table["Ana"].refused("spotlight.pass", seat=table["Cy"].seat).code == "wrong_phase"
    table.tell_all()
    table["Ana"]("challenge.conclude", challenge=table.id)
    assert [entry["name"] for entry in table.public.entries("handoff")] == ["Ana", "Ben", "Gem", "Ana", "Gem"]
    assert table.public.document("spotlight")["led_by"] is None


def test_only_the_holder_of_all_remaining_dice_spends_several_with_one_text(table):
    table.deal(Ana="5 5 1 5", Ben="5")
    table.go("first")
    assert table["Ana"].refused("die.spend", **table.die("Ana", 5), also=[1]).code == "forbidden"
    table.spend("Ana", 5)
    table.spend("Ben", 5)
    table.spend("Ana", 5, also=[2, 3], text="All at once")
    assert table.public.entries("narration")[-1]["told_as"] == "a success, a failure and a success"
    assert table.phase["name"] == "concluding"


def test_a_6_is_ones_own_or_given_or_dictates_and_a_5_is_only_ones_own(table):
    table.deal(Ana="6 6 6 6 5")
    assert table["Ana"].refused("die.spend", **table.die("Ana", 5), use="give").code == "forbidden"
    table.spend("Ana", 6)
    table.spend("Ana", 6, use="give", target=table.ids["Ben"])
    table.spend("Ana", 6, use="give", extra="The cat")
    table.spend("Ana", 6, use="dictate")
    assert [entry["told_as"] for entry in table.public.entries("narration")] == [
        "a stunning success",
        "a stunning success for Ben",
        "a stunning success for The cat",
        "a dictated failure for an Extra",
    ]


def test_players_dictate_for_characters_only_under_the_house_rule_and_subject_to_veto(table):
    table.deal(Ana="6")
    at_ben = {"use": "dictate", "target": table.ids["Ben"]}
    assert table["Ana"].refused("die.spend", **table.die("Ana", 6), **at_ben).code == "house_rule"
    table.host("challenge.abandon", challenge=table.id)
    table.host("rules.configure", dictate_for_characters=True)
    table.deal(Ana="6")
    table["Ben"]("narration.veto", challenge=table.id, entry=table.spend("Ana", 6, **at_ben))
    assert table.public.entries("narration")[0]["struck"]


def test_a_players_style_6_cannot_be_given_away_but_may_dictate(table):
    table.deal(Ana="6 6s")
    _, give, dictate = table["Ana"].offers("die.spend")
    assert (give["fields"]["die"]["options"], dictate["fields"]["die"]["options"]) == ([0], [0, 1])
    assert "your own character must still be in the telling" in give["hint"]
    assert "never kill or knock out a character" in dictate["hint"]
    assert table["Ana"].refused("die.spend", **table.on("Ana"), die=1, use="give").code == "forbidden"
    table["Ana"]("die.spend", **table.on("Ana"), die=1, use="dictate")


def test_an_unmarked_physical_style_die_keeps_every_6_at_home(table):
    table.open("Ana")
    table.host("hand.sit_out", **table.on("GM"))
    table["Ana"]("hand.roll", **table.pool("Ana", 2, style=True), faces=[6, 2], style_marked=False)
    assert "unmarked" in table["Ana"].refused("die.spend", **table.die("Ana", 6), use="give").message


def test_the_gms_style_6_is_unrestricted_and_that_gift_can_be_vetoed(table):
    table.deal(Ana="2", GM="6s")
    gift = table.spend("GM", 6, use="give", target=table.ids["Ana"])
    assert table["Ana"].offers("narration.veto")[0]["fields"]["entry"]["options"] == [gift]


def test_the_gms_dictated_failure_cannot_be_vetoed_and_costs_no_dice(table):
    table.deal(Ana="5", GM="6")
    table.go("last")
    entry = table.spend("GM", 6, use="dictate", target=table.ids["Ana"])
    assert table["Ana"].refused("narration.veto", challenge=table.id, entry=entry).code == "forbidden"
    assert table.held("Ana") == [5]


def test_the_conclusion_is_a_free_step_that_may_be_handed_over_and_bring_in_a_card(table):
    table.deal(Ana="5")
    table.spend("Ana", 5)
    assert table["Ben"].refused("challenge.conclude", challenge=table.id).code == "not_your_turn"
    table["Ana"]("conclusion.hand_over", challenge=table.id)
    assert table["Ana"].refused("challenge.conclude", challenge=table.id).code == "not_your_turn"
    table.host("challenge.conclude", challenge=table.id, text="It opens.", card_kind="extra", card_title="The heir")
    assert (table.challenge, table.public.documents("card")[0]["kind"]) == (None, "extra")


def test_the_written_story_says_who_narrated_what_with_which_die(table):
    table.deal(Ana="6")
    table.spend("Ana", 6, use="give", target=table.ids["Ben"], text="Ben flies.")
    table["Ana"]("challenge.conclude", challenge=table.id, text="We land.")
    passages = [passage for entry in table.room.entries.values() if (passage := entry.passage())]
    assert [(passage.speaker, passage.text, passage.note) for passage in passages] == [
        ("Challenge", "The vault", "faced by Ana"),
        ("Ana", "Ben flies.", "a stunning success for Ben (6)"),
        ("Ana", "We land.", "the conclusion"),
    ]
