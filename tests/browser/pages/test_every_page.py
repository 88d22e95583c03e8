"""What holds on every page: accessibility, size, steady memory, and coming back by itself."""

import asyncio
import gzip

import pytest
from playwright.sync_api import expect

from support.browser.screens import LAPTOP, PHONE, Screens, button, panel, place, tab, tool, violations
from support.processes import ServerProcess

BUDGETS_KB = {"gm": 150, "player": 150, "tv": 120, "overlay": 80, "watch": 80}
EVERY_WIDGET = "dice,momentum,narrator,order,ticker,clocks,cast,fight,titles,poll,cheers,spectators"


def busy_room(screens, game, title="The Lantern Job"):
    room = screens.open(game, title)
    gm, ann = screens.puppet(room), screens.puppet(room, "Ann Marie")
    gm("scene.show", scene=gm("scene.prepare", title="The docks", text="Fog, and a bell.")["scene"])
    gm("clock.start", title="The tide", segments=6)
    gm("card.play", kind="conflict", title="The flood", text="It is rising.")
    gm("spotlight.pass", seat=ann.seat)
    gm("spectators.open")
    gm("cheers.start")
    for text in ("/r 4d6k3 # Leap", "/me leaps", "Hello", "/w Gem psst"):
        ann("chat.say", text=text)
    return room, gm


@pytest.mark.parametrize(("game", "theme", "size"), [("edge", "dark", PHONE), ("storypath", "light", LAPTOP)])
def test_axe_finds_nothing_serious_on_the_table_or_in_any_of_its_tools(screens, game, theme, size):
    page = screens.table(busy_room(screens, game)[0]["token"], size)
    button(tool(page, "Settings"), {"dark": "Lamplight", "light": "Daylight"}[theme]).click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    for title in ("Feed", "Table") if size == PHONE else ("Find",):
        tab(page, title).click()
        expect(page.locator({"Table": ".stage", "Feed": ".feed", "Find": ".find-list"}[title])).to_be_visible()
        assert violations(page) == [], title
    page.keyboard.press("Escape")
    for name in "Binder", "Cast", "Show", "Room":
        tools = place(page, name).locator(".tool")
        assert violations(page, ".dock") == [], name
        for each in tools.all():
            title = each.locator(".tool-title").inner_text()
            each.click()
            expect(panel(page, title).locator(".dialog-body > :visible").first).to_be_visible()
            assert violations(page, ".dock") == [], title
            page.keyboard.press("Escape")


@pytest.mark.parametrize(("theme", "game"), [("dark", "storypath"), ("light", "edge"), ("light", "free")])
def test_axe_finds_nothing_serious_on_any_other_page(screens, theme, game):
    room, _ = busy_room(screens, game)
    page = screens.page("/healthz")
    page.evaluate(f"localStorage.setItem('roundtale:theme', '\"{theme}\"')")
    every_widget = "widgets=dice,momentum,narrator,order,ticker,clocks"
    for path, ready in {
        "/": ".new-room",
        f"/r/{room['invite']}": "form",
        "/t/nowhere": ".narrow-page",
        f"/builder#{room['feed']}": "input",
        f"/tv?theme={theme}": ".tv-code",
        f"/tv?theme={theme}&sound=off#{room['feed']}": ".tv",
        f"/overlay/{room['feed']}?theme={theme}&{every_widget}": ".rt-clocks",
        f"/t/{room['room']}#{room['token']}": ".table",
    }.items():
        page.goto(screens.url + path)
        expect(page.locator(ready).first).to_be_visible()
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert violations(page) == [], path


def start_play(game, gm, ann):
    """The most that the game has on the stage at once."""
    if game == "edge":
        vesper = ann("character.adopt", ready_made="vesper")["character"]
        gm("challenge.open", title="The vault", characters=[vesper])
        ann("hand.roll", **ann.offers("hand.roll")[0]["args"], attributes=["role", "style"], faces=[6, 5, 3, 1])
    elif game == "storypath":
        isolde = ann("character.adopt", ready_made="isolde")["character"]
        gm("fight.start", characters=[isolde], foes=[{"template": "brute", "name": "The Ogre"}], roll=True)
        ogre = next(each["character"] for each in gm.documents("fight")[0]["fighters"] if each["side"] == "foes")
        ann("fight.attack", character=isolde, target=ogre, faces=[10] * 8)


