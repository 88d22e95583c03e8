"""Makes the manual's pictures by playing the one-shots: PYTHONPATH=tests python docs/take_screenshots.py

The Edge game follows first-game.md, and finds its controls by the labels given there.
"""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import expect, sync_playwright

from support.browser.edgescreens import phrase
from support.browser.screens import Screens, button, launch, panel, place, tab
from support.processes import ServerProcess

IMAGES = Path(__file__).with_name("images")
LAPTOP, PHONE, TV = (1600, 900), (390, 844), (1280, 720)
FRAME_MS, FILM_SIZE = 60, (960, 540)
# The real server, with dice that take their faces from a file. Typed-in dice would be labelled as such.
SERVE_WITH_SET_DICE = """
from pathlib import Path
from roundtale_rules import RandomDice
from roundtale_server.cli import main

def roll(self, sides):
    face, *rest = Path("faces").read_text().split()
    Path("faces").write_text(" ".join(rest))
    return int(face)

RandomDice.roll = roll
main()
"""
# Looping animations are left still, which keeps the file small.
STEP_ANIMATIONS = """ms => document.getAnimations().forEach(each => {
    const end = each.effect.getComputedTiming().endTime;
    if (end === Infinity || each.playState === "finished") return;
    if (each.currentTime + ms >= end) each.finish(); else each.currentTime += ms;
})"""


def server_with_set_dice(folder):
    server = ServerProcess(folder)
    server.command[1:3] = ["-c", SERVE_WITH_SET_DICE]
    return server


def set_dice(screens, *faces):
    """The next dice show these faces, and any more show 2."""
    (screens.server.folder / "faces").write_text(" ".join(map(str, [*faces, *[2] * 100])))


def capture(page, **options):
    return Image.open(io.BytesIO(page.screenshot(**options)))


def still(page, **options):
    page.mouse.move(0, 0)
    page.wait_for_timeout(3000)
    return capture(page, **options)


def save(picture, name):
    picture.convert("RGB").save(IMAGES / f"{name}.webp", quality=80, method=6)


def side_by_side(pictures, gap=32):
    width, height = pictures[0].size
    sheet = Image.new("RGB", (len(pictures) * (width + gap) + gap, height + 2 * gap), (58, 54, 62))
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), 22, 255)
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (gap + index * (width + gap), gap), corners)
    return sheet


