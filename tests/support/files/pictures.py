"""Picture files as people have them."""

import struct
from io import BytesIO
from itertools import product

from PIL import ExifTags, Image

RED, BLUE = (220, 30, 30), (30, 30, 220)


def saved(image, kind, **options):
    output = BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def halves(size=(120, 80)):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1]))
    return image


def phone_photo(size=(120, 80)):
    """Stored on its side, with a note of the camera and the place. Upright, its red half is on top."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Make] = "PRIVATE camera"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = b"PRIVATE place"
    return saved(halves(size), "JPEG", exif=exif, comment=b"PRIVATE comment", xmp=b"<x>PRIVATE</x>")


def standing_figure():
    """Three squares from head to foot: red, white and blue."""
    image = Image.new("RGB", (100, 300), "white")
    image.paste(RED, (0, 0, 100, 100))
    image.paste(BLUE, (0, 200, 100, 300))
    return image


def press_profile():
    """A CMYK colour profile in which cyan ink prints as Lab 55, -37, -50: far duller than a screen's cyan."""
    paper, cyan, black = (255, 128, 128), (140, 91, 78), (0, 128, 128)
    corners = [{(0, 0, 0, 0): paper, (1, 0, 0, 0): cyan}.get(inks, black) for inks in product((0, 1), repeat=4)]
    identity, ramp = struct.pack(">9i", *(65_536 * (cell % 4 == 0) for cell in range(9))), bytes(range(256))
    table = b"mft1\0\0\0\0\4\3\2\0" + identity + ramp * 4 + b"".join(map(bytes, corners)) + ramp * 3
    white = struct.pack(">3i", 63_190, 65_536, 54_061)
    header = struct.pack(">I4xI12s12x4s28x12s48x", 144 + len(table), 0x02100000, b"prtrCMYKLab ", b"acsp", white)
    return header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table
