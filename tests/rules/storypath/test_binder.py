"""Storypath in the binder: calls and fights from a page, and clues as evidence."""

import pytest

from support.pages import buttons, nodes, write
from support.playtable import PlayTable


@pytest.fixture
def gm():
    table = PlayTable("storypath", seed=1)
    for name in ("Vera", "Mo"):
        table.seat(f"{name}’s player")("character.create", name=name)
    table.host("character.create", kind="quick", name="Ogre", hidden=True)
    return table.host


def press(gm, page, label):
    [command] = [button["command"] for button in buttons(gm, page) if button["label"] == label]
    return gm(command.pop("type"), **command)


def test_a_roll_is_called_with_the_terms_of_its_cue(gm):
    cue = "> [!roll] The door: locked: close combat + Might, difficulty 2, Complication 1 (Noise, a lot), secret"
    page = write(gm, "scene", "Cellar", f"{cue}\n\n> [!roll] 2d6+1")
    assert [each["label"] for each in buttons(gm, page)] == [
        "Call Vera",
        "Call Mo",
        "Call everyone",
        "Roll",
        "In secret",
    ]
    press(gm, page, "Call Mo")
    [call] = gm.documents("action")
    assert (call["name"], call["label"], call["reading"]) == ("Mo", "The door: locked", "Close Combat + Might")
    assert (call["difficulty"], call["secret"], call["complications"][0]["name"]) == (2, True, "Noise, a lot")


@pytest.mark.parametrize(
    ("cue", "problem"),
    [
        ("[!roll] Cooking + Might", "no Skill called “Cooking”"),
        ("[!roll] Larceny + Luck", "no Attribute called “Luck”"),
        ("[!roll] Larceny + Might, hard", "“hard” is not a term"),
        ("[!roll] Larceny + Might, difficulty 999", "difficulty"),
        ("[!fight] Ogre, Troll", "“Troll”"),
    ],
)
def test_a_cue_that_cannot_be_played_says_why(gm, cue, problem):
    [node] = nodes(gm, write(gm, "scene", "Cellar", f"> {cue}"), "cue")
    assert problem in node["problem"]


@pytest.mark.parametrize("words", ["ogre", "[[Ambush]]"])
def test_a_fight_starts_from_names_or_an_encounter(gm, words):
    gm("encounter.save", title="Ambush", characters=[gm.documents("character")[-1]["id"]])
    page = write(gm, "scene", "Cellar", f"> [!fight] {words}")
    press(gm, page, "Start the fight")
    assert len(gm.document("fight")["fighters"]) == 3
    assert [each["label"] for each in buttons(gm, page)] == ["In the fight", "End the fight"]
    gm("fight.flee", character=gm.documents("character")[-1]["id"])
    press(gm, page, "Bring in")
    assert not any(each["fled"] for each in gm.document("fight")["fighters"])


def test_an_encounter_whose_foes_are_fighting_says_that_it_makes_more(gm):
    for title, name in ("Hunters", "Harpooner"), ("Pack", ""):
        gm("encounter.save", title=title, foes=[{"template": "thug", "name": name, "count": 2}])
    hunters, pack = (write(gm, "scene", f"Near {title}", f"[[{title}]]") for title in ("Hunters", "Pack"))
    press(gm, hunters, "Start the fight")
    assert [buttons(gm, page)[0]["label"] for page in (hunters, pack)] == ["Bring in more", "Bring in"]
    press(gm, pack, "Bring in")
    assert buttons(gm, pack)[0]["label"] == "Bring in more"


def test_an_opponent_is_revealed_from_a_link_and_copied_hidden(gm):
    press(gm, write(gm, "scene", "Cellar", "[[Ogre]]"), "Reveal")
    gm("binder.duplicate", ids=[gm.documents("character")[-1]["id"]])
    assert [(each["name"], each["hidden"]) for each in gm.documents("character")[2:]] == [
        ("Ogre", False),
        ("Ogre (copy)", True),
    ]


def test_the_live_scenes_unfound_clues_are_offered_first_as_evidence(gm):
    found, _, _ = (write(gm, "clue", title, "Cold %%forged%%") for title in ("Found", "Key", "Elsewhere"))
    write(gm, "clue", "Ash", "> [!secret] In [[the cellar]]")
    gm("scene.show", scene=write(gm, "scene", "The cellar", "%%[[Found]] [[Key]]%%"))
    gm("page.reveal", page=found)
    gm("momentum.adjust", pool=1, reason="a start")
    gm("evidence.request")
    offers = [offer for offer in gm.offers() if offer["type"].startswith("evidence.supply")]
    assert [offer["label"] for offer in offers] == ["Key", "Ash", "Supply it"]
    gm("evidence.supply_clue", **offers[0]["args"])
    assert (gm.documents("card")[-1]["text"], gm.documents("momentum_request")) == ("Cold", [])
    gm.undo()
    assert [offer["label"] for offer in gm.offers("evidence.supply_clue")] == ["Key", "Ash"]