class Film:
    """Stops a page's clock and steps it by hand, so that the frames are even however slow the machine is."""

    def __init__(self, page):
        self.page, self.frames, self.lengths = page, [], []
        page.clock.install()
        page.reload()
        page.wait_for_timeout(5000)
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
        page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})

    def record(self, moving_ms, hold_ms):
        self.page.wait_for_timeout(1000)
        for _ in range(moving_ms // FRAME_MS):
            self.page.clock.run_for(FRAME_MS)
            self.page.evaluate(STEP_ANIMATIONS, FRAME_MS)
            self.frames.append(capture(self.page).convert("RGB").resize(FILM_SIZE, Image.Resampling.LANCZOS))
            self.lengths.append(FRAME_MS)
        self.lengths[-1] += hold_ms

    def save(self, name):
        # The loop starts at its last frame: a first frame is stored whole, and a viewer that does not animate shows it.
        *rest, last = self.frames
        lengths = [self.lengths[-1], *self.lengths[:-1]]
        last.save(IMAGES / f"{name}.webp", save_all=True, append_images=rest, duration=lengths, quality=72, kmax=0)


def awaited(puppet, type):
    [offer] = [offer for offer in puppet.offers(type) if offer["urgent"]]
    return offer


def answer(puppet, type, **fields):
    """Makes the move that the table waits for."""
    return puppet(type, **awaited(puppet, type)["args"] | fields)


def binder(screens, gm):
    """The id of each page, by its title."""
    listed = screens.wait(gm.connection.ask("binder.list"))["outlines"]
    return {outline["title"]: outline["id"] for outline in listed}


def edge(screens):
    laptop = screens.page("/", (1280, 800))
    laptop.get_by_label("Your name").fill("Gem")
    expect(button(laptop, "Wednesday Is Late", exact=False)).to_be_visible()
    save(still(laptop), "home")
    with laptop.expect_response("**/api/one-shots/*/rooms") as opened:
        button(laptop, "Wednesday Is Late", exact=False).click()
    room = opened.value.json()
    laptop.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    gm, ana, ben, cy = (screens.puppet(room, name) for name in (None, "Ana", "Ben", "Cy"))
    pages = binder(screens, gm)

    phone = screens.table(ana.token, PHONE)
    expect(button(phone, "Mabel Okonkwo", exact=False)).to_be_visible()
    phones = [still(phone)]
    button(phone, "Mabel Okonkwo", exact=False).click()
    ben("character.adopt", ready_made=pages["Kit Sparrow"])
    cy("character.adopt", ready_made=pages["Madame Zofia"])

    button(laptop, "Open your notes").click()
    panel(laptop).get_by_role("link", name="The Dead Letter Office").first.click()
    notes = panel(laptop, "The Dead Letter Office")
    tab(laptop, "Feed").click()
    button(notes, "Read out", exact=False).first.click()
    save(still(laptop), "table")

    button(notes, "Open the challenge", exact=False).click()
    phrase(phone, "Role").click()
    phrase(phone, "Style").click()
    phones.append(still(phone))
    set_dice(screens, 6, 3, 5, 5, 6)
    button(phone, "Roll 5 dice").click()
    expect(phrase(phone, "Role")).to_be_hidden()
    for puppet, faces in ((ben, [5, 1, 5]), (cy, [6, 4, 5]), (gm, [5, 1])):
        set_dice(screens, *faces)
        answer(puppet, "hand.roll", attributes=awaited(puppet, "hand.roll")["fields"]["attributes"]["options"][:2])
    button(phone, "Go first", exact=False).click()
    expect(phone.get_by_label("What happens?")).to_be_visible()
    phone.wait_for_timeout(5000)
    phones.append(still(phone))
    save(side_by_side(phones), "phones")
    phone.close()

    answer(
        ana, "die.spend", die=2, text="Mabel says “Second class” in a certain voice, and the avalanche forms a queue."
    )
    tv = screens.tv(room, TV)
    save(still(tv), "tv")

    gm("challenge.abandon", challenge=gm.documents("challenge")[0]["id"])
    button(place(laptop, "Show"), "End session", exact=False).click()
    button(laptop, "End the session").click()
    expect(tv.locator(".title-card")).to_contain_text("Mabel Okonkwo")
    tv.close()
    laptop.close()


def storypath(screens):
    room = screens.wait(screens.api.post("/api/one-shots/the-dragon-we-killed/rooms", name="Gem"))
    gm, *players = (screens.puppet(room, name) for name in (None, "Ana", "Ben", "Cy"))
    pages = binder(screens, gm)
    heroes = ("Gunn Halloran", "Sir Bertrand Hale", "Linnet Fairweather")
    cast = [
        player("character.adopt", ready_made=pages[hero])["character"]
        for player, hero in zip(players, heroes, strict=True)
    ]
    ana = players[0]
    gm("session.start", players=3)
    gm("scene.show", scene=pages["The Stair"])
    gm("spotlight.pass", seat=ana.seat)
    ana("chat.say", text="/me takes the rope in her teeth, and does not look down.")
    complications = [{"name": "The rope frays", "rating": 1}]
    terms = {"skill": "Athletics", "attribute": "dexterity", "difficulty": 3, "complications": complications}
    gm("action.call", characters=cast[:1], label="Climb the frozen waterfall", **terms)

    screens.motion = True
    tv = screens.tv(room, TV)
    screens.motion = False
    film = Film(tv)
    film.record(FRAME_MS, 900)
    set_dice(screens, 10, 3, 8, 5, 9, 2, 7)
    answer(ana, "action.roll")
    film.record(2400, 700)
    finishes = ana.offers("action.commit")
    ana("action.commit", **next(each["args"] for each in finishes if each["args"].get("outcome") == "extraordinary"))
    film.record(1920, 2400)
    film.save("roll")
    tv.close()

    gm("scene.show", scene=pages["Under the mountain"])
    [hunters] = [each for each in gm.documents("encounter") if each["title"] == "The hunters"]
    set_dice(screens, 10, 9, 8, 3, 4, 5, 2, *[8, 3, 5, 2] * 10)
    gm("fight.start", characters=cast, encounter=hunters["id"], roll=True, reveal=True)
    [fight] = gm.documents("fight")
    [captain] = [each["character"] for each in fight["fighters"] if each["name"] == "Captain Teague"]
    tv = screens.tv(room, TV)
    set_dice(screens, 9, 2, 10, 4, 8, 6, 1, 5)
    ana("action.commit", action=ana("fight.attack", character=cast[0], target=captain)["action"])
    save(still(tv), "fight")
    tv.close()
    gm("fight.end")

    gm("scene.show", scene=pages["A cold camp"])
    gm("clock.tick", clock=gm("clock.start", title="The ice gives", segments=6)["clock"], by=4)
    gm("spotlight.pass", seat=ana.seat)
    gm("action.call", characters=cast[:1], label="Find the hunters’ trail", **terms | {"skill": "Survival"})
    places = "dice:3:5:1.3,cast:50:96:1.2,momentum:97:5:1.3,clocks:97:24:1.3"
    overlay = screens.overlay(room, f"?widgets=dice,cast,momentum,clocks&hold=600&place={places}", TV)
    set_dice(screens, 8, 4, 10, 1, 6, 9, 3, 5)
    answer(ana, "action.roll")
    # A blurred backdrop stands for the streamer's video.
    video = screens.page(f"/tv#{room['feed']}", TV, bypass_csp=True)
    video.add_style_tag(content="body * {visibility: hidden} .backdrop, .backdrop * {visibility: visible}")
    behind = still(video).filter(ImageFilter.GaussianBlur(5)).convert("RGBA")
    save(Image.alpha_composite(behind, still(overlay, omit_background=True).convert("RGBA")), "overlay")


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as data, server_with_set_dice(data) as server:
        opened = Screens(launch(playwright), server)
        edge(opened)
        storypath(opened)
        opened.close()
