from playwright.sync_api import expect

from support.browser.screens import PHONE, button, choose_file, panel, press, tool, violations
from support.files.sounds import tone

# Records the loudest sample that reaches the speakers, and the audio elements that play.
LISTEN = """() => {
  const connect = AudioNode.prototype.connect, play = Audio.prototype.play;
  window.players = new Set();
  Audio.prototype.play = function () { players.add(this); return play.call(this); };
  window.level = () => 0;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const meter = connect.call(this, this.context.createAnalyser()), samples = new Float32Array(meter.fftSize);
      window.level = () => (meter.getFloatTimeDomainData(samples), Math.max(...samples));
    }
    return connect.call(this, target);
  };
}"""
ANIMATIONS = (
    "document.querySelector('.backdrop').getAnimations({subtree: true}).filter(each => each.animationName).length"
)


def until(page, condition):
    page.wait_for_function(f"() => {condition}")


def test_the_gm_changes_the_backdrop_and_a_player_picks_an_emblem(screens):
    room = screens.open("edge")
    ann = screens.puppet(room, "Ann")
    ann("character.adopt", ready_made="otto")
    gm, phone = screens.table(room["token"]), screens.table(ann.token, PHONE)
    screens.motion = True
    tv = screens.tv(room, (1280, 720))
    for page in (tv, gm):
        expect(page.locator("[data-backdrop=harbour] .backdrop-ready")).to_be_attached()
    assert (tv.evaluate(ANIMATIONS) > 0, gm.evaluate(ANIMATIONS)) == (True, 0)

    press(gm, button(tool(gm, "Backdrop"), "Tavern"))
    expect(button(panel(gm), "Tavern")).to_have_attribute("aria-pressed", "true")
    expect(tv.locator(".backdrop-ready img[src*=tavern]").first).to_be_attached()
    expect(tv.locator(".backdrop-painting")).to_have_count(1)
    fetched = tv.evaluate(
        "performance.getEntriesByType('resource').map(({name}) => name.match(/(\\w+)-\\w+-\\w+\\.svg/)?.[1])"
    )
    assert set(fetched) & {"harbour", "tavern", "camp", "forest"} == {"harbour", "tavern"}
    assert violations(gm, ".dock-column") == []

    outline = tv.locator(".avatar .emblem path").first
    glove = outline.get_attribute("d")
    button(tool(phone, "Otto Brandt"), "Change the emblem").click()
    expect(button(phone, "Boxing glove")).to_have_attribute("aria-pressed", "true")
    assert violations(phone, ".dock-column") == []
    phone.get_by_label("Search 4,000 emblems").fill("Head, gorilla")
    expect(phone.get_by_text("No emblem has that name")).to_be_visible()
    phone.get_by_label("Search 4,000 emblems").fill("Gorilla ")
    button(phone, "Gorilla").click()
    expect(outline).not_to_have_attribute("d", glove)


def test_a_scenes_sound_plays_on_the_tv_and_on_a_phone_that_asks_for_it(screens):
    room = screens.open("free")
    gm, ann = screens.puppet(room), screens.puppet(room, "Ann")
    docks = gm("scene.prepare", title="The docks")["scene"]
    table, phone, tv = screens.table(room["token"]), screens.table(ann.token, PHONE), screens.tv(room, (1280, 720))
    for page in (phone, tv):
        page.evaluate(LISTEN)
    editor = tool(table, "The docks")
    button(editor, "More").click()
    choose_file(button(editor, "Add a sound"), tone("video.mp4"), "rain.m4a")
    expect(editor.get_by_role("alert")).to_contain_text("That file is a video")
    choose_file(button(editor, "Add a sound"), tone("tone.ogg"), "rain.ogg")
    expect(button(editor, "Listen 0:01")).to_be_visible()
    expect(button(phone, "Scene sound")).to_have_count(0)

    gm("scene.show", scene=docks)
    expect(tv.locator(".sound-control")).to_be_attached()
    for _ in range(3):
        tv.keyboard.press("ArrowUp")
    # The tone is a second long and peaks at 0.125, which it reaches only after it has looped and faded in.
    until(tv, "level() > 0.11")
    expect(button(phone, "Scene sound")).to_have_attribute("aria-pressed", "false")
    assert phone.evaluate("players.size") == 0
    button(phone, "Scene sound").click()
    phone.get_by_label("Volume on this device").fill("50")
    until(phone, "level() > 0.027 && level() < 0.04")
    assert violations(phone, ".bar") == []

    # Removing a seat gives the sound a new key.
    gm("seat.remove", seat=screens.puppet(room, "Ben").seat)
    until(tv, "[...players].filter(each => !each.paused).length == 2")
    ann("safety.call", call="x_card")
    until(tv, "level() == 0")
    gm("safety.resume")
    until(tv, "level() > 0.01")
    gm("scene.show", scene=None)
    until(tv, "[...players].every(each => each.paused)")
    expect(button(phone, "Scene sound")).to_have_count(0)
