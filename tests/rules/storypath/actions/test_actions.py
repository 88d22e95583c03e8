import pytest


@pytest.mark.parametrize(
    ("double_nines", "hits", "nine"), [([], 4, "success"), ([{"name": "Knack", "skill": "Larceny"}], 5, "double")]
)
def test_a_ten_is_two_hits_and_so_is_a_nine_with_double_nines(game, double_nines, hits, nine):
    game.edit(double_nines=double_nines)
    game.roll("10 9 8 7")
    [roll] = game.public.entries("roll")
    assert roll["total"] == hits
    assert [die["mark"] for die in roll["dice"]] == ["double", nine, "success", "neutral"]


def test_the_pool_is_skill_plus_attribute_and_the_difficulty_starts_at_one(game):
    game.edit(skills={"Pilot": 2}, attributes={"might": 3})
    action = game.guide("action.call", characters=[game.vera], skill="Pilot", attribute="might")["action"]
    game.ana("action.roll", action=action, dice=[8, 1, 1, 1, 1])
    assert (game.action(action)["difficulty"], game.action(action)["tally"]["outcome"]) == (1, "success")


def test_buying_off_the_complication_is_extraordinary(game):
    game.roll("10 8 5 4 2 1", 1, 2, gear=1)
    assert not game.public.entries("outcome")
    game.take("Buy off “trouble 0”, Bolster 1")
    assert (game.outcome["outcome"], game.pool) == ("extraordinary", 3)
    assert game.outcome["roll"] == game.public.entries("roll")[0]["id"]
    assert "difficulty 1(2)" in game.outcome["text"]


def test_bolstering_instead_leaves_the_consequence(game):
    game.roll("10 8 5 4 2 1", 1, 2, gear=1)
    game.take("Bolster 3")
    assert (game.outcome["outcome"], game.pool) == ("consequence", 5)


@pytest.mark.parametrize(
    ("way", "outcome", "pool"),
    [("Accept the failure", "failure", 3), ("Let it all go wrong", "disaster", 4), ("Rescue it", "consequence", 0)],
)
def test_with_no_hit_enhancement_adds_nothing(game, way, outcome, pool):
    game.roll("7 6 4 3 1", 2, 1, gear=2)
    game.take(way)
    assert (game.outcome["outcome"], game.outcome["total"], game.pool) == (outcome, 0, pool)


def test_no_hit_fails_even_at_difficulty_zero(game):
    action = game.roll("7", 0, gear=3)
    assert game.ana.refused("action.spend", action=action, momentum=1).code == "wrong_phase"
    game.ana("action.commit", action=action)
    assert game.outcome["outcome"] == "failure"


def test_a_disaster_needs_a_failure_and_a_complication(game):
    for action in game.roll("1"), game.roll("10", 1, 1):
        assert game.ana.refused("action.commit", action=action, disaster=True).code == "wrong_phase"


def test_one_momentum_buys_one_enhancement(game):
    game.roll("9 8 6 5 3 2", 3)
    assert game.ways()["Push through"]["cost"] == 1
    game.take("Push through")
    assert (game.outcome["outcome"], game.pool) == ("success", 1)


def test_other_enhancement_is_spare_after_a_rescue(game):
    action = game.roll("8 3 2", 5, 1, gear=1)
    assert game.ana.refused("action.commit", action=action, rescue=True, bolster=1).code == "forbidden"
    game.take("Rescue it, and buy off")
    assert (game.outcome["outcome"], game.pool) == ("extraordinary", 0)


def test_a_rescue_loses_the_rolled_hits(game):
    action = game.roll("9 8 2", 5, 1)
    assert game.ana.refused("action.commit", action=action, rescue=True, buy_off=[0]).code == "out_of_range"
    game.take("Rescue it")
    assert (game.outcome["outcome"], game.pool) == ("consequence", 0)


