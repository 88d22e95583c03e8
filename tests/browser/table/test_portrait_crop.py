from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.browser.screens import PHONE, button, choose_file, panel, place, violations
from support.files.pictures import BLUE, RED, saved, standing_figure


def colour_of(avatar):
    image = Image.open(BytesIO(avatar.screenshot())).convert("RGB")
    return image.getpixel((image.width // 2, image.height // 2))


def test_a_standing_figure_shows_its_head_until_its_player_crops_it(screens):
    room = screens.open("free")
    page, phone = screens.table(room["token"]), screens.table(screens.puppet(room, "Ann").token, PHONE)
    place(phone, "Cast")
    button(phone, "Ann (you)").tap()
    choose_file(button(phone, "Add a portrait"), saved(standing_figure(), "AVIF"), "ann.avif")
    avatar = place(page, "Cast").locator(".people .avatar:has(img)")
    expect(avatar.locator("img")).to_have_js_property("naturalHeight", 300)
    assert colour_of(avatar) == pytest.approx(RED, abs=12)

    button(phone, "Crop the portrait").tap()
    cropper = panel(phone, "Crop the portrait")
    preview, down = cropper.locator(".crop-preview"), cropper.get_by_role("slider", name="Top to bottom")
    expect(cropper.get_by_role("slider", name="Left to right")).to_be_disabled()
    preview.drag_to(preview, source_position={"x": 100, "y": 156}, target_position={"x": 100, "y": 52})
    expect(down).to_have_value("25")
    down.press("End")
    cropper.get_by_role("slider", name="Zoom").press("End")
    assert violations(phone) == []
    button(cropper, "Save the crop").tap()
    expect(avatar.locator("img")).to_have_css("object-position", "50% 100%")
    assert colour_of(avatar) == pytest.approx(BLUE, abs=12)
    expect(cropper).to_be_hidden()
