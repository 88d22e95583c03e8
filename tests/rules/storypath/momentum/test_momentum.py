import pytest


def test_a_session_starts_with_a_point_for_each_person_whatever_was_left(game):
    game.ana("character.adopt", ready_made="pell")
    game.set_pool(9)
    game.guide("session.start")
    assert (game.pool, game.ledger[-1]["change"]) == (2, -7)
    game.guide("rules.configure", storyguide_counts=True)
    game.guide("session.start", players=5)
    assert game.pool == 6


def test_the_storyguide_is_offered_a_point_for_a_latecomer_once(game):
    game.guide("session.start", absent=[game.ben.seat])
    cy = game.table.seat("Cy")
    assert game.pool == 1
    assert game.guide.offers("session.count")[0]["fields"]["seat"]["options"] == [game.ben.seat, cy.seat]
    game.guide("session.count", seat=cy.seat)
    game.guide("session.count", seat=game.ben.seat, add=False)
    assert game.guide.refused("session.count", seat=cy.seat).code == "already_done"
    assert game.pool == 2


def test_start_session_twice_starts_one(game):
    game.guide("session.start", number=2)
    assert game.guide.refused("session.start", number=2).code == "too_late"


@pytest.mark.parametrize(("fate", "outcomes"), [("commit", 1), ("void", 0)])
def test_start_session_with_rolls_open_is_confirmed_first_and_undo_restores_the_pool(game, fate, outcomes):
    game.set_pool(7)
    action, _ = game.roll("8", 3), game.call()
    game.ana("action.spend", action=action, momentum=1)
    assert game.guide.refused("session.start").code == "wrong_phase"
    game.guide("session.start", open_rolls=fate)
    assert (game.pool, game.guide.documents("action"), len(game.public.entries("outcome"))) == (2, [], outcomes)
    game.guide.undo()
    assert (game.pool, game.action(action)["spending"]["momentum"]) == (6, 1)


def test_gains_are_paid_on_commit(game):
    game.roll("1")
    assert game.pool == 2
    game.take("Accept the failure")
    assert game.ledger[-1]["text"] == "Momentum +1, now 3. Vera: failure (Larceny + Cunning)."


@pytest.mark.parametrize("terms", [{"difficulty": None}, {"no_momentum": True}])
def test_a_roll_with_no_difficulty_or_marked_no_momentum_pays_nothing(game, terms):
    action = game.roll("1", **terms)
    if game.action(action):
        game.ana("action.commit", action=action)
    assert (len(game.public.entries("outcome")), game.pool) == (1, 2)
    assert game.ana.refused("action.commit", action=game.roll("10", **terms), bolster=1).code == "forbidden"


def test_a_quick_character_neither_earns_nor_spends(game):
    action = game.roll("8", 3, 1, who=game.npc(pools={"Smash": 1}))
    for spend in {"momentum": 1}, {"rescue": True}:
        assert game.guide.refused("action.spend", action=action, **spend).code == "forbidden"
    game.guide("action.commit", action=action, disaster=True)
    assert game.pool == 2


def test_a_fact_holds_its_point_and_becomes_a_card_if_approved(game):
    request = game.ana("fact.propose", text="The goat is my uncle")["request"]
    assert (game.pool, game.public.documents("card")) == (1, [])
    assert game.ana.refused("fact.approve", request=request).code == "forbidden"
    game.guide("fact.approve", request=request)
    [card] = game.public.documents("card")
    assert (game.pool, card["kind"], card["title"]) == (1, "fact", "The goat is my uncle")


def test_a_refused_fact_releases_its_point_and_never_goes_public(game):
    game.table.plant("uncle", game.guide, game.ana, game.ben)
    request = game.ana("fact.propose", text="The goat is my uncle")["request"]
    assert game.ben.refused("request.refund", request=request).code == "forbidden"
    game.guide("request.refund", request=request)
    assert game.pool == 2


def test_a_point_held_in_an_earlier_session_is_not_released_into_this_one(game):
    request = game.ana("fact.propose", text="Old news")["request"]
    game.guide("session.start")
    game.guide("request.refund", request=request)
    assert game.pool == 2
    assert game.ana.entries()[-1]["text"] == "Ana’s fact was declined. Its point was from an earlier session."


def test_evidence_is_supplied_or_refunded(game):
    first, second = (game.ana("evidence.request", text="Who was here?")["request"] for _ in range(2))
    assert game.ben.refused("evidence.request").code == "not_enough_momentum"
    game.guide("evidence.supply", request=first, title="A wet glove")
    game.guide("request.refund", request=second)
    assert (game.pool, [card["kind"] for card in game.public.documents("card")]) == (1, ["evidence"])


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
def test_an_art_may_cost_grant_or_need_momentum(game, art, after):
    game.edit(arts=[{"name": "Gale", **art}])
    if after is None:
        assert not game.ana.offers("art.use")
        assert "pool holds 2" in game.ana.refused("art.use", character=game.vera, art="Gale").message
    else:
        game.ana("art.use", character=game.vera, art="Gale")
        assert (game.pool, game.public.entries("art")[0]["art"]) == (after, "Gale")


def test_the_table_overrules_the_text_and_the_ledger_says_so(game):
    assert game.guide.refused("momentum.adjust", pool=5, reason=" ").code == "empty_text"
    assert game.ana.refused("momentum.adjust", pool=5, reason="mine").code == "forbidden"
    game.guide("momentum.adjust", pool=5, reason="a fine speech")
    assert game.ledger[-1]["text"] == "Momentum +3, now 5. Gem: a fine speech."


def test_of_two_players_spending_the_last_momentum_the_first_wins(game):
    _, late = game.roll("1"), game.roll("1", who=game.bram)
    rescue = game.ways(game.ben)["Rescue it"]["args"]
    game.take("Rescue it")
    refusal = game.ben.refused("action.commit", **rescue)
    assert (refusal.code, game.action(late)["phase"]) == ("not_enough_momentum", "open")
    assert "Vera" in refusal.message


def test_a_rescue_in_place_of_enhancement_is_told_who_took_the_last_point(game):
    action = game.roll("8 2", 6)
    game.ana("action.spend", action=action, momentum=1)
    game.ben("evidence.request")
    refusal = game.ana.refused("action.spend", action=action, rescue=True)
    assert refusal.message == "Ben spent Momentum first. That takes 1, and the pool holds 0."
    assert game.action(action)["spending"]["momentum"] == 1