def test_a_rescue_refunds_momentum_enhancement_and_allows_no_more(game):
    action = game.roll("8", 5)
    game.ana("action.spend", action=action, momentum=1)
    game.ana("action.spend", action=action, rescue=True)
    assert [line["change"] for line in game.ledger[1:]] == [-1, 1, -2]
    game.set_pool(5)
    assert game.ana.refused("action.spend", action=action, momentum=1).code == "wrong_phase"
    game.ana("action.spend", action=action, rescue=False)
    assert game.pool == 7


def test_only_a_failure_can_be_rescued(game):
    assert game.ana.refused("action.spend", action=game.roll("10"), rescue=True).code == "wrong_phase"


def test_a_house_rule_forbids_rescue_with_no_hit(game):
    game.guide("rules.configure", rescue_without_hit=False)
    assert game.ana.refused("action.spend", action=game.roll("2", 1, 1), rescue=True).code == "house_rule"


def test_momentum_is_a_source_inside_both_enhancement_limits(game):
    game.set_pool(9)
    for gear, room in (0, 3), (4, 2):
        action = game.roll("8", 9, gear=gear)
        assert game.ana.refused("action.spend", action=action, momentum=room + 1).code == "out_of_range"
        game.ana("action.spend", action=action, momentum=room)
    assert game.action(action)["tally"]["enhancement"] == 5


def test_an_open_roll_keeps_the_terms_that_it_was_rolled_under(game):
    game.edit(enhancements=[{"name": "Picks", "value": 3, "skill": "Larceny"}])
    before = game.roll("8", gear=3)
    game.guide("rules.configure", source_limit=1, total_limit=9, tricks=[])
    after = game.roll("8", gear=3)
    game.edit(enhancements=[])
    game.ana("action.commit", action=before, tricks=[1])
    assert (game.outcome["total"], game.outcome["detail"]) == (6, "In a heartbeat.")
    assert game.action(after)["tally"]["total"] == 3


def test_the_player_picks_which_enhancements_apply(game):
    game.edit(enhancements=[{"name": "Picks", "skill": "Larceny"}, {"name": "Fog", "value": 2}])
    assert game.action(game.roll("8"))["tally"]["enhancement"] == 1
    action = game.call()
    assert game.ana.refused("action.roll", action=action, enhancements=["Luck"]).code == "not_found"
    game.ana("action.roll", action=action, enhancements=["Fog"], double_nines=True, bonus_dice=1, dice=[9, 2])
    assert game.action(action)["tally"]["total"] == 4


def test_each_of_several_complications_is_bought_off_whole(game):
    action = game.roll("10 10", 1, 2, 2)
    game.ana("action.place", action=action, on="complication:1")
    assert game.ana.refused("action.place", action=action, on="complication:0").code == "out_of_range"
    game.take("Finish as placed")
    assert (game.outcome["outcome"], game.outcome["detail"]) == (
        "consequence",
        "Bought off “trouble 1”. Suffers “trouble 0”.",
    )


def test_hits_are_placed_on_fixed_and_ranged_tricks_and_lifted_again(game):
    game.guide("rules.configure", tricks=[{"name": "Fixed", "cost": 2}])
    game.edit(tricks=[{"name": "Ranged", "cost": 2, "most": 3}])
    action = game.roll("10 10 10 8")
    for on in "trick:0", "trick:1", "trick:1", "bolster":
        game.ana("action.place", action=action, on=on)
    assert (game.action(action)["spending"]["tricks"], game.action(action)["tally"]["spare"]) == ([2, 3], 0)
    for on in "trick:1", "trick:1":
        game.ana("action.place", action=action, on=on, lift=True)
    assert game.ana.refused("action.commit", action=action, tricks=[1]).code == "out_of_range"
    game.take("Bolster 4")
    assert game.outcome["detail"] == "Fixed and Bolster 4."


def test_a_roll_commits_unasked_only_when_no_choice_exists(game):
    assert game.action(game.roll("8"))
    game.set_pool(0)
    assert game.action(game.roll("10"))
    assert game.action(game.roll("1", 1, 1))
    assert game.action(game.roll("8")) is None
    assert game.action(game.roll("1")) is None
    assert [entry["outcome"] for entry in game.public.entries("outcome")] == ["success", "failure"]


