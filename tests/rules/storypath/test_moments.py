import pytest


def test_a_double_tap_rolls_once_and_commits_once(eve):
    action = eve.roll("10")
    assert eve.ana.refused("action.roll", action=action).code == "wrong_phase"
    way = eve.ways()["Bolster 1"]["args"]
    eve.ana("action.commit", **way)
    assert eve.ana.refused("action.commit", **way).code == "too_late"
    assert eve.pool == 3


def test_a_changed_difficulty_keeps_the_dice_refunds_spends_and_refuses_a_crossed_commit(eve):
    action = eve.roll("8 9", 3)
    eve.ana("action.spend", action=action, momentum=1)
    dice, crossed = eve.action(action)["throw"]["dice"], eve.ways()["Take the success"]["args"]
    eve.guide("action.amend", action=action, difficulty=1)
    assert (eve.pool, eve.action(action)["throw"]["dice"]) == (2, dice)
    assert eve.ana.refused("action.commit", **crossed).code == "too_late"
    eve.take("Bolster 1")


def test_a_players_own_call_rolls_at_once_and_stays_open_for_correction(eve):
    eve.set_pool(0)
    action = eve.ana("action.start", character=eve.vera, attribute="might", difficulty=1, dice=[8])["action"]
    assert "own call" in eve.public.entries("roll")[0]["text"]
    eve.guide("action.amend", action=action, difficulty=2)
    eve.take("Accept the failure")
    assert eve.pool == 1


def test_the_storyguide_acts_for_anyone_and_the_log_says_so(eve):
    eve.guide("action.roll", action=eve.call(), dice=[10])
    eve.take("Bolster 1", eve.guide)
    [roll] = eve.public.entries("roll")
    assert (roll["seat"], roll["by"]) == (eve.ana.seat, eve.guide.seat)
    assert roll["text"].startswith("Vera (by Gem)")
    assert eve.outcome["text"].startswith("Success for Vera (by Gem)")


def test_ownership_decides_when_a_player_has_two_characters_and_the_storyguide_one(eve):
    second = eve.ana("character.create", name="Wren", attributes={"might": 2})["character"]
    eve.ana("action.start", character=second, attribute="might", dice=[1, 1])
    guides = eve.guide("character.create", name="Gil")["character"]
    eve.roll("1", who=guides)
    [way] = [offer for offer in eve.guide.offers("action.commit") if offer["urgent"] and not offer["cost"]]
    eve.guide("action.commit", **way["args"])
    assert (eve.outcome["name"], eve.pool) == ("Gil", 3)
    assert eve.ana.refused("action.start", character=guides, attribute="might").code == "forbidden"


def test_undo_of_a_choice_refunds_it_with_a_new_ledger_line(eve):
    action = eve.roll("1")
    eve.take("Rescue it")
    eve.ana.undo()
    assert (eve.pool, eve.action(action)["phase"], eve.outcome["struck"]) == (2, "open", True)
    assert [(line["change"], line["struck"]) for line in eve.ledger] == [(2, False), (-2, False), (2, False)]


@pytest.mark.parametrize("dice", [{"dice": [1]}, {"faces": [1]}])
def test_undo_is_never_a_free_reroll_and_only_the_storyguide_voids(eve, dice):
    action = eve.call()
    eve.ana("action.roll", action=action, **dice)
    assert not eve.guide.offers("step.undo")
    assert eve.ana.refused("action.void", action=action).code == "forbidden"
    eve.ana("action.spend", action=action, rescue=True)
    eve.guide("action.void", action=action)
    assert (eve.public.entries("roll")[0]["struck"], eve.pool) == (True, 2)


def test_voiding_a_committed_roll_refunds_it_once(eve):
    eve.roll("1")
    eve.take("Rescue it")
    eve.guide("outcome.void", entry=eve.outcome["id"])
    assert (eve.pool, eve.outcome["struck"], eve.public.entries("roll")[0]["struck"]) == (2, True, True)
    assert eve.guide.refused("outcome.void", entry=eve.outcome["id"]).code == "too_late"


def test_voiding_a_roll_whose_award_is_spent_stops_the_pool_at_zero(eve):
    eve.roll("10 10")
    eve.take("Bolster 3")
    eve.set_pool(1)
    eve.guide("outcome.void", entry=eve.outcome["id"])
    assert (eve.pool, eve.ledger[-1]["change"]) == (0, -1)
    assert "stops at 0" in eve.ledger[-1]["text"]


def test_voiding_a_roll_of_an_earlier_session_leaves_the_pool(eve):
    eve.roll("10")
    eve.take("Bolster 1")
    eve.guide("session.start")
    eve.guide("outcome.void", entry=eve.outcome["id"])
    assert eve.pool == 2


