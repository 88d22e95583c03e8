import pytest


@pytest.mark.parametrize(
    ("double_nines", "hits", "nine"), [([], 4, "success"), ([{"name": "Knack", "skill": "Larceny"}], 5, "double")]
)
def test_a_ten_is_two_hits_and_so_is_a_nine_with_double_nines(eve, double_nines, hits, nine):
    eve.edit(double_nines=double_nines)
    eve.roll("10 9 8 7")
    [roll] = eve.public.entries("roll")
    assert roll["total"] == hits
    assert [die["mark"] for die in roll["dice"]] == ["double", nine, "success", "neutral"]


def test_the_pool_is_skill_plus_attribute_and_the_difficulty_starts_at_one(eve):
    eve.edit(skills={"Pilot": 2}, attributes={"might": 3})
    action = eve.guide("action.call", characters=[eve.vera], skill="Pilot", attribute="might")["action"]
    eve.ana("action.roll", action=action, dice=[8, 1, 1, 1, 1])
    assert (eve.action(action)["difficulty"], eve.action(action)["tally"]["outcome"]) == (1, "success")


def test_buying_off_the_complication_is_extraordinary(eve):
    eve.roll("10 8 5 4 2 1", 1, 2, gear=1)
    assert not eve.public.entries("outcome")
    eve.take("Buy off “trouble 0”, Bolster 1")
    assert (eve.outcome["outcome"], eve.pool) == ("extraordinary", 3)
    assert eve.outcome["roll"] == eve.public.entries("roll")[0]["id"]
    assert "difficulty 1(2)" in eve.outcome["text"]


def test_bolstering_instead_leaves_the_consequence(eve):
    eve.roll("10 8 5 4 2 1", 1, 2, gear=1)
    eve.take("Bolster 3")
    assert (eve.outcome["outcome"], eve.pool) == ("consequence", 5)


@pytest.mark.parametrize(
    ("way", "outcome", "pool"),
    [("Accept the failure", "failure", 3), ("Let it all go wrong", "disaster", 4), ("Rescue it", "consequence", 0)],
)
def test_with_no_hit_enhancement_adds_nothing(eve, way, outcome, pool):
    eve.roll("7 6 4 3 1", 2, 1, gear=2)
    eve.take(way)
    assert (eve.outcome["outcome"], eve.outcome["total"], eve.pool) == (outcome, 0, pool)


def test_no_hit_fails_even_at_difficulty_zero(eve):
    action = eve.roll("7", 0, gear=3)
    assert eve.ana.refused("action.spend", action=action, momentum=1).code == "wrong_phase"
    eve.ana("action.commit", action=action)
    assert eve.outcome["outcome"] == "failure"


def test_a_disaster_needs_a_failure_and_a_complication(eve):
    for action in eve.roll("1"), eve.roll("10", 1, 1):
        assert eve.ana.refused("action.commit", action=action, disaster=True).code == "wrong_phase"


def test_one_momentum_buys_one_enhancement(eve):
    eve.roll("9 8 6 5 3 2", 3)
    assert eve.ways()["Push through"]["cost"] == 1
    eve.take("Push through")
    assert (eve.outcome["outcome"], eve.pool) == ("success", 1)


def test_other_enhancement_is_spare_after_a_rescue(eve):
    action = eve.roll("8 3 2", 5, 1, gear=1)
    assert eve.ana.refused("action.commit", action=action, rescue=True, bolster=1).code == "forbidden"
    eve.take("Rescue it, and buy off")
    assert (eve.outcome["outcome"], eve.pool) == ("extraordinary", 0)


def test_a_rescue_loses_the_rolled_hits(eve):
    action = eve.roll("9 8 2", 5, 1)
    assert eve.ana.refused("action.commit", action=action, rescue=True, buy_off=[0]).code == "out_of_range"
    eve.take("Rescue it")
    assert (eve.outcome["outcome"], eve.pool) == ("consequence", 0)


