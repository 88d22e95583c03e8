"""The stage on the TV. At 720p no text is under 16 pixels and no die under 32, and nothing is cut or covered."""

import re

from PIL import Image
from playwright.sync_api import expect

from support.browser.legibility import assert_legible, illegible
from support.browser.screens import button, tool, violations
from support.edgetable import SHEET
from support.files.pictures import saved

HD, UHD = (1280, 720), (3840, 2160)
NAMES = [
    "Isolde Marchetti-Vandersloot of Ashgrove",
    "Bartholomew Okonkwo-Fairweather the Bold",
    "Wilhelmina Featherstonehaugh, Marchwoman",
    "Captain Maximilian Mwangi-Hammond Junior",
    "Anastasia Wojciechowska of the Low Roads",
    "Old Grandmother Weatherwhim of Mumblefen",
    "Doctor Oluwaseun Montgomery-Winterbottom",
    "Tomoe Yamamoto-Delacroix, the Last Heron",
    "Brother Ambrose of the Drowned Monastery",
    "W" * 40,
]
NARRATION = ("The rope *burns* through her gloves as the bell swings out over the harbour. " * 6)[:419]
LONG_TITLE = "The night on which the harbour bell was stolen from under the watch, and all that came of it afterwards"


def seat_ten(screens, room):
    return [screens.puppet(room, name) for name in NAMES]


def show_scene(screens, room, gm, **wording):
    """Shows a scene whose picture is white, the worst ground for light text."""
    scene = gm("scene.prepare", **wording)["scene"]
    picture = saved(Image.new("RGB", (1200, 800), "white"), "PNG")
    upload = f"/api/rooms/{room['room']}/pictures?target=scene:{scene}"
    screens.wait(screens.api.request("POST", upload, token=gm.token, data=picture))
    gm("scene.show", scene=scene)
    return scene


def crowd_the_side(gm):
    for number in range(4):
        gm("clock.start", title=f"The watch closes in on warehouse {number} by the east stairs", segments=6)
    for kind in ("conflict", "extra", "plot_point"):
        gm("card.play", kind=kind, title=LONG_TITLE, text=NARRATION)


def legible_with(tv, shown):
    """Checks the stage once it shows a text, or what a locator finds."""
    found = tv.locator(".stage-root").get_by_text(shown) if isinstance(shown, str) else shown
    expect(found.first).to_be_visible()
    assert_legible(tv)


def legible_in_4k(tv):
    tv.set_viewport_size({"width": UHD[0], "height": UHD[1]})
    expect(tv.locator(".stage-root")).to_have_css("font-size", "48px")
    assert_legible(tv, text=48, die=96)
    tv.set_viewport_size({"width": HD[0], "height": HD[1]})
    expect(tv.locator(".stage-root")).to_have_css("font-size", "16px")


def test_ten_long_names_with_fifteen_dice_each_are_legible_in_every_phase_of_edge(screens):
    room = screens.open("edge")
    gm, tv = screens.puppet(room), screens.tv(room, HD)
    gm("setting.adopt", ready_made="aurora_express")
    players = seat_ten(screens, room)
    ids = [
        player("character.create", name=name, **SHEET)["character"] for player, name in zip(players, NAMES, strict=True)
    ]
    for id in ids:
        gm("tag.set", character=id, count=4)
    legible_with(tv, tv.get_by_role("img", name="4 Tag dice").nth(9))
    show_scene(screens, room, gm, title=LONG_TITLE, text=NARRATION)
    crowd_the_side(gm)
    gm("spotlight.pass", seat=players[0].seat)
    legible_with(tv, tv.locator(".cast-speaks", has_text=NAMES[0]))

    challenge = {"challenge": gm("challenge.open", title=LONG_TITLE)["challenge"]}
    legible_with(tv, tv.locator("[data-phase=rolling]"))
    for id in ids:
        faces = [6, 6, 6, 5, 5, 5, 1, 1, 1, 5, 6, 5, 5, 6, 5]
        gm("hand.roll", **challenge, hand=id, attributes=[*SHEET][:5], tag_dice=4, faces=faces)
    legible_with(tv, tv.locator("svg.die").nth(149))
    legible_in_4k(tv)
    gm("hand.roll", **challenge, hand="gm", attributes=["style"], faces=[5])
    legible_with(tv, tv.locator("[data-phase=cancelling]"))
    gm("challenge.lock", **challenge)
    legible_with(tv, tv.locator("[data-phase=choosing]"))
    gm("order.choose", **challenge, goes="last")
    gm("die.spend", **challenge, hand="gm", die=0, text=NARRATION)
    legible_with(tv, tv.locator(".subtitle"))
    for id in ids:
        gm("hand.discard", **challenge, hand=id)
    legible_with(tv, tv.locator("[data-phase=concluding]"))
    gm("challenge.conclude", **challenge, text="And on and on. " * 500)
    legible_with(tv, tv.locator(".subtitle", has_text="And on and on."))


