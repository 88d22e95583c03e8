import pytest

from support.playtable import PlayTable


@pytest.fixture
def table():
    return PlayTable("free")


def last(player, kind):
    return player.entries(kind)[-1]


@pytest.mark.parametrize("line", ["/r 1d20", "/ROLL\u00a01d20", "/r1d20", "  ／r 1d20"])
def test_an_open_roll_is_public(table, line):
    table.seat("Ann")("chat.say", text=f"{line} # Stealth", dice=[17])
    assert last(table.public, "roll")["text"] == "Ann rolls 1d20 for Stealth: 17"


@pytest.mark.parametrize("command", ["/gmr", "/gmroll", "/gr"])
def test_a_secret_roll_is_for_the_roller_and_the_gm_until_revealed(table, command):
    ann, ben = table.seat("Ann"), table.seat("Ben")
    table.plant("parsnip", ann, table.host)
    seen = ben.entries()
    ann("chat.say", text=f"{command} 1d20 # parsnip", dice=[4])
    entry = last(ann, "roll")["id"]
    assert ben.entries() == seen
    assert ben.ask("feed.search", text="parsnip")["entries"] == []
    assert ann.refused("chat.reveal", entry=entry).code == "forbidden"
    table._secrets.clear()
    table.host("chat.reveal", entry=entry)
    roll, revision = table.public.entries()
    assert (roll["total"], roll["revealed"], revision["revises"]) == (4, True, entry)
    assert table.host.refused("chat.reveal", entry=entry).code == "already_done"


@pytest.mark.parametrize("command", ["/br", "/blindroll"])
def test_a_blind_roll_gives_the_roller_only_a_receipt(table, command):
    ann = table.seat("Ann")
    table.plant("765432", table.host)
    assert ann("chat.say", text=f"{command} 1d1000000", dice=[765_432]) == {}
    assert ann.entries("roll") == []
    assert "Only the GM sees" in last(ann, "notice")["text"]
    assert last(table.host, "roll")["total"] == 765_432


@pytest.mark.parametrize(
    ("command", "manner"),
    [("/gmr", "in secret"), ("/br", "blind"), ("/sr", "in private"), ("/w gm /r", "in a whisper")],
)
@pytest.mark.parametrize(("label", "purpose"), [("", ""), (" # {x}", " for {x}"), (" # to hit", " to hit")])
def test_a_hidden_rolls_line_says_how_and_why_it_was_rolled(table, command, manner, label, purpose):
    table.host("chat.say", text=f"{command} 1d6{label}", faces=[4])
    assert last(table.host, "roll")["text"] == f"Gem rolls 1d6 {manner}{purpose}: 4 (typed in)"


def test_no_chat_roll_reveal_void_or_star_touches_an_undo_offer(table):
    ann = table.seat("Ann")
    ann("card.play", kind="extra", title="The ferryman")
    offers = ann.offers()
    for command in ("/r", "/gmr", "/br"):
        table.host("chat.say", text=f"{command} 1d6", dice=[1])
        assert ann.offers() == offers
    _, secret, blind = (entry["id"] for entry in table.host.entries("roll"))
    for type, entry in (("moment.star", secret), ("chat.void", secret), ("chat.reveal", blind)):
        table.host(type, entry=entry)
        assert ann.offers() == offers
    ann.undo()
    assert [entry["struck"] for entry in table.host.entries("roll")] == [False, True, False]


def test_only_the_gm_voids_a_roll_and_it_stays_visible(table):
    ann = table.seat("Ann")
    ann("chat.say", text="/r d6", dice=[1])
    entry = last(ann, "roll")["id"]
    assert ann.refused("chat.void", entry=entry).code == "forbidden"
    table.host("chat.void", entry=entry)
    roll, revision = table.public.entries()
    assert (roll["struck"], revision["text"]) == (True, "Voided by Gem: Ann rolls d6: 1")
    assert table.host.refused("chat.void", entry=entry).code == "already_done"
    assert table.host.refused("chat.void", entry=revision["id"]).code == "not_found"


