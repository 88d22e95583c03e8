import pytest


def advantage(arena, value, name="Gift", **more):
    return {"name": name, "arena": arena, "value": value, **more}


def facing(eve, arena, theirs, mine=0, kind="quick", my_arena=None, **fields):
    eve.edit(advantages=[advantage(my_arena or arena, mine)] * bool(mine))
    return {"opponent": eve.npc(kind, advantages=[advantage(arena, theirs)] * bool(theirs), **fields), "arena": arena}


def test_enhancement_from_advantage_ignores_the_limits(eve):
    bonuses = [{"name": "gear", "value": 3}, {"name": "ally", "value": 3}]
    tally = eve.action(eve.roll("8 2", 7, bonuses=bonuses, against=facing(eve, "speed", 0, 1)))["tally"]
    assert (tally["total"], tally["outcome"], tally["spare"]) == (8, "success", 1)


def test_enhancement_from_advantage_still_needs_a_hit(eve):
    assert eve.action(eve.roll("7", against=facing(eve, "power", 0, 2)))["tally"]["total"] == 0


@pytest.mark.parametrize("arena", ["durability", "intellect", "power", "social", "speed"])
def test_only_the_difference_counts_and_being_behind_adds_difficulty(eve, arena):
    action = eve.action(eve.call(2, against=facing(eve, arena, 5, 3)))
    assert (action["difficulty"], action["advantage"]) == (4, 0)


def test_advantage_counts_only_in_its_arena(eve):
    assert eve.action(eve.call(against=facing(eve, "speed", 0, 2, my_arena="social")))["advantage"] == 0


def test_one_source_counts_with_all_that_stack(eve):
    against = facing(eve, "social", 2)
    eve.edit(
        advantages=[
            advantage("social", 3),
            advantage("social", 1, "Speech"),
            advantage("social", 1, "Crown", stacks=True),
        ]
    )
    assert eve.action(eve.call(against=against))["opposition"]["gap"] == 2
    assert eve.action(eve.call(against=against | {"advantage": "Speech"}))["opposition"]["gap"] == 0


def test_durability_adds_twice_its_lead_to_defense(eve):
    action = eve.roll("10 8 7 5", against=facing(eve, "durability", 1) | {"contest": "attack"})
    eve.ana("action.commit", action=action)
    assert (eve.outcome["total"], eve.outcome["difficulty"], eve.outcome["outcome"]) == (3, 3, "success")


def test_in_an_attack_power_meets_durability(eve):
    against = facing(eve, "durability", 1, 2, my_arena="power", defense=3) | {"contest": "attack"}
    action = eve.action(eve.call(against=against))
    assert (action["difficulty"], action["advantage"]) == (3, 2)


@pytest.mark.parametrize(("a_point", "resisted", "spare"), [(2, 4, 0), (1, 3, 1)])
def test_the_resisting_side_rolls_first_and_the_actor_wins_ties(eve, a_point, resisted, spare):
    eve.guide("rules.configure", opposed_enhancement=a_point)
    against = facing(eve, "social", 2, 1, pools={"Integrity": 3}) | {
        "contest": "opposed",
        "resist": {"pool": "Integrity"},
    }
    action = eve.call(against=against, bonus_dice=3)
    assert eve.ana.refused("action.roll", action=action).code == "wrong_phase"
    eve.guide("action.roll", action=eve.action(action)["partner"], dice=[8, 8, 7])
    eve.ana("action.roll", action=action, dice=[10, 9, 8, 4])
    action = eve.action(action)
    assert (action["difficulty"], action["tally"]["outcome"], action["tally"]["spare"]) == (resisted, "success", spare)


def test_a_resisting_total_is_at_least_one_and_earns_nothing(eve):
    action = eve.call(against={"opponent": eve.bram, "contest": "opposed", "resist": {"attribute": "resolve"}})
    eve.ben("action.roll", action=eve.action(action)["partner"], dice=[1])
    assert (eve.action(action)["difficulty"], eve.pool) == (1, 2)


def test_voiding_one_side_of_an_opposed_action_withdraws_both(eve):
    action = eve.call(against={"opponent": eve.bram, "contest": "opposed", "resist": {"attribute": "resolve"}})
    resistance = eve.action(action)["partner"]
    eve.ben("action.roll", action=resistance, dice=[8])
    eve.ben("action.spend", action=resistance, momentum=1)
    eve.guide("action.void", action=action)
    assert (eve.guide.documents("action"), eve.pool) == ([], 2)


def test_integrity_is_the_difficulty_when_nobody_rolls_to_resist(eve):
    against = facing(eve, "social", 0, integrity=3) | {"contest": "opposed"}
    assert eve.action(eve.call(against=against))["difficulty"] == 3


def test_a_lead_of_three_is_phenomenal_with_any_tricks_once_and_no_bolster(eve):
    action = eve.call(5, 2, against=facing(eve, "speed", 0, 3, "set_piece"))
    assert eve.ana.refused("action.commit", action=action, bolster=1).code == "forbidden"
    for on in "trick:0", "trick:1", "trick:2":
        eve.ana("action.place", action=action, on=on)
    assert eve.ana.refused("action.place", action=action, on="trick:2").code == "already_done"
    eve.take("Finish as placed")
    assert (eve.outcome["outcome"], eve.outcome["roll"], eve.public.entries("roll")) == ("phenomenal", None, [])


def test_three_behind_fails_with_no_momentum_and_no_rescue(eve):
    assert eve.action(eve.call(1, 1, against=facing(eve, "speed", 3))) is None
    assert (eve.outcome["outcome"], eve.pool, eve.public.entries("roll")) == ("failure", 2, [])


def test_a_set_piece_never_rolls(eve):
    assert eve.guide.refused("action.call", characters=[eve.npc("set_piece")]).code == "forbidden"