def test_a_rescue_refunds_momentum_enhancement_and_allows_no_more(eve):
    action = eve.roll("8", 5)
    eve.ana("action.spend", action=action, momentum=1)
    eve.ana("action.spend", action=action, rescue=True)
    assert [line["change"] for line in eve.ledger[1:]] == [-1, 1, -2]
    eve.set_pool(5)
    assert eve.ana.refused("action.spend", action=action, momentum=1).code == "wrong_phase"
    eve.ana("action.spend", action=action, rescue=False)
    assert eve.pool == 7


def test_only_a_failure_can_be_rescued(eve):
    assert eve.ana.refused("action.spend", action=eve.roll("10"), rescue=True).code == "wrong_phase"


def test_a_house_rule_forbids_rescue_with_no_hit(eve):
    eve.guide("rules.configure", rescue_without_hit=False)
    assert eve.ana.refused("action.spend", action=eve.roll("2", 1, 1), rescue=True).code == "house_rule"


def test_momentum_is_a_source_inside_both_enhancement_limits(eve):
    eve.set_pool(9)
    for gear, room in (0, 3), (4, 2):
        action = eve.roll("8", 9, gear=gear)
        assert eve.ana.refused("action.spend", action=action, momentum=room + 1).code == "out_of_range"
        eve.ana("action.spend", action=action, momentum=room)
    assert eve.action(action)["tally"]["enhancement"] == 5


def test_an_open_roll_keeps_the_terms_that_it_was_rolled_under(eve):
    eve.edit(enhancements=[{"name": "Picks", "value": 3, "skill": "Larceny"}])
    before = eve.roll("8", gear=3)
    eve.guide("rules.configure", source_limit=1, total_limit=9, tricks=[])
    after = eve.roll("8", gear=3)
    eve.edit(enhancements=[])
    eve.ana("action.commit", action=before, tricks=[1])
    assert (eve.outcome["total"], eve.outcome["detail"]) == (6, "In a heartbeat.")
    assert eve.action(after)["tally"]["total"] == 3


def test_the_player_picks_which_enhancements_apply(eve):
    eve.edit(enhancements=[{"name": "Picks", "skill": "Larceny"}, {"name": "Fog", "value": 2}])
    assert eve.action(eve.roll("8"))["tally"]["enhancement"] == 1
    action = eve.call()
    assert eve.ana.refused("action.roll", action=action, enhancements=["Luck"]).code == "not_found"
    eve.ana("action.roll", action=action, enhancements=["Fog"], double_nines=True, bonus_dice=1, dice=[9, 2])
    assert eve.action(action)["tally"]["total"] == 4


def test_each_of_several_complications_is_bought_off_whole(eve):
    action = eve.roll("10 10", 1, 2, 2)
    eve.ana("action.place", action=action, on="complication:1")
    assert eve.ana.refused("action.place", action=action, on="complication:0").code == "out_of_range"
    eve.take("Finish as placed")
    assert (eve.outcome["outcome"], eve.outcome["detail"]) == (
        "consequence",
        "Bought off “trouble 1”. Suffers “trouble 0”.",
    )


def test_hits_are_placed_on_fixed_and_ranged_tricks_and_lifted_again(eve):
    eve.guide("rules.configure", tricks=[{"name": "Fixed", "cost": 2}])
    eve.edit(tricks=[{"name": "Ranged", "cost": 2, "most": 3}])
    action = eve.roll("10 10 10 8")
    for on in "trick:0", "trick:1", "trick:1", "bolster":
        eve.ana("action.place", action=action, on=on)
    assert (eve.action(action)["spending"]["tricks"], eve.action(action)["tally"]["spare"]) == ([2, 3], 0)
    for on in "trick:1", "trick:1":
        eve.ana("action.place", action=action, on=on, lift=True)
    assert eve.ana.refused("action.commit", action=action, tricks=[1]).code == "out_of_range"
    eve.take("Bolster 4")
    assert eve.outcome["detail"] == "Fixed and Bolster 4."


def test_a_roll_commits_unasked_only_when_no_choice_exists(eve):
    assert eve.action(eve.roll("8"))
    eve.set_pool(0)
    assert eve.action(eve.roll("10"))
    assert eve.action(eve.roll("1", 1, 1))
    assert eve.action(eve.roll("8")) is None
    assert eve.action(eve.roll("1")) is None
    assert [entry["outcome"] for entry in eve.public.entries("outcome")] == ["success", "failure"]


