"""Turns an uploaded file into the stored picture: upright, no larger than a screen needs, with no metadata.

Everything here blocks, so call it off the event loop.
"""

import re
from contextlib import suppress
from io import BytesIO

from msgspec import Struct
from PIL import Image, ImageCms, ImageOps, PngImagePlugin, UnidentifiedImageError

from roundtale_rules import Refused
from roundtale_rules.table.pictures import Picture

UPLOAD_MEGABYTES = 20
MOST_UPLOAD_BYTES = UPLOAD_MEGABYTES * 2**20
LONGEST_SIDE = 2_560
PORTRAIT_SIDE = 512

_SIGNATURES = {b"\xff\xd8\xff": "JPEG", b"\x89PNG": "PNG", b"GIF8": "GIF", b"RIFF": "WEBP"}
_MOST_MEGAPIXELS = 40
# A JPEG is shrunk while it is decoded, so a camera's largest photos cost little memory.
_MOST_JPEG_MEGAPIXELS = 80
_METADATA = ("exif", "xmp", "icc_profile")
_PROFILED_MODES = ("RGB", "CMYK", "L")
# Pillow holds a PNG's colour profile to this limit too, and some are larger than its default of 1 MB.
PngImagePlugin.MAX_TEXT_CHUNK = 16 * 2**20


class ProcessedImage(Struct, frozen=True):
    data: bytes
    width: int
    height: int
    content_type: str = "image/webp"

    def document(self, id: str) -> Picture:
        return Picture(id=id, size=len(self.data), width=self.width, height=self.height, content_type=self.content_type)


def too_large() -> Refused:
    return Refused("too_large", f"A picture can be at most {UPLOAD_MEGABYTES} MB.")


def process_image(data: bytes, longest_side: int = LONGEST_SIDE) -> ProcessedImage:
    """Raises `Refused` with the cause. Of an animation only the first frame is kept."""
    return _encoded(_decoded(data, longest_side), longest_side)


def process_stored_image(data: bytes, longest_side: int = LONGEST_SIDE) -> ProcessedImage:
    """For a picture from a backup or sheet. One that needs no processing is kept byte for byte."""
    image = _decoded(data, longest_side)
    plain = not getattr(image, "is_animated", False) and not any(image.info.get(name) for name in _METADATA)
    if image.format == "WEBP" and plain and max(image.size) <= longest_side:
        return ProcessedImage(data, image.width, image.height)
    return _encoded(image, longest_side)


def _kind(data: bytes) -> str:
    if len(data) > MOST_UPLOAD_BYTES:
        raise too_large()
    if not data:
        raise Refused("bad_picture", "That file is empty.")
    # An AVIF file starts with a box that lists its brands.
    if data[4:8] == b"ftyp" and re.search(b"avi[fs]", data[8 : int.from_bytes(data[:4])]):
        return "AVIF"
    kind = next((kind for signature, kind in _SIGNATURES.items() if data.startswith(signature)), None)
    if kind is None or (kind == "WEBP" and data[8:12] != b"WEBP"):
        advice = " Save a HEIC photo as a JPEG first." if data[4:8] == b"ftyp" else ""
        raise Refused("bad_picture", f"That file is not a JPEG, PNG, WebP, AVIF or GIF picture.{advice}")
    return kind


def _without_packed_text(png: bytes) -> bytes:
    """Drops compressed text chunks. An editor's history can unpack to any size, and Pillow would refuse it."""
    kept, start = bytearray(png[:8]), 8
    while start < len(png):
        end = start + 12 + int.from_bytes(png[start : start + 4])
        chunk = png[start:end]
        # In an iTXt chunk, the byte after the keyword says whether it is compressed.
        if chunk[4:8] != b"zTXt" and not (chunk[4:8] == b"iTXt" and re.match(rb"[^\x00]*\x00\x01", chunk[8:90])):
            kept += chunk
        start = end
    return bytes(kept)


def _decoded(data: bytes, longest_side: int) -> Image.Image:
    kind = _kind(data)
    megapixels = _MOST_JPEG_MEGAPIXELS if kind == "JPEG" else _MOST_MEGAPIXELS
    oversized = Refused("too_large", f"That picture unpacks to more than {megapixels} megapixels. Shrink it first.")
    try:
        image = Image.open(BytesIO(_without_packed_text(data) if kind == "PNG" else data), formats=[kind])
        if image.width * image.height > megapixels * 10**6:
            raise oversized
        scale = min(1, longest_side / max(image.size))
        image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
        image.load()
    except Image.DecompressionBombError:
        raise oversized from None
    except (UnidentifiedImageError, OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise Refused("bad_picture", "That picture is cut short or damaged.") from None
    return image


def _encoded(image: Image.Image, longest_side: int) -> ProcessedImage:
    profile = image.info.get("icc_profile")
    # Damaged EXIF data is no reason to refuse a photo.
    with suppress(OSError, SyntaxError, ValueError, TypeError):
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode == "I;16":
        image = image.point(lambda level: level / 256)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    # A profile describes the file's own channels, so CMYK and grey are converted by it and not before it.
    if mode == "RGBA" or image.mode not in _PROFILED_MODES:
        image = image.convert(mode)
    image.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    if profile:
        # The profile goes with the other metadata, so the colours that it describes are made standard first.
        with suppress(ImageCms.PyCMSError):
            standard = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), standard, outputMode=mode) or image
    image = image.convert(mode)
    image.info.clear()
    output = BytesIO()
    image.save(output, "WEBP", quality=84, method=2)
    return ProcessedImage(output.getvalue(), image.width, image.height)
