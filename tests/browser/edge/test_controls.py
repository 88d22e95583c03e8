"""Edge of the Story's less used controls."""

from playwright.sync_api import expect

from roundtale_rules.edge.characters.ready_made import READY_CHARACTERS, READY_SETTINGS
from support.browser.edgescreens import board, hands, phrase, type_in
from support.browser.screens import PHONE, button, dialog, move, panel, place, tab, tool, violations
from support.browser.sight import resize
from support.edgetable import SHEET


def test_a_phone_builds_a_character_words_the_setting_and_earns_and_tips_a_tag_die(screens):
    room = screens.open("edge")
    watcher, gm, ana = screens.puppet(room), screens.table(room["token"]), screens.join(room, "Ana", PHONE)
    button(ana, "Build your own").click()
    for name, words in {"name": "Mörkö", **SHEET}.items():
        ana.get_by_label(name.title(), exact=True).fill(words)
    expect(button(ana, "Play them")).to_be_disabled()
    button(ana, "Role: 7 dice").click()
    ana.reload()
    button(ana, "Build your own").click()
    button(ana, "Goal: 3 dice").click()
    assert violations(ana) == []
    button(ana, "Play them").click()

    button(ana, "Genre", exact=False).click()
    expect(ana.get_by_label("Genre", exact=True)).to_be_focused()
    ana.keyboard.type("Wet noir\n")
    setting = tool(gm, "The setting")
    expect(setting.get_by_label("Genre", exact=True)).to_have_value("Wet noir")
    button(setting, "Purpose: 4 dice").click()
    expect(dialog(ana).get_by_role("img", name="4 dice")).to_be_visible()
    for page in (gm, ana):
        button(page, "Done").click()
    [character] = watcher.documents("character")
    assert [character[name]["dice"] for name in ("role", "edge", "goal", "stuff")] == [5, 1, 3, 1]

    tool(gm, "Settings").get_by_role("switch", name="GM approves Tag dice").click()
    expect(gm.get_by_text("The GM approves each Tag die.", exact=True)).to_be_visible()
    gm.keyboard.press("Escape")
    button(move(ana), "My Tag").click()
    button(gm, "Give the die").click()
    place(ana, "Cast")
    button(ana, "Tip the GM").click()
    expect(place(gm, "Cast").get_by_role("group", name="Tips").get_by_role("status")).to_have_text("1")

    button(panel(gm), "Mörkö", exact=False).click()
    button(gm, "Tag dice: more").click()
    gm.emulate_media(media="print")
    expect(dialog(gm).get_by_text("Get out")).to_be_visible()
    expect(button(gm, "Edit")).to_be_hidden()
    gm.emulate_media(media="screen")
    button(gm, "Edit").click()
    gm.get_by_label("Name", exact=True).fill("Moomin")
    button(gm, "Save").click()
    expect(button(panel(ana), "Moomin", exact=False).get_by_role("img", name="1 Tag die")).to_be_visible()
    button(gm, "Put away").click()
    button(gm, "Yes, do it").click()
    tab(ana, "Table").click()
    expect(ana.get_by_role("heading", name="Who will you be?")).to_be_visible()
    expect(button(ana, "Choose a character")).to_be_hidden()
    button(ana, "Not now").click()
    expect(button(ana, "Choose a character")).to_be_visible()


