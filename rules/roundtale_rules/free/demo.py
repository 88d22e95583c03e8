"""A free table's demo: bots play a d20 game of their own. It works with any dice."""

from collections.abc import Sequence

from roundtale_rules.core import Bot, Caption, Demo, Play
from roundtale_rules.table.demo import open_show, roll_credits, say, set_scene

_EMBLEMS = ("astronaut-helmet", "spanner", "cyborg-face")
_TARGET = 12


def _check(gm: Bot, bot: Bot, roll: str, clock: str, *, passed: str, failed: str) -> Play:
    yield say(bot, roll)
    total = next(entry["total"] for entry in reversed(gm.entries) if entry["kind"] == "roll")
    if total >= _TARGET:
        yield Caption(f"{total} meets the GM’s target of {_TARGET}. You bring the rules: Roundtale does the sums.")
        yield say(gm, f"/desc {passed}")
    else:
        yield Caption(f"{total} misses the GM’s target of {_TARGET}, so the reactor’s clock moves on.")
        yield gm, {"type": "clock.tick", "clock": clock}
        yield say(gm, f"/desc {failed}")


def _play(bots: Sequence[Bot]) -> Play:
    gm, *crew = bots
    captain, engineer, medic = crew
    for bot, emblem in zip(crew, _EMBLEMS, strict=True):
        yield bot, {"type": "emblem.choose", "subject": bot.seat, "emblem": emblem}
    yield gm, {"type": "session.start"}
    yield from set_scene(gm, "The bridge of the Halcyon", "starship")
    yield from open_show(gm, "A voice from the wreck", "A free table plays any game. Watch four bots play their own.")

    yield Caption("The GM sets the scene. Each player sees this stage on their own phone.")
    yield say(gm, "/desc The Halcyon has drifted for sixty years. Every chair on her bridge is still warm.")
    yield Caption("A clock shows everyone how near the danger is.")
    clock = (yield gm, {"type": "clock.start", "title": "The reactor wakes", "segments": 4, "value": 1})["clock"]
    yield Caption("The GM can speak as anyone, with no sheet to fill in.")
    yield say(gm, "/as Halcyon: Welcome home, Captain. You are sixty years late for dinner.")

    yield Caption(f"The spotlight says whose turn it is. {engineer.name} types /r 1d20+3, and the server rolls.")
    yield gm, {"type": "spotlight.pass", "seat": engineer.seat}
    yield from _check(
        gm,
        engineer,
        "/r 1d20+3 # Cut the ship’s voice out of the doors",
        clock,
        passed="The doors sigh open. The voice starts humming, to show that it does not mind.",
        failed="The panel spits sparks. Three decks down, something vast clears its throat.",
    )
    yield Caption(f"{captain.name} rolls with advantage: two dice, and the higher one counts.")
    yield engineer, {"type": "spotlight.pass", "seat": captain.seat}
    yield say(captain, "/ic Halcyon, this is your captain. Stand down. Please.")
    yield from _check(
        gm,
        captain,
        "/r 2d20kh+2 # Pass for her long-dead captain",
        clock,
        passed="The lights soften. Nobody has said please to her in a long time.",
        failed="The lights turn red. Her captain never once said please.",
    )

    yield Caption("When everyone rolls at once, each gets a row. Any dice will do.")
    yield captain, {"type": "spotlight.pass", "seat": None}
    yield say(captain, "/r 2d6+1 # Run for the shuttle")
    yield say(engineer, "/r 1d8+1d4 # Hold the airlock")
    yield say(medic, "/r 4d6k3 # Carry the ship’s memory")
    yield Caption("A new scene changes the art on every screen.")
    yield from set_scene(gm, "A world with no name", "mountains")
    yield say(medic, "/ic Captain? The shuttle has just asked what we would like for dinner.")
    yield from roll_credits(gm, "speech")


DEMO = Demo("The Halcyon", ("Sam", "Imani", "Teo", "Juno"), _play, seed=7)
