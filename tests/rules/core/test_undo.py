import pytest

from roundtale_rules import Refused
from support.edgetable import EdgeTable
from support.playtable import PlayTable


@pytest.fixture
def table():
    return PlayTable("free")


def play(player, title):
    return player("card.play", kind="plot_point", title=title)["card"]


def titles(table):
    return [card["title"] for card in table.public.documents("card")]


def test_a_player_undoes_their_own_step_only_while_it_is_the_newest(table):
    ann, ben = table.seat("Ann"), table.seat("Ben")
    play(ann, "First")
    [offer] = ann.offers("step.undo")
    assert ben.refused("step.undo", **offer["args"]).code == "forbidden"
    play(ben, "Second")
    assert ann.refused("step.undo", **offer["args"]).code == "too_late"
    ben.undo()
    assert titles(table) == ["First"]


def test_undo_steps_over_chat_and_joins_and_strikes_with_a_forward_line(table):
    play(table.host, "Oops")
    table.seat("Ann")("chat.say", text="wait")
    table.host.undo()
    card, revision = table.public.entries()
    assert card["struck"]
    assert revision["revises"] == card["id"]
    assert not table.host.entries("chat")[0]["struck"]


def test_the_gm_walks_back_fifty_steps_and_no_further(table):
    for number in range(52):
        play(table.host, str(number))
    for _ in range(50):
        table.host.undo()
    assert titles(table) == ["0", "1"]
    assert table.host.refused("step.undo", step="x").code == "nothing_to_undo"


def test_an_undone_handoff_is_corrected_by_a_new_one(table):
    ann = table.seat("Ann")
    table.host("spotlight.pass", seat=ann.seat)
    table.host.undo()
    assert [(entry["to"], entry["struck"]) for entry in ann.entries("handoff")] == [(ann.seat, False), (None, False)]


def test_undo_never_brings_back_a_removed_seat(table):
    ann = table.seat("Ann")
    table.host("spotlight.pass", seat=ann.seat)
    table.host("spotlight.pass", seat=table.gm)
    [offer] = table.host.offers("step.undo")
    table.host("seat.remove", seat=ann.seat)
    assert table.host.refused("step.undo", **offer["args"]).code == "too_late"


def test_undoing_a_return_from_the_archive_lets_it_return_again(table):
    table.host("card.retire", card=play(table.host, "Twice"))
    [archived] = table.host.entries("archived")
    table.host("archive.restore", entry=archived["id"])
    table.host.undo()
    assert titles(table) == []
    table.host("archive.restore", entry=archived["id"])
    assert titles(table) == ["Twice"]


def take(player, type):
    [offer] = player.offers(type)
    return player(type, **offer["args"])


def hint(player, type="step.undo"):
    return next((offer["hint"] for offer in player.offers(type)), None)


@pytest.mark.parametrize("hidden", [False, True])
def test_the_storyguide_undoes_harm_to_an_enemy_and_no_player_can_tell(hidden):
    table = PlayTable("storypath")
    guide, ann = table.host, table.seat("Ann")
    pools = [{"name": "Bash", "dice": 6}]
    enemy = guide("character.create", kind="quick", name="Ogre", pools=pools, hidden=hidden)["character"]
    hero = ann("character.create", name="Mo", skills={"Athletics": 1}, attributes={"might": 1})["character"]
    attack = guide("action.call", characters=[hero], skill="Athletics", attribute="might", difficulty=1)["action"]
    ann("action.roll", action=attack, faces=[9, 10])
    ann("action.commit", action=attack)
    assert hint(ann)
    seen = ann.offers(), table.documents(ann.seat), ann.entries()
    guide("character.edit", character=enemy, counters=[{"name": "Harm", "value": 2}])
    assert "Harm 2" in hint(guide)
    [harm] = guide.offers("step.undo")
    assert ann.refused("step.undo", **harm["args"]).code == "too_late"
    for type, marked in [("step.undo", 0), ("step.redo", 1), ("step.undo", 0)]:
        take(guide, type)
        assert len(guide.document(f"character:{enemy}")["counters"]) == marked
        assert (ann.offers(), table.documents(ann.seat), ann.entries()) == seen
    assert [outcome["struck"] for outcome in ann.entries("outcome")] == [False]


def test_the_gm_may_still_name_the_tables_newest_step_beneath_a_secret_one(table):
    play(table.host, "Public")
    [offer] = table.host.offers("step.undo")
    table.host("clock.start", title="Doom", segments=4, secret=True)
    table.host("step.undo", **offer["args"])
    assert (titles(table), len(table.host.documents("clock"))) == ([], 1)