def test_the_gm_overrules_and_plays_for_others(screens):
    room = screens.open("edge")
    watcher, ben = screens.puppet(room), screens.puppet(room, "Ben")
    watcher("rules.configure", gm_breaks_ties=True)
    ben("character.adopt", ready_made="otto")
    gm, ana = screens.table(room["token"]), screens.join(room, "Ana")

    def both_see(to_roll):
        for page in (gm, ana):
            expect(hands(page).filter(has_text="yet to roll")).to_have_count(to_roll)

    def overrule(name, action):
        button(gm, f"Overrule for {name}").click()
        button(dialog(gm), action, exact=False).click()

    button(ana, "Vesper Quill", exact=False).click()
    button(ana, "Propose a challenge").click()
    ana.keyboard.type("Rob the bank\n")
    expect(move(gm)).to_contain_text("Ana proposes Rob the bank")
    button(gm, "Open a challenge").click()
    button(dialog(gm), "Otto Brandt").click()
    button(gm, "Call for dice").click()
    button(gm, "Tools for the challenge").click()
    button(gm, "Bring in Otto Brandt").click()
    both_see(3)
    button(gm, "Play for others").click()
    button(gm, "No roll").click()
    both_see(2)
    button(ana, "Sit out").click()
    both_see(1)
    button(ana, "Bring in Vesper Quill").click()
    both_see(2)
    overrule("Vesper Quill", "Role")
    gm.keyboard.press("Escape")
    expect(phrase(ana, "Role")).to_be_disabled()
    type_in(ana, "Stuff", "2")
    both_see(1)
    overrule("Vesper Quill", "Void the roll")
    both_see(2)
    button(ana, "As before").click()
    expect(button(ana, "Roll 1 die")).to_be_enabled()
    phrase(ana, "Stuff").click()
    type_in(ana, "Edge", "6551")
    both_see(1)
    type_in(gm, "Edge", "555")
    button(gm, "Lock all hands").click()
    expect(move(gm)).to_contain_text("Who ranks highest")
    button(move(gm), "Otto Brandt").click()
    expect(hands(ana)).to_contain_text(["Otto Brandt", "Vesper Quill"])
    button(gm, "Go first", exact=False).click()
    overrule("Otto Brandt", "Skip this turn")
    button(ana, "Dictate a failure").click()
    expect(move(ana)).to_contain_text("never kill or knock out a character")
    ana.get_by_label("The Extra's name").fill("the teller")
    button(ana, "An Extra").click()
    expect(board(gm)).to_contain_text("Vesper Quill tells a dictated failure for the teller")
    overrule("Vesper Quill", "Give the turn")
    overrule("Otto Brandt", "Discard the dice")
    button(ana, "Several at once").click()
    button(ana, "Tell 3 dice").click()
    button(ana, "Hand it to the GM").click()
    expect(gm.locator(".spotlight-name")).to_have_text("Gem")
    button(gm, "Abandon").click()
    button(gm, "Yes, do it").click()
    expect(board(ana)).to_be_hidden()
    assert [roll["struck"] for roll in watcher.entries("roll")] == [True, False, False]
    assert [len(told["dice"]) for told in watcher.entries("narration")] == [1, 3]


def test_a_latecomer_on_a_phone_joins_a_crowded_challenge_and_sees_their_own_dice(screens):
    room = screens.open("edge")
    gm = screens.puppet(room)
    ids = [gm("character.create", name=f"Hand {number}", **SHEET)["character"] for number in range(9)]
    challenge = gm("challenge.open", title="The roof")["challenge"]
    ana = screens.join(room, "Ana", PHONE)
    vesper = button(ana, "Vesper Quill", exact=False)
    expect(vesper).to_be_in_viewport()
    vesper.click()
    button(move(ana), "Bring in Vesper Quill").click()
    ana.get_by_label("What do you do?").fill("I jump")
    ana.keyboard.press("ArrowLeft")
    gm("hand.roll", challenge=challenge, hand=ids[0], attributes=["style"], faces=[5])
    expect(board(ana)).to_contain_text("1 success")
    assert ana.evaluate("[document.activeElement.value, document.activeElement.selectionStart]") == ["I jump", 5]
    type_in(ana, "Stuff", "6")
    expect(hands(ana).filter(has_text="I jump")).to_be_in_viewport(ratio=1)


