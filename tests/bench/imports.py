"""How long large imports take, and how long another room on the same server waits meanwhile."""

import asyncio
import json
import random
import time
from io import BytesIO
from statistics import median

from PIL import Image

from bench.binder import FEATURES, PAGES, WORDS, page_text, timed, vocabulary_of
from support.files.importing import zipped
from support.wire import Api

_PICTURES = 20
_PAUSE_SECONDS = 0.01


def _photo(chance):
    data = BytesIO()
    Image.frombytes("RGB", (300, 200), chance.randbytes(180_000)).resize((3_000, 2_000)).save(data, "JPEG")
    return data.getvalue()


def _files(chance):
    vocabulary = vocabulary_of(chance)
    notes = {f"Chapter {at // 50}/Page {at}.md": page_text(chance, vocabulary, WORDS) for at in range(PAGES)}
    html = "".join(f"<p><b>{word}</b> {' '.join(chance.choices(vocabulary, k=50))}</p>" for word in vocabulary[:80])
    journal = {"name": "World", "pages": [{"name": str(at), "text": {"content": html}} for at in range(200)]}
    return {
        f"A vault of {PAGES:,} notes and a million words": ("vault.zip", zipped(notes)),
        f"{_PICTURES} photos of 6 megapixels": (
            "art.zip",
            zipped({f"{at}.jpg": _photo(chance) for at in range(_PICTURES)}),
        ),
        "A Foundry journal of 200 long pages": ("world.json", json.dumps(journal, ensure_ascii=False).encode()),
    }


async def _beside(bystander, work):
    """The seconds that `work` takes, and the median and longest ms of a roll in another room meanwhile."""
    began, task, waits = time.perf_counter(), asyncio.create_task(work), []
    while not waits or not task.done():
        waits.append(await timed(bystander.attempt("chat.say", text="/r 1d20")))
        await asyncio.sleep(_PAUSE_SECONDS)
    await task
    return time.perf_counter() - began, median(waits), max(waits)


async def measure(server):
    async with Api(server.url) as api:
        bystander = await api.connect((await api.open())["token"], FEATURES)
        await bystander("chat.say", text="/r 1d20")
        rows = {"Nothing": await _beside(bystander, asyncio.sleep(2))}
        for at, (label, (name, data)) in enumerate(_files(random.Random(1)).items()):
            room = await api.open("storypath")
            gm, path, token = await api.connect(room["token"], FEATURES), f"/api/rooms/{room['room']}", room["token"]
            sending = api.request("POST", f"{path}/prep?name={name}", token=token, data=BytesIO(data))
            rows[label] = await _beside(bystander, _succeeds(sending))
            if at == 0:
                rows["Exporting it"] = await _beside(bystander, api.get(f"{path}/export?format=adventure", token=token))
                for verb, type in (("Undoing", "step.undo_prep"), ("Redoing", "step.redo")):
                    [offer] = (offer for offer in gm.offers if offer["type"] == type)
                    rows[f"{verb} its import"] = await _beside(bystander, gm(type, **offer["args"]))
    return rows


async def _succeeds(request):
    status, answer = await request
    assert status == 201 and not answer["skipped"], answer