def test_a_routine_roll_takes_two_urgent_offers(game):
    game.call(bonus_dice=1)
    assert not [offer for player in (game.ben, game.guide) for offer in player.offers() if offer["urgent"]]
    for dice in [10, 8], []:
        offer = next(offer for offer in game.ana.offers() if offer["urgent"])
        game.ana(offer["type"], dice=dice, **offer["args"])
    assert game.outcome["outcome"] == "success"


def test_the_storyguide_is_asked_what_a_failure_changes(game):
    action = game.roll("1", label="Pick the lock")
    game.take("Accept the failure")
    game.guide("twist.tell", twist=action, text="The door opens from inside.")
    assert game.public.entries("twist")[0]["said"] == "The door opens from inside."
    assert not game.guide.documents("twist")


def test_one_call_goes_to_many_and_each_rolls_their_own_pool(game):
    game.edit(skills={"Larceny": 2})
    ogre = game.npc(pools={"Smash": 8, "Larceny": 2})
    game.guide("action.call", characters=[game.vera, game.bram, ogre], skill="Larceny", attribute="cunning")
    labels = [offer["label"] for offer in game.guide.offers("action.roll") if "faces" not in offer["fields"]]
    assert labels == ["Roll 3 dice", "Roll 1 die", "Roll 2 dice"]
    assert game.ana.refused("action.roll", action=game.ana.documents("action")[1]["id"]).code == "forbidden"


@pytest.mark.parametrize(("accept", "reading"), [(True, "Pilot + Might"), (False, "Larceny + Cunning")])
def test_a_player_suggests_another_pair(game, accept, reading):
    action = game.call()
    game.ana("action.suggest", action=action, skill="Pilot", attribute="might")
    assert game.ana.refused("action.answer", action=action, accept=True).code == "forbidden"
    game.guide("action.answer", action=action, accept=accept)
    assert game.action(action)["reading"] == reading


def test_skills_are_editable_per_room(game):
    call = {"characters": [game.vera], "skill": "Fishing", "attribute": "resolve"}
    assert game.guide.refused("action.call", **call).code == "not_found"
    assert game.guide.refused("rules.configure", skills=["Fishing", "fishing "]).code == "malformed"
    game.guide("rules.configure", skills=["Fishing"])
    assert game.action(game.guide("action.call", **call)["action"])["reading"] == "Fishing + Resolve"


def test_a_character_has_at_most_five_rolls_in_play(game):
    for _ in range(5):
        game.call()
    assert game.ana.refused("action.start", character=game.vera, attribute="might").code == "room_full"


def test_one_call_is_one_line_unless_it_is_secret(game):
    for secret in False, True:
        game.guide("action.call", characters=[game.vera, game.bram], attribute="might", secret=secret)
    assert [entry["text"] for entry in game.ana.entries()[-2:]] == [
        "Gem asks Vera and Bram for Might, difficulty 1.",
        "Gem asks Vera for Might, difficulty 1.",
    ]


def test_several_unnamed_complications_can_be_told_apart(game):
    call = {"characters": [game.vera], "attribute": "might", "complications": [{"rating": 1}, {"rating": 1}]}
    game.ana("action.roll", action=game.guide("action.call", **call)["action"], dice=[10])
    game.take("Buy off “Complication B”")
    assert game.outcome["detail"] == "Bought off “Complication B”. Suffers “Complication A”."


def test_a_rescue_is_offered_only_while_the_roll_is_failing(game):
    action = game.roll("8", 2)
    assert "Rescue" in [offer["label"] for offer in game.ana.offers("action.spend")]
    game.ana("action.spend", action=action, momentum=1)
    assert [offer["label"] for offer in game.ana.offers("action.spend")] == ["+1 hit", "Take back a hit"]
