"""Real Chromium on a real server. Every screen is a browser of its own, and any script error fails the test."""

import asyncio
import mimetypes
import threading
from pathlib import Path

from playwright.sync_api import expect

from support.processes import ROOT
from support.programs import find
from support.wire import Api

PHONE, LAPTOP, FULL_HD = (360, 740), (1366, 768), (1920, 1080)
# Browsers treat localhost as a secure context. This name gives pages the limits of plain http on a LAN.
HOST = "roundtale.lan"
_FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
expect.set_options(timeout=20_000)


def launch(playwright):
    path = find("chromium")
    assert path, "Chromium is not installed: tests/run says how to get it"
    return playwright.chromium.launch(executable_path=path, args=_FLAGS)


class Puppet:
    """A seat with no browser, for setting up a test quickly: `gm("card.play", title=…)`."""

    def __init__(self, screens, connection):
        self._wait = screens.wait
        self.connection = connection
        self.token, self.seat = connection.token, connection.seat

    def __call__(self, type, /, **fields):
        return self._wait(self.connection(type, **fields))

    def documents(self, type):
        self._wait(self.connection.settle())
        return self.connection.of_type(type)

    def entries(self, kind):
        self._wait(self.connection.settle())
        return self.connection.of_kind(kind)

    def offers(self, type=None):
        self._wait(self.connection.settle())
        return [offer for offer in self.connection.offers if type in (None, offer["type"])]


class Screens:
    """Opens tables, TVs and overlays on one server. Dice are not animated unless `motion` is set first."""

    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.url = f"http://{HOST}:{server.port}"
        self.motion = False
        self.errors = []
        self._contexts = []
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.api = self.wait(self._connect())

    async def _connect(self):
        return Api(self.server.url)

    def wait(self, work):
        """Runs a coroutine of `self.api` or of a connection."""
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(120)

    def close(self):
        for context in self._contexts:
            context.close()
        self.wait(self.api.__aexit__())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def page(self, path, size=LAPTOP, **options):
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=size == PHONE,
            reduced_motion="no-preference" if self.motion else "reduce",
            **options,
        )
        context.set_default_timeout(20_000)
        self._contexts.append(context)
        context.on("weberror", lambda error: self.errors.append(error.error.stack or str(error.error)))
        context.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))
        page = context.new_page()
        page.goto(self.url + path)
        return page

    def open(self, game, title="The Lantern Job", name="Gem"):
        """A new room: what the server answered."""
        return self.wait(self.api.open(game, title, name))

    def puppet(self, room, name=None):
        """A new player, or with no name the GM."""
        return Puppet(self, self.wait(self.api.join(room, name) if name else self.api.connect(room["token"])))

    def table(self, token, size=LAPTOP, **options):
        """The table, as whoever holds a token."""
        page = self.page(f"/t/{token.partition('-')[0]}#{token}", size, **options)
        expect(page.locator(".table")).to_be_visible()
        return page

    def join(self, room, name, size=LAPTOP):
        """A new player, who opens the invitation and types their name."""
        page = self.page(f"/r/{room['invite']}", size)
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Take a seat").click()
        expect(page.locator(".table")).to_be_visible()
        return page

    def tv(self, room, size=FULL_HD):
        token = self.wait(self.api.post(f"/api/rooms/{room['room']}/tvs", room["token"]))["token"]
        page = self.page(f"/tv#{token}", size)
        expect(page.locator(".tv")).to_be_visible()
        return page

    def overlay(self, room, query="", size=FULL_HD):
        page = self.page(f"/overlay/{room['feed']}{query}", size)
        expect(page.locator(".rt-third")).to_be_attached()
        return page


def button(page, name, *, exact=True):
    return page.get_by_role("button", name=name, exact=exact)


def dialog(page):
    """The topmost dialog, or else the side panel."""
    return page.locator("dialog[open], body:not(:has(dialog[open])) .side-panel:last-child").last


def panel(page, title=None):
    """What the side panel shows."""
    shown = page.locator(".side-panel:last-child")
    return shown.and_(page.get_by_role("region", name=title)) if title else shown


def tab(page, title):
    return button(page.get_by_role("navigation", name="Parts of the table"), title)


def place(page, title):
    """Opens Binder, Journal, Cast, Show or Room, and returns the side panel."""
    if tab(page, title).get_attribute("aria-pressed") == "true":
        button(panel(page), "Close").click()
    tab(page, title).click()
    expect(panel(page, title)).to_be_visible()
    return panel(page, title)


def move(page):
    return page.get_by_role("region", name="Your next move")


def chat_box(page):
    return page.get_by_role("textbox", name="Chat", exact=True)


def say(page, text):
    chat_box(page).fill(text)
    chat_box(page).press("Enter")


def feed_line(page, text):
    return page.locator(".line", has_text=text)


def choose_file(control, data, name="photo.jpg"):
    with control.page.expect_file_chooser() as chooser:
        control.click()
    chooser.value.set_files({"name": name, "mimeType": mimetypes.guess_type(name)[0] or "", "buffer": data})


def tool(page, title):
    """Opens a tool, a page or a person by name through Find, and returns the side panel."""
    expect(page.locator(".table")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("Control+k")
    page.get_by_role("combobox", name="Find a page").fill(title)
    page.get_by_role("option").filter(has=page.get_by_text(title, exact=True)).first.click()
    expect(panel(page, title).locator(".dialog-body > *").first).to_be_attached()
    return panel(page, title)


def press(page, target, key="Enter"):
    """Reaches a control with the Tab key alone, and presses it."""
    expect(target).to_be_enabled()
    for _ in range(200):
        if target.evaluate("element => element === document.activeElement"):
            page.keyboard.press(key)
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard cannot reach {target}")


def violations(page, within="html"):
    """What axe-core finds that is serious or critical, and any sideways scrolling."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Path(ROOT, "client/node_modules/axe-core/axe.min.js").read_text())
    run = "within => axe.run(within, {resultTypes: ['violations'], iframes: false, preload: false})"
    found = page.evaluate(run, within)["violations"]
    wide = page.evaluate(
        """[...document.querySelectorAll('html, .stage, .notices, .move, .dialog-body')]
            .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.className)"""
    )
    return [f"{box} scrolls sideways" for box in wide] + [
        f"{violation['id']}: {node['html'][:120]} {node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
