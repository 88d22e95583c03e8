from support.playtable import PlayTable

SAFETY_COMMANDS = [
    ("safety.call", {"call": "pause"}),
    ("safety.call", {"call": "x_card"}),
    ("boundary.set", {"kind": "veil", "topic": "Spiders"}),
    ("boundary.set", {"kind": "line", "topic": "Drowning"}),
    ("boundary.remove", {"topic": "spiders"}),
    ("safety.resume", {"number": 2}),
]


def observable_results(user):
    """All that is stored, answered and offered after each command, when the seat with this index sends it."""
    table = PlayTable("free")
    players = [table.host, table.seat("Ann"), table.seat("Ben")]
    players[1]("card.play", kind="conflict", title="Something to undo")
    return [
        (players[user](type, **fields), table.stored(), [player.offers() for player in players])
        for type, fields in SAFETY_COMMANDS
    ]


def test_nothing_stored_or_sent_differs_by_who_used_the_tools():
    assert observable_results(0) == observable_results(1) == observable_results(2)


def test_every_use_is_safe_to_repeat(table, ann):
    for type, fields in SAFETY_COMMANDS:
        before = table.stored()
        ann(type, **fields)
        once = table.stored()
        ann(type, **fields)
        assert before != once == table.stored()


def test_a_call_is_public_and_a_late_tap_does_not_lift_a_newer_one(table, gm, ann):
    ann("safety.call", call="pause")
    [resume] = gm.offers("safety.resume")
    ann("safety.call", call="x_card")
    gm("safety.call", call="pause")
    gm("safety.resume", **resume["args"])
    assert table.public.document("safety")["call"] == "x_card"
    ann("safety.resume")
    assert table.public.document("safety")["call"] is None


def test_lines_and_veils_are_for_the_table_and_a_line_outranks_a_veil(table, gm, ann):
    table.plant("piders", gm, ann)
    for kind, topic in [("veil", "spiders"), ("line", "Spiders"), ("veil", "spiders"), ("line", "drowning")]:
        ann("boundary.set", kind=kind, topic=topic)
    assert gm.document("boundaries") == {"type": "boundaries", "lines": ["drowning", "Spiders"], "veils": []}


def test_only_the_gm_turns_the_tools_off(gm, ann):
    assert ann.refused("safety.configure", enabled=False).code == "forbidden"
    gm("safety.configure", enabled=False)
    assert ann.refused("safety.call", call="pause").code == "house_rule"


def test_on_air_feed_readers_learn_only_of_a_break(table, gm, ann):
    ann("safety.call", call="x_card")
    gm("room.configure", on_air=True)
    assert [viewer.document("safety")["call"] for viewer in (ann, table.public)] == ["x_card", "break"]
    gm("room.configure", on_air=False)
    assert table.public.document("safety")["call"] == "x_card"
