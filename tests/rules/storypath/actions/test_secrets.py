"""A secret roll says so before it becomes public, and never names a hidden character."""

import pytest


@pytest.fixture
def lurker(game):
    """A hidden character, whose name and id must reach nobody but the Storyguide."""
    id = game.npc(name="LURKER", hidden=True, pools={"Grab": 1})
    for word in ("LURKER", id):
        game.table.plant(word, game.guide)
    return id


@pytest.mark.parametrize("secret", [True, False])
def test_exactly_the_offers_that_reveal_a_roll_warn_of_it(game, secret):
    game.roll("8 2", 2, secret=secret)
    offers = [*game.ana.offers("action.spend"), *game.ana.offers("action.commit")]
    warned = {offer["label"] for offer in offers if offer["warning"]}
    assert warned == {offer["label"] for offer in offers if offer["cost"] and secret}
    assert not secret or {"+1 hit", "Rescue"} < warned


@pytest.mark.parametrize("contest", ["against", "attack", "opposed"])
def test_a_hidden_opponent_stays_unnamed_from_the_secret_call_to_its_reveal(game, lurker, contest):
    action = game.roll("8 2", 2, secret=True, against={"opponent": lurker, "contest": contest})
    assert "against someone unseen" in game.ana.entries("notice")[-1]["text"]
    game.guide("character.edit", character=lurker, name="LURKER II")
    assert game.action(action)["opposition"]["name"] == "LURKER II"
    game.ana("action.spend", action=action, momentum=1)
    assert game.public.document(f"action:{action}")["opposition"]["name"] == "someone unseen"
    game.ana("action.commit", action=action)
    assert game.public.entries("outcome")[-1]["opposition"] is None


def test_a_player_who_resists_in_secret_learns_the_name_only_when_it_is_shown(game, lurker):
    against = {"opponent": game.vera, "contest": "opposed", "resist": {"attribute": "resolve"}}
    game.guide("action.call", characters=[lurker], against=against, secret=True)
    assert [action["label"] for action in game.ana.documents("action")] == ["Resist someone unseen"]
    game.table.forget_secrets()
    game.guide("character.edit", character=lurker, hidden=False)
    [resistance] = game.ana.documents("action")
    assert (resistance["label"], resistance["opposition"]["name"]) == ("Resist LURKER", "LURKER")


def test_a_revealed_outcome_does_not_name_the_hidden_character_who_decided_it(game, lurker):
    game.guide("character.edit", character=lurker, advantages=[{"name": "Hide", "arena": "durability", "value": 3}])
    against = {"opponent": lurker, "contest": "attack"}
    game.guide("action.start", character=game.vera, attribute="might", against=against, secret=True)
    game.guide("outcome.reveal", entry=game.outcome["id"])
    assert "Outclassed by someone unseen." in game.public.entries("outcome")[-1]["text"]


def test_revealing_a_hidden_characters_roll_warns_that_it_shows_them(game, lurker):
    game.roll("8 8 8", 1, 1, who=lurker, secret=True)
    game.roll("8 2", 2, secret=True)
    warnings = [offer["warning"] for offer in game.guide.offers("action.reveal")]
    assert warnings == ["This also shows LURKER to everyone.", ""]


@pytest.mark.parametrize("command", ["action.spend", "action.reveal", "outcome.reveal"])
def test_no_way_of_revealing_a_roll_publishes_its_caption(game, command):
    fields = {"action": game.roll("8 2", 2, secret=True)}
    game.table.plant("TRAITOR", game.ana, game.guide)
    game.guide("moment.caption", entry=game.guide.entries("roll")[0]["id"], caption="Ben is the TRAITOR")
    if command == "outcome.reveal":
        fields = {"entry": game.ana("action.commit", **fields)["outcome"]}
    game.ana(command, **fields, **({"momentum": 1} if command == "action.spend" else {}))
    assert [roll["caption"] for roll in game.public.entries("roll")] == [""]
    assert "TRAITOR" in str(game.ana.entries())


def test_what_a_failure_changes_can_be_removed(game):
    game.set_pool(0)
    game.roll("2")
    game.guide("twist.tell", twist=game.guide.documents("twist")[0]["id"], text="SPIDERS pour out")
    game.guide("chat.remove", entry=game.guide.entries("twist")[0]["id"])
    assert b"SPIDERS" not in game.table.stored()
