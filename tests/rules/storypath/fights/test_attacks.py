import pytest

from support.fighting import faces

SWORD = [{"name": "Sword", "value": 1, "skill": "Close Combat"}]
GREAT, GOOD, MISS = "10 10 8 2 2 2", "10 2 2 2 2 2", "2 2 2 2 2 2"


def test_worked_case_a_critical_marks_the_armour_and_one_box(brawl):
    brawl.game.edit(enhancements=SWORD)
    tally = brawl.strike(brawl.ogre, "10 9 8 5 3 2")["tally"]
    assert (tally["total"], tally["spare"]) == (5, 3)
    assert list(brawl.game.ways()) == ["Critical", "Stun, Bolster 1", "Draw blood, Bolster 2", "Bolster 3"]
    assert brawl.game.ways()["Critical"]["hint"] == "Success · 2 damage"
    brawl.game.take("Critical")
    assert brawl.harm(brawl.ogre) == (1, 1, False)
    outcome, injury = brawl.public.entries()[-2:]
    assert (outcome["kind"], outcome["effects"]) == ("outcome", [injury["id"]])
    assert (injury["character"], injury["damage"], injury["taken_out"]) == (brawl.ogre, 2, False)
    assert injury["sources"] == [{"source": "Attack", "amount": 1}, {"source": "Critical", "amount": 1}]


def test_worked_case_a_dodge_is_matched_and_the_wound_adds_dice(brawl):
    brawl.game.edit(paths=[{"name": "Soldier", "skills": ["Close Combat"]}])
    brawl.guide("harm.mark", character=brawl.vera, damage=3)
    brawl.guide("fight.attack", character=brawl.ogre, target=brawl.vera, dice=faces("9 8 4  10 8 7 5 3 1"))
    outcome = brawl.game.outcome
    assert (outcome["total"], outcome["difficulty"], outcome["outcome"]) == (3, 3, "success")
    assert outcome["difficulty_from"] == [{"source": "Defense", "amount": 1}, {"source": "Dodge", "amount": 2}]
    assert brawl.harm(brawl.vera) == (0, 4, False)
    assert brawl.ana.document(f"harm:{brawl.vera}")["level"] == "Wounded"
    pool = {"character": brawl.vera, "attribute": "might"}
    assert brawl.ana.ask("action.preview", skill="Close Combat", **pool)["dice"] == 8
    assert brawl.ana.ask("action.preview", skill="Pilot", **pool)["dice"] == 3


def test_defense_is_rolled_once_a_round(brawl):
    bite = {"character": brawl.imp, "target": brawl.vera}
    brawl.guide("fight.attack", **bite, dice=faces("10 2 2  2 2"))
    brawl.guide("fight.attack", **bite, dice=faces("2 2"))
    assert brawl.game.outcome["difficulty"] == 3
    assert brawl.ana.refused("fight.defend", character=brawl.vera).code == "already_done"
    for _ in range(4):
        brawl.guide("fight.pass")
    brawl.ana("fight.defend", character=brawl.vera, dice=faces("2 2 2"))
    brawl.guide("fight.attack", **bite, dice=faces("2 2"))
    assert brawl.game.outcome["difficulty"] == 1


@pytest.mark.parametrize(
    ("boxes", "marked", "level", "dice"),
    [
        (7, 1, "", 0),
        (7, 2, "Bloodied", 1),
        (7, 5, "Wounded", 2),
        (7, 6, "Maimed", 2),
        (7, 7, "Near Death", 3),
        (9, 3, "", 0),
        (9, 4, "Bloodied", 1),
        (9, 6, "Wounded", 2),
    ],
)
def test_a_level_begins_when_its_boxes_are_full_and_extra_boxes_go_to_bloodied(before, boxes, marked, level, dice):
    before.game.edit(injury_boxes=boxes, paths=[{"name": "Soldier", "skills": ["Close Combat"]}])
    before.ana("harm.mark", character=before.vera, damage=marked)
    odds = before.ana.ask("action.preview", character=before.vera, skill="Close Combat", attribute="might")
    assert (before.ana.document(f"harm:{before.vera}")["level"], odds["dice"] - 6) == (level, dice)
    assert odds["enhancement"] == (2 if level == "Near Death" else 0)


