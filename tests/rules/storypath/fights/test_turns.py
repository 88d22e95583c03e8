from support.fighting import faces


def named(brawl, player):
    return player.offers("fight.pass")[0]["fields"]["to"]["options"]


def test_initiative_is_the_larger_pool_and_players_win_ties(before):
    before.game.edit(skills={"Empathy": 2})
    before.ana("harm.mark", character=before.vera, damage=2)
    before.game.edit(paths=[{"name": "Nurse", "skills": ["Empathy"]}])
    dice = faces("8 9 2 2  8 8  10 10 2")
    before.guide("fight.start", characters=[before.imp, before.vera], foes=[{"template": "thug"}], roll=True, dice=dice)
    order = [(each["name"], each["initiative"]) for each in before.fight["fighters"]]
    assert order == [("Thug", 4), ("Vera", 2), ("Imp", 2)]
    readings = [roll["reading"] for roll in before.public.entries("roll")]
    assert readings == ["Empathy + Dexterity", "Bite", "Desperation"]
    assert (before.fight["round"], before.public.document("spotlight")["name"]) == (1, "Thug")


def test_a_fight_takes_a_handout_off_the_stage_and_players_keep_it(before):
    handout = before.guide("handout.write", title="Ledger", text="Forty bells")["handout"]
    before.guide("handout.show", handout=handout, audience="public")
    before.guide("fight.start", characters=[before.vera])
    assert (before.public.documents("handout"), len(before.ana.documents("handout"))) == ([], 1)
    before.guide.undo()
    assert len(before.public.documents("handout")) == 1


def test_a_fight_that_rolled_nothing_can_be_undone_and_each_may_roll_their_own(before):
    before.guide("fight.start", characters=[before.vera], foes=[{"template": "thug"}])
    before.guide.undo()
    assert (before.fight, len(before.guide.documents("character"))) == (None, 4)
    before.guide("fight.start", characters=[before.vera, before.imp])
    assert before.ben.refused("fight.initiative", character=before.vera).code == "forbidden"
    before.ana("fight.initiative", character=before.vera, dice=[8])
    assert before.fight["current"] is None
    before.guide("fight.initiative", dice=[2, 2])
    assert before.fight["current"] == before.vera


def test_whoever_has_acted_names_the_next_and_the_last_starts_the_new_round(brawl):
    assert named(brawl, brawl.ana) == [brawl.ogre, brawl.bram, brawl.imp]
    assert brawl.ben.refused("fight.pass", to=brawl.bram).code == "not_your_turn"
    brawl.ana("fight.pass", to=brawl.bram, turn=1)
    assert brawl.public.entries("handoff")[-1]["text"] == "Named by Vera: Bram has the story."
    assert brawl.guide.refused("fight.pass", turn=1).code == "too_late"
    assert brawl.ben.refused("fight.pass", to=brawl.vera).message == "Vera has had a turn in this round."
    brawl.ben("fight.pass", to=brawl.imp)
    brawl.guide("fight.pass", to=brawl.ogre)
    assert len(named(brawl, brawl.guide)) == 4
    brawl.guide("fight.pass", to=brawl.bram)
    assert (brawl.fight["round"], [each["acted"] for each in brawl.fight["fighters"]]) == (2, [False] * 4)
    brawl.guide.undo()
    assert (brawl.fight["round"], brawl.public.document("spotlight")["character"]) == (1, brawl.ogre)


def test_turns_can_go_by_score(brawl):
    brawl.guide("fight.configure", order="score")
    assert brawl.ana.refused("fight.pass", to=brawl.bram).code == "house_rule"
    turns = []
    for player in brawl.ana, brawl.guide, brawl.ben, brawl.guide:
        player("fight.pass", **player.offers("fight.pass")[0]["args"])
        turns.append((brawl.fight["round"], brawl.fight["current"]))
    assert turns == [(1, brawl.ogre), (1, brawl.bram), (1, brawl.imp), (2, brawl.vera)]