def test_typing_goes_on_when_a_challenge_is_proposed_or_opened(screens):
    room = screens.open("edge")
    ben = screens.puppet(room, "Ben")
    ben("character.adopt", ready_made="otto")
    gm, player = screens.table(room["token"]), screens.table(ben.token, PHONE)
    button(player, "Genre", exact=False).click()
    expect(player.get_by_label("Genre", exact=True)).to_be_focused()
    player.keyboard.type("Wet")
    button(gm, "Open a challenge").click()
    gm.keyboard.type("The")
    ben("challenge.propose", title="Rob the bank")
    expect(gm.locator(".move")).to_contain_text("Ben proposes")
    gm.keyboard.type(" morgue\n")
    expect(button(player, "Your move Roll")).to_be_visible()
    player.keyboard.type(" noir")
    expect(player.get_by_label("Genre", exact=True)).to_have_value("Wet noir")
    button(player, "Your move Roll").tap()
    expect(board(player)).to_contain_text("The morgue")


def test_a_speaker_plays_their_tag_and_keeps_their_dice_in_sight_and_a_secret_roll_off_the_stage(screens):
    room = screens.open("edge")
    gm = screens.puppet(room)
    hand = gm("character.adopt", ready_made="vesper")["character"]
    on = {"challenge": gm("challenge.open")["challenge"]}
    gm("hand.sit_out", **on, hand="gm")
    gm("hand.roll", **on, hand=hand, attributes=["style"], faces=[6])
    page = screens.table(room["token"], PHONE)
    page.get_by_label("What happens?").fill("She leaves with his drink. " * 40)
    expect(button(page, "Tell 6", exact=False)).to_be_in_viewport(ratio=1)
    gm("chat.say", text="/gmr 1d20 # parsnip")
    button(page, "My Tag").click()
    expect(move(page).get_by_role("img", name="1 Tag die")).to_be_visible()
    assert "parsnip" not in page.locator(".stage").inner_text()


def test_a_phone_shows_every_ready_made_phrase_whole_while_a_pool_is_built(screens):
    room = screens.open("edge")
    gm = screens.puppet(room)
    for name in READY_CHARACTERS:
        gm("character.adopt", ready_made=name)
    gm("challenge.open")
    page = screens.table(room["token"], PHONE)

    def is_whole(sheet, attribute):
        expect(phrase(page, attribute)).to_contain_text(sheet[attribute]["phrase"])
        cut = "parts => parts.filter(part => part.scrollHeight > part.clientHeight + 4).map(part => part.textContent)"
        for size in (320, 568), PHONE:
            resize(page, size)
            assert move(page).locator(".edge-words.serif").evaluate_all(cut) == []

    button(move(page), "Gem").click()
    for name in READY_SETTINGS:
        gm("setting.adopt", ready_made=name)
        is_whole(gm.documents("edge_setting")[0], "genre")
    for character in gm.documents("character"):
        button(move(page), character["name"]).click()
        is_whole(character, "role")


def test_real_dice_wait_for_a_pool_that_is_still_on_its_way(screens):
    room = screens.open("edge")
    screens.puppet(room, "Ana")("character.adopt", ready_made="otto")
    screens.puppet(room)("challenge.open")
    gm, held = screens.table(room["token"]), []

    def hold_second_tap(page):
        server = page.connect_to_server()
        page.on_message(lambda said: held.append((server, said)) if is_second_tap(said) else server.send(said))

    def is_second_tap(said):
        return '"hand.declare"' in said and "purpose" in said

    gm.route_web_socket("**/socket.io/**", hold_second_tap)
    gm.reload()
    phrase(gm, "Genre").click()
    expect(button(gm, "Real dice")).to_be_enabled()
    phrase(gm, "Purpose").click()
    expect(button(gm, "Roll 5 dice")).to_be_visible()
    expect(button(gm, "Real dice")).to_be_disabled()
    for server, said in held:
        server.send(said)
    button(gm, "Real dice").click()
    expect(dialog(gm)).to_contain_text("Roll 5 dice")