def test_the_maimed_may_take_a_wound_for_enhancement(brawl):
    brawl.ana("harm.mark", character=brawl.vera, damage=6)
    outcome = brawl.strike(brawl.ogre, "8 2 2 2 2 2", "Bolster 1", switches={"Accept a wound": True})
    assert (outcome["total"], brawl.statuses(brawl.vera)) == (3, ["Aggravated Wound"])
    brawl.guide("outcome.void", entry=outcome["id"])
    assert brawl.statuses(brawl.vera) == []


def test_durability_adds_to_defense_and_a_lead_of_three_deals_damage_unrolled(brawl):
    brawl.guide("character.edit", character=brawl.ogre, advantages=[{"name": "Hide", "arena": "durability"}])
    action = brawl.strike(brawl.ogre, GREAT)
    assert action["difficulty_from"] == [{"source": "Defense", "amount": 2}, {"source": "Durability", "amount": 2}]
    brawl.guide("action.amend", action=action["id"], difficulty=1)
    assert brawl.game.action(action["id"])["difficulty_from"] == []
    brawl.guide("action.void", action=action["id"])
    brawl.game.edit(advantages=[{"name": "Giant", "arena": "power", "value": 4}])
    brawl.strike(brawl.ogre, "", "Critical")
    assert brawl.harm(brawl.ogre) == (1, 1, False)


def test_momentum_can_make_up_a_critical(brawl):
    brawl.strike(brawl.ogre, "10 10 2 2 2 2")
    assert brawl.game.ways()["Critical"]["cost"] == 1
    brawl.game.take("Critical")
    assert (brawl.game.pool, brawl.harm(brawl.ogre)) == (1, (1, 1, False))


def test_an_outcome_says_where_its_enhancement_came_from(brawl):
    brawl.game.edit(enhancements=SWORD, advantages=[{"name": "Giant", "arena": "power"}])
    action = brawl.strike(brawl.ogre, GOOD, bonuses=[{"name": "Surprise", "value": 4}])["id"]
    brawl.ana("action.spend", action=action, momentum=1)
    brawl.ana("action.commit", action=action)
    sources = {each["source"]: each["amount"] for each in brawl.game.outcome["enhancement_from"]}
    assert sources == {"Sword": 1, "Surprise": 4, "Advantage": 2, "Momentum": 1, "Limit": -1}
    assert brawl.game.outcome["total"] == 2 + 7


def test_a_miss_marks_nothing_and_asks_for_no_twist(brawl):
    brawl.strike(brawl.ogre, MISS, "Accept the failure")
    assert (brawl.game.pool, brawl.public.entries("injury"), brawl.guide.documents("twist")) == (3, [], [])


def released_attack(brawl, target, **fields):
    terms = {"skill": "Close Combat", "attribute": "might", "against": {"opponent": target, "contest": "attack"}}
    action = brawl.ana("action.start", character=brawl.vera, dice=faces(GREAT), **terms, **fields)["action"]
    tricks = [trick["name"] for trick in brawl.game.action(action)["throw"]["tricks"]]
    brawl.ana("action.commit", action=action)
    return tricks


def test_any_attack_lands_in_a_fight_even_before_initiative_and_none_outside(before):
    assert "Critical" not in released_attack(before, before.ogre)
    assert before.guide.documents("harm") == []
    before.guide("fight.start", characters=[before.vera])
    assert "Critical" in released_attack(before, before.ogre)
    assert before.fighter(before.ogre)["side"] == "foes"
    before.guide("fight.end")
    released_attack(before, before.ogre)
    assert before.harm(before.ogre) == (1, 0, False)