def test_ten_long_names_with_fifteen_dice_each_are_legible_in_every_phase_of_storypath(screens):
    room = screens.open("storypath")
    gm, tv = screens.puppet(room), screens.tv(room, HD)
    players, dots = seat_ten(screens, room), {"skills": {"Athletics": 5}, "attributes": {"might": 5}}
    ids = [
        player("character.create", name=name, **dots)["character"] for player, name in zip(players, NAMES, strict=True)
    ]
    gm("session.start")
    scene = show_scene(screens, room, gm, title=LONG_TITLE, text=NARRATION)
    crowd_the_side(gm)
    gm("turn.add", subjects=ids)
    gm("turn.give", turn=gm.documents("turn_list")[0]["turns"][-2]["id"])
    legible_with(tv, tv.locator(".stage-upcoming"))

    def play(characters, label):
        gm(
            "action.call",
            characters=characters,
            skill="Athletics",
            attribute="might",
            bonus_dice=5,
            difficulty=3,
            label=label,
        )
        legible_with(tv, label)
        actions = [action["id"] for action in gm.documents("action")]
        for action in actions:
            gm("action.roll", action=action, faces=[10, 9, 8, 8, 7, 6, 5, 4, 3, 2, 1, 1, 2, 3, 4])
        legible_with(tv, tv.locator(".stage-play svg.die").nth(14))
        for action in actions:
            gm("action.commit", action=action)
        players[0]("chat.say", text=f"/ic {label}. {NARRATION}")
        legible_with(tv, tv.locator(".subtitle", has_text=label))

    play(ids[:1], "Leap the gap")
    play(ids, "Hold the line")
    legible_in_4k(tv)
    for place, id in enumerate(ids):
        gm("scene_token.place", scene=scene, subject=id, x=place * 111, y=place % 3 * 500)
    gm("spotlight.pass", seat=players[1].seat)
    play(ids[:1], "Cross the square")
    expect(tv.locator(".token")).to_have_count(10)
    play(ids, "Run for it")


def test_a_cast_keeps_each_word_of_a_name_whole(screens):
    room = screens.open("free")
    for name in "Bartholomew Featherstonehaugh", "Ana", "Ben", "Cy", "Di":
        screens.puppet(room, name)
    name = screens.tv(room, HD).locator(".cast-name", has_text="Bartholomew")
    expect(name).to_be_visible()
    lines = """name => document.fonts.ready.then(() => {
        const surname = new Range();
        surname.setStart(name.firstChild, 'Bartholomew '.length);
        surname.setEnd(name.firstChild, name.firstChild.length);
        return surname.getClientRects().length;
    })"""
    assert name.evaluate(lines) == 1

    room = screens.open("free")
    gm = screens.puppet(room)
    for name in "Małgorzata", *(f"Inspector Valdemar the {nth}" for nth in ("1st", "2nd", "3rd", "4th", "5th")):
        screens.puppet(room, name)
    tv = screens.tv(room, HD)
    expect(tv.locator(".cast-name")).to_have_count(6)
    gm("chat.say", text="/r 1d6")
    names = tv.locator(".cast-beside .cast-name")
    expect(names.first).to_have_text("Małgorzata")
    assert names.first.evaluate(lines.replace("'Bartholomew '.length", "0")) == 1


def test_the_credits_keep_a_readable_width_on_a_small_phone_and_beside_a_panel(screens):
    room = screens.open("free")
    gm, player = screens.puppet(room), screens.puppet(room, "Bartholomew Featherstonehaugh")
    player("chat.say", text="/me leaps the gap")
    player("moment.star", entry=player.entries("emote")[-1]["id"])
    laptop, phone = screens.table(gm.token), screens.table(player.token, (320, 568))
    settings = tool(laptop, "Spectators")
    button(settings, "Open the spectators' page").click()
    settings.get_by_role("switch", name="Cheers").click()
    spectator = screens.page(f"/w/{settings.locator('.watch-code-link b').inner_text()}", (320, 568))
    button(spectator, "The opposition", exact=False).click()
    expect(laptop.locator(".spectators-box")).to_be_visible()
    gm("title_card.show", kind="credits")
    for screen in laptop, phone, spectator:
        expect(screen.locator(".credits")).to_contain_text("leaps the gap")
        assert screen.locator(".credit").first.bounding_box()["width"] > 220


def test_an_extra_leaves_and_returns_with_its_scene_on_a_tv_that_joined_late(screens):
    room = screens.open("free")
    gm = screens.puppet(room)
    gm("card.play", kind="extra", title="The narrator")
    docks, crypt = (gm("scene.prepare", title=title)["scene"] for title in ("The docks", "The crypt"))
    gm("scene.show", scene=docks)
    gm("card.play", kind="extra", title="The ferryman")
    gm("card.play", kind="plot_point", title="A stolen bell")
    gm("scene.show", scene=crypt)
    cards = screens.tv(room, HD).locator(".stage-side-list")
    expect(cards).to_contain_text("A stolen bell")
    expect(cards).to_contain_text("The narrator")
    expect(cards).not_to_contain_text("The ferryman")
    gm("scene.show", scene=docks)
    expect(cards).to_contain_text("The ferryman")


