"""What a seat missed while it was away."""


def test_a_read_mark_is_its_seats_own_and_never_moves_back(gm, ann):
    for text in ("One", "Two"):
        gm("chat.say", text=text)
    one, two = (line["id"] for line in ann.entries("chat"))
    ann("feed.mark_read", entry=two)
    ann("feed.mark_read", entry=one)
    assert [mark["entry"] for mark in ann.documents("read_mark")] == [two]
    assert gm.documents("read_mark") == []
    assert ann.refused("feed.mark_read", entry=two + 10**6).code == "not_found"


def test_unread_lines_are_other_peoples_and_the_highlights_are_what_matters(gm, ann, ben):
    after = ann.entries()[-1]["id"]
    ann("chat.say", text="Back on Friday")
    gm("spotlight.pass", seat=ben.seat)
    ben("chat.say", text="Bye")
    gm("chat.say", text="/w Ann You are followed")
    gm("chat.say", text="/w Ben Follow her")
    gm("page.reveal", page=gm("page.create", kind="clue", title="A brass key")["page"])
    for number in range(10):
        gm("chat.say", text=f"/desc Wave {number}")
    unread = ann.ask("feed.unread", after=after)
    assert (unread["first"], unread["count"], unread["more"]) == (ann.entries("chat")[1]["id"], 13, False)
    told = [each.get("said") or each["title"] for each in unread["highlights"]]
    assert told == ["You are followed", "A brass key", *(f"Wave {number}" for number in range(4, 10))]
    assert ann.ask("feed.unread", after=ann.entries()[-1]["id"])["first"] is None