def test_physical_dice_are_labelled_and_zero_is_ten(eve):
    action = eve.call(bonus_dice=1)
    assert eve.ana.refused("action.roll", action=action, faces=[8]).code == "out_of_range"
    eve.ana("action.roll", action=action, faces=[0, 3])
    [roll] = eve.public.entries("roll")
    assert (roll["typed"], roll["total"], roll["dice"][0]["face"]) == (True, 2, 10)
    eve.guide("room.configure", physical_dice=False)
    assert eve.ana.refused("action.roll", action=eve.call(), faces=[8]).code == "house_rule"


def everything(player):
    table = player.table
    return table.documents(player.seat), player.entries(), player.seat and player.offers()


def test_a_secret_roll_has_no_effect_on_anyone_else_until_its_reveal_pays_the_gain(eve):
    eve.ben("card.play", kind="extra", title="Something to undo")
    before = everything(eve.ben), everything(eve.public)
    eve.roll("1", 1, 1, secret=True, label="Poison the well")
    eve.take("Let it all go wrong")
    assert (everything(eve.ben), everything(eve.public)) == before
    assert eve.ben.refused("outcome.reveal", entry=eve.outcome["id"]).code == "not_found"
    eve.ana("outcome.reveal", entry=eve.outcome["id"])
    assert (eve.pool, eve.public.entries("roll")[0]["label"]) == (4, "Poison the well")
    assert [twist["label"] for twist in eve.guide.documents("twist")] == ["Poison the well"]
    assert eve.guide.refused("outcome.reveal", entry=eve.outcome["id"]).code == "already_done"


def test_spending_on_a_secret_roll_reveals_it(eve):
    action = eve.roll("8", 2, secret=True)
    assert eve.ben.refused("action.spend", action=action, momentum=1).code == "too_late"
    assert "reveals" in eve.ways()["Push through"]["hint"]
    eve.ana("action.spend", action=action, momentum=1)
    assert eve.public.entries("roll")[0]["revealed"]
    assert eve.public.document(f"action:{action}")


def test_the_storyguides_own_secret_roll_is_kept_from_the_characters_player(eve):
    before = everything(eve.ana)
    action = eve.guide("action.start", character=eve.vera, attribute="cunning", secret=True, dice=[10])["action"]
    assert everything(eve.ana) == before
    eve.guide("action.reveal", action=action)
    assert eve.ana.entries("roll")


def test_a_removed_players_open_roll_passes_to_the_storyguide(eve):
    eve.roll("10")
    eve.guide("seat.remove", seat=eve.ana.seat)
    assert eve.ways(eve.guide)["Bolster 1"]["urgent"]


def test_an_open_roll_follows_its_character_to_another_player(eve):
    eve.roll("10")
    eve.guide("character.assign", character=eve.vera, seat=eve.ben.seat)
    assert (list(eve.ways()), list(eve.ways(eve.ben))) == ([], ["Bolster 1"])


def test_an_archived_character_keeps_their_name_and_rolled_dice_and_loses_their_calls(eve):
    rolled, called = eve.roll("1"), eve.call()
    eve.ana("character.retire", character=eve.vera)
    assert (eve.action(called), eve.ana.document(f"character:{eve.vera}")) == (None, None)
    eve.ana("action.commit", action=rolled)
    assert eve.outcome["name"] == "Vera"
    eve.ana("archive.restore", entry=eve.ana.entries("archived")[0]["id"])
    assert eve.ana.document(f"character:{eve.vera}")["seat"] == eve.ana.seat


def test_retiring_a_character_does_not_void_the_dice_thrown_to_resist_them(eve):
    oko = eve.ben("character.adopt", ready_made="oko")["character"]
    resist = {"skill": "Empathy", "attribute": "composure"}
    against = {"opponent": oko, "contest": "opposed", "arena": "social", "resist": resist}
    resistance = eve.action(eve.call(against=against))["partner"]
    eve.ben("action.roll", action=resistance, dice=[8] * eve.ben.ask("action.odds", action=resistance)["dice"])
    eve.ana("character.retire", character=eve.vera)
    assert [action["id"] for action in eve.guide.documents("action")] == [resistance]
    eve.ben("action.commit", action=resistance)
    assert [roll["struck"] for roll in eve.guide.entries("roll")] == [False]


def test_undo_names_a_step_by_what_happened_in_the_story(eve):
    eve.guide("session.start")
    assert eve.guide.offers("step.undo")[0]["hint"].startswith("Session")


def test_a_refusal_calls_the_gm_the_storyguide(eve):
    assert eve.ana.refused("momentum.adjust", pool=9, reason="More").message.startswith("Only the Storyguide can")
    clock = eve.guide("clock.start", title="Dawn", segments=4)["clock"]
    assert eve.ana.refused("clock.tick", clock=clock).message.startswith("Only the Storyguide or whoever")
