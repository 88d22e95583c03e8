def value(player, clock):
    return player.document(f"clock:{clock}")["value"]


def test_a_clock_stops_at_its_ends_and_enters_the_story_when_full(table, gm):
    clock = gm("clock.start", title="Alarm", segments=4)["clock"]
    gm("clock.tick", clock=clock, by=-1)
    assert value(table.public, clock) == 0
    gm("clock.tick", clock=clock, by=9)
    assert value(table.public, clock) == 4
    assert [entry["story"] for entry in table.public.entries("clock")] == [False, True]
    gm.undo()
    assert value(table.public, clock) == 0


def test_a_smaller_clock_keeps_what_fits(gm):
    clock = gm("clock.start", title="Alarm", segments=8)["clock"]
    gm("clock.tick", clock=clock, by=6)
    gm("clock.edit", clock=clock, title="Alarm", segments=4)
    assert value(gm, clock) == 4


def test_a_players_counter_is_theirs_and_the_gms_to_move(gm, ann, ben):
    counter = ann("clock.start", title="Coin", segments=0)["clock"]
    ann("clock.tick", clock=counter, by=-30)
    gm("clock.tick", clock=counter)
    assert value(ben, counter) == -29
    assert ben.refused("clock.tick", clock=counter).code == "forbidden"
    assert ann.refused("clock.start", title="Mine", segments=4, secret=True).code == "forbidden"


def test_a_secret_clock_shows_in_nothing_until_it_is_revealed(table, gm, ann):
    table.plant("MARKER", gm)
    ann("card.play", kind="conflict", title="A feud")
    offers = ann.offers()
    clock = gm("clock.start", title="MARKER", segments=6, secret=True)["clock"]
    gm("clock.tick", clock=clock, by=2)
    gm("clock.retire", clock=clock)
    gm("archive.restore", entry=gm.entries("archived")[0]["id"])
    assert ann.offers() == offers
    assert ann.refused("clock.tick", clock=clock).code == "not_found"
    gm("clock.edit", clock=clock, title="Doom", segments=6, secret=False)
    assert [entry["text"] for entry in ann.entries("clock")] == ["Doom: 2 of 6"]
    assert not gm.offers("step.undo")


def test_a_counter_is_started_or_set_at_a_value_in_one_step(gm, ann):
    clock = gm("clock.start", title="Rations", segments=0, value=12)["clock"]
    gm("clock.edit", clock=clock, title="Rations", segments=0, value=-3)
    assert [entry["text"] for entry in ann.entries("clock")] == ["Rations: 12", "Rations: -3"]
