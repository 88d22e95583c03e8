"""What a binder of 2,000 pages and a million words costs against an empty one."""

import asyncio
import random
import time
from statistics import median

from bench.harness import restart
from support.wire import Api

PAGES, WORDS = 2_000, 500
FEATURES = ["patches", "outlines"]
_KINDS = ["scene"] * 8 + ["handout"] * 8 + ["clue", "clue", "npc", "random_table"]
_SYLLABLES = "ka lo mer an is tor vel ith ra un bo sé dra ne qui".split()  # noqa: SIM905


async def timed(work):
    began = time.perf_counter()
    answer = await work
    assert answer["ok"], answer
    return (time.perf_counter() - began) * 1000


def vocabulary_of(chance):
    return ["".join(chance.choices(_SYLLABLES, k=chance.randint(1, 4))) for _ in range(20_000)]


def page_text(chance, vocabulary, words):
    """Markdown with accents, curly quotes, links and a GM's side, as a real page has."""
    blocks = []
    for at in range(words // 50):
        first, second, *rest = chance.choices(vocabulary, k=50)
        line = f"**{first}** “{second}” {' '.join(rest)} [[Page {chance.randrange(PAGES)}]]"
        blocks.append(f"> [!secret]\n> {line}" if at % 3 == 2 else line)
    return "\n\n".join(blocks)


async def _room(api, pages, chance, vocabulary):
    room = await api.open("storypath")
    gm = await api.connect(room["token"], FEATURES)
    tokens = [(await api.post(f"/api/invites/{room['invite']}/seats", name=f"P{at}"))["token"] for at in range(5)]
    sheets = [(await gm("character.create", name=f"C{at}", seat=seat["id"])) for at, seat in enumerate(_players(gm))]
    for number in range(pages):
        if number % 50 == 0:
            folder = (await gm("folder.create", title=f"Chapter {number // 50}"))["folder"]
        text = page_text(chance, vocabulary, WORDS)
        await gm("page.create", kind=_KINDS[number % len(_KINDS)], title=f"Page {number}", text=text, folder=folder)
    return {"tokens": [room["token"], *tokens], "character": sheets[0]["character"]}


def _players(gm):
    return [seat for seat in gm.of_type("seat") if not seat["gm"]]


def _kilobytes(packets):
    return sum(len(packet.encode()) for packet in packets) / 1000


async def _first_view(api, token, features):
    """All that a connection is sent before it asks for anything."""
    connection = await api.connect(token, features)
    await connection.ask("picture.quota")
    await connection.close()
    return _kilobytes(connection.received[:-1])


async def _moves(gm, character):
    """A called roll from start to end, and a card played and put away."""
    terms = {"characters": [character], "skill": "Larceny", "attribute": "cunning", "difficulty": None}
    times = [await timed(gm.attempt("action.call", **terms))]
    [action] = (each["id"] for each in gm.of_type("action"))
    times.append(await timed(gm.attempt("action.roll", action=action)))
    if gm.of_type("action"):
        times.append(await timed(gm.attempt("action.commit", action=action)))
    times.append(await timed(gm.attempt("card.play", kind="extra", title="A guard")))
    times.append(await timed(gm.attempt("card.retire", card=gm.of_type("card")[0]["id"])))
    return sum(times) / len(times)


async def measure(server, rounds):
    """Returns figures for an empty and a full binder, and figures for the full one alone."""
    chance = random.Random(1)
    vocabulary = vocabulary_of(chance)
    async with Api(server.url) as api:
        rooms = [await _room(api, pages, chance, vocabulary) for pages in (0, PAGES)]
        restart(server)
        compared = {
            label: [await _first_view(api, room["tokens"][seat], features) for room in rooms]
            for label, seat, features in (
                ("The GM's first view, KB", 0, FEATURES),
                ("A player's first view, KB", 1, FEATURES),
                ("The GM's first view without `features`, KB", 0, None),
            )
        }
        seats = [[await api.connect(token, FEATURES) for token in room["tokens"]] for room in rooms]
        bystander, gm = seats[0][0], seats[1][0]
        moves = [
            [await _moves(table[0], room["character"]) for table, room in zip(seats, rooms, strict=True)]
            for _ in range(rounds * 40)
        ]
        compared["A move with 6 seats, median ms"] = [median(times) for times in zip(*moves, strict=True)]

        alone = {"The first search after a restart, ms": await timed(gm.ask("binder.search", text="kalo mer"))}
        queries = [" ".join(chance.choices(vocabulary, k=chance.randint(1, 3))) for _ in range(rounds * 15)]
        searches = [await timed(gm.ask("binder.search", text=text)) for text in (*queries, "a", "nowhere")]
        alone |= {"Later searches, median ms": median(searches), "The slowest of them, ms": max(searches)}
        alone["The list, when the binder is first opened, ms"] = await timed(gm.ask("binder.list"))
        alone["The list, KB"] = _kilobytes(gm.received[-1:])
        ids = [each["id"] for each in (await gm.ask("binder.list"))["outlines"] if each["type"] == "handout"]
        alone["Opening a page, median ms"] = median([await timed(gm.ask("page.read", page=id)) for id in ids[:30]])
        await gm("page.edit", page=ids[0], text=page_text(chance, vocabulary, 40_000)[:200_000])
        opening, waits = asyncio.create_task(timed(gm.ask("page.read", page=ids[0]))), []
        while not opening.done():
            waits.append(await timed(bystander.attempt("chat.say", text="/r 1d20")))
        alone["Opening a page of 200,000 characters, ms"] = await opening
        alone["The longest wait meanwhile in another room, ms"] = max(waits)
    return compared, alone
