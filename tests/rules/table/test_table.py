import pytest

from support.playtable import PlayTable


@pytest.fixture
def table():
    return PlayTable("free")


def test_a_namesake_is_seated_with_a_number(table):
    table.seat("Ann")
    table.seat(" ann ")
    assert [seat["name"] for seat in table.public.documents("seat")] == ["Gem", "Ann", "ann (2)"]


def test_plain_chat_is_for_the_table_until_the_gm_shows_it(table):
    ann = table.seat("Ann")
    table.plant("parsnip", ann, table.host)
    ann("chat.say", text="parsnip")
    table.host("room.configure", chat_on_show=True)
    ann("chat.say", text="hello all")
    assert [entry["text"] for entry in table.public.entries("chat")] == ["Ann: hello all"]


def test_going_on_air_makes_the_door_knock_and_takes_chat_off_show(table):
    table.host("room.configure", chat_on_show=True)
    table.host("room.configure", on_air=True)
    settings = table.public.document("settings")
    assert (settings["door"], settings["chat_on_show"]) == ("knock", False)


@pytest.mark.parametrize(
    ("type", "fields", "code", "words"),
    [
        ("dragon.summon", {}, "unknown_command", "dragon.summon"),
        ("chat.say", {}, "malformed", "text"),
        ("chat.say", {"text": 3}, "malformed", "text"),
        ("chat.say", {"text": "hi", "seat": "x"}, "malformed", "seat"),
        ("chat.say", {"text": "x" * 10_001}, "too_long", "10000"),
        ("chat.say", {"text": " \u200b"}, "empty_text", "needed"),
        ("room.configure", {"door": "locked"}, "forbidden", "Only the GM"),
        ("card.retire", {"card": "nope"}, "not_found", "card"),
        ("archive.restore", {"entry": 12}, "not_found", "moment"),
    ],
)
def test_a_bad_command_is_refused_with_its_cause(table, type, fields, code, words):
    refusal = table.seat("Ann").refused(type, **fields)
    assert refusal.code == code
    assert words in refusal.message


def test_the_spotlight_is_asked_for_passed_given_and_taken(table):
    ann, ben = table.seat("Ann"), table.seat("Ben")
    table.host("spotlight.pass", seat=ann.seat)
    assert ben.refused("spotlight.pass", seat=ben.seat).code == "not_your_turn"
    ben("spotlight.ask")
    assert table.public.document("raised_hands")["seats"] == [ben.seat]
    ann("spotlight.pass", seat=ben.seat)
    assert table.public.document("raised_hands")["seats"] == []
    table.host("spotlight.pass", seat=table.gm)
    table.host("spotlight.pass", seat=None)
    assert [entry["to"] for entry in table.public.entries("handoff")] == [ann.seat, ben.seat, table.gm, None]


def test_removing_the_speaker_frees_the_spotlight(table):
    ann = table.seat("Ann")
    table.host("spotlight.pass", seat=ann.seat)
    table.host("seat.remove", seat=ann.seat)
    assert table.public.document("spotlight")["seat"] is None


def test_handing_over_the_gms_seat_hands_over_the_keys(table):
    ann = table.seat("Ann")
    table.host("seat.promote", seat=ann.seat)
    assert ann.document("keys")
    assert table.host.document("keys") is None
    assert table.host.refused("seat.remove", seat=ann.seat).code == "forbidden"


def test_a_retired_card_comes_back_from_the_archive_once(table):
    ann = table.seat("Ann")
    card = ann("card.play", kind="extra", title="The ferryman", text="Owes everyone.")["card"]
    before = ann.document(f"card:{card}")
    ann("card.retire", card=card)
    [archived] = ann.entries("archived")
    assert table.seat("Ben").refused("archive.restore", entry=archived["id"]).code == "forbidden"
    ann("archive.restore", entry=archived["id"])
    assert ann.document(f"card:{card}") == before
    assert ann.refused("archive.restore", entry=archived["id"]).code == "too_late"


def test_history_pages_both_ways_and_search_ignores_case(table):
    for number in range(5):
        table.host("chat.say", text=f"Line {number}")
    ids = [entry["id"] for entry in table.host.entries()]

    def found(type, **fields):
        return [entry["id"] for entry in table.host.ask(type, **fields)["entries"]]

    assert found("feed.history", after=ids[0], limit=2) == ids[1:3]
    assert found("feed.history", before=ids[4], limit=2) == ids[2:4]
    assert found("feed.search", text="3 LINE") == [ids[3]]
    assert table.public.ask("feed.search", text="line")["entries"] == []


@pytest.mark.parametrize(
    ("making", "fields"),
    [
        ("card.play", {"kind": "extra", "text": "Kept"}),
        ("scene.prepare", {"text": "Kept"}),
        ("handout.write", {"text": "Kept"}),
        ("clock.start", {"segments": 4, "value": 2}),
    ],
)
def test_an_edit_leaves_alone_what_is_left_out(making, fields):
    gm, noun = PlayTable("free").host, making.partition(".")[0]
    made = gm(making, title="Old", **fields)
    [before] = gm.documents(noun)
    gm(f"{noun}.edit", **made)
    assert gm.documents(noun) == [before]
    gm(f"{noun}.edit", **made, title="New")
    assert gm.documents(noun) == [before | {"title": "New"}]