def test_a_secret_attack_lands_when_it_is_revealed(brawl):
    released_attack(brawl, brawl.imp, secret=True)
    assert (brawl.harm(brawl.imp), brawl.fight["rolled"]) == ((0, 0, False), False)
    brawl.ana("outcome.reveal", entry=brawl.game.outcome["id"])
    assert brawl.harm(brawl.imp) == (0, 1, True)
    brawl.guide("outcome.void", entry=brawl.public.entries("outcome")[-1]["id"])
    assert brawl.harm(brawl.imp) == (0, 0, False)


def test_players_see_how_hurt_a_foe_looks_and_never_its_numbers(brawl):
    looks = []
    for _ in range(4):
        brawl.guide("harm.mark", character=brawl.ogre)
        looks.append(brawl.public.document(f"harm_look:{brawl.ogre}")["look"])
    assert looks == ["grazed", "hurt", "badly_hurt", "out"]
    brawl.guide("harm.mark", character=brawl.vera)
    assert [harm["id"] for harm in brawl.ben.documents("harm")] == [brawl.vera]
    assert brawl.public.documents("harm") == []
    preview = brawl.ana.ask("fight.preview", character=brawl.vera, target=brawl.imp)
    assert (preview["odds"]["difficulty"], preview["difficulty_from"]) == (None, [])


def test_undo_and_void_reverse_the_damage_the_status_and_being_out(brawl):
    first = brawl.strike(brawl.ogre, GREAT, "Stun, Bolster 1")
    brawl.strike(brawl.ogre, GREAT, "Critical")
    last = brawl.strike(brawl.ogre, GREAT, "Critical")
    assert (brawl.harm(brawl.ogre), brawl.fighter(brawl.ogre)["out"]) == ((1, 3, True), True)
    assert brawl.public.entries("injury")[-1]["damage"] == 1
    brawl.ana.undo()
    assert (brawl.harm(brawl.ogre), brawl.fighter(brawl.ogre)["out"]) == ((1, 2, False), False)
    brawl.ana("step.redo", **brawl.ana.offers("step.redo")[0]["args"])
    # The later blows now meet the armour that the first one took.
    brawl.guide("outcome.void", entry=first["id"])
    assert (brawl.harm(brawl.ogre), brawl.statuses(brawl.ogre)) == ((1, 2, False), [])
    brawl.guide.undo()
    assert (brawl.harm(brawl.ogre), brawl.statuses(brawl.ogre)) == ((1, 3, True), ["Stunned"])
    brawl.guide("outcome.void", entry=last["id"])
    assert [entry["struck"] for entry in brawl.public.entries("injury")] == [False, False, True]


def test_the_scene_s_end_mends_armour_and_brings_round_whoever_is_out(brawl):
    brawl.game.edit(armour=2)
    brawl.guide("harm.mark", character=brawl.vera, damage=1, direct=True)
    assert brawl.harm(brawl.vera) == (0, 1, False)
    on_armour = brawl.strike(brawl.ogre, GOOD, "Take the success")
    brawl.guide("harm.mark", character=brawl.vera, damage=20)
    brawl.guide("harm.mark", character=brawl.ogre)
    brawl.guide("fight.end")
    assert brawl.harm(brawl.vera) == (2, 7, True)
    brawl.guide("scene.show", scene=brawl.guide("scene.prepare", title="The inn")["scene"])
    assert brawl.harm(brawl.vera) == (0, 6, False)
    brawl.guide("outcome.void", entry=on_armour["id"])
    assert brawl.harm(brawl.ogre) == (0, 1, False)
    brawl.guide("harm.rest", span="night")
    assert brawl.harm(brawl.vera) == (0, 5, False)


def test_a_sheet_or_the_table_sets_the_price_of_a_trick(brawl):
    brawl.game.edit(tricks=[{"name": "critical", "cost": 1}])
    brawl.guide("fight.configure", tricks=[{"name": "Critical", "cost": 3, "damage": 2}])
    brawl.strike(brawl.ogre, "10 8 2 2 2 2", "critical")
    assert brawl.harm(brawl.ogre) == (1, 2, False)
