"""Edge of the Story on the TV."""

from playwright.sync_api import expect

from support.edgescreens import hands
from support.edgetable import SHEET


def test_between_challenges_the_tv_shows_the_setting_unless_the_gm_shows_a_scene(screens):
    room = screens.open("edge")
    gm, ana, tv = screens.puppet(room), screens.puppet(room, "Ana"), screens.tv(room, (960, 540))
    tv.clock.install()
    setting = tv.get_by_role("region", name="The setting")
    ana("setting.word", attribute="genre", phrase="Wet noir")
    hand = ana("character.adopt", ready_made="otto")["character"]
    ana("challenge.propose", title="Betray the guild")
    ana("tag.claim", character=hand)
    expect(setting).to_contain_text("Wet noir")
    expect(setting.get_by_role("img", name="1 Tag die")).to_be_visible()
    assert "Betray" not in tv.content()

    def conclude_and_wait(text):
        on = {"challenge": gm("challenge.open")["challenge"]}
        for id in (hand, "gm"):
            gm("hand.sit_out", **on, hand=id)
        gm("challenge.conclude", **on, text=text)
        expect(tv.locator(".edge-tv-ending")).to_contain_text(text)
        tv.clock.fast_forward("01:00")

    conclude_and_wait("Nobody came.")
    expect(setting).to_be_visible()
    gm("scene.show", scene=gm("scene.prepare", title="The docks")["scene"])
    expect(tv.get_by_role("heading", name="The docks")).to_be_visible()
    conclude_and_wait("Nor again.")
    expect(tv.get_by_role("heading", name="The docks")).to_be_visible()


def test_ten_long_names_and_long_narrations_fit_the_tv_in_every_phase(screens):
    room = screens.open("edge")
    gm, tv = screens.puppet(room), screens.tv(room)
    gm("setting.adopt", ready_made="aurora_express")
    ids = [gm("character.create", name=f"{number} {'W' * 38}", **SHEET)["character"] for number in range(10)]

    def fits(selector):
        expect(tv.locator(selector)).to_be_visible()
        for width, height in ((1280, 720), (3840, 2160)):
            tv.set_viewport_size({"width": width, "height": height})
            assert not tv.evaluate(
                """[...document.querySelectorAll('.edge-tv :is(.die, .avatar, li, figure, .edge-words, h2, h3, p)')
                ].filter(part => {
                  const inner = part.getBoundingClientRect();
                  const outer = part.parentElement.closest('.edge-tv-hand, .tv-stage').getBoundingClientRect();
                  return inner.width && (inner.bottom > outer.bottom + 1 || inner.right > outer.right + 1
                    || inner.top < outer.top - 1);
                }).map(part => part.outerHTML.slice(0, 80))"""
            )

    for attribute, words in (("genre", 16), ("puppeteer", 40)):
        gm("setting.word", attribute=attribute, phrase="Wide " * words)
    for id in ids:
        gm("tag.set", character=id, count=3)
    expect(tv.get_by_role("img", name="3 Tag dice")).to_have_count(10)
    expect(tv.locator(".edge-tv-characters")).to_contain_text("9 WWW")
    fits(".edge-tv-setting")
    challenge = {"challenge": gm("challenge.open", title="A long night " * 15)["challenge"]}
    for id in ids:
        gm("hand.roll", **challenge, hand=id, attributes=[*SHEET][:5], faces=[6, 6, 6, 5, 5, 5, 1, 1, 1, 5, 6])
    fits("[data-phase=rolling]")
    expect(hands(tv)).to_have_count(11)
    gm("hand.roll", **challenge, hand="gm", attributes=["style"], faces=[5])
    gm("challenge.lock", **challenge)
    fits("[data-phase=choosing]")
    gm("order.choose", **challenge, goes="last")
    gm("die.spend", **challenge, hand="gm", die=0, text="It goes on and on. " * 500)
    fits("[data-phase=narrating] .edge-telling")
    for id in ids:
        gm("hand.discard", **challenge, hand=id)
    fits("[data-phase=concluding]")
    gm("challenge.conclude", **challenge, text="And on and on. " * 500)
    fits(".edge-tv-ending")
    for cast in (ids[:3], ids[:5]):
        challenge = {"challenge": gm("challenge.open", characters=cast)["challenge"]}
        for id in cast:
            gm("hand.roll", **challenge, hand=id, attributes=[*SHEET][:5], action="Leaps the gap. " * 12)
        expect(hands(tv).filter(has_text="Leaps the gap.")).to_have_count(len(cast))
        fits("[data-phase=rolling]")
        gm("challenge.abandon", **challenge)
