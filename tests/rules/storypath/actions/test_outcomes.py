"""An outcome says in full what was bought and suffered, and leads back to its roll."""


def against(game, mine, theirs, contest):
    game.edit(advantages=[{"name": "Gift", "arena": "power", "value": mine}] * bool(mine))
    ogre = game.npc(advantages=[{"name": "Hide", "arena": "durability", "value": theirs}] * bool(theirs))
    return {"opponent": ogre, "arena": "power", "contest": contest}


def test_an_outcome_names_its_roll_its_terms_and_all_that_was_chosen(game):
    game.guide("rules.configure", tricks=[{"name": "Trip"}, {"name": "Shove", "most": 3}, {"name": "Unused"}])
    action = game.roll("10 10 10", 1, 1, 2, label="The lock")
    answer = game.ana("action.commit", action=action, momentum=1, buy_off=[0], tricks=[1, 2, 0], bolster=2)
    detail = "1 hit from Momentum. Bought off “trouble 0”. Suffers “trouble 1”. Trip, Shove 2 and Bolster 2."
    [roll] = game.public.entries("roll")
    expected = {
        "id": answer["outcome"],
        "text": f"Success with consequence for Vera: The lock, 7 against difficulty 1(1)(2). {detail}",
        "roll": roll["id"],
        "action": action,
        "character": game.vera,
        "seat": game.ana.seat,
        "name": "Vera",
        "label": "The lock",
        "detail": detail,
        "gain": 2,
        "spent": 1,
    }
    assert {field: game.outcome[field] for field in expected} == expected
    assert (game.ledger[-1]["change"], game.ledger[-1]["roll"]) == (2, roll["id"])
    assert "Bolster (The lock)" in game.ledger[-1]["text"]
    passage = game.table.room.entries[answer["outcome"]].passage()
    assert (passage.style, passage.speaker) == ("beat", "Vera")
    assert passage.text == f"The lock: success with consequence. {detail}"


def test_a_disaster_suffers_every_complication_and_asks_what_changes(game):
    game.ana("action.commit", action=game.roll("2", 1, 1, label="The lock"), disaster=True)
    assert game.outcome["detail"] == "Suffers “trouble 0”."
    assert "disaster (The lock)" in game.ledger[-1]["text"]
    assert [twist["result"] for twist in game.guide.documents("twist")] == ["Disaster"]


def test_a_rescue_says_so_and_asks_nothing(game):
    game.ana("action.commit", action=game.roll("2"), rescue=True)
    assert (game.outcome["detail"], game.guide.documents("twist")) == ("Rescued with Momentum.", [])


def test_a_count_of_hits_tells_the_dice_from_enhancement(game):
    game.ana("action.commit", action=game.roll("8", None, gear=2, label="Initiative"), momentum=0)
    assert game.outcome["text"] == "3 hits for Vera: Initiative. 1 from the dice, and 2 from Enhancement."


def test_an_attack_with_a_lead_of_three_deals_damage_without_dice(game):
    game.ana("action.commit", action=game.call(against=against(game, 3, 0, "attack"), label="Strike"))
    assert game.outcome["text"] == "Phenomenal success for Vera: Strike. Outclasses Ogre. The attack deals damage."


def test_an_attack_from_three_behind_deals_none(game):
    game.call(against=against(game, 0, 3, "attack"))
    assert game.outcome["detail"] == "Outclassed by Ogre."


def test_a_secret_roll_that_is_revealed_ends_in_the_open(game):
    action = game.roll("2", secret=True)
    game.ana("action.reveal", action=action)
    assert [roll["revealed"] for roll in game.public.entries("roll")] == [True]
    game.ana("action.commit", action=action)
    assert (game.outcome["audience"], game.pool) == ("public", 3)


def test_the_ledger_says_that_a_failure_earned_the_momentum(game):
    game.ana("action.commit", action=game.roll("2", label="The lock"))
    assert "failure (The lock)" in game.ledger[-1]["text"]


def test_once_the_resisting_side_has_finished_the_action_stands_alone(game):
    action = game.call(against={"opponent": game.bram, "contest": "opposed", "resist": {"attribute": "resolve"}})
    game.ben("action.roll", action=game.action(action)["partner"], dice=[1])
    assert (game.action(action)["phase"], game.action(action)["partner"]) == ("called", None)
