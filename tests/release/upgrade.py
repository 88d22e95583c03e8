"""Runs an earlier release's own server, bots and example beside today's server, as the manual's upgrade does."""

import argparse
import asyncio
import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / top) for top in ("rules", "server", "tests")]

from release.breaks import losses  # noqa: E402  (needs the path above)
from support.processes import ENVIRONMENT, ROUNDTALE, RedisProcess, ServerProcess  # noqa: E402
from support.wire import Api, until  # noqa: E402


def environment_of(checkout):
    return ENVIRONMENT | {"PYTHONPATH": os.pathsep.join(str(checkout / top) for top in ("rules", "server"))}


def old_server(checkout, folder, **options):
    server = ServerProcess(folder, **options)
    server.environment = environment_of(checkout)
    return server


async def room_with_a_card(api):
    room = await api.open("storypath")
    gm = await api.connect(room["token"])
    await gm("card.play", kind="extra", title="The ferryman")
    return room, gm


async def undo(gm):
    await gm.settle()
    await gm("step.undo", **next(offer["args"] for offer in gm.offers if offer["type"] == "step.undo"))


async def one_server(checkout, folder):
    with old_server(checkout, folder) as server:
        async with Api(server.url) as old:
            (played, before), (idle, _) = await room_with_a_card(old), await room_with_a_card(old)
    with ServerProcess(folder) as server:
        async with Api(server.url) as new:
            gm = await new.connect(played["token"])
            assert [*losses(before.documents, gm.documents, "the room")] == []
            await undo(gm)
            assert not gm.of_type("card")
            assert (await new.connect(idle["token"])).of_type("card")
    with old_server(checkout, folder) as server:
        async with Api(server.url) as old:
            assert (await old.connect(played["token"])).error["code"] == "newer_format"
            await undo(await old.connect(idle["token"]))
    print("One server: rooms open and undo. The old release then refuses only the room that was played.")


async def side_by_side(old, new):
    room, on_old = await room_with_a_card(old)
    on_new = await new.connect(room["token"])
    ana = await old.join(room, "Ana")
    await ana("chat.say", text="From the old server")
    await until(lambda: on_new.of_kind("chat") and ana.seat in on_new.online)
    await on_new("card.play", kind="extra", title="From the new server")
    await until(lambda: on_old.error and ana.error)
    assert on_old.error["code"] == ana.error["code"] == "newer_format"
    assert (await old.connect(ana.token)).error["code"] == "newer_format"
    assert len((await new.connect(ana.token)).of_type("card")) == 2
    for _ in range(2):
        await undo(on_new)
    assert not on_new.of_type("card")
    assert (await old.connect((await new.open())["token"])).error["code"] == "newer_format"
    print("Side by side: the old server plays a room until the new one writes to it, and then refuses it.")


async def files(old, new):
    room, gm = await room_with_a_card(new)
    path, target = f"/api/rooms/{room['room']}", await old.open("storypath")
    backup = await new.get(f"{path}/export?format=backup", token=gm.token)
    assert (await old.request("POST", "/api/imports", data=backup))[1]["error"]["code"] == "newer_format"
    added = {"edges": [{"name": "Sea legs"}], "armour": 1}
    for fields in ({}, added):
        character = (await gm("character.create", name=f"Vera {len(fields)}", **fields))["character"]
        sheet = await new.get(f"{path}/sheets/{character}", token=gm.token)
        status, made = await old.request(
            "POST", f"/api/rooms/{target['room']}/sheets", token=target["token"], json=sheet
        )
        assert (status, {each["name"] for each in made["unrecognised"]}) == (201, set(fields)), made
    print("Files: the old server refuses a new backup. It imports a new sheet, and lists what it leaves out.")


async def programs(checkout, new):
    environment = environment_of(checkout)
    for game in ("edge", "storypath"):
        command = [*ROUNDTALE, "demo", "--url", new.url, "--game", game, "--pace", "0", "--json"]
        demo = await asyncio.create_subprocess_exec(*command, env=environment, stdout=asyncio.subprocess.PIPE)
        printed, _ = await demo.communicate()
        assert demo.returncode == 0, game
        story = await new.get(f"/api/feeds/{json.loads(printed)['feed']}/entries?after=0&limit=1000")
        assert {"roll", "handoff"} <= {entry["kind"] for entry in story["entries"]}
    room, gm = await room_with_a_card(new)
    with TemporaryDirectory() as folder:
        command = [sys.executable, checkout / "examples/oracle_bot.py", f"{new.url}/r/{room['invite']}"]
        bot = await asyncio.create_subprocess_exec(*command, cwd=folder)
        try:
            await until(lambda: len(gm.online or ()) == 2)
            await gm("spectators.open")
            await gm("poll.open", question="Which way?", options=["Left", "Right"])
            await gm("chat.say", text="/as Guard Halt!")
            await gm("chat.say", text="Oracle, is the door locked?")
            await until(lambda: gm.of_kind("roll"))
        finally:
            bot.kill()
            await bot.wait()
    print("Programs: the old demo bots play both games on the new server, and the old example bot answers.")


async def check(checkout, folder):
    await one_server(checkout, folder / "sqlite")
    with (
        RedisProcess(folder / "redis") as redis,
        old_server(checkout, folder / "old", redis_url=redis.url) as earlier,
        ServerProcess(folder / "new", redis_url=redis.url) as later,
    ):
        async with Api(earlier.url) as old, Api(later.url) as new:
            await side_by_side(old, new)
            await files(old, new)
            await programs(checkout, new)
        assert "Traceback" not in earlier.log + later.log, earlier.log + later.log


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="a folder with the source of a release whose rooms are older")
    with TemporaryDirectory() as folder:
        asyncio.run(check(parser.parse_args().checkout.resolve(), Path(folder)))


if __name__ == "__main__":
    main()
