import pytest
from msgspec import json

from roundtale_rules import Refused
from roundtale_rules.core import Step, Undoing, decide
from roundtale_rules.hosting.upload_space import QUOTA
from roundtale_rules.hosting.uploads import AddPicture
from roundtale_rules.table.people.seats import Seat
from roundtale_rules.table.pictures import Picture, picture_for, rekeyed, without_keys
from support.playtable import PlayTable


def upload(player, target, id="first", size=1_000):
    """Returns the picture's key."""
    table = player.table
    picture = Picture(id=id, size=size, width=4, height=3, content_type="image/webp")
    viewer = table.room.need(Seat, player.seat).viewer
    table._apply(decide(table.room, viewer, AddPicture(target=target, picture=picture), table.script, table.now))
    return key_of(player, target)


def key_of(player, target):
    return player.document(target)["picture"]["key"]


def stored(table):
    return [picture.id for picture in table.room.all(Picture)]


@pytest.fixture
def scene(gm):
    return gm("scene.prepare", title="The docks")["scene"]


@pytest.fixture
def handout(gm):
    return gm("handout.write", title="A map")["handout"]


def test_a_scenes_key_is_the_gms_until_it_is_shown_and_dies_when_it_is_hidden_again(table, gm, ann, scene):
    key = upload(gm, f"scene:{scene}")
    assert key not in str(table.documents(ann.seat))
    gm("scene.show", scene=scene)
    assert picture_for(table.room, key_of(table.public, f"scene:{scene}")) == "first"
    gm("scene.show", scene=None)
    assert picture_for(table.room, key) is None
    assert picture_for(table.room, key_of(gm, f"scene:{scene}")) == "first"


@pytest.mark.parametrize("loss", ["narrowed", "removed", "put away", "replaced", "deleted"])
def test_a_key_dies_when_anyone_loses_sight_of_its_picture(table, gm, ann, ben, handout, loss):
    target = f"handout:{handout}"
    gm("handout.show", handout=handout, audience="table")
    key = upload(gm, target)
    {
        "narrowed": lambda: gm("handout.show", handout=handout, audience="seats", seats=[ben.seat]),
        "removed": lambda: gm("seat.remove", seat=ann.seat),
        "put away": lambda: gm("handout.retire", handout=handout),
        "replaced": lambda: upload(gm, target, "second"),
        "deleted": lambda: gm("picture.remove", target=target),
    }[loss]()
    assert picture_for(table.room, key) is None
    assert key.encode() not in table.stored()


def test_a_former_gm_keeps_no_key(table, gm, ann, scene):
    key = upload(gm, f"scene:{scene}")
    gm("seat.promote", seat=ann.seat)
    assert picture_for(table.room, key) is None
    assert picture_for(table.room, key_of(ann, f"scene:{scene}")) == "first"


def test_what_returns_from_the_archive_has_its_picture_under_a_new_key(table, gm, scene):
    key = upload(gm, f"scene:{scene}")
    gm("scene.retire", scene=scene)
    assert picture_for(table.room, "") is None
    gm("archive.restore", entry=gm.entries("archived")[0]["id"])
    assert key_of(gm, f"scene:{scene}") != key
    assert picture_for(table.room, key_of(gm, f"scene:{scene}")) == "first"


def test_a_backup_blanks_keys_and_a_restore_makes_new_ones(table, gm, scene):
    key = upload(gm, f"scene:{scene}")
    blanked = {name: without_keys(document) for name, document in table.room.documents.items()}
    assert key.encode() not in json.encode(blanked)
    step = Step(table.room, table.room.need(Seat, gm.seat).viewer, table.script, table.now, Undoing.STOPS)
    assert rekeyed(blanked[f"scene:{scene}"], step).picture.key not in ("", key)


def test_a_full_room_refuses_until_something_is_put_away(table, gm, ann, scene, handout):
    upload(gm, f"scene:{scene}", size=QUOTA - 10)
    assert gm.ask("picture.quota") == {"quota": QUOTA, "used": QUOTA - 10}
    assert ann.ask("picture.quota") == {"quota": QUOTA, "used": None}
    with pytest.raises(Refused, match="100 MB"):
        upload(gm, f"handout:{handout}", "second")
    gm("scene.retire", scene=scene)
    upload(gm, f"handout:{handout}", "second")
    assert stored(table) == ["second"]
    gm("archive.restore", entry=gm.entries("archived")[0]["id"])
    assert gm.document(f"scene:{scene}")["picture"] is None


def test_a_replaced_picture_frees_its_space_at_once(table, gm, scene):
    upload(gm, f"scene:{scene}", size=QUOTA)
    upload(gm, f"scene:{scene}", "second", size=QUOTA)
    assert stored(table) == ["second"]


def test_the_portrait_of_a_departed_extra_waits_until_its_space_is_needed(table, gm, ann, ferryman):
    upload(ann, f"portrait:{ferryman}", size=QUOTA)
    gm("card.retire", card=ferryman)
    assert stored(table) == ["first"]
    upload(ann, f"portrait:{ann.seat}", "second")
    assert stored(table) == ["second"]
    assert [portrait["id"] for portrait in table.public.documents("portrait")] == [ann.seat]


def test_a_player_uploads_only_to_what_is_theirs(gm, ann, ben, scene, handout):
    gm("handout.show", handout=handout, audience="table")
    refusals = {
        f"portrait:{ben.seat}": "forbidden",
        f"handout:{handout}": "forbidden",
        f"scene:{scene}": "not_found",
        "portrait:nobody": "not_found",
        "keys": "malformed",
    }
    for target, code in refusals.items():
        with pytest.raises(Refused) as refusal:
            upload(ann, target)
        assert refusal.value.code == code


def test_a_hidden_characters_token_and_portrait_are_hidden_with_them():
    table = PlayTable("storypath")
    guide, ann = table.host, table.seat("Ann")
    table.plant("Traitor", guide)
    traitor = guide("character.create", kind="quick", name="Traitor", hidden=True)["character"]
    table.plant(traitor, guide)
    scene = guide("scene.prepare", title="The court")["scene"]
    guide("scene_token.place", scene=scene, subject=traitor)
    guide("scene.show", scene=scene)
    guide("scene_token.place", scene=scene, subject=traitor, x=1)
    upload(guide, f"portrait:{traitor}")
    assert ann.refused("scene_token.place", scene=scene, subject=traitor).code == "not_found"
    assert guide.refused("turn.add", subjects=[traitor]).code == "forbidden"

    table._secrets.clear()
    guide("character.edit", character=traitor, hidden=False)
    assert table.public.documents("scene_token")
    key = key_of(table.public, f"portrait:{traitor}")
    guide("character.edit", character=traitor, hidden=True)
    assert ann.documents("scene_token") == ann.documents("portrait") == []
    assert picture_for(table.room, key) is None
    assert not guide.offers("step.undo")


def test_a_removed_seats_portrait_goes_with_it(table, gm, ann):
    upload(gm, f"portrait:{gm.seat}")
    key = upload(ann, f"portrait:{ann.seat}", "second")
    gm("seat.remove", seat=ann.seat)
    assert [portrait["id"] for portrait in table.public.documents("portrait")] == [gm.seat]
    assert picture_for(table.room, key) is None


def test_a_reader_who_is_cut_off_keeps_no_key_to_the_scene(table, gm, scene):
    upload(gm, f"scene:{scene}")
    gm("scene.show", scene=scene)
    key = key_of(table.public, f"scene:{scene}")
    gm("key.replace", key="feed")
    assert picture_for(table.room, key) is None
    assert picture_for(table.room, key_of(table.public, f"scene:{scene}")) == "first"
