"""Nothing private goes public without a word, and what is taken down stays down."""

import pytest

from support.edgetable import EdgeTable
from support.playtable import PlayTable

INVITE = "k7mq2xw9ab-hj4np8rst3uv5wxy6z2cde"
TOKEN = "k7mq2xw9ab-hj4np8rst3uv5wxy6z2cdefg79kmnpq2"


@pytest.fixture
def table():
    return PlayTable("free")


def say(player, text, **fields):
    """The id of the first entry that it makes."""
    before = len(player.entries())
    player("chat.say", text=text, **fields)
    return player.entries()[before]["id"]


def entry(player, id):
    return next((each for each in player.entries() if each["id"] == id), None)


def is_gone(table, word):
    return word.encode() not in table.stored()


@pytest.mark.parametrize("text", ["SPIDERS", "/ooc SPIDERS", "/me drops SPIDERS", "/w gm SPIDERS"])
def test_a_removed_line_keeps_neither_its_words_nor_its_caption(table, text):
    ana = table.seat("Ana")
    id = say(ana, text)
    ana("moment.caption", entry=id, caption="More SPIDERS")
    ana("moment.star", entry=id)
    table.host("recap.open", entries=[id])
    seen_by_public = entry(table.public, id) is not None
    ana("chat.remove", entry=id)
    assert is_gone(table, "SPIDERS")
    assert not table.public.documents("recap") or not seen_by_public
    assert [entry(ana, id)[field] for field in ("removed", "story", "starred")] == [True, False, False]
    assert (ana.entries()[-1]["revises"], ana.entries()[-1]["change"]) == (id, "removed")
    assert bool(table.public.entries("revision")) == seen_by_public


def test_only_its_author_or_the_gm_removes_a_line(table):
    ana, ben = table.seat("Ana"), table.seat("Ben")
    line, whisper = say(ana, "Hello"), say(ana, "/w Ben Psst")
    say(ana, "/r 1d6", dice=[1])
    ana("card.play", kind="extra", title="A guard")
    assert ben.refused("chat.remove", entry=line).code == "forbidden"
    assert table.host.refused("chat.remove", entry=whisper).code == "not_found"
    table.host("chat.remove", entry=line)
    assert ana.refused("chat.remove", entry=line).code == "already_done"
    assert ana.refused("moment.star", entry=line).code == "too_late"
    for player in (table.host, ana, ben):
        player.check_entry_offers()


@pytest.mark.parametrize("after", ["nothing", "reworded", "put away", "brought back", "undone", "put away and undone"])
def test_a_removed_card_leaves_play_the_archive_the_recap_and_undo(table, after):
    ana = table.seat("Ana")
    card = ana("card.play", kind="conflict", title="SPIDERS", text="More SPIDERS")["card"]
    id = ana.entries("card")[0]["id"]
    if after == "reworded":
        ana("card.edit", card=card, title="Bigger SPIDERS")
    if "put away" in after or after == "brought back":
        ana("card.retire", card=card)
    if after == "brought back":
        ana("archive.restore", entry=ana.entries("archived")[0]["id"])
    if "undone" in after:
        ana.undo()
    table.host("recap.open")
    ana("chat.remove", entry=id)
    assert is_gone(table, "SPIDERS")
    assert entry(table.public, id)["text"] == "A card by Ana was removed."
    assert not ana.documents("card") and not ana.offers("step.undo") and not ana.offers("step.redo")
    ana.check_entry_offers()


def test_a_chat_roll_loses_its_label_and_keeps_its_dice(table):
    id = say(table.host, "/r 1d6[SPIDERS] # SPIDERS", dice=[4])
    table.host("chat.void", entry=id)
    table.host("chat.remove", entry=id)
    assert is_gone(table, "SPIDERS")
    assert entry(table.public, id)["total"] == 4


def test_rolls_inside_a_removed_line_keep_their_dice_and_lose_their_labels(table):
    id = say(table.host, "/me hits for [[1d6 # SPIDERS]] and [[1d4[SPIDERS] ]]", dice=[5, 2])
    table.host("chat.void", entry=table.host.entries("roll")[0]["id"])
    table.host("chat.remove", entry=id)
    assert is_gone(table, "SPIDERS")
    assert [(roll["total"], roll["struck"]) for roll in table.public.entries("roll")] == [(5, True), (2, False)]


@pytest.mark.parametrize("after", ["nothing", "veto", "undo", "undo and redo"])
def test_removed_narration_keeps_its_die_and_leaves_no_quotation_or_undo_record(after):
    table = EdgeTable("Ana", "Ben")
    table.deal(Ana="6")
    id = table.spend("Ana", 6, use="give", target=table.ids["Ben"], text="SPIDERS everywhere")
    if after == "veto":
        table["Ben"]("narration.veto", challenge=table.id, entry=id)
    if "undo" in after:
        table["Ana"].undo()
    if "redo" in after:
        table["Ana"]("step.redo", **table["Ana"].offers("step.redo")[0]["args"])
    table.host("chat.remove", entry=id)
    assert is_gone(table, "SPIDERS")
    assert (entry(table.public, id)["text"], len(entry(table.public, id)["dice"])) == (
        "Ana tells a stunning success.",
        1,
    )