def loaded_bytes(screens, page):
    """All that the page has fetched but the room's data and art, gzipped."""
    page.evaluate("document.fonts.ready")
    urls = {page.url, *page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")}
    assert all(url.startswith(screens.url) for url in urls)
    assert any(url.endswith(".woff2") for url in urls)
    without_art = (url for url in urls if "/api/" not in url and not url.endswith(".svg"))
    return sum(len(gzip.compress(screens.wait(screens.api.get(url.removeprefix(screens.url))))) for url in without_art)


@pytest.mark.parametrize("game", ["edge", "storypath", "free"])
def test_a_first_load_keeps_to_its_budget_and_to_its_own_server(screens, game):
    room, gm = busy_room(screens, game, title="Zoë’s Łódź")
    ann = screens.puppet(room, "Şule")
    # The player's count includes choosing a character, and every page's includes each state that it is led through.
    player = screens.table(ann.token)
    expect(player.get_by_role("main").get_by_role("listitem").first).to_be_visible()
    start_play(game, gm, ann)
    gm("poll.open", question="Which way?", options=["The ford", "The pass"])
    pages = {
        "gm": screens.table(room["token"]),
        "player": player,
        "tv": screens.tv(room, LAPTOP),
        # Any other overlay link loads a part of what this one does.
        "overlay": screens.overlay(room, f"?widgets=stage,{EVERY_WIDGET}", LAPTOP),
        "watch": screens.page(f"/watch/{gm('spectators.open')['key']}", LAPTOP),
    }
    drawn = {"edge": ".stage-play", "storypath": ".stage-sides .fighter", "free": ".cast-member"}[game]
    for page in pages.values():
        expect(page.locator(drawn).first).to_be_visible()
        expect(page.locator(".poll-question:visible").first).to_be_visible()
    expect(pages["watch"].locator(".watch-in-play")).to_be_attached()
    gm("title_card.show", kind="break", title="Tea", seconds=300)
    for name, page in pages.items():
        expect(page.locator(".stage-title-card")).to_contain_text("Tea")
        assert loaded_bytes(screens, page) <= BUDGETS_KB[name] * 1000, name


def heap_counts(page):
    """Its live objects, and the entries among them. Bytes would vary with what the browser has compiled."""
    tools = page.context.new_cdp_session(page)
    root = tools.send("Runtime.evaluate", {"expression": "Object.prototype"})["result"]["objectId"]
    objects = tools.send("Runtime.queryObjects", {"prototypeObjectId": root})["objects"]["objectId"]
    count = "function () { return [this.length, this.filter(each => Object.hasOwn(each, 'audience')).length]; }"
    counting = {"objectId": objects, "functionDeclaration": count, "returnByValue": True}
    return tools.send("Runtime.callFunctionOn", counting)["result"]["value"]


def test_after_5000_entries_the_tv_and_the_table_hold_only_the_latest(screens):
    room = screens.open("free")
    gm = screens.puppet(room)
    pages = [screens.table(room["token"]), screens.tv(room, LAPTOP)]
    lines = ["/r 3d6 # Leap", "/me leaps", "Did she make it?", "/me lands"]

    async def play(marker):
        await asyncio.gather(*(gm.connection("chat.say", text=lines[n % 4]) for n in range(99)))
        await gm.connection("chat.say", text=f"/me {marker}")

    # A page that fell far behind would reconnect and start afresh, which hides whatever it had piled up.
    for marker in (f"waits {number}" for number in range(50)):
        screens.wait(play(marker))
        for page in pages:
            expect(page.locator("[aria-live]", has_text=marker)).to_be_attached()
    for page in pages:
        objects, entries = heap_counts(page)
        assert page.locator("*").count() < 2_500
        assert 0 < entries < 1_000
        assert objects < 100_000


def test_after_kill_9_in_mid_play_every_screen_comes_back_by_itself(browser, tmp_path, either_store):
    with ServerProcess(tmp_path, redis_url=either_store) as server:
        screens = Screens(browser, server)
        edge, storypath = screens.open("edge"), screens.open("storypath")
        screens.puppet(storypath)("session.start", players=3)
        gm, ann = screens.puppet(edge), screens.puppet(edge, "Ann")
        vesper = ann("character.adopt", ready_made="vesper")["character"]
        gm("challenge.open", title="The vault", characters=[vesper])
        [mine] = ann.offers("hand.roll")
        ann("hand.roll", **mine["args"], attributes=["role", "style"], faces=[5, 5, 5, 2])
        gm("hand.sit_out", challenge=mine["args"]["challenge"], hand="gm")
        table, phone, tv = screens.table(gm.token), screens.table(ann.token, PHONE), screens.tv(edge, LAPTOP)
        overlay, momentum = screens.overlay(edge, size=LAPTOP), screens.overlay(storypath, size=LAPTOP)
        parts = [
            table.locator(".stage"),
            phone.locator(".move"),
            tv.locator(".stage-play"),
            overlay.locator(".rt-narrator"),
            momentum.locator(".momentum"),
        ]
        expect(overlay.locator(".rt-narrator")).to_contain_text("Vesper")
        before = [part.aria_snapshot() for part in parts]
        assert all("5, success" in snapshot for snapshot in (before[0], before[2]))
        chat = table.get_by_role("textbox", name="Chat")
        chat.fill("half a thou")

        server.kill()
        notices = [table.locator(".offline-notice"), phone.locator(".offline-notice"), tv.locator(".tv-offline")]
        for notice in notices:
            expect(notice).to_contain_text("Reconnecting")
        server.start()
        for page in (table, phone, tv):
            expect(page.get_by_text("Reconnecting")).to_have_count(0)
        assert [part.aria_snapshot() for part in parts] == before
        expect(chat).to_have_value("half a thou")
        expect(chat).to_be_focused()

        screens.puppet(storypath)("momentum.adjust", pool=4, reason="Back again")
        expect(momentum.get_by_role("img", name="Momentum 4")).to_be_visible()
        screens.close()
        assert screens.errors == []