def test_picking_a_pool_is_no_step_and_outlasts_undo_and_redo():
    table = EdgeTable("Ana", "Ben")
    table.open("Ana", "Ben")
    ana, ben = (hand["id"] for hand in table.challenge["hands"][:2])
    table.host("hand.strike", challenge=table.id, hand=ana, attribute="goal")
    table["Ben"]("hand.declare", challenge=table.id, hand=ben, attributes=["role"])
    assert "does not fit" in hint(table.host)
    assert hint(table["Ben"]) is None

    def pools():
        return [(hand["attributes"], hand["struck"]) for hand in table.challenge["hands"][:2]]

    table.host.undo()
    assert pools() == [([], []), (["role"], [])]
    table["Ana"]("hand.declare", challenge=table.id, hand=ana, attributes=["edge", "goal"])
    take(table.host, "step.redo")
    assert pools() == [(["edge"], ["goal"]), (["role"], [])]


def test_redo_walks_forward_again_and_its_steps_can_be_undone_again(table):
    card = play(table.host, "First")
    table.host("card.edit", card=card, title="Second")
    table.host("card.retire", card=card)
    for _ in range(2):
        for left in (["Second"], ["First"], []):
            table.host.undo()
            assert titles(table) == left
        for left in (["First"], ["Second"], []):
            take(table.host, "step.redo")
            assert titles(table) == left
        assert not table.host.offers("step.redo")
        assert not any(entry["struck"] for entry in table.host.entries())


def test_redo_is_for_whoever_undid_and_ends_when_play_moves_on(table):
    ann = table.seat("Ann")
    play(ann, "Hers")
    table.host.undo()
    [offer] = table.host.offers("step.redo")
    assert ann.refused("step.redo", **offer["args"]).code == "forbidden"
    ann("chat.say", text="why?")
    assert table.host.offers("step.redo") == [offer]
    play(ann, "Another")
    assert table.host.refused("step.redo", **offer["args"]).code == "too_late"


def test_typed_text_goes_back_to_its_writer_alone_until_the_step_is_redone(table):
    ann, ben = table.seat("Ann"), table.seat("Ben")
    ann("card.play", kind="plot_point", title="The flood", text="It rises by night.")
    assert ann.documents("undone_text") == []
    table.host.undo()
    [text] = ann.documents("undone_text")
    assert (text["command"], text["fields"]["text"]) == ("card.play", "It rises by night.")
    assert [other.documents("undone_text") for other in (ben, table.host, table.public)] == [[], [], []]
    take(table.host, "step.redo")
    assert ann.documents("undone_text") == []


def test_a_step_is_described_only_to_those_who_may_undo_it(table):
    ann, ben = table.seat("Ann"), table.seat("Ben")
    now = table.now
    play(ann, "Hers")
    [offer] = ann.offers("step.undo")
    about = table.host.ask("step.describe", **offer["args"])
    assert about["seat"] == ann.seat
    assert now <= about["at"] < now + 100
    with pytest.raises(Refused):
        ben.ask("step.describe", **offer["args"])


def test_preparation_is_undone_by_its_own_command_and_step_undo_passes_over_it(table):
    ann = table.seat("Ann")
    play(table.host, "Public")
    offers = table.host.offers("step.undo")
    scene = table.host("scene.prepare", title="Cellar")["scene"]
    table.host("scene_token.place", scene=scene, subject=ann.seat)
    table.host("scene.retire", scene=scene)
    ann("handout.write", title="Diary")
    assert table.host.offers("step.undo") == offers
    assert hint(table.host, "step.undo_prep") == "Gem put the scene “Cellar” away."
    take(table.host, "step.undo_prep")
    assert (len(table.host.documents("scene")), len(table.host.documents("scene_token"))) == (1, 1)
    take(ann, "step.undo_prep")
    assert table.host.documents("handout") == []


def test_a_scene_comes_back_from_the_archive_with_its_tokens_unseen_until_it_is_shown(table):
    ann = table.seat("Ann")
    scene = table.host("scene.prepare", title="Cellar")["scene"]
    table.host("scene.show", scene=scene)
    ann("scene_token.place", scene=scene, subject=ann.seat, x=120, y=340)
    tokens = ann.documents("scene_token")
    table.host("scene.retire", scene=scene)
    assert table.host.documents("scene_token") == []
    table.host("archive.restore", entry=table.host.entries("archived")[0]["id"])
    assert ann.documents("scene_token") == []
    table.host("scene.show", scene=scene)
    assert ann.documents("scene_token") == tokens


def test_the_ledger_tells_a_redo_from_an_undo():
    guide = PlayTable("storypath").host
    guide("momentum.adjust", by=2, reason="A bribe")
    guide.undo()
    take(guide, "step.redo")
    lines = [(line["reason"], line["pool"]) for line in guide.entries("momentum")]
    assert lines[1:] == [("an undo", 0), ("a redo", 2)]


def test_removed_words_are_neither_a_steps_name_nor_given_back():
    table = EdgeTable("Ana", "Ben")
    table.deal(Ana="6 5 4")
    entry = table.spend("Ana", 6, text="Spiders everywhere")
    assert "Spiders" in hint(table.host)
    table.host("chat.remove", entry=entry)
    assert "Spiders" not in hint(table.host)
    table.host.undo()
    assert table["Ana"].documents("undone_text") == []
    assert "Spiders" not in hint(table.host, "step.redo")
