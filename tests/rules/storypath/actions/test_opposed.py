"""An opposed action is voided with both its sides, however far each has come."""

import pytest


def resisted(eve, **terms):
    """Vera's call, once Bram has resisted with 2 hits, one of them from Momentum; and his outcome."""
    action = eve.call(against={"opponent": eve.bram, "contest": "opposed", "resist": {"attribute": "resolve"}}, **terms)
    resistance = eve.action(action)["partner"]
    eve.ben("action.roll", action=resistance, dice=[8])
    return action, eve.ben("action.commit", action=resistance, momentum=1)["outcome"]


def standing(eve):
    return [entry["text"] for entry in eve.guide.entries("roll") + eve.guide.entries("outcome") if not entry["struck"]]


@pytest.mark.parametrize("side", ["actor", "resister"])
@pytest.mark.parametrize("phase", ["called", "open", "committed"])
def test_voiding_either_side_after_the_resistance_is_committed_voids_both(eve, side, phase):
    action, resistance = resisted(eve)
    if phase != "called":
        eve.ana("action.roll", action=action, dice=[8])
        eve.ana("action.spend", action=action, momentum=1)
    if phase == "committed":
        eve.ana("action.commit", action=action)
    before = standing(eve), eve.action(action), eve.pool
    if side == "actor" and phase != "committed":
        eve.guide("action.void", action=action)
    else:
        eve.guide("outcome.void", entry=eve.outcome["id"] if side == "actor" else resistance)
    assert (standing(eve), eve.action(action), eve.pool) == ([], None, 2)
    eve.guide.undo()
    assert (standing(eve), eve.action(action), eve.pool) == before


def test_a_difficulty_that_the_storyguide_has_replaced_no_longer_rests_on_the_resistance(eve):
    action, resistance = resisted(eve)
    eve.guide("action.amend", action=action, difficulty=3)
    eve.guide("outcome.void", entry=resistance)
    assert eve.action(action)["difficulty"] == 3


def test_retiring_the_actor_leaves_a_committed_resistance_standing(eve):
    resisted(eve)
    eve.ana("character.retire", character=eve.vera)
    assert len(standing(eve)) == 2


def test_a_secret_actors_commit_does_not_show_on_a_revealed_resistance(eve):
    action, resistance = resisted(eve, secret=True)
    before = eve.public.entries()
    eve.ana("action.roll", action=action, dice=[10])
    outcome = eve.ana("action.commit", action=action)["outcome"] if eve.action(action) else eve.outcome["id"]
    assert eve.public.entries() == before
    eve.ana("outcome.reveal", entry=outcome)
    eve.guide("outcome.void", entry=resistance)
    assert standing(eve) == []


def failed(eve, action):
    eve.ana("action.roll", action=action, dice=[1])
    return eve.ana("action.commit", action=action)["outcome"] if eve.action(action) else eve.outcome["id"]


def test_a_secret_action_goes_with_its_resistance_and_neither_names_the_other(eve):
    action, resistance = resisted(eve, secret=True)
    outcome = failed(eve, action)
    assert str(outcome) not in str(eve.ben.entries())
    eve.guide("outcome.void", entry=resistance)
    assert standing(eve) == []


@pytest.mark.parametrize("side", ["actor", "resister"])
def test_the_pool_after_a_void_is_the_same_whichever_side_is_named(eve, side):
    action, resistance = resisted(eve)
    outcome = failed(eve, action)
    eve.guide("momentum.adjust", pool=0, reason="All spent")
    eve.guide("outcome.void", entry=outcome if side == "actor" else resistance)
    assert eve.pool == 0


def test_a_new_session_that_voids_open_rolls_voids_their_resistance(eve):
    resisted(eve)
    eve.guide("session.start", open_rolls="void")
    assert standing(eve) == []


def test_a_secret_failure_asks_what_changes_when_it_is_revealed_after_its_character_has_gone(eve):
    outcome = failed(eve, eve.call(secret=True))
    eve.ana("character.retire", character=eve.vera)
    eve.guide("outcome.reveal", entry=outcome)
    assert len(eve.guide.documents("twist")) == 1
