"""Frames a second on the TV while dice land, with the processor slowed 4 times. Run it as `python -m bench.stage`."""

import sys
import tempfile
from itertools import pairwise
from statistics import median

from playwright.sync_api import expect, sync_playwright

from support.browser.screens import Screens, launch
from support.edgetable import SHEET
from support.processes import ServerProcess

HD = (1280, 720)
LEAST_RATE = 30
FACES = [10, 9, 8, 8, 7, 6, 5, 4, 3, 2, 1, 1, 2, 3, 4]
# Notes the time of each frame, from the last one before the dice appear until all their motion is over.
RECORD = """() => {
    window.recorded = new Promise((done) => {
        let times = [];
        let rolling = false;
        const frame = (time) => {
            rolling ||= Boolean(document.querySelector('.play .die-tumbling'));
            times = rolling ? [...times, time] : [time];
            if (time - times[0] > 2800) done(times);
            else requestAnimationFrame(frame);
        };
        requestAnimationFrame(frame);
    });
}"""


def storypath(players, faces, **ending):
    """The last of `players` rolls 15 dice and commits, while the others' dice lie on the stage."""

    def prepare(screens):
        room = screens.open("storypath")
        gm, ana = screens.puppet(room), screens.puppet(room, "Ana")
        dots = {"skills": {"Athletics": 5}, "attributes": {"might": 5}}
        ids = [ana("character.create", name=f"Hero {number}", **dots)["character"] for number in range(players)]
        gm("session.start")
        terms = {"difficulty": 3, "complications": [{"rating": 1}], "bonuses": [{"name": "Help", "value": 2}]}
        gm("action.call", characters=ids, skill="Athletics", attribute="might", bonus_dice=5, **terms)
        *others, last = [action["id"] for action in gm.documents("action")]
        for action in others:
            gm("action.roll", action=action, faces=FACES)

        def roll():
            gm("action.roll", action=last, faces=faces)
            gm("action.commit", action=last, **ending)

        return room, roll

    return prepare


def edge(screens):
    room = screens.open("edge")
    gm = screens.puppet(room)
    ids = [gm("character.create", name=f"Hero {number}", **SHEET)["character"] for number in range(10)]
    for id in ids:
        gm("tag.set", character=id, count=4)
    pool = {"attributes": [*SHEET][:5], "tag_dice": 4, "challenge": gm("challenge.open")["challenge"]}
    for id in ids[1:]:
        gm("hand.roll", hand=id, **pool)
    return room, lambda: gm("hand.roll", hand=ids[0], **pool)


CASES = {
    "An extraordinary success": storypath(1, FACES, buy_off=[0], bolster=2),
    "A disaster": storypath(1, [2] * 15, disaster=True),
    "The tenth roll of a call": storypath(10, FACES, buy_off=[0], bolster=2),
    "The tenth hand of a challenge": edge,
}


def measure(screens, prepare):
    """The frames a second, and the longest frame in milliseconds."""
    room, roll = prepare(screens)
    tv = screens.tv(room, HD)
    expect(tv.locator(".play")).to_be_visible()
    tv.wait_for_load_state("networkidle")
    tv.context.new_cdp_session(tv).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    tv.evaluate(RECORD)
    tv.wait_for_timeout(1500)
    roll()
    times = tv.evaluate("recorded")
    tv.close()
    return (len(times) - 1) * 1000 / (times[-1] - times[0]), max(b - a for a, b in pairwise(times))


def main(rounds=3):
    print("| 15 dice at 720p | Frames a second | Longest frame, ms |\n|---|---|---|")
    rates = []
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder, ServerProcess(folder) as server:
        screens = Screens(launch(playwright), server)
        screens.motion = True
        for name, prepare in CASES.items():
            rate, longest = map(median, zip(*(measure(screens, prepare) for _ in range(rounds)), strict=True))
            print(f"| {name} | {rate:.0f} | {longest:.0f} |", flush=True)
            rates.append(rate)
        screens.close()
    if min(rates) < LEAST_RATE:
        sys.exit(f"A roll fell under {LEAST_RATE} frames a second.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
