"""The Storyguide takes back steps that rolled dice in a fight."""

from support.fighting import faces


def struck(brawl):
    return [roll["struck"] for roll in brawl.public.entries("roll")]


def test_a_start_is_taken_back_whole_and_redo_rolls_nothing(before):
    encounter = before.guide("encounter.save", title="Toll", foes=[{"template": "thug"}])["encounter"]
    calm = before.state()
    before.guide("fight.start", characters=[before.vera], encounter=encounter, roll=True, dice=faces("8 2 2 2"))
    begun = before.state()
    assert before.take_back()["hint"] == "A fight begins: Vera against Thug."
    assert (before.state(), struck(before)) == (calm, [True, True])
    before.redo()
    assert (before.state(), struck(before)) == (begun, [False, False])


def test_the_wrong_reinforcements_go_and_someone_hidden_is_hidden_again(brawl):
    lurker = brawl.game.npc(name="Lurker", pools={"Stab": 1}, hidden=True)
    without = brawl.state()
    for type, fields in (
        ("fight.join", {"characters": [lurker], "reveal": True}),
        ("fight.join", {"characters": [lurker], "reveal": True, "roll": True, "dice": [8]}),
        ("adversary.duplicate", {"character": brawl.imp, "join": True, "dice": [2, 2]}),
    ):
        brawl.guide(type, **fields)
        assert brawl.take_back()["type"] == "step.void"
        assert brawl.state() == without
        assert brawl.ana.document(f"character:{lurker}") is None


def test_a_void_of_the_last_initiative_also_takes_back_the_first_turn(before):
    before.guide("fight.start", characters=[before.vera, before.imp])
    before.guide("fight.initiative", character=before.imp, dice=[2, 2])
    waiting = before.state()
    before.ana("fight.initiative", character=before.vera, dice=[8])
    assert before.take_back()["hint"] == "Initiative for Vera"
    assert (before.state(), struck(before)) == (waiting, [False, True])
    assert before.ana.offers("fight.initiative")[0]["urgent"]


def test_a_void_takes_back_dodge_and_an_attack_with_the_defense_that_it_rolled(brawl):
    brawl.ana("fight.defend", character=brawl.vera, dice=[8, 8, 2])
    brawl.take_back()
    assert brawl.fighter(brawl.vera)["dodge"] is None
    unhurt = brawl.state()
    brawl.guide("fight.attack", character=brawl.imp, target=brawl.vera, dice=faces("2 2 2  8 2"))
    assert brawl.harm(brawl.vera) == (0, 1, False)
    assert brawl.take_back()["hint"] == "Imp’s attack on Vera"
    assert (brawl.state(), struck(brawl)) == (unhurt, [True] * 3)


def test_nobody_undoes_dice_and_only_the_storyguide_voids_the_newest(brawl):
    [earlier] = brawl.guide.offers("step.undo")
    brawl.ana("fight.defend", character=brawl.vera, dice=[2, 2, 2])
    [offer] = brawl.guide.offers("step.void")
    for player in brawl.ana, brawl.guide:
        assert player.offers("step.undo") == []
        for args in offer["args"], earlier["args"]:
            assert player.refused("step.undo", **args).code == "nothing_to_undo"
    assert brawl.ana.refused("step.void", **offer["args"]).code == "forbidden"
    brawl.ana("fight.pass")
    assert brawl.guide.refused("step.void", **offer["args"]).code == "too_late"


def test_a_secret_step_is_undone_first_and_cannot_lead_undo_past_dice(brawl):
    brawl.ana("fight.defend", character=brawl.vera, dice=[2, 2, 2])
    [offer] = brawl.guide.offers("step.void")
    brawl.game.npc(name="Lurker", pools={"Stab": 1}, hidden=True)
    assert brawl.guide.refused("step.undo", **offer["args"]).code == "too_late"
    assert [brawl.take_back()["type"] for _ in range(2)] == ["step.undo", "step.void"]


def test_a_roll_outside_a_fight_still_ends_the_history(brawl):
    brawl.guide("fight.end")
    brawl.guide("action.start", character=brawl.imp, pool="Bite", difficulty=1, dice=[2, 2])
    assert brawl.take_back() is None
