import pytest


def test_a_session_starts_with_a_point_for_each_person_whatever_was_left(eve):
    eve.ana("character.adopt", ready_made="pell")
    eve.set_pool(9)
    eve.guide("session.start")
    assert (eve.pool, eve.ledger[-1]["change"]) == (2, -7)
    eve.guide("rules.configure", storyguide_counts=True)
    eve.guide("session.start", players=5)
    assert eve.pool == 6


def test_the_storyguide_is_offered_a_point_for_a_latecomer_once(eve):
    eve.guide("session.start", absent=[eve.ben.seat])
    cy = eve.table.seat("Cy")
    assert eve.pool == 1
    assert eve.guide.offers("session.count")[0]["fields"]["seat"]["options"] == [eve.ben.seat, cy.seat]
    eve.guide("session.count", seat=cy.seat)
    eve.guide("session.count", seat=eve.ben.seat, add=False)
    assert eve.guide.refused("session.count", seat=cy.seat).code == "already_done"
    assert eve.pool == 2


def test_start_session_twice_starts_one(eve):
    eve.guide("session.start", number=2)
    assert eve.guide.refused("session.start", number=2).code == "too_late"


@pytest.mark.parametrize(("fate", "outcomes"), [("commit", 1), ("void", 0)])
def test_start_session_with_rolls_open_is_confirmed_first_and_undo_restores_the_pool(eve, fate, outcomes):
    eve.set_pool(7)
    action, _ = eve.roll("8", 3), eve.call()
    eve.ana("action.spend", action=action, momentum=1)
    assert eve.guide.refused("session.start").code == "wrong_phase"
    eve.guide("session.start", open_rolls=fate)
    assert (eve.pool, eve.guide.documents("action"), len(eve.public.entries("outcome"))) == (2, [], outcomes)
    eve.guide.undo()
    assert (eve.pool, eve.action(action)["spending"]["momentum"]) == (6, 1)


def test_gains_are_paid_on_commit(eve):
    eve.roll("1")
    assert eve.pool == 2
    eve.take("Accept the failure")
    assert eve.ledger[-1]["text"] == "Momentum +1, now 3. Vera: failure (Larceny + Cunning)."


@pytest.mark.parametrize("terms", [{"difficulty": None}, {"no_momentum": True}])
def test_a_roll_with_no_difficulty_or_marked_no_momentum_pays_nothing(eve, terms):
    action = eve.roll("1", **terms)
    if eve.action(action):
        eve.ana("action.commit", action=action)
    assert (len(eve.public.entries("outcome")), eve.pool) == (1, 2)
    assert eve.ana.refused("action.commit", action=eve.roll("10", **terms), bolster=1).code == "forbidden"


def test_a_quick_character_neither_earns_nor_spends(eve):
    action = eve.roll("8", 3, 1, who=eve.npc(pools={"Smash": 1}))
    for spend in {"momentum": 1}, {"rescue": True}:
        assert eve.guide.refused("action.spend", action=action, **spend).code == "forbidden"
    eve.guide("action.commit", action=action, disaster=True)
    assert eve.pool == 2


def test_a_fact_holds_its_point_and_becomes_a_card_if_approved(eve):
    request = eve.ana("fact.propose", text="The goat is my uncle")["request"]
    assert (eve.pool, eve.public.documents("card")) == (1, [])
    assert eve.ana.refused("fact.approve", request=request).code == "forbidden"
    eve.guide("fact.approve", request=request)
    [card] = eve.public.documents("card")
    assert (eve.pool, card["kind"], card["title"]) == (1, "fact", "The goat is my uncle")


def test_a_refused_fact_releases_its_point_and_never_goes_public(eve):
    eve.table.plant("uncle", eve.guide, eve.ana, eve.ben)
    request = eve.ana("fact.propose", text="The goat is my uncle")["request"]
    assert eve.ben.refused("request.refund", request=request).code == "forbidden"
    eve.guide("request.refund", request=request)
    assert eve.pool == 2


def test_a_point_held_in_an_earlier_session_is_not_released_into_this_one(eve):
    request = eve.ana("fact.propose", text="Old news")["request"]
    eve.guide("session.start")
    eve.guide("request.refund", request=request)
    assert eve.pool == 2
    assert eve.ana.entries()[-1]["text"] == "Ana’s fact was declined. Its point was from an earlier session."


def test_evidence_is_supplied_or_refunded(eve):
    first, second = (eve.ana("evidence.request", text="Who was here?")["request"] for _ in range(2))
    assert eve.ben.refused("evidence.request").code == "not_enough_momentum"
    eve.guide("evidence.supply", request=first, title="A wet glove")
    eve.guide("request.refund", request=second)
    assert (eve.pool, [card["kind"] for card in eve.public.documents("card")]) == (1, ["evidence"])


@pytest.mark.parametrize(
    ("art", "after"),
    [
        ({"cost": 2}, 0),
        ({"cost": 3}, None),
        ({"grant": 2}, 4),
        ({"at_least": 2}, 2),
        ({"at_least": 3}, None),
        ({"below": 3}, 2),
        ({"below": 2}, None),
    ],
)
def test_an_art_may_cost_grant_or_need_momentum(eve, art, after):
    eve.edit(arts=[{"name": "Gale", **art}])
    if after is None:
        assert not eve.ana.offers("art.use")
        assert "pool holds 2" in eve.ana.refused("art.use", character=eve.vera, art="Gale").message
    else:
        eve.ana("art.use", character=eve.vera, art="Gale")
        assert (eve.pool, eve.public.entries("art")[0]["art"]) == (after, "Gale")


def test_the_table_overrules_the_text_and_the_ledger_says_so(eve):
    assert eve.guide.refused("momentum.adjust", pool=5, reason=" ").code == "empty_text"
    assert eve.ana.refused("momentum.adjust", pool=5, reason="mine").code == "forbidden"
    eve.guide("momentum.adjust", pool=5, reason="a fine speech")
    assert eve.ledger[-1]["text"] == "Momentum +3, now 5. Gem: a fine speech."


def test_of_two_players_spending_the_last_momentum_the_first_wins(eve):
    _, late = eve.roll("1"), eve.roll("1", who=eve.bram)
    rescue = eve.ways(eve.ben)["Rescue it"]["args"]
    eve.take("Rescue it")
    refusal = eve.ben.refused("action.commit", **rescue)
    assert (refusal.code, "Vera" in refusal.message, eve.action(late)["phase"]) == ("not_enough_momentum", True, "open")


def test_a_rescue_in_place_of_enhancement_is_told_who_took_the_last_point(eve):
    action = eve.roll("8 2", 6)
    eve.ana("action.spend", action=action, momentum=1)
    eve.ben("evidence.request")
    refusal = eve.ana.refused("action.spend", action=action, rescue=True)
    assert refusal.message == "Ben spent Momentum first. That takes 1, and the pool holds 0."
    assert eve.action(action)["spending"]["momentum"] == 1
