import pytest


def advantage(arena, value, name="Gift", **more):
    return {"name": name, "arena": arena, "value": value, **more}


def facing(game, arena, theirs, mine=0, kind="quick", my_arena=None, **fields):
    game.edit(advantages=[advantage(my_arena or arena, mine)] * bool(mine))
    return {"opponent": game.npc(kind, advantages=[advantage(arena, theirs)] * bool(theirs), **fields), "arena": arena}


def test_enhancement_from_advantage_ignores_the_limits(game):
    bonuses = [{"name": "gear", "value": 3}, {"name": "ally", "value": 3}]
    tally = game.action(game.roll("8 2", 7, bonuses=bonuses, against=facing(game, "speed", 0, 1)))["tally"]
    assert (tally["total"], tally["outcome"], tally["spare"]) == (8, "success", 1)


def test_enhancement_from_advantage_still_needs_a_hit(game):
    assert game.action(game.roll("7", against=facing(game, "power", 0, 2)))["tally"]["total"] == 0


@pytest.mark.parametrize("arena", ["durability", "intellect", "power", "social", "speed"])
def test_only_the_difference_counts_and_being_behind_adds_difficulty(game, arena):
    action = game.action(game.call(2, against=facing(game, arena, 5, 3)))
    assert (action["difficulty"], action["advantage"]) == (4, 0)


def test_advantage_counts_only_in_its_arena(game):
    assert game.action(game.call(against=facing(game, "speed", 0, 2, my_arena="social")))["advantage"] == 0


def test_one_source_counts_with_all_that_stack(game):
    against = facing(game, "social", 2)
    game.edit(
        advantages=[
            advantage("social", 3),
            advantage("social", 1, "Speech"),
            advantage("social", 1, "Crown", stacks=True),
        ]
    )
    assert game.action(game.call(against=against))["opposition"]["gap"] == 2
    assert game.action(game.call(against=against | {"advantage": "Speech"}))["opposition"]["gap"] == 0


def test_durability_adds_twice_its_lead_to_defense(game):
    action = game.roll("10 8 7 5", against=facing(game, "durability", 1) | {"contest": "attack"})
    game.ana("action.commit", action=action)
    assert (game.outcome["total"], game.outcome["difficulty"], game.outcome["outcome"]) == (3, 3, "success")


def test_in_an_attack_power_meets_durability(game):
    against = facing(game, "durability", 1, 2, my_arena="power", defense=3) | {"contest": "attack"}
    action = game.action(game.call(against=against))
    assert (action["difficulty"], action["advantage"]) == (3, 2)


@pytest.mark.parametrize(("a_point", "resisted", "spare"), [(2, 4, 0), (1, 3, 1)])
def test_the_resisting_side_rolls_first_and_the_actor_wins_ties(game, a_point, resisted, spare):
    game.guide("rules.configure", opposed_enhancement=a_point)
    against = facing(game, "social", 2, 1, pools={"Integrity": 3}) | {
        "contest": "opposed",
        "resist": {"pool": "Integrity"},
    }
    action = game.call(against=against, bonus_dice=3)
    assert game.ana.refused("action.roll", action=action).code == "wrong_phase"
    game.guide("action.roll", action=game.action(action)["partner"], dice=[8, 8, 7])
    game.ana("action.roll", action=action, dice=[10, 9, 8, 4])
    action = game.action(action)
    assert (action["difficulty"], action["tally"]["outcome"], action["tally"]["spare"]) == (resisted, "success", spare)


def test_a_resisting_total_is_at_least_one_and_earns_nothing(game):
    action = game.call(against={"opponent": game.bram, "contest": "opposed", "resist": {"attribute": "resolve"}})
    game.ben("action.roll", action=game.action(action)["partner"], dice=[1])
    assert (game.action(action)["difficulty"], game.pool) == (1, 2)


def test_voiding_one_side_of_an_opposed_action_withdraws_both(game):
    action = game.call(against={"opponent": game.bram, "contest": "opposed", "resist": {"attribute": "resolve"}})
    resistance = game.action(action)["partner"]
    game.ben("action.roll", action=resistance, dice=[8])
    game.ben("action.spend", action=resistance, momentum=1)
    game.guide("action.void", action=action)
    assert (game.guide.documents("action"), game.pool) == ([], 2)


def test_integrity_is_the_difficulty_when_nobody_rolls_to_resist(game):
    against = facing(game, "social", 0, integrity=3) | {"contest": "opposed"}
    assert game.action(game.call(against=against))["difficulty"] == 3


def test_a_lead_of_three_is_phenomenal_with_any_tricks_once_and_no_bolster(game):
    action = game.call(5, 2, against=facing(game, "speed", 0, 3, "set_piece"))
    assert game.ana.refused("action.commit", action=action, bolster=1).code == "forbidden"
    for on in "trick:0", "trick:1", "trick:2":
        game.ana("action.place", action=action, on=on)
    assert game.ana.refused("action.place", action=action, on="trick:2").code == "already_done"
    game.take("Finish as placed")
    assert (game.outcome["outcome"], game.outcome["roll"], game.public.entries("roll")) == ("phenomenal", None, [])


def test_three_behind_fails_with_no_momentum_and_no_rescue(game):
    assert game.action(game.call(1, 1, against=facing(game, "speed", 3))) is None
    assert (game.outcome["outcome"], game.pool, game.public.entries("roll")) == ("failure", 2, [])


def test_a_set_piece_never_rolls(game):
    assert game.guide.refused("action.call", characters=[game.npc("set_piece")]).code == "forbidden"
