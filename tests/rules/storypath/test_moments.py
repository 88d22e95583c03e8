import pytest


def test_a_double_tap_rolls_once_and_commits_once(game):
    action = game.roll("10")
    assert game.ana.refused("action.roll", action=action).code == "wrong_phase"
    way = game.ways()["Bolster 1"]["args"]
    game.ana("action.commit", **way)
    assert game.ana.refused("action.commit", **way).code == "too_late"
    assert game.pool == 3


def test_a_changed_difficulty_keeps_the_dice_refunds_spends_and_refuses_a_crossed_commit(game):
    action = game.roll("8 9", 3)
    game.ana("action.spend", action=action, momentum=1)
    dice, crossed = game.action(action)["throw"]["dice"], game.ways()["Take the success"]["args"]
    game.guide("action.amend", action=action, difficulty=1)
    assert (game.pool, game.action(action)["throw"]["dice"]) == (2, dice)
    assert game.ana.refused("action.commit", **crossed).code == "too_late"
    game.take("Bolster 1")


def test_a_players_own_call_rolls_at_once_and_stays_open_for_correction(game):
    game.set_pool(0)
    action = game.ana("action.start", character=game.vera, attribute="might", difficulty=1, dice=[8])["action"]
    assert "own call" in game.public.entries("roll")[0]["text"]
    game.guide("action.amend", action=action, difficulty=2)
    game.take("Accept the failure")
    assert game.pool == 1


def test_the_storyguide_acts_for_anyone_and_the_log_says_so(game):
    game.guide("action.roll", action=game.call(), dice=[10])
    game.take("Bolster 1", game.guide)
    [roll] = game.public.entries("roll")
    assert (roll["seat"], roll["by"]) == (game.ana.seat, game.guide.seat)
    assert roll["text"].startswith("Vera (by Gem)")
    assert game.outcome["text"].startswith("Success for Vera (by Gem)")


def test_ownership_decides_when_a_player_has_two_characters_and_the_storyguide_one(game):
    second = game.ana("character.create", name="Wren", attributes={"might": 2})["character"]
    game.ana("action.start", character=second, attribute="might", dice=[1, 1])
    guides = game.guide("character.create", name="Gil")["character"]
    game.roll("1", who=guides)
    [way] = [offer for offer in game.guide.offers("action.commit") if offer["urgent"] and not offer["cost"]]
    game.guide("action.commit", **way["args"])
    assert (game.outcome["name"], game.pool) == ("Gil", 3)
    assert game.ana.refused("action.start", character=guides, attribute="might").code == "forbidden"


def test_undo_of_a_choice_refunds_it_with_a_new_ledger_line(game):
    action = game.roll("1")
    game.take("Rescue it")
    game.ana.undo()
    assert (game.pool, game.action(action)["phase"], game.outcome["struck"]) == (2, "open", True)
    assert [(line["change"], line["struck"]) for line in game.ledger] == [(2, False), (-2, False), (2, False)]


@pytest.mark.parametrize("dice", [{"dice": [1]}, {"faces": [1]}])
def test_undo_is_never_a_free_reroll_and_only_the_storyguide_voids(game, dice):
    action = game.call()
    game.ana("action.roll", action=action, **dice)
    assert not game.guide.offers("step.undo")
    assert game.ana.refused("action.void", action=action).code == "forbidden"
    game.ana("action.spend", action=action, rescue=True)
    game.guide("action.void", action=action)
    assert (game.public.entries("roll")[0]["struck"], game.pool) == (True, 2)


def test_voiding_a_committed_roll_refunds_it_once(game):
    game.roll("1")
    game.take("Rescue it")
    game.guide("outcome.void", entry=game.outcome["id"])
    assert (game.pool, game.outcome["struck"], game.public.entries("roll")[0]["struck"]) == (2, True, True)
    assert game.guide.refused("outcome.void", entry=game.outcome["id"]).code == "too_late"


def test_voiding_a_roll_whose_award_is_spent_stops_the_pool_at_zero(game):
    game.roll("10 10")
    game.take("Bolster 3")
    game.set_pool(1)
    game.guide("outcome.void", entry=game.outcome["id"])
    assert (game.pool, game.ledger[-1]["change"]) == (0, -1)
    assert "stops at 0" in game.ledger[-1]["text"]


def test_voiding_a_roll_of_an_earlier_session_leaves_the_pool(game):
    game.roll("10")
    game.take("Bolster 1")
    game.guide("session.start")
    game.guide("outcome.void", entry=game.outcome["id"])
    assert game.pool == 2


