"""Undo and redo at the table: when it asks first, and where typed text goes."""

from playwright.sync_api import expect

from support.browser.screens import PHONE, button, move, press, tool, violations
from support.edgetable import SHEET


def test_an_old_step_or_someone_elses_is_asked_about_and_can_be_redone(screens):
    room = screens.open("free")
    host, ann = screens.puppet(room), screens.puppet(room, "Ann")
    host("session.start")
    for number in range(10):
        ann("chat.say", text=f"Line {number}")
    gm = screens.table(room["token"])
    question = gm.get_by_role("dialog", name="Undo this?")
    button(gm, "Undo").click()
    expect(question).to_contain_text("Session 1 begins")
    assert violations(gm) == []
    button(question, "Take it back").click()
    expect(button(gm, "Redo")).to_have_attribute("title", "Redo: Session 1 begins.")
    expect(button(gm, "Undo")).to_be_disabled()
    assert not any(session["number"] for session in host.documents("session"))
    press(gm, button(gm, "Redo"))
    expect(button(gm, "Redo")).to_have_count(0)
    assert host.documents("session")[0]["number"] == 1

    ann("card.play", kind="extra", title="The ferryman")
    expect(gm.locator(".stage")).to_contain_text("The ferryman")
    button(gm, "Undo").click()
    expect(question).to_contain_text("Ann did this")
    ann("card.play", kind="extra", title="The widow")
    button(question, "Take it back").click()
    expect(question).to_contain_text("Play has moved on")
    assert len(host.documents("card")) == 2


def test_undone_text_goes_back_where_it_was_typed_and_never_over_newer_text(screens):
    room = screens.open("edge")
    gm, ana = screens.puppet(room), screens.puppet(room, "Ana")
    mo = ana("character.create", name="Mo", spread=[4, 3, 2, 1], **SHEET)["character"]
    challenge = gm("challenge.open", title="The vault", characters=[mo])["challenge"]
    gm("hand.sit_out", challenge=challenge, hand="gm")
    ana("hand.roll", challenge=challenge, hand=mo, attributes=["edge"], faces=[6, 5, 4])
    phone = screens.table(ana.token, PHONE)
    box = move(phone).get_by_label("What happens?")

    def tell(text):
        box.fill(text)
        button(move(phone), "Tell ", exact=False).first.tap()
        expect(box).to_have_value("")

    def take(type):
        gm(type, **gm.offers(type)[0]["args"])

    tell("The lock gives way.")
    take("step.undo")
    expect(box).to_have_value("The lock gives way.")
    assert violations(phone) == []
    take("step.redo")
    expect(box).to_have_value("")

    box.fill("Then the alarm")
    take("step.undo")
    expect(phone.get_by_label("What you had typed")).to_have_value("The lock gives way.")
    expect(box).to_have_value("Then the alarm")
    assert violations(phone) == []
    button(phone, "Done").tap()
    expect(phone.get_by_label("What you had typed")).to_have_count(0)

    ana("card.play", kind="conflict", title="The flood", text="It rises by night.")
    button(phone, "Undo").tap()
    button(phone, "Take it back").tap()
    expect(button(phone, "Redo")).to_be_visible()
    assert violations(phone) == []
    tool(phone, "Bring in a card")
    expect(phone.get_by_label("More about it")).to_have_value("It rises by night.")
