"""Queries that skip pages of the feed answer as if they had read every entry."""

import random

from roundtale_server.rooms import feed

WORDS = ["Café", "**bold**ly", "harbour", "key", "Ølaf", "rope", "lantern", "salt", "mast", "fog", "gull", "tide"]
SOUGHT = ["cafe", "boldly", "arbo", '"salt mast"', "olaf fog", "nowhere"]


async def test_answers_stay_true_through_new_lines_captions_and_removals(serve, monkeypatch):
    monkeypatch.setattr(feed, "_PAGE", 5)
    monkeypatch.setattr(feed, "_KEPT", 8)
    api, chance = await serve(), random.Random(7)
    room = await api.open()
    gm, ana = await api.connect(room["token"]), await api.join(room, "Ana")
    for turn in range(150):
        words, old = " ".join(chance.sample(WORDS, 2)), chance.choice([*gm.entries] or [0])
        command, fields = chance.choice(
            [
                ("chat.say", {"text": words}),
                ("chat.say", {"text": f"/sr 1d6 # {words}"}),
                ("card.play", {"kind": "extra", "title": "A card", "text": words}),
                ("moment.caption", {"entry": old, "caption": words}),
                ("chat.remove", {"entry": old}),
            ]
        )
        await gm.attempt(command, **fields)
        asker = chance.choice([gm, ana])
        query = chance.choice([{"text": chance.choice(SOUGHT)}, {"marked": True}, {"kinds": ["card"], "marked": False}])
        kind = "feed.history" if "kinds" in query else "feed.search"
        query = {"kinds": query["kinds"]} if "kinds" in query else query
        before = chance.choice([None, old or None])
        skipping = await asker.ask(kind, before=before, limit=10, **query)
        # A query with `after` reads every page.
        reading = await asker.ask(kind, before=before, after=0, limit=1_000, **query)
        assert skipping["entries"] == reading["entries"][-10:], (turn, query)


async def test_a_second_search_reads_only_the_pages_that_may_match(serve, monkeypatch):
    monkeypatch.setattr(feed, "_PAGE", 5)
    monkeypatch.setattr(feed, "_KEPT", 5)
    api = await serve()
    gm = await api.connect((await api.open())["token"])
    for text in ["The lighthouse", *["Fog"] * 60]:
        await gm("chat.say", text=text)
    await gm.ask("feed.search", text="nowhere")
    reads, read = [], feed.Feed._page
    monkeypatch.setattr(feed.Feed, "_page", lambda *given, **named: reads.append(given) or read(*given, **named))
    assert [entry["said"] for entry in (await gm.ask("feed.search", text="lighthouse"))["entries"]] == [
        "The lighthouse"
    ]
    assert len(reads) <= 2
