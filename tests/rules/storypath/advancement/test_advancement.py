import pytest

HOPES = [{"name": "Win a duel", "fulfilled": True}, {"name": "See the sea"}, {"name": "Be king", "long_term": True}]


def sheet(game, character=None):
    return game.ana.document(f"character:{character or game.vera}")


def test_ending_a_session_pays_for_it_and_for_the_aspirations_marked(game):
    game.edit(aspirations=HOPES)
    own = game.guide("character.create", name="Sidekick")["character"]
    game.guide("session.end")
    assert [sheet(game, each)["experience"] for each in (game.vera, game.bram, own)] == [2, 1, 0]
    assert [each["name"] for each in sheet(game)["aspirations"]] == ["See the sea", "Be king"]
    last = game.ana.ask("character.history", character=game.vera)["entries"][-1]
    assert last["details"] == ["Aspiration fulfilled: Win a duel", "Experience: 0 → 2"]
    assert game.guide.refused("session.end").code == "too_late"
    game.guide.undo()
    assert (sheet(game)["experience"], len(sheet(game)["aspirations"])) == (0, 3)


def test_ending_a_session_takes_a_handout_off_the_stage(game):
    handout = game.guide("handout.write", title="Ledger", text="Forty bells")["handout"]
    game.guide("handout.show", handout=handout, audience="public")
    game.guide("session.end")
    assert game.ana.document(f"handout:{handout}")["audience"] == "table"


def test_the_storyguide_overrules_who_played_and_what_came_true(game):
    game.edit(aspirations=HOPES)
    game.guide("advancement.configure", long_term_award=4)
    awards = [{"character": game.vera, "fulfilled": ["Be king"], "bonus": 2}, {"character": game.bram, "played": False}]
    assert [each["experience"] for each in game.guide.ask("session.awards", awards=awards)["earnings"]] == [7, 0]
    game.guide("session.end", awards=awards)
    assert (sheet(game)["experience"], sheet(game, game.bram)["experience"]) == (7, 0)
    assert [each["fulfilled"] for each in sheet(game)["aspirations"]] == [False, False]


def test_a_table_without_experience_earns_none(game):
    game.guide("advancement.configure", experience=False)
    game.guide("session.end")
    assert sheet(game)["experience"] == 0


def test_dots_cost_the_tables_prices(game):
    game.edit(experience=24)
    for kind, name in (
        ("attribute", "Might"),
        ("skill", "larceny"),
        ("edge", "Ambidextrous"),
        ("edge", "Ambidextrous"),
    ):
        game.ana("advance.buy", character=game.vera, kind=kind, name=name)
    now = sheet(game)
    assert (now["attributes"]["might"], now["skills"], now["edges"][0]["dots"]) == (2, {"Larceny": 1}, 2)
    refusal = game.ana.refused("advance.buy", character=game.vera, kind="skill", name="Pilot")
    assert refusal.message == "That costs 5 experience, and Vera has 3 to spend."
    game.guide("advancement.configure", skill_price=3)
    game.ana("advance.buy", character=game.vera, kind="skill", name="Pilot")
    assert sheet(game)["experience"] == 0
    game.ana.undo()
    assert (sheet(game)["experience"], sheet(game)["skills"]) == (3, {"Larceny": 1})


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"name": "Larceny"}, "out_of_range"),
        ({"name": "Juggling"}, "not_found"),
        ({"name": "Pilot", "dots": 2}, "too_late"),
        ({"name": "Pilot", "price": 0}, "too_late"),
        ({"name": " ", "kind": "edge"}, "empty_text"),
    ],
)
def test_an_advance_that_is_not_what_the_player_expects_is_refused(game, fields, code):
    game.edit(experience=50, skills={"Larceny": 5})
    assert game.ana.refused("advance.buy", **{"character": game.vera, "kind": "skill"} | fields).code == code


def test_with_approval_a_request_holds_its_price_until_it_is_answered(game):
    game.edit(experience=8)
    game.guide("advancement.configure", approval=True)
    pilot = {"character": game.vera, "kind": "skill", "name": "Pilot"}
    request = game.ana("advance.buy", **pilot)["request"]
    assert (sheet(game)["skills"], game.ana.ask("advance.options", character=game.vera)["experience"]) == ({}, 3)
    assert game.ana.refused("advance.buy", **pilot | {"name": "Science"}).code == "out_of_range"
    assert game.ana.refused("advance.approve", request=request).code == "forbidden"
    assert game.ana.refused("character.edit", character=game.vera, experience_by=5).code == "forbidden"
    assert game.ben.refused("advance.decline", request=request).code == "forbidden"
    game.guide("advance.decline", request=request)
    game.guide("advance.approve", request=game.ana("advance.buy", **pilot)["request"])
    assert (sheet(game)["skills"], sheet(game)["experience"]) == ({"Pilot": 1}, 3)


def test_the_storyguide_prices_an_art(game):
    game.edit(experience=8)
    request = game.ana("advance.buy", character=game.vera, kind="art", name="Blink", text="Step aside")["request"]
    assert game.guide.refused("advance.approve", request=request).code == "malformed"
    game.guide("advance.approve", request=request, price=6)
    assert (sheet(game)["arts"][0]["text"], sheet(game)["experience"]) == ("Step aside", 2)


def test_a_request_is_not_granted_to_a_changed_sheet_and_leaves_with_its_character(game):
    game.edit(experience=8)
    game.guide("advancement.configure", approval=True)
    request = game.ana("advance.buy", character=game.vera, kind="skill", name="Pilot")["request"]
    game.edit(skills={"Pilot": 1})
    assert game.guide.refused("advance.approve", request=request).code == "too_late"
    game.ana("character.retire", character=game.vera)
    assert game.guide.documents("advance_request") == []
    game.ana.undo()
    assert len(game.guide.documents("advance_request")) == 1