def test_words_are_paged_and_emphasised_and_leave_with_what_they_tell_of(screens):
    room = screens.open("free")
    gm, ann = screens.puppet(room), screens.puppet(room, "Ann")
    gm("room.configure", chat_on_show=True)
    tv, overlay = screens.tv(room, HD), screens.overlay(room, "?widgets=ticker")
    tv.clock.install()
    tv.reload()
    card = gm("card.play", kind="extra", title="The ferryman")["card"]
    lines = tv.locator(".subtitles"), overlay.locator(".rt-ticker")
    for line in lines:
        expect(line).to_contain_text("The ferryman")
    gm("card.retire", card=card)
    for line in lines:
        expect(line).to_have_count(0)

    gm("chat.say", text=f"/as Ferryman {NARRATION} {NARRATION} **Pay** me.")
    for line in lines:
        expect(line.locator("em").first).to_have_text("burns")
        expect(line).not_to_contain_text("*")
    expect(tv.locator(".subtitle-npc")).to_have_text("F")
    ann("chat.say", text="lol")
    legible_with(tv, tv.locator(".subtitle-other", has_text="lol"))
    last = tv.locator(".subtitle strong")
    expect(last).not_to_be_in_viewport()
    for _ in range(int(tv.locator(".subtitle .page-number").inner_text().split()[-1]) - 1):
        tv.clock.fast_forward(14_000)
    expect(last).to_be_in_viewport(ratio=0.99)
    gm("chat.remove", entry=gm.entries("speech")[-1]["id"])
    expect(tv.locator(".subtitle")).to_have_count(0)

    for selector, style in (
        (".stage-title h2", "font-size: 12px; margin-left: -3em"),
        (".cast-plate", "margin-top: -2em; background: none"),
    ):
        tv.locator(selector).evaluate("(element, style) => element.style.cssText = style", style)
    faults = "\n".join(illegible(tv))
    for fault in ("is 12.0 px", "is clipped", "overlaps", "on the bare picture"):
        assert fault in faults


def test_title_cards_handouts_and_the_remotes_pages_are_legible(screens):
    room = screens.open("free", LONG_TITLE[:80])
    gm, players, tv = screens.puppet(room), seat_ten(screens, room), screens.tv(room, HD)
    show_scene(screens, room, gm, title="The docks", text=NARRATION)
    crowd_the_side(gm)
    for player in players[:8]:
        player("chat.say", text=f"/me sees it. {NARRATION}")
        player("moment.star", entry=player.entries("emote")[-1]["id"])
    legible_with(tv, tv.locator(".subtitle", has_text=NAMES[7]))
    assert violations(tv) == []
    gm("handout.show", handout=gm("handout.write", title=LONG_TITLE, text=NARRATION * 9)["handout"], audience="public")
    legible_with(tv, tv.locator(".stage-handout"))
    chart = gm("handout.write", title=LONG_TITLE)["handout"]
    upload = f"/api/rooms/{room['room']}/pictures?target=handout:{chart}"
    screens.wait(screens.api.request("POST", upload, token=gm.token, data=saved(Image.new("RGB", (900, 1600)), "PNG")))
    gm("handout.show", handout=chart, audience="public")
    expect(tv.locator(".stage-handout img")).to_have_js_property("complete", True)
    legible_with(tv, tv.locator(".stage-handout-bare"))
    picture, caption = (tv.locator(f".stage-handout {part}").bounding_box() for part in ("img", ".stage-paper"))
    assert caption["y"] >= picture["y"] + picture["height"] > HD[1] / 2
    for showing, part in (("cards", ".tv-card"), ("story", ".stage-moment"), ("invite", ".tv-person")):
        gm("tv.show", showing=showing)
        legible_with(tv, tv.locator(part))
    gm("tv.show", showing="table")
    gm("recap.open", entries=[entry["id"] for entry in gm.entries("emote")])
    legible_with(tv, "Previously on")
    gm("recap.close")

    # This TV's clock is a day slow, and the countdown must not be.
    tv.clock.install(time=tv.evaluate("Date.now()") / 1000 - 86_400)
    remote = tool(screens.table(gm.token), "Title cards")
    button(remote, "5 min").click()
    button(remote, "Show it").click()
    expect(tv.get_by_role("timer")).to_have_text(re.compile(r"^[45]:\d\d$"))
    legible_with(tv, "A short break")
    button(remote, "Credits").click()
    button(remote, "Show it").click()
    legible_with(tv, "Moments to remember")
    assert violations(tv) == []
    gm("title_card.show", kind="chapter", title=LONG_TITLE)
    legible_with(tv, tv.locator(".title-card-chapter"))
    players[0]("chat.say", text="/me wakes")
    expect(tv.locator(".title-card")).to_have_count(0)