def test_a_routine_roll_takes_two_urgent_offers(eve):
    eve.call(bonus_dice=1)
    assert not [offer for player in (eve.ben, eve.guide) for offer in player.offers() if offer["urgent"]]
    for dice in [10, 8], []:
        offer = next(offer for offer in eve.ana.offers() if offer["urgent"])
        eve.ana(offer["type"], dice=dice, **offer["args"])
    assert eve.outcome["outcome"] == "success"


def test_the_storyguide_is_asked_what_a_failure_changes(eve):
    action = eve.roll("1", label="Pick the lock")
    eve.take("Accept the failure")
    eve.guide("twist.tell", twist=action, text="The door opens from inside.")
    assert eve.public.entries("twist")[0]["said"] == "The door opens from inside."
    assert not eve.guide.documents("twist")


def test_one_call_goes_to_many_and_each_rolls_their_own_pool(eve):
    eve.edit(skills={"Larceny": 2})
    ogre = eve.npc(pools={"Smash": 8, "Larceny": 2})
    eve.guide("action.call", characters=[eve.vera, eve.bram, ogre], skill="Larceny", attribute="cunning")
    labels = [offer["label"] for offer in eve.guide.offers("action.roll") if "faces" not in offer["fields"]]
    assert labels == ["Roll 3 dice", "Roll 1 die", "Roll 2 dice"]
    assert eve.ana.refused("action.roll", action=eve.ana.documents("action")[1]["id"]).code == "forbidden"


@pytest.mark.parametrize(("accept", "reading"), [(True, "Pilot + Might"), (False, "Larceny + Cunning")])
def test_a_player_suggests_another_pair(eve, accept, reading):
    action = eve.call()
    eve.ana("action.suggest", action=action, skill="Pilot", attribute="might")
    assert eve.ana.refused("action.answer", action=action, accept=True).code == "forbidden"
    eve.guide("action.answer", action=action, accept=accept)
    assert eve.action(action)["reading"] == reading


def test_skills_are_editable_per_room(eve):
    call = {"characters": [eve.vera], "skill": "Fishing", "attribute": "resolve"}
    assert eve.guide.refused("action.call", **call).code == "not_found"
    assert eve.guide.refused("rules.configure", skills=["Fishing", "fishing "]).code == "malformed"
    eve.guide("rules.configure", skills=["Fishing"])
    assert eve.action(eve.guide("action.call", **call)["action"])["reading"] == "Fishing + Resolve"


def test_a_character_has_at_most_five_rolls_in_play(eve):
    for _ in range(5):
        eve.call()
    assert eve.ana.refused("action.start", character=eve.vera, attribute="might").code == "room_full"


def test_one_call_is_one_line_unless_it_is_secret(eve):
    for secret in False, True:
        eve.guide("action.call", characters=[eve.vera, eve.bram], attribute="might", secret=secret)
    assert [entry["text"] for entry in eve.ana.entries()[-2:]] == [
        "Gem asks Vera and Bram for Might, difficulty 1.",
        "Gem asks Vera for Might, difficulty 1.",
    ]


def test_several_unnamed_complications_can_be_told_apart(eve):
    call = {"characters": [eve.vera], "attribute": "might", "complications": [{"rating": 1}, {"rating": 1}]}
    eve.ana("action.roll", action=eve.guide("action.call", **call)["action"], dice=[10])
    eve.take("Buy off “Complication B”")
    assert eve.outcome["detail"] == "Bought off “Complication B”. Suffers “Complication A”."


def test_a_rescue_is_offered_only_while_the_roll_is_failing(eve):
    action = eve.roll("8", 2)
    assert "Rescue" in [offer["label"] for offer in eve.ana.offers("action.spend")]
    eve.ana("action.spend", action=action, momentum=1)
    assert [offer["label"] for offer in eve.ana.offers("action.spend")] == ["+1 hit", "Take back a hit"]
