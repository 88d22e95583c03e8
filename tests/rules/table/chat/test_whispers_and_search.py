import pytest

from support.playtable import PlayTable


@pytest.fixture
def table():
    return PlayTable("free", seed=1)


@pytest.mark.parametrize(
    ("line", "mode", "seen_by"),
    [
        ("/sr 1d20", "self", ["Ann"]),
        ("/selfroll 1d20", "self", ["Ann"]),
        ("/pr 1d20", "open", ["Gem", "Ann", "Ben", "public"]),
        ("／ｒ\u3000１ｄ２０", "open", ["Gem", "Ann", "Ben", "public"]),
        ("/w gm /r 1d20", "whisper", ["Gem", "Ann"]),
        ("／ｗ\u3000Ｂｅｎ\u3000／ｒ\u3000１ｄ２０", "whisper", ["Ann", "Ben"]),
    ],
)
def test_a_roll_reaches_whom_its_command_says(table, line, mode, seen_by):
    viewers = {"Gem": table.host, "Ann": table.seat("Ann"), "Ben": table.seat("Ben"), "public": table.public}
    viewers["Ann"]("chat.say", text=line, faces=[17])
    rolls = {name: (roll["mode"], roll["total"]) for name, viewer in viewers.items() for roll in viewer.entries("roll")}
    assert rolls == dict.fromkeys(seen_by, (mode, 17))
    table.host.check_entry_offers()


@pytest.mark.parametrize(
    ("line", "said", "heard_by"),
    [
        ("/w Ann, Ben run", "run", ["Ann Lee", "Ben"]),
        ('/w "Ann Lee",ben, gm run', "run", ["Gem", "Ann Lee", "Ben"]),
        ("/w [Ben, Ann Lee] run", "run", ["Ann Lee", "Ben"]),
        ("/w ann run", "run", ["Ann Lee"]),
        ("/w Ann: Ben is lying", "Ben is lying", ["Ann Lee"]),
        ("/w Ann, run", "run", ["Ann Lee"]),
        ("/w Ann, Ben", "Ben", ["Ann Lee"]),
    ],
)
def test_a_whisper_takes_first_names_and_several_people(table, line, said, heard_by):
    others = {"Gem": table.host} | {name: table.seat(name) for name in ("Ann Lee", "Ben", "Dee")}
    table.seat("Cy")("chat.say", text=line)
    heard = {name: whisper["said"] for name, viewer in others.items() for whisper in viewer.entries("whisper")}
    assert heard == dict.fromkeys(heard_by, said)


def test_a_shared_first_name_offers_lines_that_reach_each_person(table):
    lee, ray, ben = table.seat("Ann Lee"), table.seat("Ann Ray"), table.seat("Ben")
    line = "/w Ben, Ann /r 1d6"
    assert table.host.refused("chat.say", text=line).code == "ambiguous_name"
    choices = table.host.ask("chat.whisper_choices", text=line)["choices"]
    assert [choice["name"] for choice in choices] == ["Ben and Ann Lee", "Ben and Ann Ray"]
    table.host("chat.say", text=choices[1]["line"])
    assert [len(each.entries("roll")) for each in (lee, ray, ben)] == [0, 1, 1]


def test_a_reply_goes_only_to_whoever_last_whispered(table):
    ann, ben = table.seat("Ann"), table.seat("Ben")
    assert ann.refused("chat.say", text="/reply what?").code == "not_found"
    ben("chat.say", text="/w Ann first")
    table.host("chat.say", text="/w Ann, Ben second")
    ben("chat.say", text="/w gm not for Ann")
    table.plant("parsnip", ann, table.host)
    for _ in range(2):
        ann("chat.say", text="/reply parsnip")
    assert [whisper["to_name"] for whisper in ann.entries("whisper")[-2:]] == ["Gem", "Gem"]
    ben("chat.say", text="/w Ann goodbye")
    table.host("seat.remove", seat=ben.seat)
    assert "has left" in ann.refused("chat.say", text="/reply wait").message


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("/gmr 2d6>=7 # Pray", ["/gmr {2d6}cs>=7 # Pray"]),
        ("/w gm /r 1d6x10", ["/w gm /r 1d6*10"]),
        ("/w gm /br 1d6", ["/w gm /r 1d6"]),
        ("/me hits [[2d6>=7]] for [[1d6x10]]!", ["/me hits [[{2d6}cs>=7]] for [[1d6*10]]!"]),
        ("/w gm [[2d10cs>8]]", ["/w gm [[2d10cs>=8]]", "/w gm [[2d10cs>=9]]"]),
    ],
)
def test_an_offered_spelling_is_the_whole_line_and_is_accepted(table, line, offered):
    ann = table.seat("Ann")
    assert [spelling.text for spelling in ann.refused("chat.say", text=line).spellings] == offered
    for text in offered:
        ann("chat.say", text=text)


def test_an_inline_roll_can_hold_an_inner_roll(table):
    table.host("chat.say", text="[[ [[2d1]]d1[fire] ]] and ［［３ｄ１］］")
    assert table.host.entries("chat")[-1]["said"] == "2 and 3"


@pytest.mark.parametrize(
    ("said", "sought", "found"),
    [
        ("I don’t know", "don't", True),
        ("I don't know", "DON’T", True),
        ("Zoë and Søren", "zoe soren", True),
        ("Zoe", "Zoë", True),
        ("كَتَبَ", "كتب", True),
        ("がき", "かき", False),
        ("the **red**\ndoor", "“the red door”", True),
        ("the door is red", '"red door"', False),
        ("the door is red", "red door", True),
        ("the red door", '"red do', True),
    ],
)
def test_search_reads_text_as_people_type_it(table, said, sought, found):
    table.host("chat.say", text=said)
    assert bool(table.host.ask("feed.search", text=sought)["entries"]) == found


def test_search_reads_scenes_cards_and_handouts_that_the_searcher_may_see(table):
    gm, ann, ben = table.host, table.seat("Ann"), table.seat("Ben")

    def found(player):
        keys, entries = (player.ask(query, text="parsnip") for query in ("table.search", "feed.search"))
        return [key.partition(":")[0] for key in keys["keys"]], [entry["kind"] for entry in entries["entries"]]

    scene = gm("scene.prepare", title="Cellar", text="A parsnip glows")["scene"]
    handout = gm("handout.write", title="Letter", text="Bring the parsnip")["handout"]
    assert (found(gm), found(ann)) == ((["scene", "handout"], []), ([], []))
    gm("handout.show", handout=handout, audience="seats", seats=[ann.seat])
    assert (found(ann), found(ben)) == ((["handout"], ["handout"]), ([], []))
    gm("handout.show", handout=handout, audience="gm")
    assert found(ann) == ([], [])
    gm("handout.retire", handout=handout)
    assert (found(gm), found(ann)) == ((["scene"], ["archived"]), ([], []))
    gm("scene.show", scene=scene)
    ben("card.play", kind="extra", title="Cook", text="Hates parsnips")
    assert found(table.public) == (["scene", "card"], ["scene", "card"])
