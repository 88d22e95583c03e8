import json
import re

import pytest

from support.playtable import PlayTable
from support.processes import ROOT


def icons(viewer):
    return {emblem["id"]: emblem["icon"] for emblem in viewer.documents("emblem")}


@pytest.fixture(scope="module")
def known_icons():
    return set(json.loads((ROOT / "client/node_modules/@iconify-json/game-icons/icons.json").read_bytes())["icons"])


def test_an_emblem_is_chosen_by_whoever_plays_its_subject_and_can_be_undone(table, gm, ann, ben, ferryman):
    ann("emblem.choose", subject=ann.seat, emblem="owl")
    ben("emblem.choose", subject=ferryman, emblem="cowled")
    assert ben.refused("emblem.choose", subject=ann.seat, emblem="rat").code == "forbidden"
    for name in ("", "Wolf head", "../owl", "owl\n"):
        assert "wolf-head" in ann.refused("emblem.choose", subject=ann.seat, emblem=name).message
    ann("emblem.choose", subject=ann.seat, emblem=None)
    assert icons(table.public) == {ferryman: "cowled"}
    ann.undo()
    assert icons(table.public) == {ann.seat: "owl", ferryman: "cowled"}
    gm("seat.remove", seat=ann.seat)
    assert icons(table.public) == {ferryman: "cowled"}


def test_a_hidden_characters_emblem_is_hidden_with_them():
    table = PlayTable("storypath")
    guide, ann = table.host, table.seat("Ann")
    traitor = guide("character.create", kind="quick", name="Traitor", hidden=True)["character"]
    guide("emblem.choose", subject=traitor, emblem="snake")
    assert icons(ann) == {}
    assert ann.refused("emblem.choose", subject=traitor, emblem="owl").code == "not_found"
    guide("character.edit", character=traitor, hidden=False)
    assert icons(ann) == {traitor: "snake"}
    guide("character.edit", character=traitor, hidden=True)
    assert (icons(ann), icons(guide)) == ({}, {traitor: "snake"})


@pytest.mark.parametrize("game", ["edge", "storypath"])
def test_every_ready_made_character_comes_with_an_emblem_of_their_own(game, known_icons):
    table = PlayTable(game)
    ready_mades = table.host.offers("character.adopt")[0]["fields"]["ready_made"]["options"]
    made = [table.host("character.adopt", ready_made=id)["character"] for id in ready_mades]
    assert len({icons(table.public)[id] for id in made} & known_icons) == len(made) > 0


def test_the_picker_lists_only_icons_that_exist(known_icons):
    groups = re.findall("`([^`]+)`", (ROOT / "client/src/table/people/emblemGroups.ts").read_text())
    assert groups
    assert set(" ".join(groups).split()) - known_icons == set()
