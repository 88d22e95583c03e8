"""Edge of the Story on the TV."""

from playwright.sync_api import expect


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
    expect(tv.get_by_role("list", name="The cast").get_by_role("img", name="1 Tag die")).to_be_visible()
    assert "Betray" not in tv.content()

    def conclude_and_wait(text):
        on = {"challenge": gm("challenge.open")["challenge"]}
        for id in (hand, "gm"):
            gm("hand.sit_out", **on, hand=id)
        gm("challenge.conclude", **on, text=text)
        expect(tv.locator(".subtitle")).to_contain_text(text)
        expect(tv.locator(".edge-ending")).to_be_visible()
        tv.clock.fast_forward("01:00")

    conclude_and_wait("Nobody came.")
    expect(setting).to_be_visible()
    gm("scene.show", scene=gm("scene.prepare", title="The docks")["scene"])
    expect(tv.get_by_role("heading", name="The docks")).to_be_visible()
    conclude_and_wait("Nor again.")
    expect(tv.get_by_role("heading", name="The docks")).to_be_visible()
