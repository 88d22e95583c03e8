"""An opposed action is voided with both its sides, however far each has come."""

import pytest


def resisted(game, **terms):
    """Vera's call, once Bram has resisted with 2 hits, one of them from Momentum; and his outcome."""
    against = {"opponent": game.bram, "contest": "opposed", "resist": {"attribute": "resolve"}}
    action = game.call(against=against, **terms)
    resistance = game.action(action)["partner"]
    game.ben("action.roll", action=resistance, dice=[8])
    return action, game.ben("action.commit", action=resistance, momentum=1)["outcome"]


def standing(game):
    entries = game.guide.entries("roll") + game.guide.entries("outcome")
    return [entry["text"] for entry in entries if not entry["struck"]]


@pytest.mark.parametrize("side", ["actor", "resister"])
@pytest.mark.parametrize("phase", ["called", "open", "committed"])
def test_voiding_either_side_after_the_resistance_is_committed_voids_both(game, side, phase):
    action, resistance = resisted(game)
    if phase != "called":
        game.ana("action.roll", action=action, dice=[8])
        game.ana("action.spend", action=action, momentum=1)
    if phase == "committed":
        game.ana("action.commit", action=action)
    before = standing(game), game.action(action), game.pool
    if side == "actor" and phase != "committed":
        game.guide("action.void", action=action)
    else:
        game.guide("outcome.void", entry=game.outcome["id"] if side == "actor" else resistance)
    assert (standing(game), game.action(action), game.pool) == ([], None, 2)
    game.guide.undo()
    assert (standing(game), game.action(action), game.pool) == before


def test_a_difficulty_that_the_storyguide_has_replaced_no_longer_rests_on_the_resistance(game):
    action, resistance = resisted(game)
    game.guide("action.amend", action=action, difficulty=3)
    game.guide("outcome.void", entry=resistance)
    assert game.action(action)["difficulty"] == 3


def test_retiring_the_actor_leaves_a_committed_resistance_standing(game):
    resisted(game)
    game.ana("character.retire", character=game.vera)
    assert len(standing(game)) == 2


def test_a_secret_actors_commit_does_not_show_on_a_revealed_resistance(game):
    action, resistance = resisted(game, secret=True)
    before = game.public.entries()
    game.ana("action.roll", action=action, dice=[10])
    outcome = game.ana("action.commit", action=action)["outcome"] if game.action(action) else game.outcome["id"]
    assert game.public.entries() == before
    game.ana("outcome.reveal", entry=outcome)
    game.guide("outcome.void", entry=resistance)
    assert standing(game) == []


def failed(game, action):
    game.ana("action.roll", action=action, dice=[1])
    return game.ana("action.commit", action=action)["outcome"] if game.action(action) else game.outcome["id"]


def test_a_secret_action_goes_with_its_resistance_and_neither_names_the_other(game):
    action, resistance = resisted(game, secret=True)
    outcome = failed(game, action)
    assert str(outcome) not in str(game.ben.entries())
    game.guide("outcome.void", entry=resistance)
    assert standing(game) == []


@pytest.mark.parametrize("side", ["actor", "resister"])
def test_the_pool_after_a_void_is_the_same_whichever_side_is_named(game, side):
    action, resistance = resisted(game)
    outcome = failed(game, action)
    game.guide("momentum.adjust", pool=0, reason="All spent")
    game.guide("outcome.void", entry=outcome if side == "actor" else resistance)
    assert game.pool == 0


def test_a_new_session_that_voids_open_rolls_voids_their_resistance(game):
    resisted(game)
    game.guide("session.start", open_rolls="void")
    assert standing(game) == []


def test_a_secret_failure_asks_what_changes_when_it_is_revealed_after_its_character_has_gone(game):
    outcome = failed(game, game.call(secret=True))
    game.ana("character.retire", character=game.vera)
    game.guide("outcome.reveal", entry=outcome)
    assert len(game.guide.documents("twist")) == 1
