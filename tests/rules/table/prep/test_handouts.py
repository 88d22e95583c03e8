def test_a_gms_note_reaches_only_those_it_is_shown_to(table, gm, ann, ben):
    table.plant("MARKER", gm)
    note = gm("handout.write", title="MARKER", text="MARKER did it")["handout"]
    assert ann.refused("handout.edit", handout=note, title="Peek").code == "not_found"
    table.plant("MARKER", gm, ann)
    gm("handout.show", handout=note, audience="seats", seats=[ann.seat])
    assert ann.document(f"handout:{note}")["text"] == "MARKER did it"
    assert [entry["text"] for entry in ann.entries("handout")] == ["Gem showed “MARKER” to Ann."]
    assert ann.refused("handout.show", handout=note, audience="table").code == "forbidden"
    table.plant("MARKER", gm, ann, ben)
    gm("handout.show", handout=note, audience="table")
    assert ben.documents("handout")
    gm("handout.show", handout=note, audience="gm")
    assert ann.documents("handout") == ben.documents("handout") == []


def test_a_private_showing_does_not_give_itself_away_by_stopping_undo(gm, ann, ben):
    note = gm("handout.write", title="A letter")["handout"]
    ben("card.play", kind="conflict", title="A feud")
    gm("handout.show", handout=note, audience="seats", seats=[ann.seat])
    assert ben.offers("step.undo")
    gm("handout.show", handout=note, audience="table")
    assert not ben.offers("step.undo")


def test_a_player_shares_their_own_note_but_only_the_gm_puts_it_on_show(table, gm, ann, ben):
    note = ann("handout.write", title="Clues")["handout"]
    assert gm.documents("handout")
    assert not ben.documents("handout")
    assert ann.refused("handout.show", handout=note, audience="public").code == "forbidden"
    gm("handout.show", handout=note, audience="public")
    assert [handout["title"] for handout in table.public.documents("handout")] == ["Clues"]


def test_a_player_brings_back_the_note_that_they_put_away(table, gm, ann, ben):
    table.plant("MARKER", gm, ann)
    ann("handout.retire", handout=ann("handout.write", title="MARKER")["handout"])
    ann("archive.restore", entry=ann.entries("archived")[0]["id"])
    assert [handout["title"] for handout in ann.documents("handout")] == ["MARKER"]


def test_the_gms_notes_go_with_the_gms_seat(gm, ann):
    gm("handout.write", title="The plot")
    gm("seat.promote", seat=ann.seat)
    assert ann.documents("handout")
    assert not gm.documents("handout")


def test_a_handout_lets_go_of_a_removed_seat(gm, ann, ben):
    note = ann("handout.write", title="Clues")["handout"]
    ann("handout.show", handout=note, audience="seats", seats=[ben.seat])
    gm("seat.remove", seat=ann.seat)
    gm("seat.remove", seat=ben.seat)
    [handout] = gm.documents("handout")
    assert (handout["author"], handout["audience"], handout["seats"]) == (None, "gm", [])


def test_a_new_scene_takes_a_handout_off_show_and_leaves_it_with_the_table(table, gm, ann):
    gm("handout.show", handout=gm("handout.write", title="A letter")["handout"], audience="public")
    gm("scene.show", scene=gm("scene.prepare", title="The docks")["scene"])
    assert (table.public.documents("handout"), ann.documents("handout")[0]["audience"]) == ([], "table")


def test_the_handout_shown_last_is_the_latest_on_show(table, gm):
    one, two = (gm("handout.write", title=title)["handout"] for title in ("One", "Two"))
    for handout in two, one, two:
        gm("handout.show", handout=handout, audience="public")
        assert max(table.public.documents("handout"), key=lambda each: each["on_show_since"])["id"] == handout
    gm("chat.say", text="/r 1d6", dice=[3])
    assert gm.document(f"handout:{two}")["on_show_since"] < gm.entries("roll")[0]["id"]