def test_an_inline_roll_has_the_audience_of_its_message(table):
    ann, ben = table.seat("Ann"), table.seat("Ben")
    ann("chat.say", text="I deal [[2d6[fire]+3]], not `[[1d4]]`", dice=[2, 4])
    assert last(ben, "chat")["parts"] == ["I deal ", {"notation": "2d6[fire]+3", "result": "9"}, ", not `[[1d4]]`"]
    ann("chat.say", text="/w gm I steal [[/r 1d8]] coins", dice=[8])
    ann("chat.say", text="/me leaps [[1d4]] yards", dice=[3])
    totals = [[roll["total"] for roll in viewer.entries("roll")] for viewer in (table.host, ben, table.public)]
    assert totals == [[9, 8, 3], [9, 3], [3]]
    assert last(table.public, "emote")["text"] == "Ann leaps 3 yards"
    assert table.host.refused("chat.reveal", entry=table.host.entries("roll")[1]["id"]).code == "forbidden"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("/shrug", "unknown_chat_command"),
        ("/ w gm psst", "unknown_chat_command"),
        ("/me", "empty_text"),
        ("/w", "empty_text"),
        ("/w gm", "empty_text"),
        ("/w Nobody psst", "not_found"),
        ("/w Ge psst", "not_found"),
        ("hello\n/w gm psst", "malformed"),
        ("hello\n／w gm psst", "malformed"),
        ('hello\n/w"Gem" psst', "malformed"),
        ("hello\n/gmr1d20", "malformed"),
        ("I hit for [[2d6+]]", "bad_notation"),
        ("I hit for [[2d6", "bad_notation"),
        ("[[/gmr 1d6]]", "bad_notation"),
        ("[[1]]" * 21, "too_long"),
        ("[[600d6]] [[600d6]]", "out_of_range"),
    ],
)
def test_a_line_that_is_not_understood_never_becomes_chat(text, code):
    assert PlayTable("free", seed=1).seat("Ann").refused("chat.say", text=text).code == code


def test_out_of_character_chat_is_for_the_table(table):
    table.host("chat.say", text="/ooc back in five")
    assert (last(table.host, "chat")["said"], table.public.entries()) == ("back in five", [])


NAMES = ["Ann", "Ann Marie", "O'Neil", "Mörkö", "龍", "Big {Al}", "GM"]


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("ann", "Ann"),
        ("Ann,", "Ann"),
        ('"Ann"', "Ann"),
        ('"Ann Marie"', "Ann Marie"),
        ("“ann  marie”", "Ann Marie"),
        ("[Ann Marie]", "Ann Marie"),
        ("O’Neil", "O'Neil"),
        ("MO\u0308RKÖ", "Mörkö"),
        ("龍", "龍"),
        ("big {al}", "Big {Al}"),
        ('"GM"', "GM"),
    ],
)
def test_a_whisper_reaches_only_its_target(table, address, name):
    ben, target = table.seat("Ben"), {name: table.seat(name) for name in NAMES}[name]
    table.plant("parsnip", ben, target)
    ben("chat.say", text=f"/w {address} parsnip soup")
    assert last(target, "whisper")["said"] == last(ben, "whisper")["said"] == "parsnip soup"
    assert table.host.ask("feed.search", text="parsnip")["entries"] == []
    assert table.host.refused("moment.star", entry=last(ben, "whisper")["id"]).code == "not_found"


def test_a_whisper_that_could_mean_two_people_offers_each(table):
    ann, marie = table.seat("Ann"), table.seat("Ann Marie")
    line = "/w Ann Marie is lying"
    refusal = table.host.refused("chat.say", text=line)
    assert refusal.code == "ambiguous_name"
    assert '/w "Ann" or /w "Ann Marie"' in refusal.message
    first, second = table.host.ask("chat.whisper_choices", text=line)["choices"]
    assert (first["text"], second["text"]) == ("Marie is lying", "is lying")
    table.host("chat.whisper", seat=first["seat"], text=first["text"])
    assert (len(ann.entries("whisper")), marie.entries("whisper")) == (1, [])


def test_a_player_who_calls_themselves_gm_does_not_get_the_gms_whispers(table):
    table.seat("gm")
    assert table.seat("Ann").refused("chat.say", text="/w gm psst").code == "ambiguous_name"


def test_half_a_name_is_only_a_suggestion(table):
    marie = table.seat("Ann Marie")
    choices = table.host.ask("chat.whisper_choices", text="/w ann psst")["choices"]
    assert choices == [{"seat": marie.seat, "name": "Ann Marie", "text": "psst"}]


