import pytest


def bonuses(**values):
    return [{"name": name, "value": value} for name, value in values.items()]


@pytest.mark.parametrize(("highest_only", "total", "outcome"), [(True, 6, "failure"), (False, 8, "success")])
def test_worked_case_of_gear_an_ally_and_advantage(game, highest_only, total, outcome):
    game.guide("rules.configure", highest_only=highest_only)
    game.edit(advantages=[{"name": "Fleet", "arena": "speed"}])
    against = {"opponent": game.npc(), "arena": "speed"}
    game.ana("action.commit", action=game.roll("8 2", 7, bonuses=bonuses(gear=3, ally=3), against=against))
    assert (game.outcome["total"], game.outcome["outcome"], game.pool) == (total, outcome, 2 + highest_only)


def test_momentum_must_pass_the_highest_source(game):
    game.guide("rules.configure", highest_only=True)
    game.set_pool(5)
    action = game.roll("8", 4, gear=2)
    assert game.ana.refused("action.spend", action=action, momentum=2).code == "house_rule"
    [more] = [offer for offer in game.ana.offers("action.spend") if offer["label"] == "+1 hit"]
    assert (more["cost"], more["args"]["momentum"]) == (3, 3)
    assert "Push through" not in game.ways(), "a rescue is cheaper"
    game.ana("action.spend", action=action, momentum_by=1)
    assert (game.action(action)["tally"]["total"], game.pool) == (4, 2)
    game.ana("action.spend", action=action, momentum_by=-1)
    assert (game.action(action)["tally"]["total"], game.pool) == (3, 5)


def test_a_bond_stacks_on_the_highest_source_up_to_the_total_limit(game):
    game.guide("rules.configure", highest_only=True)
    game.edit(bonds=[{"name": "Marla", "rating": 3}])
    for gear, enhancement in ((1, 4), (3, 5)):
        action = game.call(1, bonuses=bonuses(gear=gear, ally=1))
        game.ana("action.roll", action=action, switches={"Marla": True}, dice=[8])
        assert game.action(action)["tally"]["enhancement"] == enhancement


@pytest.mark.parametrize("gear", range(4))
@pytest.mark.parametrize("difficulty", [None, 1, 3, 4])
def test_no_offer_spends_momentum_for_nothing(game, gear, difficulty):
    game.guide("rules.configure", highest_only=True)
    game.set_pool(6)
    game.roll("8", difficulty, *([1] if difficulty else []), gear=gear)
    spends = [offer["args"].get("momentum") for offer in game.ana.offers() if offer["type"].startswith("action.")]
    assert {spend for spend in spends if spend} <= set(range(gear + 1, 4))
    assert (gear + 1 in spends) == (gear < 3)


@pytest.mark.parametrize(
    ("faces", "result", "curse", "pool"),
    [
        ("8 3 6 4 2", "Cruel failure", "cruel", 3),
        ("8 3 9 4 2", "Wicked success", "wicked", 2),
        ("7 3 9 8 2", "Success", None, 2),
    ],
)
def test_worked_cases_of_curse_dice(game, faces, result, curse, pool):
    game.guide("rules.configure", curse_dice=True)
    game.edit(curse_dice=2)
    game.ana("action.commit", action=game.roll(faces, 2))
    assert (game.outcome["result"], game.outcome["curse"], game.pool) == (result, curse, pool)
    assert [die.get("cursed", False) for die in game.public.entries("roll")[-1]["dice"]] == [True] * 2 + [False] * 3
    assert game.ana.document(f"character:{game.vera}")["curse_dice"] == 2


def test_curse_dice_never_enlarge_a_pool_and_need_the_house_rule(game):
    game.edit(curse_dice=5)
    assert game.action(game.roll("8 8", 1))["throw"]["curse_dice"] == 0
    game.guide("rules.configure", curse_dice=True)
    assert game.action(game.roll("8 8", 1))["throw"]["curse_dice"] == 2


def test_entanglement_limits_curse_dice_and_a_session_starts_with_one(game):
    def held(character):
        return game.ana.document(f"character:{character}")["curse_dice"]

    for entanglement, most in ((4, 9), (3, 7), (2, 7), (1, 5)):
        game.edit(entanglement=entanglement, curse_dice_by=20)
        assert held(game.vera) == most
    assert game.ana.refused("character.edit", character=game.vera, curse_dice=6).code == "out_of_range"
    game.guide("session.start")
    assert held(game.bram) == 0
    game.guide("rules.configure", curse_dice=True)
    game.guide("session.start")
    assert (held(game.vera), held(game.bram)) == (5, 1)
