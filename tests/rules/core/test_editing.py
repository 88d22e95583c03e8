"""Two people change one thing at once, and neither change is lost."""

import random

import pytest

from support.edgetable import EdgeTable
from support.playtable import PlayTable, plain

HARM = {"name": "Harm", "value": 0, "most": 5}


def conflicts(player, type, **fields):
    refusal = player.refused(type, **fields)
    assert refusal.code == "edit_conflict"
    return [(conflict["path"], conflict["theirs"], conflict["yours"]) for conflict in plain(refusal.conflicts)]


class Vera:
    """Ana's Storypath character."""

    def __init__(self, **fields):
        self.table = PlayTable("storypath")
        self.gm, self.ana = self.table.host, self.table.seat("Ana")
        self.id = self.ana("character.create", name="Vera", **fields)["character"]

    def __getitem__(self, field):
        return self.gm.document(f"character:{self.id}")[field]

    def edit(self, player, **fields):
        player("character.edit", character=self.id, **fields)

    def conflicts(self, **fields):
        return conflicts(self.ana, "character.edit", character=self.id, **fields)

    def call(self, **terms):
        return self.gm("action.call", characters=[self.id], skill="Larceny", attribute="cunning", **terms)["action"]


@pytest.mark.parametrize(
    ("what", "making", "fields"),
    [("card", "card.play", {"kind": "extra"}), ("scene", "scene.prepare", {}), ("handout", "handout.write", {})],
)
def test_a_title_and_a_text_merge_and_one_changed_twice_is_shown(what, making, fields):
    gm = PlayTable("free").host
    was = {"title": "Door", "text": "Shut"}
    about, edit = {what: gm(making, **was, **fields)[what]}, f"{what}.edit"
    gm(edit, **about, title="Gate")
    gm(edit, **about, title="Door", text="Locked", was=was)
    assert [(each["title"], each["text"]) for each in gm.documents(what)] == [("Gate", "Locked")]
    assert conflicts(gm, edit, **about, title="Hatch", text="Ajar", was=was) == [
        (["title"], "Gate", "Hatch"),
        (["text"], "Locked", "Ajar"),
    ]
    gm(edit, **about, title=" Gate ", text="Ajar", was={"title": "Door", "text": "Locked "})
    assert [(each["title"], each["text"]) for each in gm.documents(what)] == [("Gate", "Ajar")]


def test_every_other_editor_refuses_an_old_draft():
    table = EdgeTable("Ana")
    gm, ana = table.host, table["Ana"]
    ana("chat.say", text="Hello")
    clock = gm("clock.start", title="Old", segments=4)["clock"]
    for type, about, field, old in [
        ("setting.word", {"attribute": "genre"}, "phrase", ""),
        ("character.edit", {"character": table.ids["Ana"]}, "goal", "Get out"),
        ("clock.edit", {"clock": clock}, "title", "Old"),
        ("moment.caption", {"entry": ana.entries("chat")[-1]["id"]}, "caption", ""),
        ("room.configure", {}, "title", gm.document("settings")["title"]),
        ("seat.rename", {}, "name", "Gem"),
    ]:
        gm(type, **about, **{field: "Newer"}, was={field: old})
        assert conflicts(gm, type, **about, **{field: "Stale"}, was={field: old}) == [([field], "Newer", "Stale")]
        gm(type, **about, **{field: "Chosen"}, was={field: "Newer"})


def test_an_edge_sheet_and_a_pool_take_both_peoples_changes():
    table = EdgeTable("Ana")
    gm, ana, about = table.host, table["Ana"], {"character": table.ids["Ana"]}
    gm("character.edit", **about, goal="Stay", spread=[1, 2, 3, 4])
    was = {"role": "A thug", "goal": "Get out", "spread": [4, 3, 2, 1]}
    ana("character.edit", **about, **was | {"role": "A cook"}, was=was)
    [sheet] = ana.documents("character")
    assert (sheet["role"]["phrase"], sheet["role"]["dice"], sheet["goal"]["phrase"]) == ("A cook", 1, "Stay")
    table.open("Ana")
    for player, attribute in (gm, "role"), (ana, "goal"):
        player("hand.declare", **table.on("Ana"), attributes=[attribute], was={"attributes": []})
    assert set(table.hand("Ana")["attributes"]) == {"role", "goal"}


def test_a_mark_on_a_counter_outlasts_an_edit_of_the_same_list():
    vera = Vera(counters=[HARM])
    vera.edit(vera.gm, counters_by={"Harm": 2})
    luck = HARM | {"name": "Luck"}
    vera.edit(vera.ana, notes="Owes Bram", counters=[HARM | {"most": 7}, luck], was={"notes": "", "counters": [HARM]})
    assert (vera["notes"], vera["counters"]) == ("Owes Bram", [{"name": "Harm", "value": 2, "most": 7}, luck])
    assert vera.conflicts(counters=[HARM | {"value": 1}], was={"counters": [HARM]}) == [
        (["counters", "Harm", "value"], 2, 1)
    ]
    assert vera.conflicts(counters=[], was={"counters": [HARM]}) == [(["counters", "Harm"], vera["counters"][0], None)]


def test_ratings_merge_one_by_one():
    vera = Vera()
    vera.edit(vera.gm, skills={"Larceny": 2}, attributes={"might": 3})
    was = {"skills": {}, "attributes": {"might": 1, "cunning": 1}}
    vera.edit(vera.ana, skills={"Falconry": 1, "Larceny": 0}, attributes={"might": 1, "cunning": 4}, was=was)
    assert vera["skills"] == {"Larceny": 2, "Falconry": 1}
    assert (vera["attributes"]["might"], vera["attributes"]["cunning"]) == (3, 4)
    assert vera.conflicts(skills={"Larceny": 5}, was={"skills": {}}) == [(["skills", "Larceny"], 2, 5)]


