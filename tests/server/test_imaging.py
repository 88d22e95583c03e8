import struct
import zlib
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms, PngImagePlugin

from roundtale_rules import Refused
from roundtale_server.imaging import LONGEST_SIDE, process_image, process_stored_image
from support.files.pictures import BLUE, RED, halves, phone_photo, press_profile, saved

KINDS = ["JPEG", "PNG", "WEBP", "GIF", "AVIF"]


def opened(processed):
    return Image.open(BytesIO(processed.data))


def refusal(data):
    with pytest.raises(Refused) as refused:
        process_image(data)
    return refused.value


def test_a_phones_photo_is_turned_upright_shrunk_and_stripped():
    photo = phone_photo((4_000, 3_000))
    processed = process_image(photo)
    image = opened(processed)
    assert image.size == (processed.width, processed.height) == (1_920, LONGEST_SIDE)
    assert image.getpixel((960, 100)) == pytest.approx(RED, abs=8)
    assert image.getpixel((960, 2_400)) == pytest.approx(BLUE, abs=8)
    assert b"PRIVATE" in photo
    assert b"PRIVATE" not in processed.data
    assert not image.getexif()


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("JPEG", "CMYK"), ("JPEG", "L"), ("PNG", "P"), ("PNG", "LA"), ("PNG", "1"), ("WEBP", "RGBA"), ("GIF", "P")],
)
def test_every_usual_kind_is_taken_and_never_enlarged(kind, mode):
    assert opened(process_image(saved(halves().convert(mode), kind))).size == (120, 80)


def test_transparency_sixteen_bit_grey_and_profiled_colours_survive():
    assert opened(process_image(saved(Image.new("RGBA", (8, 8)), "PNG"))).getpixel((4, 4))[3] == 0
    grey = saved(Image.new("I;16", (8, 8), 32_768), "PNG")
    assert opened(process_image(grey)).getpixel((4, 4)) == pytest.approx((128, 128, 128), abs=4)
    for profile in (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), b"no profile"):
        image = opened(process_image(saved(halves(), "PNG", icc_profile=profile)))
        assert image.getpixel((4, 4)) == pytest.approx(RED, abs=8)
        assert not image.info.get("icc_profile")


def test_a_cmyk_jpeg_gets_the_colours_of_its_profile():
    cyan = saved(Image.new("CMYK", (16, 16), (255, 0, 0, 0)), "JPEG", icc_profile=press_profile())
    assert opened(process_image(cyan)).getpixel((8, 8)) == pytest.approx((0, 150, 218), abs=8)


def test_an_avif_is_turned_upright_and_keeps_its_transparency():
    exif = Image.open(BytesIO(phone_photo())).getexif()
    processed = process_image(saved(halves(), "AVIF", exif=exif))
    assert (opened(processed).size, b"PRIVATE" in processed.data) == ((80, 120), False)
    assert opened(processed).getpixel((40, 10)) == pytest.approx(RED, abs=8)
    assert opened(process_image(saved(Image.new("RGBA", (8, 8)), "AVIF"))).getpixel((4, 4))[3] == 0


@pytest.mark.parametrize("chunk", ["zTXt", "iTXt", "iCCP"])
def test_a_png_is_taken_however_large_its_metadata(chunk):
    notes, options = PngImagePlugin.PngInfo(), {}
    if chunk == "iCCP":
        options["icc_profile"] = bytes(3 * 2**20)
    else:
        (notes.add_text if chunk == "zTXt" else notes.add_itxt)("History", "x" * 17 * 2**20, zip=True)
    png = saved(halves(), "PNG", pnginfo=notes, **options)
    assert chunk.encode() in png
    assert opened(process_image(png)).getpixel((4, 4)) == pytest.approx(RED, abs=8)


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_cut_short_is_refused(kind):
    data = saved(Image.effect_mandelbrot((200, 200), (-2, -1, 1, 1), 50), kind)
    assert "cut short" in refusal(data[: len(data) // 2]).message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a JPEG"),
        (saved(halves(), "BMP"), "not a JPEG"),
        (b"RIFF\0\0\0\0WAVEfmt ", "not a JPEG"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
    ],
    ids=["empty", "svg", "bmp", "wav", "heic"],
)
def test_the_wrong_kind_of_file_is_refused_with_the_cause(data, cause):
    assert cause in refusal(data).message


@pytest.mark.parametrize("side", [7_000, 60_000])
def test_a_picture_that_unpacks_to_an_absurd_size_is_refused_unread(side):
    png = saved(halves(), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    assert "megapixels" in refusal(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]).message


def test_a_backups_picture_stays_the_same_unless_it_is_unfit():
    processed = process_image(phone_photo())
    assert process_stored_image(processed.data) == processed
    assert b"PRIVATE" not in process_stored_image(saved(halves(), "WEBP", xmp=b"PRIVATE")).data


@settings(max_examples=150)
@given(st.sampled_from(KINDS), st.lists(st.tuples(st.integers(12, 400), st.integers(0, 255)), max_size=4))
@pytest.mark.filterwarnings("ignore::UserWarning", "ignore::PIL.Image.DecompressionBombWarning")
def test_a_damaged_file_gives_a_picture_or_a_refusal(kind, damage):
    data = bytearray(phone_photo() if kind == "JPEG" else saved(halves(), kind))
    for place, byte in damage:
        data[place % len(data)] = byte
    try:
        assert opened(process_image(bytes(data), 64)).format == "WEBP"
    except Refused as refused:
        assert refused.code in ("bad_picture", "too_large")