def test_saved_rolls_are_private_and_leave_with_their_seat(table):
    ann = table.seat("Ann")
    table.plant("Parsnip", ann)
    ann("saved_roll.set", name="Parsnip", text="1d4")
    ann("saved_roll.set", name="Sneak", text="/gmr 1d20+5")
    ann("saved_roll.set", name="Parsnip", text="2d4")
    [saved] = ann.documents("saved_rolls")
    assert [roll["text"] for roll in saved["rolls"]] == ["/r 2d4 # Parsnip", "/gmr 1d20+5 # Sneak"]
    assert ann.refused("saved_roll.set", name="Bad", text="2d6+").code == "bad_notation"
    assert ann.refused("saved_roll.set", name="Bad", text="/me waves").code == "bad_notation"
    ann("saved_roll.remove", name="Sneak")
    assert ann.refused("saved_roll.remove", name="Sneak").code == "not_found"
    table.host("seat.remove", seat=ann.seat)
    assert b"Parsnip" not in table.stored()


def test_a_seat_saves_thirty_rolls_at_most(table):
    for number in range(30):
        table.host("saved_roll.set", name=str(number), text="d6")
    assert table.host.refused("saved_roll.set", name="More", text="d6").code == "room_full"


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("2d10+1", [0, 3], 14),
        ("d%", [0], 100),
        ("4dF", [-1, 0, 1, 1], 1),
        ("2d6!", [6, 2, 1], 9),
        ("2d6r1", [1, 4, 5], 9),
    ],
)
def test_physical_dice_are_typed_in_and_labelled_so(table, notation, faces, total):
    table.host("chat.say", text=f"/r {notation}", faces=faces)
    roll = last(table.public, "roll")
    assert (roll["total"], roll["typed"], roll["text"]) == (total, True, f"Gem rolls {notation}: {total} (typed in)")


@pytest.mark.parametrize(
    ("line", "faces", "cause"),
    [
        ("/r 2d6!", [6, 2], "another face, of a d6"),
        ("/r 2d6", [1, 2, 3], "takes 2 faces, not 3"),
        ("/r 1d20+1d6", [20, 7], "Face 2 is of a d6, which cannot show 7"),
        ("/r 1d6", [0], "cannot show 0"),
        ("I hit for [[1d6]]", [6], "go only with /r"),
    ],
)
def test_faces_that_do_not_fit_a_roll_are_refused_with_the_cause(table, line, faces, cause):
    assert cause in table.host.refused("chat.say", text=line, faces=faces).message


def test_a_name_is_found_however_a_keyboard_writes_its_letters(table):
    whole, split = "\N{DEVANAGARI LETTER QA}", "\N{DEVANAGARI LETTER KA}\N{DEVANAGARI SIGN NUKTA}"
    ann = table.seat(whole)
    table.host("chat.say", text=f"/w {split} hello")
    assert [entry["said"] for entry in ann.ask("feed.search", text=split, kinds=["whisper"])["entries"]] == ["hello"]


def test_the_gm_can_turn_physical_dice_off(table):
    table.host("room.configure", physical_dice=False)
    assert table.host.refused("chat.say", text="/r 1d6", faces=[6]).code == "house_rule"


def test_offers_say_exactly_which_lines_can_be_revealed_voided_starred_and_brought_back():
    table = PlayTable("free", seed=1)
    ann, ben = table.seat("Ann"), table.seat("Ben")
    for line in ["/r 1d6", "/gmr 1d6", "/br 1d6", "/w gm [[1d6]]", "Hello [[1d6]]"] * 3:
        ann("chat.say", text=line)
    rolls = [roll["id"] for roll in table.host.entries("roll")]
    for entry in rolls[1:3]:
        table.host("chat.reveal", entry=entry)
    for entry in rolls[5:10]:
        table.host("chat.void", entry=entry)
    for player in (ann, ann, ben):
        player("card.retire", card=player("card.play", kind="extra", title="A ferryman")["card"])
    ann("archive.restore", entry=ann.entries("archived")[0]["id"])
    for player in (table.host, ann, ben):
        player.check_entry_offers()