def test_the_table_waits_for_an_attack_then_for_a_name_then_for_the_end(brawl):
    def urgent(player):
        return [offer["type"] for offer in player.offers() if offer["urgent"]]

    assert (urgent(brawl.ana), urgent(brawl.ben), urgent(brawl.guide)) == (["fight.attack"], [], [])
    brawl.strike(brawl.imp, "8 2 2 2 2 2", "Take the success")
    assert urgent(brawl.ana) == ["fight.pass"]
    assert named(brawl, brawl.ana) == [brawl.ogre, brawl.bram]
    assert brawl.guide.refused("fight.pass", to=brawl.imp).message == "Imp takes no turns."
    brawl.guide("fight.flee", character=brawl.ogre)
    assert (urgent(brawl.ana), urgent(brawl.guide)) == ([], ["fight.end"])


def test_the_turn_moves_on_from_whoever_is_taken_out_flees_or_is_put_away(brawl):
    brawl.guide("harm.mark", character=brawl.vera, damage=7)
    assert brawl.fight["current"] == brawl.ogre
    brawl.guide.undo()
    assert brawl.fight["current"] == brawl.public.document("spotlight")["character"] == brawl.vera
    brawl.ana("fight.flee", character=brawl.vera)
    brawl.guide("character.retire", character=brawl.ogre)
    assert brawl.fight["current"] == brawl.public.document("spotlight")["character"] == brawl.bram


def test_reinforcements_act_in_the_round_that_they_join(brawl):
    brawl.ana("fight.pass", to=brawl.ogre)
    brawl.ana("fight.flee", character=brawl.vera)
    brawl.guide("fight.join", characters=[brawl.vera], foes=[{"template": "hound"}], roll=True, dice=[10, 10, 2])
    brawl.guide("adversary.duplicate", character=brawl.imp, join=True, dice=[2, 2])
    waiting = [brawl.fighter(id)["name"] for id in named(brawl, brawl.guide)]
    assert waiting == ["Hound", "Bram", "Imp", "Imp 2"]


def test_those_on_the_scene_are_those_with_tokens(before):
    assert before.guide.ask("fight.candidates")["others"] == [before.ogre, before.imp]
    scene = before.guide("scene.prepare", title="The bridge")["scene"]
    before.guide("scene.show", scene=scene)
    for subject in before.ana.seat, before.imp:
        before.guide("scene_token.place", scene=scene, subject=subject)
    before.guide("fight.start")
    assert [each["name"] for each in before.fight["fighters"]] == ["Vera", "Imp"]


def test_someone_hidden_stays_unknown_until_they_strike(before):
    before.table.plant("Lurker", before.guide)
    lurker = before.game.npc(name="Lurker", pools={"Stab": 1}, hidden=True)
    before.table.plant(lurker, before.guide)
    before.guide("fight.start", characters=[before.bram, lurker])
    before.guide("harm.mark", character=lurker)
    before.guide("status.give", character=lurker, status="Bleeding")
    assert before.ana.refused("fight.attack", character=before.vera, target=lurker).code == "not_found"
    before.table.forget_secrets()
    before.guide("fight.attack", character=lurker, target=before.bram, switches={"Bleeding": False}, dice=[2, 8])
    assert (before.fighter(lurker)["side"], before.statuses(lurker)) == ("foes", ["Bleeding"])
    assert before.harm(before.bram) == (0, 1, False)


def test_a_table_can_turn_it_all_off(before):
    before.guide("fight.configure", enabled=False)
    ours = ("fight.", "harm.", "status.", "adversary.", "encounter.")
    offered = {offer["type"] for player in (before.guide, before.ana) for offer in player.offers()}
    assert {type for type in offered if type.startswith(ours)} == {"fight.configure"}
    assert before.guide.refused("fight.start").code == "house_rule"