@pytest.mark.parametrize("seed", range(10))
def test_changes_to_different_items_of_a_list_all_stay(seed):
    chance = random.Random(seed)
    start = {name: HARM | {"name": name} for name in "ABCD"}
    vera, expected, names = Vera(counters=[*start.values()]), dict(start), chance.sample("ABCDEF", 6)
    for player, own in (vera.gm, names[:3]), (vera.ana, names[3:]):
        changes = {name: chance.choice([None, HARM | {"name": name, "value": chance.randint(1, 5)}]) for name in own}
        expected |= changes
        vera.edit(player, counters=[*filter(None, (start | changes).values())], was={"counters": [*start.values()]})
    assert {each["name"]: each for each in vera["counters"]} == {name: each for name, each in expected.items() if each}


def test_house_lists_terms_and_a_handouts_readers_merge():
    vera = Vera()
    gm = vera.gm
    gm("rules.configure", skills=["Larceny", "Lore"])
    for skills in ["Larceny", "Lore", "Fishing"], ["Larceny", "Haggling"]:
        gm("rules.configure", skills=skills, was={"skills": ["Larceny", "Lore"]})
    assert gm.document("storypath_rules")["skills"] == ["Larceny", "Haggling", "Fishing"]

    action = vera.call(difficulty=1)
    gm("action.amend", action=action, difficulty=3)
    gm("action.amend", action=action, difficulty=1, no_momentum=True, was={"difficulty": 1, "no_momentum": False})
    assert [(each["difficulty"], each["earns"]) for each in gm.documents("action")] == [(3, False)]

    handout, readers = gm("handout.write", title="Map")["handout"], [vera.ana.seat, vera.table.seat("Ben").seat]
    for seat in readers:
        gm("handout.show", handout=handout, audience="seats", seats=[seat], was={"seats": []})
    assert set(gm.documents("handout")[0]["seats"]) == set(readers)


def test_a_conflict_shows_nothing_to_someone_who_may_not_edit():
    vera = Vera()
    ogre = vera.gm("character.create", kind="set_piece", name="Vault", notes="A trap")["character"]
    refusal = vera.ana.refused("character.edit", character=ogre, notes="?", was={"notes": ""})
    assert refusal.code == "forbidden"


@pytest.mark.parametrize("field", ["seat", "id", "was", "character", "nonsense"])
def test_was_takes_only_fields_that_the_command_edits(field):
    vera = Vera()
    refusal = vera.ana.refused("character.edit", character=vera.id, notes="x", was={field: "y"})
    assert (refusal.code, f"“{field}”" in refusal.message) == ("malformed", True)


def test_storypath_amounts_add_up_and_stop_at_the_ends():
    vera = Vera(counters=[HARM])
    gm = vera.gm
    for by, value in (2, 2), (1, 3), (9, 5), (-9, 0):
        vera.edit(gm, counters_by={"Harm": by})
        assert vera["counters"][0]["value"] == value
    assert gm.refused("character.edit", character=vera.id, counters_by={"Luck": 1}).code == "not_found"
    for by, pool in (2, 2), (-9, 0), (3, 3), (1, 4):
        gm("momentum.adjust", by=by, reason="A gift")
        assert gm.document("momentum")["pool"] == pool

    action = vera.call(difficulty=2)
    vera.ana("action.roll", action=action, dice=[8])
    for by, pool in (1, 3), (1, 2), (-1, 3):
        vera.ana("action.spend", action=action, momentum_by=by)
        assert gm.document("momentum")["pool"] == pool
    assert vera.ana.refused("action.spend", action=action, momentum=2, momentum_by=1).code == "malformed"

    before = gm.document("storypath_rules")
    gm("rules.configure", source_limit_by=-99, total_limit_by=1)
    assert gm.document("storypath_rules") == before | {"source_limit": 1, "total_limit": before["total_limit"] + 1}


def test_tag_dice_tips_and_turns_move_by_an_amount():
    table = EdgeTable("Ana")
    gm = table.host
    for by, count in (1, 1), (2, 3), (-9, 0):
        gm("tag.set", character=table.ids["Ana"], by=by)
        gm("tips.set", by=by)
        assert (table.tag_dice("Ana"), table.tag_dice("GM")) == (count, count)
    for name in "ABC":
        gm("turn.add", name=name)
    turn = gm.document("turn_list")["turns"][0]["id"]
    for by, order in (1, "BAC"), (1, "BCA"), (1, "ABC"), (-1, "BCA"):
        gm("turn.move", turn=turn, by=by)
        assert "".join(each["name"] for each in gm.document("turn_list")["turns"]) == order
    for type, fields in [
        ("tips.set", {}),
        ("tips.set", {"count": 1, "by": 1}),
        ("turn.move", {"turn": turn}),
        ("turn.move", {"turn": turn, "place": 0, "by": 1}),
    ]:
        assert gm.refused(type, **fields).code == "malformed"


def test_a_saved_roll_replaces_another_only_if_it_may():
    gm = PlayTable("free").host
    gm("saved_roll.set", name="Axe", text="2d6", replace=False)
    refusal = gm.refused("saved_roll.set", name=" axe", text="1d20", replace=False)
    assert (refusal.code, "2d6" in refusal.message) == ("name_in_use", True)
    gm("saved_roll.set", name="Axe", text="1d20")
    assert [roll["text"] for roll in gm.documents("saved_rolls")[0]["rolls"]] == ["/r 1d20 # Axe"]
