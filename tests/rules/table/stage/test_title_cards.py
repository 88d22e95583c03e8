from datetime import datetime, timedelta


def starred(player, text):
    player("chat.say", text=text)
    entry = player.entries()[-1]["id"]
    player("moment.star", entry=entry)
    return entry


def test_a_break_counts_down_from_when_it_was_called_until_the_gm_ends_it(table, gm, ann):
    assert ann.refused("title_card.show", kind="break").code == "forbidden"
    gm("title_card.show", kind="break", seconds=600)
    card, called = table.public.document("title_card"), table.public.entries()[-1]
    assert datetime.fromisoformat(card["ends"]) - datetime.fromisoformat(called["at"]) == timedelta(minutes=10)
    assert ann.refused("title_card.hide").code == "forbidden"
    gm("title_card.hide")
    assert gm.refused("title_card.hide").code == "not_found"


def test_a_chapter_needs_a_name_and_has_no_countdown(table, gm):
    assert "chapter's name" in gm.refused("title_card.show", kind="chapter", title=" ").message
    assert gm.refused("title_card.show", kind="chapter", title="Ash", seconds=5).code == "malformed"
    gm("title_card.show", kind="chapter", title=" The {drowned}  bell ")
    assert table.public.document("title_card")["title"] == "The {drowned} bell"


def test_the_credits_hold_this_sessions_public_moments_and_lose_a_removed_one(table, gm, ann):
    table.plant("parsnip", gm, ann)
    starred(ann, "/me is long ago")
    gm("session.start")
    regretted = starred(ann, "/me says too much")
    starred(ann, "/me burns the *bridge*")
    ann("chat.say", text="/me yawns")
    for secret in ("parsnip", "/w gm parsnip"):
        starred(ann, secret)
    gm("title_card.show", kind="credits")

    def credited():
        return [moment["text"] for moment in table.public.document("title_card")["moments"]]

    assert credited() == ["Ann says too much", "Ann burns the bridge"]
    ann("chat.remove", entry=regretted)
    assert credited() == ["Ann burns the bridge"]


def test_undo_steps_over_a_title_card(table, gm, ferryman):
    gm("title_card.show", kind="starting")
    gm.undo()
    assert table.public.document("title_card")["kind"] == "starting"
    assert gm.refused("card.retire", card=ferryman).code == "not_found"


def test_the_gm_marks_a_scene_as_a_map(table, gm, ann):
    scene = gm("scene.prepare", title="The docks")["scene"]
    assert ann.refused("scene.mark_map", scene=scene).code == "forbidden"
    gm("scene.mark_map", scene=scene)
    gm("scene.show", scene=scene)
    assert table.public.document(f"scene:{scene}")["map"]