def test_physical_dice_are_labelled_and_zero_is_ten(game):
    action = game.call(bonus_dice=1)
    assert game.ana.refused("action.roll", action=action, faces=[8]).code == "out_of_range"
    game.ana("action.roll", action=action, faces=[0, 3])
    [roll] = game.public.entries("roll")
    assert (roll["typed"], roll["total"], roll["dice"][0]["face"]) == (True, 2, 10)
    game.guide("room.configure", physical_dice=False)
    assert game.ana.refused("action.roll", action=game.call(), faces=[8]).code == "house_rule"


def everything(player):
    table = player.table
    return table.documents(player.seat), player.entries(), player.seat and player.offers()


def test_a_secret_roll_has_no_effect_on_anyone_else_until_its_reveal_pays_the_gain(game):
    game.ben("card.play", kind="extra", title="Something to undo")
    before = everything(game.ben), everything(game.public)
    game.roll("1", 1, 1, secret=True, label="Poison the well")
    game.take("Let it all go wrong")
    assert (everything(game.ben), everything(game.public)) == before
    assert game.ben.refused("outcome.reveal", entry=game.outcome["id"]).code == "not_found"
    game.ana("outcome.reveal", entry=game.outcome["id"])
    assert (game.pool, game.public.entries("roll")[0]["label"]) == (4, "Poison the well")
    assert [twist["label"] for twist in game.guide.documents("twist")] == ["Poison the well"]
    assert game.guide.refused("outcome.reveal", entry=game.outcome["id"]).code == "already_done"


def test_spending_on_a_secret_roll_reveals_it(game):
    action = game.roll("8", 2, secret=True)
    assert game.ben.refused("action.spend", action=action, momentum=1).code == "too_late"
    assert "reveals" in game.ways()["Push through"]["hint"]
    game.ana("action.spend", action=action, momentum=1)
    assert game.public.entries("roll")[0]["revealed"]
    assert game.public.document(f"action:{action}")


def test_the_storyguides_own_secret_roll_is_kept_from_the_characters_player(game):
    before = everything(game.ana)
    action = game.guide("action.start", character=game.vera, attribute="cunning", secret=True, dice=[10])["action"]
    assert everything(game.ana) == before
    game.guide("action.reveal", action=action)
    assert game.ana.entries("roll")


def test_a_removed_players_open_roll_passes_to_the_storyguide(game):
    game.roll("10")
    game.guide("seat.remove", seat=game.ana.seat)
    assert game.ways(game.guide)["Bolster 1"]["urgent"]


def test_an_open_roll_follows_its_character_to_another_player(game):
    game.roll("10")
    game.guide("character.assign", character=game.vera, seat=game.ben.seat)
    assert (list(game.ways()), list(game.ways(game.ben))) == ([], ["Bolster 1"])


def test_an_archived_character_keeps_their_name_and_rolled_dice_and_loses_their_calls(game):
    rolled, called = game.roll("1"), game.call()
    game.ana("character.retire", character=game.vera)
    assert (game.action(called), game.ana.document(f"character:{game.vera}")) == (None, None)
    game.ana("action.commit", action=rolled)
    assert game.outcome["name"] == "Vera"
    game.ana("archive.restore", entry=game.ana.entries("archived")[0]["id"])
    assert game.ana.document(f"character:{game.vera}")["seat"] == game.ana.seat


def test_retiring_a_character_does_not_void_the_dice_thrown_to_resist_them(game):
    oko = game.ben("character.adopt", ready_made="oko")["character"]
    resist = {"skill": "Empathy", "attribute": "composure"}
    against = {"opponent": oko, "contest": "opposed", "arena": "social", "resist": resist}
    resistance = game.action(game.call(against=against))["partner"]
    game.ben("action.roll", action=resistance, dice=[8] * game.ben.ask("action.odds", action=resistance)["dice"])
    game.ana("character.retire", character=game.vera)
    assert [action["id"] for action in game.guide.documents("action")] == [resistance]
    game.ben("action.commit", action=resistance)
    assert [roll["struck"] for roll in game.guide.entries("roll")] == [False]


def test_undo_names_a_step_by_what_happened_in_the_story(game):
    game.guide("session.start")
    assert game.guide.offers("step.undo")[0]["hint"].startswith("Session")


def test_a_refusal_calls_the_gm_the_storyguide(game):
    assert game.ana.refused("momentum.adjust", pool=9, reason="More").message.startswith("Only the Storyguide can")
    clock = game.guide("clock.start", title="Dawn", segments=4)["clock"]
    assert game.ana.refused("clock.tick", clock=clock).message.startswith("Only the Storyguide or whoever")
