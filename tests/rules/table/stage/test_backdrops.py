from typing import get_args

from roundtale_rules.table.stage.backdrop_names import BackdropName
from support.playtable import PlayTable
from support.processes import ROOT


def test_every_backdrop_is_drawn():
    assert {file.stem for file in (ROOT / "client/art/backdrops").iterdir()} == set(get_args(BackdropName))


def test_a_scenes_backdrop_is_secret_until_it_is_shown(table, gm, ann):
    scene = gm("scene.prepare", title="The ending")["scene"]
    table.plant("starship", gm)
    gm("backdrop.choose", scene=scene, backdrop="starship")
    table.forget_secrets()
    gm("scene.show", scene=scene)
    assert table.public.document(f"scene:{scene}")["backdrop"] == "starship"
    assert ann.refused("backdrop.choose", scene=scene, backdrop="camp").code == "forbidden"
    gm("backdrop.choose", scene=scene, backdrop=None)
    assert table.public.document(f"scene:{scene}")["backdrop"] is None


def test_a_ready_made_setting_gives_the_room_its_backdrop_and_undo_takes_it_back():
    table = PlayTable("edge")
    table.host("backdrop.choose", backdrop="desert")
    table.host("setting.adopt", ready_made="aurora_express")
    assert table.public.document("room_backdrop")["backdrop"] == "train"
    table.host.undo()
    assert table.public.document("room_backdrop")["backdrop"] == "desert"
    table.host("backdrop.choose", backdrop=None)
    assert table.public.documents("room_backdrop") == []
