import pytest

from support.playtable import PlayTable


@pytest.fixture
def table():
    return PlayTable("storypath")


def create(player, name, **fields):
    return player("character.create", name=name, **fields)["character"]


def heard(player, text, **dice):
    player("chat.say", text=text, **dice)
    return [entry for entry in player.table.public.entries() if entry["kind"] in ("speech", "emote")][-1]


def test_a_player_speaks_and_acts_as_their_character(ann):
    assert heard(ann, "/ic Hello")["text"] == "Ann: Hello"
    vera = create(ann, "Vera")
    speech, emote = heard(ann, "/ic Stand back"), heard(ann, "/me 's hand shakes")
    assert (speech["text"], speech["character"], speech["npc"]) == ("Vera: Stand back", vera, False)
    assert (emote["text"], emote["character"], emote["character_name"]) == ("Vera's hand shakes", vera, "Vera")
    assert (emote["name"], emote["said"]) == ("Ann", "'s hand shakes")


def test_of_two_characters_the_one_in_the_spotlight_speaks(ann):
    create(ann, "Vera")
    moth = create(ann, "Moth")
    assert ann.refused("chat.say", text="/ic Who am I?").code == "ambiguous_name"
    assert heard(ann, "/me shrugs")["text"] == "Ann shrugs"
    assert heard(ann, "/as vera Here")["name"] == "Vera"
    ann("spotlight.pass", seat=ann.seat, character=moth)
    assert heard(ann, "/ic And here")["character"] == moth


@pytest.mark.parametrize(
    ("typed", "name", "said", "known"),
    [
        ("/as Mother Vell Sit down.", "Mother Vell", "Sit down.", True),
        ("/as mother vell: Listen: sit.", "Mother Vell", "Listen: sit.", True),
        ("/as Mother Sit.", "Mother Vell", "Sit.", True),
        ("/as The ferryman Two coins.", "The ferryman", "Two coins.", True),
        ("/as Ferryman, two coins.", "The ferryman", "two coins.", True),
        ("/as Guard Halt! Who goes: you?", "Guard", "Halt! Who goes: you?", False),
        ("/as The guard Halt!", "The guard", "Halt!", False),
        ("/as “Old Tom” Evening.", "Old Tom", "Evening.", False),
        ("/AS Old Tom: Evening.\nCold out.", "Old Tom", "Evening.\nCold out.", False),
        ("/as Motherless Hi", "Motherless", "Hi", False),
    ],
)
def test_the_gm_names_who_speaks(gm, ferryman, typed, name, said, known):
    create(gm, "Mother Vell", kind="quick")
    speech = heard(gm, typed)
    assert (speech["name"], speech["said"], bool(speech["character"]), speech["npc"]) == (name, said, known, True)
    assert not gm.documents("voice")


@pytest.mark.parametrize(
    ("who", "typed", "code"),
    [
        ("gm", "/ic Hello", "not_found"),
        ("gm", "/as", "empty_text"),
        ("gm", "/desc", "empty_text"),
        ("gm", "/as Captain Halt", "ambiguous_name"),
        ("gm", f"/as {'x' * 61} Hello", "too_long"),
        ("gm", "Hello\n/desc Rain", "malformed"),
        ("ann", "/desc Rain", "forbidden"),
        ("ann", "/as Captain Orr Halt", "forbidden"),
        ("ann", "/emas Guard bows", "forbidden"),
    ],
)
def test_a_line_with_no_clear_or_allowed_speaker_is_refused(gm, ann, who, typed, code):
    for name in ("Captain Orr", "Captain Pell"):
        create(gm, name, kind="quick")
    assert {"gm": gm, "ann": ann}[who].refused("chat.say", text=typed).code == code


def test_the_voice_stays_until_it_is_dropped_and_follows_its_character(table, gm, ann):
    vell = create(gm, "Vell", kind="quick")
    gm("chat.say", text="/as Vell")
    assert heard(gm, "/me leans in")["text"] == "Vell leans in"
    gm("character.edit", character=vell, name="Mother Vell")
    assert heard(gm, "/ic I hit for [[1d6]]", dice=[4])["text"] == "Mother Vell: I hit for 4"
    gm("chat.say", text="Plain words")
    assert gm.entries()[-1]["kind"] == "chat"
    gm("chat.say", text="/as")
    assert not table.public.documents("voice")
    for end in (lambda: gm("seat.promote", seat=ann.seat), lambda: ann("character.retire", character=vell)):
        (gm if gm.offers("voice.take") else ann)("voice.take", subject=vell)
        assert table.public.document("voice")["character"] == vell
        end()
        assert not table.public.documents("voice")


def test_the_voice_ends_with_a_new_scene_but_not_with_an_edit(table, gm):
    quay, train = (gm("scene.prepare", title=title)["scene"] for title in ("The quay", "The train"))
    gm("scene.show", scene=quay)
    gm("voice.take", name="Pym")
    gm("scene.edit", scene=quay, title="The old quay")
    assert table.public.document("voice")["name"] == "Pym"
    gm("scene.show", scene=train)
    assert not table.public.documents("voice")


def test_a_hidden_npc_gives_away_only_the_name_that_was_spoken(table, gm, ann):
    spy = create(gm, "Vell the TRAITOR", kind="quick", hidden=True, concept="POISONER")
    for secret in (spy, "TRAITOR", "POISONER"):
        table.plant(secret, gm)
    assert heard(gm, "/as Vell Trust me")["name"] == "Vell"
    gm("character.edit", character=spy, name="Vell")
    gm("voice.take", subject=spy)
    gm("character.edit", character=spy, name="Vell the TRAITOR")
    assert heard(gm, "/ic Trust me")["text"] == "Vell: Trust me"
    assert heard(gm, "/me smiles")["character"] is None
    table.forget_secrets()
    gm("character.edit", character=spy, hidden=False)
    assert ann.document("voice")["character"] == spy


def test_speech_is_found_by_search_and_removed_with_its_name(table, gm, ann):
    speech, rain = heard(gm, "/as SPIDER Come closer"), heard(gm, "/desc Rain falls.")
    assert (rain["text"], rain["description"]) == ("Rain falls.", True)
    assert [each["id"] for each in ann.ask("feed.search", text="spider closer")["entries"]] == [speech["id"]]
    for line in (speech, heard(gm, "/emas SPIDER waits")):
        gm("chat.remove", entry=line["id"])
    assert "SPIDER" not in str(ann.entries())
