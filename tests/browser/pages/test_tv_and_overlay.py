"""The TV and the overlay."""

import re

import pytest
from playwright.sync_api import expect

from support.browser.screens import FULL_HD, Screens, button, tool
from support.processes import ROOT, ServerProcess

MARKS_THE_NEW_POOL = """
const {set} = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", {set(hear) {
  set.call(this, (event) => {
    hear(event);
    if (event.data.includes('"pool":4')) document.documentElement.classList.add("heard");
  });
}});
"""


def stop_clock(page):
    """Pauses 8 seconds ahead: Playwright refuses a past time, and much later would miss the socket's ping."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 8)


def test_a_tv_is_paired_by_its_code_remote_controlled_and_unpaired(screens):
    room = screens.open("free")
    screens.puppet(room)("card.play", kind="extra", title="The ferryman", text="Owes everyone")
    tv, gm = screens.page("/tv", FULL_HD), screens.table(room["token"])
    expect(tv.locator(".tv-code")).to_have_text(re.compile(r"^[A-Z]{3} [A-Z]{3}$"))
    remote = tool(gm, "TV & stream")
    remote.get_by_label("The code on the TV").fill("AAA AAA")
    button(remote, "Pair").click()
    expect(remote.get_by_role("alert")).to_contain_text("No TV is showing that code")
    remote.get_by_label("The code on the TV").fill(tv.locator(".tv-code").inner_text().lower())
    button(remote, "Pair").click()
    expect(tv.get_by_role("heading", level=1)).to_have_text("The Lantern Job")

    tv.reload()
    preview = gm.frame_locator("iframe")
    button(remote, "Cards in play").click()
    for screen in (tv, preview):
        expect(screen.get_by_text("Owes everyone")).to_be_visible()
    button(remote, "Join code").click()
    expect(tv.get_by_role("img", name="QR code of the invitation")).to_be_visible()

    remote.get_by_role("switch", name="On air").click()
    expect(remote.get_by_label("Overlay link")).to_have_value("Hidden while on air")
    expect(tv.get_by_role("img", name="QR code of the invitation")).to_have_count(0)
    button(remote, "Unpair").click()
    expect(tv.get_by_text("The GM has unpaired this TV.")).to_be_visible()


def test_an_overlay_shows_the_present_and_replays_no_roll_after_a_reload_or_a_restart(screens):
    room = screens.open("storypath")
    gm, ann = screens.puppet(room), screens.puppet(room, "Ann")
    gm("session.start", players=3)
    gm("spotlight.pass", seat=ann.seat)
    ann("chat.say", text="/r 2d6 # Old news")
    overlay = screens.overlay(room)

    def shows_the_present():
        expect(overlay.locator(".rt-narrator-name")).to_have_text("Ann")
        expect(overlay.get_by_role("img", name="Momentum 3")).to_be_visible()
        expect(overlay.locator(".rt-roll")).to_have_count(0)

    shows_the_present()
    backgrounds = "[document.documentElement, document.body].map(box => getComputedStyle(box).backgroundColor)"
    assert overlay.evaluate(backgrounds) == ["rgba(0, 0, 0, 0)"] * 2
    ann("chat.say", text="/r 1d1+6 # Leap")
    expect(overlay.locator(".rt-roll")).to_contain_text(re.compile("Ann.*Leap.*7"))
    overlay.reload()
    shows_the_present()

    screens.server.kill()
    screens.server.start()
    gm = screens.puppet(room)
    gm("spotlight.pass", seat=gm.seat)
    expect(overlay.locator(".rt-narrator-name")).to_have_text("Gem")
    expect(overlay.locator(".rt-roll")).to_have_count(0)


def test_what_is_undone_or_voided_is_retracted_and_secrets_never_show(screens):
    room = screens.open("free")
    gm = screens.puppet(room)
    overlay, tv = screens.overlay(room, "?widgets=dice,ticker&hold=600"), screens.tv(room)
    gm("card.play", kind="plot_point", title="A slip of the tongue")
    for page in (overlay, tv):
        expect(page.locator(".rt-ticker, .subtitles")).to_contain_text("tongue")
    gm("chat.say", text="/gmr 1d20 # parsnip")
    gm("chat.say", text="/r 1d20 # A slip of the hand")
    for page in (overlay, tv):
        expect(page.locator(".rt-ticker, .card-face")).to_contain_text("tongue")
        expect(page.locator(".roll-card, .play-chat")).to_contain_text("hand")
    gm("step.undo", **gm.offers("step.undo")[0]["args"])
    gm("chat.void", entry=gm.entries("roll")[-1]["id"])
    for page in (overlay, tv):
        expect(page.locator(".roll-card, .play-chat, .card-face")).to_have_count(0)
        expect(page.locator(".rt-ticker, .subtitles")).to_have_count(0)
        assert "parsnip" not in page.content()


def test_ten_quick_rolls_all_show_and_a_hidden_source_queues_none(screens):
    room = screens.open("free")
    gm, overlay = screens.puppet(room), screens.overlay(room, "?hold=1&widgets=dice,narrator")
    overlay.evaluate("""() => {
        window.shown = new Set();
        const note = () => document.querySelectorAll('.roll-label').forEach(label => shown.add(label.textContent));
        new MutationObserver(note).observe(document.body, {childList: true, subtree: true});
        Object.defineProperty(document, 'hidden', {value: true, configurable: true});
    }""")
    gm("chat.say", text="/r 1d6 # unseen")
    gm("spotlight.pass", seat=gm.seat)
    expect(overlay.locator(".rt-narrator")).to_be_visible()
    overlay.evaluate("delete document.hidden")
    for number in range(10):
        gm("chat.say", text=f"/r 1d6 # roll {number}")
    expect(overlay.get_by_text("roll 9")).to_be_visible()
    assert overlay.evaluate("[...shown]") == [f"roll {number} · 1d6" for number in range(10)]


def test_momentum_waits_for_the_dice_and_a_delayed_overlay_for_its_delay(screens):
    room = screens.open("storypath")
    gm = screens.puppet(room)
    screens.motion = True
    overlay = screens.overlay(room, "?delay=3")
    overlay.add_init_script(MARKS_THE_NEW_POOL)
    overlay.clock.install()
    overlay.reload()
    expect(overlay.get_by_role("img", name="Momentum 0")).to_be_visible()
    stop_clock(overlay)
    gm("chat.say", text="/r 3d10")
    gm("session.start", players=4)
    expect(overlay.locator("html.heard")).to_be_attached()
    expect(overlay.locator(".rt-roll")).to_have_count(0)
    overlay.clock.run_for(3_100)
    expect(overlay.locator(".rt-roll")).to_have_count(1)
    expect(overlay.get_by_role("img", name="Momentum 0")).to_be_visible()
    overlay.clock.run_for(900)
    expect(overlay.get_by_role("img", name="Momentum 4")).to_be_visible()


@pytest.mark.parametrize(
    ("size", "query", "count"),
    [
        ((400, 200), "", 3),
        ((400, 200), "?widgets=dice,momentum,narrator,ticker,clocks&position=top-right", 5),
        (FULL_HD, "?widgets=dice,momentum,narrator,ticker,clocks&scale=4", 5),
    ],
)
def test_the_widgets_fit_and_take_a_streamers_css(screens, size, query, count):
    room = screens.open("storypath")
    gm, ann = screens.puppet(room), screens.puppet(room, "W" * 40)
    gm("session.start", players=12)
    gm("spotlight.pass", seat=ann.seat)
    gm("clock.start", title="The watch closes in on the warehouse", segments=6)
    ann("chat.say", text="/me " + "runs and " * 40)
    overlay = screens.overlay(room, query, size)
    ann("chat.say", text="/r 40d10>8 # " + "A long label " * 9)
    expect(overlay.locator(".rt-widget")).to_have_count(count)
    for widget in overlay.locator(".rt-widget").all():
        expect(widget).to_be_in_viewport(ratio=0.99)
    overlay.add_style_tag(content=".rt-overlay { --rt-background: rgb(1, 2, 3); }")
    expect(overlay.locator(".rt-narrator")).to_have_css("background-color", "rgb(1, 2, 3)")


def test_on_air_an_overlay_shows_the_same_break_for_either_safety_call(screens):
    room = screens.open("free")
    gm, overlay = screens.puppet(room), screens.overlay(room, size=(400, 200))
    gm("room.configure", on_air=True)
    drawn = set()
    for call in ("pause", "x_card"):
        gm("safety.call", call=call)
        expect(overlay.get_by_role("heading", name="A short break")).to_be_in_viewport(ratio=1)
        drawn.add(overlay.inner_html("body"))
        gm("safety.resume")
        expect(overlay.get_by_role("alert")).to_have_count(0)
    assert len(drawn) == 1


def test_the_tv_turns_the_pages_of_what_does_not_fit(screens):
    room = screens.open("free")
    gm, tv = screens.puppet(room), screens.tv(room, (1280, 720))
    tv.clock.install()
    tv.reload()
    stop_clock(tv)

    def turns_to(last):
        expect(tv.locator(".page-number")).to_have_text("1 of 2")
        expect(last).not_to_be_in_viewport()
        tv.clock.run_for(15_000)
        expect(tv.locator(".page-number")).to_have_text("2 of 2")
        expect(last).to_be_in_viewport(ratio=0.99)

    for number in range(8):
        gm("chat.say", text=f"/me {'runs and ' * 12} falls {number}")
        gm("moment.star", entry=gm.entries("emote")[-1]["id"])
    gm("recap.open", entries=[entry["id"] for entry in gm.entries("emote")])
    turns_to(tv.locator(".stage-moment", has_text="falls 7"))
    for number in range(10):
        gm("card.play", kind="extra", title=f"Cultist {number}")
    gm("tv.show", showing="cards")
    gm("recap.close")
    expect(tv.locator(".tv-cards")).to_be_visible()
    turns_to(tv.locator(".card-face", has_text="Cultist 9"))


def test_the_example_overlay_works_from_a_file(screens):
    room = screens.open("free")
    gm, page = screens.puppet(room), screens.page("/healthz")
    gm("chat.say", text="/r 1d4 # Old news")
    gm("spotlight.pass", seat=gm.seat)
    page.goto(f"{(ROOT / 'examples/overlay.html').as_uri()}?feed={screens.url}/api/feeds/{room['feed']}")
    expect(page.locator("#speaker")).to_have_text("Gem")
    gm("moment.star", entry=gm.entries("roll")[0]["id"])
    gm("spotlight.pass", seat=None)
    expect(page.locator("#speaker")).to_be_empty()
    expect(page.locator("#roll")).to_be_empty()
    gm("chat.say", text="/r 1d20 # <b>Leap</b>")
    expect(page.locator("#roll")).to_contain_text("<b>Leap</b>")
    gm("chat.say", text="/r 1d6 # Newest")
    expect(page.locator("#roll")).to_contain_text("Newest")
    gm("spotlight.pass", seat=gm.seat)
    expect(page.locator("#speaker")).to_have_text("Gem")
    # The reconnect misses nothing, so its view holds no entries.
    with page.expect_response(lambda response: response.ok and response.url.endswith("/events")):
        screens.server.kill()
        screens.server.start()
    gm = screens.puppet(room)
    gm("moment.star", entry=gm.entries("roll")[1]["id"])
    gm("spotlight.pass", seat=None)
    expect(page.locator("#speaker")).to_be_empty()
    expect(page.locator("#roll")).to_contain_text("Newest")


def test_the_link_for_obs_outlasts_a_tunnel_or_says_that_it_will_not(browser, tmp_path):
    with ServerProcess(tmp_path, "--public-url", "https://odd-words.trycloudflare.com") as server:
        screens = Screens(browser, server)
        feed = screens.open("free")["feed"]
        page = screens.page(f"/builder#{feed}")
        expect(page.get_by_label("Overlay link")).to_have_value(f"{server.url}/overlay/{feed}")
        page.get_by_role("button", name="Another computer").click()
        expect(page.get_by_label("Overlay link")).to_have_value(f"https://odd-words.trycloudflare.com/overlay/{feed}")
        expect(page.get_by_text("stops working when Roundtale stops")).to_be_visible()
        screens.close()


def test_the_overlay_joins_parts_answers_pings_asks_for_pages_and_gives_up_a_silent_socket(screens):
    room = screens.open("free")
    gm = screens.puppet(room)
    for _ in range(20):
        gm("chat.say", text="/me " + "waits " * 320)
    gm("scene.show", scene=gm("page.create", kind="scene", title="The docks", text="- Fog\n- A bell")["page"])
    page, sent = screens.page("/healthz"), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.clock.install()
    page.goto(f"{screens.url}/overlay/{room['feed']}?widgets=stage")
    expect(page.get_by_role("listitem").filter(has_text="A bell")).to_be_attached()
    # It connected, answered the ping after each of the view's parts, and then asked for the page.
    assert re.match("40( 3){2,} 42", " ".join(frame[:2] for frame in sent))

    with page.expect_websocket():
        page.clock.fast_forward(21_000)
    gm("clock.start", title="The tide", segments=4)
    expect(page.locator(".clock-face")).to_contain_text("The tide")
