"""Pictures as people really save them."""

import struct
import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from campaigns.engine.errors import Refused
from campaigns.pictures.encoding import MOST_BYTES, encode
from tests.campaigns.pictures.samples import BLUE, GREEN, RED, YELLOW, quarters, saved

UPRIGHT = [RED, GREEN, BLUE, YELLOW]
FORMATS = ["JPEG", "PNG", "WEBP"]


def kept(data, size="full"):
    image = Image.open(BytesIO(encode(data).files[size]))
    assert image.format == "WEBP"
    return image


def corners(image):
    return [image.getpixel((image.width * x // 4, image.height * y // 4)) for y in (1, 3) for x in (1, 3)]


def near(colours, within=8):
    return [pytest.approx(colour, abs=within) for colour in colours]


def exif(**tags):
    made = Image.Exif()
    made.update({ExifTags.Base[name]: value for name, value in tags.items()})
    return made


def chunk(name, body):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def png(width, height, depth, colour_type, rows=b"", more=b""):
    heading = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    body = chunk(b"IHDR", heading) + more + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + body


@pytest.mark.parametrize(
    ("format", "mode", "options"),
    [
        ("JPEG", "RGB", {}),
        ("JPEG", "RGB", {"progressive": True}),
        ("JPEG", "CMYK", {}),
        ("PNG", "RGB", {}),
        ("PNG", "RGBA", {}),
        ("PNG", "P", {"bits": 2}),
        ("WEBP", "RGB", {}),
        ("WEBP", "RGBA", {"lossless": True}),
    ],
)
def test_a_picture_keeps_its_colours_and_size(format, mode, options):
    source = quarters().quantize(4) if mode == "P" else quarters().convert(mode)
    image = kept(saved(source, format, **options))
    assert (image.size, corners(image)) == ((120, 80), near(UPRIGHT))


@pytest.mark.parametrize(
    ("mode", "level", "format", "grey"),
    [("1", 1, "PNG", 255), ("L", 90, "JPEG", 90), ("L", 90, "PNG", 90), ("I;16", 90 * 257, "PNG", 90)],
)
def test_a_grey_picture_keeps_its_level_at_any_depth(mode, level, format, grey):
    assert corners(kept(saved(Image.new(mode, (40, 40), level), format))) == near([(grey,) * 3] * 4, 2)


def test_sixteen_bit_colour_keeps_its_colour():
    row = b"\0" + struct.pack(">3H", *(257 * part for part in RED)) * 16
    assert corners(kept(png(16, 16, 16, 2, row * 16))) == near([RED] * 4)


def half_clear(mode, solid, clear):
    image = Image.new(mode, (32, 32), solid)
    image.paste(Image.new(mode, (16, 32), clear))
    return image


def with_a_clear_palette_entry():
    image = half_clear("P", 1, 0)
    image.putpalette([0, 0, 0, *RED])
    return saved(image, transparency=0)


@pytest.mark.parametrize(
    "data",
    [
        saved(half_clear("RGBA", (*RED, 255), (0, 0, 0, 0))),
        saved(half_clear("RGBA", (*RED, 255), (0, 0, 0, 0)), "WEBP", lossless=True),
        saved(half_clear("LA", (90, 255), (0, 0))),
        saved(half_clear("RGB", RED, BLUE), transparency=BLUE),
        saved(half_clear("L", 90, 7), transparency=7),
        saved(half_clear("I;16", 30_000, 700), transparency=700),
        with_a_clear_palette_entry(),
    ],
    ids=["alpha", "webp", "grey alpha", "one colour", "one grey", "one deep grey", "palette"],
)
def test_what_is_transparent_stays_so_in_every_size(data):
    for size in ("small", "medium", "full"):
        assert [pixel[3] for pixel in corners(kept(data, size))] == [0, 255, 0, 255]


# How a camera held each way stores the upright scene, by the EXIF standard's table of first row and column.
STORED = {
    1: [RED, GREEN, BLUE, YELLOW],
    2: [GREEN, RED, YELLOW, BLUE],
    3: [YELLOW, BLUE, GREEN, RED],
    4: [BLUE, YELLOW, RED, GREEN],
    5: [RED, BLUE, GREEN, YELLOW],
    6: [GREEN, YELLOW, RED, BLUE],
    7: [YELLOW, GREEN, BLUE, RED],
    8: [BLUE, RED, YELLOW, GREEN],
}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("orientation", STORED)
def test_a_photo_is_turned_upright(format, orientation):
    stored = Image.new("RGB", (2, 2))
    stored.putdata(STORED[orientation])
    stored = stored.resize((80, 120) if orientation > 4 else (120, 80), Image.Resampling.NEAREST)
    image = kept(saved(stored, format, exif=exif(Orientation=orientation)))
    assert (image.size, corners(image)) == ((120, 80), near(UPRIGHT))


@pytest.mark.filterwarnings("ignore:.*EXIF")
@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("block", [b"Exif\0\0junk", b"Exif\0\0II*\0\xff\xff\xff\x7f", exif(Orientation=0)])
def test_broken_exif_does_not_spoil_a_sound_picture(format, block):
    assert corners(kept(saved(quarters(), format, exif=block))) == near(UPRIGHT)


@pytest.mark.parametrize("format", FORMATS)
def test_metadata_and_anything_after_the_picture_are_dropped(format):
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", "PRIVATE")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    marks = {"exif": exif(Artist="PRIVATE"), "xmp": b"PRIVATE", "comment": "PRIVATE", "pnginfo": text}
    for data in (
        saved(quarters(), format, icc_profile=profile, **marks),
        saved(quarters(), format) + b"PRIVATE",
    ):
        assert b"PRIVATE" in data
        for file in encode(data).files.values():
            assert b"PRIVATE" not in file
            assert not Image.open(BytesIO(file)).info.keys() & {"exif", "xmp", "icc_profile"}


@pytest.mark.parametrize("format", FORMATS)
def test_colours_are_converted_from_the_pictures_profile(format):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    image = kept(saved(quarters(), format, icc_profile=swapped))
    assert corners(image) == near([colour[::-1] for colour in UPRIGHT])


@pytest.mark.parametrize("mode", ["RGB", "CMYK"])
def test_a_profile_that_is_damaged_or_does_not_fit_is_ignored(mode):
    lab = ImageCms.ImageCmsProfile(ImageCms.createProfile("LAB")).tobytes()
    for profile in (b"junk", lab):
        assert corners(kept(saved(quarters().convert(mode), "JPEG", icc_profile=profile))) == near(UPRIGHT)


@pytest.mark.parametrize("format", ["MPO", "PNG", "WEBP"])
def test_of_an_animation_or_a_phones_several_shots_the_first_is_kept(format):
    image = kept(saved(quarters(), format, save_all=True, append_images=[Image.new("RGB", (120, 80))]))
    assert (image.is_animated, corners(image)) == (False, near(UPRIGHT))


def test_a_phones_photo_is_made_smaller_in_three_sizes():
    encoded = encode(saved(quarters((4032, 3024)), "JPEG", exif=exif(Orientation=6)))
    sizes = {name: Image.open(BytesIO(file)).size for name, file in encoded.files.items()}
    assert sizes == {"small": (128, 128), "medium": (540, 720), "full": (1536, 2048)}
    assert (encoded.width, encoded.height) == (1536, 2048)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(("size", "full"), [((1, 1), (1, 1)), ((9000, 1), (2048, 1)), ((2, 9000), (1, 2048))])
def test_a_dot_or_a_line_is_a_picture_too(format, size, full):
    assert kept(saved(Image.new("RGB", size, RED), format)).size == full


@pytest.mark.parametrize("source", [quarters((900, 700)), half_clear("RGBA", (*RED, 255), (0, 0, 0, 0))])
def test_what_was_exported_comes_through_again_unchanged(source):
    first = encode(saved(source))
    assert encode(first.files["full"], exported=True) == first


def test_an_exported_webp_that_has_gained_anything_is_cleaned_again():
    clean = saved(quarters(), "WEBP")
    for data in (saved(quarters(), "WEBP", xmp=b"PRIVATE"), clean + b"PRIVATE"):
        assert b"PRIVATE" not in encode(data, exported=True).files["full"]
    assert encode(saved(quarters((3000, 30)), "WEBP"), exported=True).width == 2048


def test_too_many_pixels_or_bytes_are_refused_before_any_is_read():
    with pytest.raises(Refused, match=r"too many pixels: 60,000 × 50,000. A PNG may have 30 million"):
        encode(png(60_000, 50_000, 8, 2))
    jpeg = saved(quarters(), "JPEG").replace(struct.pack(">HH", 80, 120), struct.pack(">HH", 12_240, 16_320))
    with pytest.raises(Refused, match=r"16,320 × 12,240. A JPEG may have 110 million"):
        encode(jpeg)
    progressive = saved(quarters(), "JPEG", progressive=True)
    with pytest.raises(Refused, match="A progressive JPEG may have 50 million"):
        encode(progressive.replace(struct.pack(">HH", 80, 120), struct.pack(">HH", 8000, 8000)))
    webp = saved(quarters(), "WEBP").replace(struct.pack("<HH", 120, 80), struct.pack("<HH", 16_000, 16_000))
    with pytest.raises(Refused, match=r"too many pixels.* A WebP may have 17 million"):
        encode(webp)
    with pytest.raises(Refused, match="25 MB at most"):
        encode(saved(quarters()).ljust(MOST_BYTES + 1))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "This file is empty"),
        (b"Dear captain,", "not a JPEG, PNG or WebP"),
        (saved(quarters(), "GIF"), "a GIF"),
        (saved(quarters(), "BMP"), "a BMP"),
        (saved(quarters(), "TIFF"), "a TIFF"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "a HEIC photo"),
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1", "an AVIF picture"),
        (b"\0\0\0\x14ftypqt  ", "a video"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "an SVG drawing"),
        (b'\xef\xbb\xbf<?xml version="1.0"?>\r\n<!-- Drawn -->\r\n<svg/>', "an SVG drawing"),
        (b"<!doctype html><title>Not found</title>", "a web page"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_by_its_name(data, cause):
    with pytest.raises(Refused, match=cause):
        encode(data)


def speckled():
    return Image.frombytes("RGB", (48, 48), Random(1).randbytes(48 * 48 * 3))


@pytest.mark.parametrize("format", FORMATS)
def test_a_file_that_is_cut_short_is_refused_and_not_kept_half_grey(format):
    data = saved(speckled(), format)
    for length in (12, 30, len(data) // 2, len(data) - 60):
        with pytest.raises(Refused, match="damaged or cut short"):
            encode(data[:length])


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("format", FORMATS)
def test_a_damaged_file_is_read_or_refused_and_never_crashes(format):
    dice, sound = Random(format), saved(speckled(), format, exif=exif(Orientation=6, Artist="Vega"))
    refused = 0
    for _ in range(150):
        data = bytearray(sound)
        for _ in range(3):
            data[dice.choice([dice.randrange(250), -1 - dice.randrange(80)])] = dice.randrange(256)
        try:
            encode(bytes(data))
        except Refused:
            refused += 1
    assert refused