def test_a_removed_conclusion_and_a_typed_extra_stay_gone_through_undo_and_redo():
    table = EdgeTable("Ana")
    table.deal(Ana="6")
    id = table.spend("Ana", 6, use="dictate", extra="SPIDERS")
    table["Ana"]("challenge.conclude", challenge=table.id, text="The SPIDERS win")
    for each in (id, table.public.entries("conclusion")[0]["id"]):
        table["Ana"]("chat.remove", entry=each)
    table.host.undo()
    table.host("step.redo", **table.host.offers("step.redo")[0]["args"])
    assert is_gone(table, "SPIDERS")
    assert table.public.entries("conclusion")[0]["text"] == "Ana concludes “The vault”."


def test_an_open_recap_follows_a_changed_caption(table):
    id = say(table.host, "/me bows")
    table.host("moment.caption", entry=id, caption="SPIDERS")
    table.host("recap.open", entries=[id])
    table.host("moment.caption", entry=id, caption="The bow")
    assert [moment["caption"] for moment in table.public.document("recap")["moments"]] == ["The bow"]
    table.host("moment.caption", entry=id, caption="")
    assert not table.public.documents("recap")


def test_a_reveal_leaves_the_caption_with_those_who_could_read_it(table):
    ana, _ = table.seat("Ana"), table.seat("Ben")
    id = say(ana, "/gmr 1d20", dice=[3])
    table.plant("TRAITOR", ana, table.host)
    table.host("moment.caption", entry=id, caption="Ben is the TRAITOR")
    table.host("chat.reveal", entry=id)
    assert entry(table.public, id)["total"] == 3
    assert [each["caption"] for each in ana.entries() if each["caption"]] == ["Ben is the TRAITOR"]


def test_going_on_air_takes_earlier_chat_from_the_public_for_good_and_the_table_keeps_it(table):
    ana = table.seat("Ana")
    for word in ("FIRST", "SECOND"):
        table.host("room.configure", chat_on_show=True)
        id = say(ana, f"{word} [[1d6 # {word}]]", dice=[4])
        table.host("chat.void", entry=id + 1)
        ana("moment.star", entry=id)
        table.host("recap.open", entries=[id])
        say(ana, "/me waves [[1d4]]", dice=[2])
        table.host("room.configure", on_air=True)
        assert word not in str([table.public.entries(), table.documents(), table.public.ask("feed.history")])
        table.host("room.configure", on_air=False)
        assert word in entry(ana, id)["text"]
    assert [each["kind"] for each in table.public.entries() if each["by"] == ana.seat] == ["emote", "roll"] * 2


@pytest.mark.parametrize(
    "pasted",
    [
        f"https://example.org/r/{INVITE}",
        f"http://10.0.0.2:8000/t/k7mq2xw9ab#{TOKEN}",
        f"example.org%2Foverlay%2F{INVITE}?show=dice",
        INVITE.upper(),
        f"https://example.org/r/{INVITE}" * 2,
        f"来て{INVITE}ね",
        f"{INVITE[:14]}\u200b{INVITE[14:]}",
        "https://discord.com/api/webhooks/123/hj4np8rst3uv5wxy6z2cde_A-b",
    ],
)
def test_no_command_puts_a_key_into_a_text(table, pasted):
    gm = table.host
    for text in (f"Join {pasted} now", f"/me posts {pasted}"):
        id = say(gm, text)
    say(gm, f"/gmr 1d6 # {pasted}", dice=[1])
    gm("moment.caption", entry=id, caption=pasted)
    gm("card.play", kind="extra", title=pasted, text=pasted)
    gm("scene.prepare", title=pasted, text=pasted)
    gm("handout.write", title="Links", text=pasted)
    gm("clock.start", title=INVITE, segments=4)
    gm("room.configure", title=pasted)
    table.join(INVITE)
    assert b"8rst3uv5" not in table.stored().lower()
    assert "(private link hidden)" in entry(gm, id)["said"]


def test_a_whisper_can_carry_a_key(table):
    ana = table.seat("Ana")
    table.host("chat.say", text=f"/w Ana {TOKEN}")
    table.host("chat.whisper", seat=ana.seat, text=TOKEN)
    assert [whisper["said"] for whisper in ana.entries("whisper")] == [TOKEN, TOKEN]


@pytest.mark.parametrize(
    "text",
    [
        "aaaaaaaaaa-aaaaaaaaaaaaaaaaaaaaaaaaaargh",
        "Stadt-Verkehrsverbundsnetzwerke",
        "https://example.org/maps/123e4567-e89b-42d3-a456-426614174000",
    ],
)
def test_text_that_only_resembles_a_key_is_kept(table, text):
    assert entry(table.host, say(table.host, text))["said"] == text
