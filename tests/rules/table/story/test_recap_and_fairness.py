import pytest
from msgspec.structs import replace

from roundtale_rules.table.story.fairness import chi_squared_tail
from support.playtable import PlayTable


@pytest.fixture
def table():
    return PlayTable("free")


def starred(player, text, dice=()):
    player("chat.say", text=text, dice=dice)
    entry = player.entries()[-1]["id"]
    player("moment.star", entry=entry)
    return entry


def test_anyone_stars_and_captions_a_moment_later(table):
    entry = starred(table.host, "/r d20", [20])
    ann = table.seat("Ann")
    ann("moment.caption", entry=entry, caption=" The  door gives way ")
    ann("moment.star", entry=entry, starred=False)
    [roll] = table.public.ask("feed.search", text="door")["entries"]
    assert (roll["starred"], roll["caption"]) == (False, "The door gives way")
    table.host("chat.void", entry=entry)
    assert ann.refused("moment.star", entry=entry).code == "too_late"


def test_a_recap_holds_the_last_sessions_public_moments_and_the_open_conflicts(table):
    gm, ann = table.host, table.seat("Ann")
    table.plant("parsnip", gm, ann)
    gm("session.start")
    starred(ann, "/me is long ago")
    gm("session.start")
    kept = starred(ann, "/me burns the bridge")
    hidden = [starred(ann, line) for line in ("parsnip", "/w gm parsnip", "/gmr 1 # parsnip")]
    gm("chat.void", entry=(void := starred(ann, "/r d6", [1])))
    gm("card.play", kind="conflict", title="The feud")
    gm("card.retire", card=gm("card.play", kind="conflict", title="Settled")["card"])
    found = gm.ask("recap.moments")["moments"]
    gm("session.start")
    assert gm.ask("recap.moments")["moments"] == found
    assert [moment["entry"] for moment in found] == [kept]
    assert ann.refused("recap.open").code == "forbidden"
    gm("recap.open", entries=[*hidden, void, kept, kept, 7])
    recap = table.public.document("recap")
    assert (recap["moments"], recap["conflicts"]) == (found, ["The feud"])
    assert ann.refused("recap.close").code == "forbidden"
    gm("recap.close")
    assert table.public.document("recap") is None


def test_an_early_star_does_not_push_the_last_session_out_of_the_recap(table):
    gm = table.host
    last = [starred(gm, f"/me does deed {number}") for number in range(2)]
    gm("session.start")
    early = starred(gm, "/me yawns")
    assert [moment["entry"] for moment in gm.ask("recap.moments")["moments"]] == [*last, early]
    later = starred(gm, "/me wakes")
    found = gm.ask("recap.moments")
    assert [[moment["entry"] for moment in found[part]] for part in ("earlier", "moments")] == [last, [early, later]]


def test_starred_chat_is_in_the_recap_of_seats_alone(table):
    gm, ann = table.host, table.seat("Ann")
    table.plant("parsnip", gm, ann)
    emote, chat, whisper = (starred(ann, line) for line in ("/me bows", "A parsnip!", "/w gm psst"))
    found = gm.ask("recap.moments", table_chat=True)["moments"]
    assert [(moment["entry"], moment["table_only"]) for moment in found] == [(emote, False), (chat, True)]
    gm("recap.open", entries=[emote, chat, whisper], table_chat=True)
    assert (ann.document("recap")["moments"], table.public.document("recap")["moments"]) == (found, found[:1])


def test_a_recap_shows_no_marks_of_emphasis_but_keeps_a_rolls_asterisks(table):
    gm = table.host
    gm("moment.caption", entry=starred(gm, "/me 's hand ~~rests~~ **shakes**"), caption="The *first* sign")
    starred(gm, "/r (1d6)*2*(3) to hit", [1])
    assert [(moment["text"], moment["caption"]) for moment in gm.ask("recap.moments")["moments"]] == [
        ("Gem's hand shakes", "The first sign"),
        ("Gem rolls (1d6)*2*(3) to hit: 6", ""),
    ]


@pytest.mark.parametrize(
    ("statistic", "degrees", "chance"),
    [
        (3.841, 1, 0.05),
        (5.991, 2, 0.05),
        (11.070, 5, 0.05),
        (21.666, 9, 0.01),
        (43.820, 19, 0.001),
        (123.225, 99, 0.05),
    ],
)
def test_the_chance_agrees_with_the_tables_of_chi_squared(statistic, degrees, chance):
    assert chi_squared_tail(statistic, degrees) == pytest.approx(chance, rel=0.001)


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [([9, 0], "too_few"), ([50, 50], "ordinary"), ([62, 38], "unusual"), ([80, 20], "suspect")],
)
def test_the_verdict_follows_the_evidence(table, counts, verdict):
    table.host("chat.say", text=f"/r {sum(counts)}d2kh", dice=[1] * counts[0] + [2] * counts[1])
    [tally] = table.public.ask("dice.fairness")["tallies"]
    assert (tally["counts"], tally["expected"], tally["verdict"]) == (counts, sum(counts) / 2, verdict)


def test_secret_and_typed_in_dice_are_not_tallied_even_for_the_gm(table):
    for line, faces in (("/r 2dF", [1, 3]), ("/gmr d3", [2]), ("/r d3", [2])):
        table.host("chat.say", text=line, dice=faces)
    typed = table.host.entries()[-1]["id"]
    table.room.entries[typed] = replace(table.room.entries[typed], typed=True)
    answer = table.host.ask("dice.fairness")
    assert (answer["rolls"], answer["tallies"][0]["counts"]) == (1, [1, 0, 1])


def test_a_recap_holds_the_facts_bought_and_not_those_only_proposed():
    table = PlayTable("storypath")
    ann, ben = table.seat("Ann"), table.seat("Ben")
    table.host("session.start")
    table.host("fact.approve", request=ann("fact.propose", text="The goat is my uncle")["request"])
    ben("fact.propose", text="The moon is hollow")
    table.host("recap.open")
    assert table.public.document("recap")["facts"] == ["The goat is my uncle"]


def test_fate_dice_are_tallied_apart_from_three_sided_ones():
    gm = PlayTable("free").host
    gm("chat.say", text="/r 2dF+1d3", dice=[1, 1, 3])
    tallies = [(tally["fudge"], tally["counts"]) for tally in gm.ask("dice.fairness")["tallies"]]
    assert tallies == [(True, [2, 0, 0]), (False, [0, 0, 1])]
