from support.fighting import faces


def test_a_status_is_offered_on_the_rolls_that_it_touches_and_can_be_switched(before):
    for status in "Bleeding", "Confused", "Inspired":
        before.ana("status.give", character=before.vera, status=status)

    def applied(attribute):
        odds = before.ana.ask("action.preview", character=before.vera, attribute=attribute)
        return [each["source"] for each in odds["modifiers"] if each["on"]], odds["difficulty"], odds["enhancement"]

    assert applied("might") == (["Bleeding", "Confused", "Inspired"], 2, 3)
    assert applied("cunning") == (["Confused", "Inspired"], 2, 3)
    action = before.game.call(skill="", attribute="might")
    before.ana("action.roll", action=action, switches={"Inspired": False}, dice=faces("10 2 2"))
    rolled = before.game.action(action)
    assert (rolled["difficulty"], rolled["complications"]) == (2, [{"name": "Bleeding", "rating": 1}])
    assert rolled["tally"]["total"] == 2


def test_each_duration_runs_out_by_itself(brawl):
    for status in "Stunned", "Terrified", "Agony", "Unlucky", "Infected":
        brawl.guide("status.give", character=brawl.vera, status=status)
    left = []
    for _ in range(8):
        brawl.guide("fight.pass")
        left.append(len(brawl.statuses(brawl.vera)))
    # The turn in which Vera was Stunned does not count. Terrified lasts for rounds 1 and 2.
    assert left == [5, 5, 5, 5, 4, 4, 4, 3]
    brawl.guide.undo()
    assert "Terrified" in brawl.statuses(brawl.vera)
    brawl.guide("fight.end")
    assert brawl.statuses(brawl.vera) == ["Agony", "Unlucky", "Infected"]
    brawl.guide("harm.rest")
    assert brawl.statuses(brawl.vera) == ["Unlucky", "Infected"]
    brawl.guide("session.start")
    assert brawl.statuses(brawl.vera) == ["Infected"]
    brawl.ana("status.remove", character=brawl.vera, status="Infected")
    assert brawl.public.documents("statuses") == []


def test_the_list_is_the_table_s_and_a_held_status_keeps_its_terms(before):
    give = {"character": before.vera, "status": "Drained"}
    assert before.ben.refused("status.give", **give).code == "forbidden"
    assert before.ana.refused("status.give", **give, grade=1).message == "Drained has no grade 1."
    before.ana("status.give", **give)
    before.ana("status.give", **give, grade=3, lasts="round", length=2)
    cursed = [{"name": "Cursed", "difficulty": 2}]
    assert "Stun gives “Stunned”" in before.guide.refused("fight.configure", statuses=cursed).message
    before.guide("fight.configure", statuses=cursed, tricks=[])
    before.ana("status.give", character=before.vera, status="cursed")
    held = before.public.document(f"statuses:{before.vera}")["held"]
    terms = [(each["name"], each["complication"], each["difficulty"], each["lasts"]) for each in held]
    assert terms == [("Drained", 3, 0, "round"), ("Cursed", 0, 2, "scene")]


def test_harm_and_statuses_leave_and_come_back_with_a_character(before):
    before.ana("harm.mark", character=before.vera, damage=2)
    before.ana("status.give", character=before.vera, status="Infected")
    before.ana("character.retire", character=before.vera)
    assert [before.ben.documents(type) for type in ("harm", "harm_look", "statuses")] == [[], [], []]
    before.ana("archive.restore", entry=before.ana.entries("archived")[-1]["id"])
    assert (before.harm(before.vera), before.statuses(before.vera)) == ((0, 2, False), ["Infected"])


def test_an_unpaid_contact_leaves_a_favor_owed(before):
    paths = [{"name": "Docker", "skills": ["Larceny"]}]
    before.game.edit(paths=paths, contacts=[{"name": "Mo", "rating": 1, "path": "Docker"}])
    for owed in [], ["Unexpected Favor"]:
        asked = {"character": before.vera, "contact": "Mo", "skill": "Larceny", "attribute": "cunning"}
        action = before.ana("contact.invoke", **asked)["action"]
        before.ana("action.roll", action=action, dice=[8])
        before.ana("action.commit", action=action)
        assert before.statuses(before.vera) == owed
