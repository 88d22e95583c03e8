"""A secret roll says so before it becomes public, and never names a hidden character."""

import pytest


@pytest.fixture
def lurker(eve):
    """A hidden character, whose name and id must reach nobody but the Storyguide."""
    id = eve.npc(name="LURKER", hidden=True, pools={"Grab": 1})
    for word in ("LURKER", id):
        eve.table.plant(word, eve.guide)
    return id


@pytest.mark.parametrize("secret", [True, False])
def test_exactly_the_offers_that_reveal_a_roll_warn_of_it(eve, secret):
    eve.roll("8 2", 2, secret=secret)
    offers = [*eve.ana.offers("action.spend"), *eve.ana.offers("action.commit")]
    warned = {offer["label"] for offer in offers if offer["warning"]}
    assert warned == {offer["label"] for offer in offers if offer["cost"] and secret}
    assert not secret or {"+1 hit", "Rescue"} < warned


@pytest.mark.parametrize("contest", ["against", "attack", "opposed"])
def test_a_hidden_opponent_stays_unnamed_from_the_secret_call_to_its_reveal(eve, lurker, contest):
    action = eve.roll("8 2", 2, secret=True, against={"opponent": lurker, "contest": contest})
    assert "against someone unseen" in eve.ana.entries("notice")[-1]["text"]
    eve.guide("character.edit", character=lurker, name="LURKER II")
    assert eve.action(action)["opposition"]["name"] == "LURKER II"
    eve.ana("action.spend", action=action, momentum=1)
    assert eve.public.document(f"action:{action}")["opposition"]["name"] == "someone unseen"
    eve.ana("action.commit", action=action)
    assert eve.public.entries("outcome")[-1]["opposition"] is None


def test_a_player_who_resists_in_secret_learns_the_name_only_when_it_is_shown(eve, lurker):
    against = {"opponent": eve.vera, "contest": "opposed", "resist": {"attribute": "resolve"}}
    eve.guide("action.call", characters=[lurker], against=against, secret=True)
    assert [action["label"] for action in eve.ana.documents("action")] == ["Resist someone unseen"]
    eve.table.forget_secrets()
    eve.guide("character.edit", character=lurker, hidden=False)
    [resistance] = eve.ana.documents("action")
    assert (resistance["label"], resistance["opposition"]["name"]) == ("Resist LURKER", "LURKER")


def test_a_revealed_outcome_does_not_name_the_hidden_character_who_decided_it(eve, lurker):
    eve.guide("character.edit", character=lurker, advantages=[{"name": "Hide", "arena": "durability", "value": 3}])
    against = {"opponent": lurker, "contest": "attack"}
    eve.guide("action.start", character=eve.vera, attribute="might", against=against, secret=True)
    eve.guide("outcome.reveal", entry=eve.outcome["id"])
    assert "Outclassed by someone unseen." in eve.public.entries("outcome")[-1]["text"]


def test_revealing_a_hidden_characters_roll_warns_that_it_shows_them(eve, lurker):
    eve.roll("8 8 8", 1, 1, who=lurker, secret=True)
    eve.roll("8 2", 2, secret=True)
    warnings = [offer["warning"] for offer in eve.guide.offers("action.reveal")]
    assert warnings == ["This also shows LURKER to everyone.", ""]


@pytest.mark.parametrize("command", ["action.spend", "action.reveal", "outcome.reveal"])
def test_no_way_of_revealing_a_roll_publishes_its_caption(eve, command):
    fields = {"action": eve.roll("8 2", 2, secret=True)}
    eve.table.plant("TRAITOR", eve.ana, eve.guide)
    eve.guide("moment.caption", entry=eve.guide.entries("roll")[0]["id"], caption="Ben is the TRAITOR")
    if command == "outcome.reveal":
        fields = {"entry": eve.ana("action.commit", **fields)["outcome"]}
    eve.ana(command, **fields, **({"momentum": 1} if command == "action.spend" else {}))
    assert [roll["caption"] for roll in eve.public.entries("roll")] == [""]
    assert "TRAITOR" in str(eve.ana.entries())


def test_what_a_failure_changes_can_be_removed(eve):
    eve.set_pool(0)
    eve.roll("2")
    eve.guide("twist.tell", twist=eve.guide.documents("twist")[0]["id"], text="SPIDERS pour out")
    eve.guide("chat.remove", entry=eve.guide.entries("twist")[0]["id"])
    assert b"SPIDERS" not in eve.table.stored()
