"""The home page's demos."""

from playwright.sync_api import expect

from support.browser.screens import button, violations

SMALLEST_PHONE = (320, 568)
CAPTION_FITS = """caption => caption.offsetHeight <= caption.parentElement.clientHeight
    && parseFloat(getComputedStyle(caption).fontSize) >= 16"""


def test_a_demo_plays_pauses_and_reads_on_a_phone_and_ends_on_opening_a_table(screens):
    parts = screens.wait(screens.api.get("/api/demos/free"))["parts"]
    page = screens.page("/", SMALLEST_PHONE)
    page.clock.install()
    page.get_by_text("Free table").click()
    button(page, "Watch a demo").click()
    caption = page.locator(".demo-caption")
    button(page, "Pause").click()
    paused_at = [part["caption"] for part in parts].index(caption.inner_text())
    page.clock.fast_forward(60_000)
    expect(caption).to_have_text(parts[paused_at]["caption"])
    for part in parts[paused_at + 1 : -1]:
        button(page, "Next").click()
        expect(caption).to_have_text(part["caption"])
        assert caption.evaluate(CAPTION_FITS), part["caption"]
    expect(page.get_by_role("heading", name="A world with no name")).to_be_visible()
    expect(page.locator(".play-chat")).to_have_count(0)
    assert violations(page) == []

    button(page, "Play").click()
    own_table = page.get_by_role("link", name="Open your own table")
    for _ in range(50):
        if not own_table.count():
            page.clock.fast_forward(10_000)
    expect(own_table).to_be_focused()
    expect(page.locator(".credits")).to_contain_text("what we would like for dinner")
    own_table.click()
    expect(page.get_by_role("radio", name="Free table")).to_be_checked()
