"""Offered spellings, links, search and right-to-left text."""

from playwright.sync_api import expect

from support.browser.screens import PHONE, button, chat_box, dialog, feed_line, say, tab, violations

FIRST, LAST = "مرحبا", "بالعالم"
MIXED = f"{FIRST} Roundtale {LAST}"
# Whether, in each visible text that has both words on one line, the first stands to the right of the last.
_ORDER = """([first, last]) => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    const place = (node, word) => {
        const range = new Range(), start = node.data.indexOf(word);
        range.setStart(node, start);
        range.setEnd(node, start + word.length);
        return range.getBoundingClientRect();
    };
    for (let node; (node = walker.nextNode()); ) {
        if (!node.data.includes(first) || !node.data.includes(last)) continue;
        const [one, other] = [place(node, first), place(node, last)];
        if (one.width && Math.abs(one.top - other.top) < 2) found.push([node.data, one.left > other.left]);
    }
    return found;
}"""


def test_a_phone_taps_a_spelling_replies_and_follows_links(screens):
    room = screens.open("free")
    ann, page = screens.puppet(room, "Ann"), screens.table(room["token"], PHONE)
    tab(page, "Feed").click()
    say(page, "/gmr 1d20cs20+5")
    expect(page.locator(".chat-refusal code")).to_have_text(["/gmr 1d20+5", "/gmr 1d20=20+5"])
    assert violations(page) == []
    button(page, "1 twenty-sided die, plus 5", exact=False).tap()
    expect(feed_line(page, "1d20+5")).to_contain_text("Secret")
    expect(chat_box(page)).to_have_value("")
    ann("chat.say", text="/w gm /r 1d1min3+1dc")
    expect(feed_line(page, "Whisper to Gem").get_by_role("img", name="1, counts as 3")).to_be_visible()
    chat_box(page).press_sequentially("/reply ok")
    expect(chat_box(page)).to_have_value('/w "Ann" ok')
    say(page, "https://example.test/Ys_(city) (https://example.test/a), (https://example.test/b_(c)).")
    links = ["https://example.test/Ys_(city)", "https://example.test/a", "https://example.test/b_(c)"]
    expect(page.locator(".line-chat a")).to_have_text(links)
    expect(page.locator(".line-chat")).to_contain_text("/a), (https://example.test/b_(c)).")


def test_right_to_left_text_keeps_its_order_on_every_screen_and_is_found(screens):
    room = screens.open("free")
    gm, page, tv = screens.puppet(room), screens.table(room["token"]), screens.tv(room)
    overlay = screens.overlay(room, "?widgets=ticker")
    gm("card.play", kind="extra", title=MIXED, text=MIXED)
    gm("handout.show", handout=gm("handout.write", title=MIXED, text=f"Zoë {MIXED}")["handout"], audience="public")
    for command in ("/r 1d6 #", "/ooc", "/w gm", "/me"):
        gm("chat.say", text=f"{command} {MIXED}")
    for screen in (page, tv, overlay):
        expect(screen.locator("body")).to_contain_text(f"Gem {MIXED}")
        found = screen.evaluate(_ORDER, [FIRST, LAST])
        assert found
        assert [text for text, in_order in found if not in_order] == []
    chat_box(page).fill(f"/me {MIXED}")
    expect(chat_box(page)).to_have_css("direction", "rtl")
    chat_box(page).fill("Hello")
    expect(chat_box(page)).to_have_css("direction", "ltr")
    button(page, "Search the feed").click()
    page.get_by_label("Words to find").fill(f'"zoe {FIRST}"')
    page.locator(".search-results .two-line").click()
    expect(dialog(page).locator(".markdown p")).to_have_css("direction", "rtl")
    assert violations(page) == []
