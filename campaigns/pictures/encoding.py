"""From a file as people save it to a clean WebP in each size: upright, in sRGB, and with no metadata."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from io import BytesIO

from PIL import ExifTags, Image, ImageCms, ImageOps

from campaigns.engine.errors import Refused
from campaigns.pictures.formats import PROGRESSIVE_JPEG, FileFormat, identify

MEGABYTE = 2**20
MOST_BYTES = 25 * MEGABYTE
# The longer side of each size. A small one is cropped to a square.
SIDES = {"small": 128, "medium": 720, "full": 2048}
QUALITY = 84
FACE = (0.5, 0.2)  # Where to centre the square: in a tall picture, the head is near the top.

# What Pillow's readers raise for a damaged file.
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, struct.error)
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


@dataclass(frozen=True)
class Encoded:
    width: int
    height: int
    files: dict[str, bytes]  # By size.

    @cached_property
    def digest(self) -> str:
        return sha256(self.files["full"]).hexdigest()[:32]


def encode(data: bytes, *, exported: bool = False) -> Encoded:
    """Raises Refused, with the cause. An `exported` one that is still clean is not encoded a second time."""
    image = _read(data)
    if not (exported and _is_clean(data, image)):
        image.thumbnail((SIDES["full"],) * 2, Image.Resampling.LANCZOS)
        data = _webp(_tidied(image))
        image = _read(data)  # So the smaller sizes depend only on what is kept.
    medium = image.copy()
    medium.thumbnail((SIDES["medium"],) * 2, Image.Resampling.LANCZOS)
    small = ImageOps.fit(image, (SIDES["small"],) * 2, Image.Resampling.LANCZOS, centering=FACE)
    files = {"small": _webp(small), "medium": data if medium.size == image.size else _webp(medium)}
    return Encoded(image.width, image.height, files | {"full": data})


def check_opening(size: int, opening: bytes) -> FileFormat:
    """Refuse what can be refused at a glance."""
    if size > MOST_BYTES:
        raise Refused(f"This file is too large for a picture: {MOST_BYTES // MEGABYTE} MB at most.")
    return identify(opening)


def count_pixels(data: bytes) -> int:
    """None of them is read."""
    with _opened(data) as image:
        return image.width * image.height


def _too_many_pixels(kind: FileFormat, size: str = "") -> Refused:
    limit = f"A {kind.name} may have {kind.megapixels} million."
    return Refused(f"This picture has too many pixels{size}. {limit} Save it smaller.")


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    """With only its heading read. Damage that is found within the block is refused too."""
    kind = check_opening(len(data), data)
    try:
        image = kind.reader(BytesIO(data))
        if image.info.get("progressive"):
            kind = PROGRESSIVE_JPEG
        if image.width * image.height > kind.megapixels * 10**6:
            raise _too_many_pixels(kind, f": {image.width:,} × {image.height:,}")
        yield image
    except Image.DecompressionBombError:
        raise _too_many_pixels(kind) from None
    except _DAMAGE:
        raise Refused(f"This {kind.name} is damaged or cut short. Save or download it again.") from None


def _read(data: bytes) -> Image.Image:
    """Its first frame, in a mode that can be scaled smoothly."""
    with _opened(data) as image:
        scale = min(1, SIDES["full"] / max(image.size))
        image.draft(None, (max(1, round(image.width * scale)), max(1, round(image.height * scale))))
        image.load()
        plain = _eight_bit(image)
    plain.info = {"orientation": _orientation(image), "icc_profile": image.info.get("icc_profile")}
    return plain


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":  # Converting would clip it to white.
        grey = image.point(lambda level: level / 257).convert("L")
        if (clear := image.info.get("transparency")) is not None:
            grey.putalpha(image.convert("I").point([255 * (n != clear) for n in range(2**16)], "L"))
        return grey
    grey_scale = image.mode in ("1", "L", "LA")
    mode = "L" if grey_scale else "CMYK" if image.mode == "CMYK" else "RGB"
    mode += "A" if image.has_transparency_data else ""
    return image if image.mode == mode else image.convert(mode)


def _orientation(image: Image.Image) -> object:
    with suppress(*_DAMAGE):  # Editors leave broken EXIF in sound pictures.
        return image.getexif().get(ExifTags.Base.Orientation)
    return None


def _tidied(image: Image.Image) -> Image.Image:
    """Do what its metadata asks of a viewer, since that is about to be dropped."""
    turn = _UPRIGHT.get(image.info["orientation"])
    alpha = image.getchannel("A") if image.mode in ("LA", "RGBA") else None
    colours = _in_srgb(image.convert(image.mode[:-1]) if alpha else image, image.info["icc_profile"])
    if alpha:
        colours.putalpha(alpha)
    return colours if turn is None else colours.transpose(turn)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        with suppress(ImageCms.PyCMSError):  # A browser too ignores a profile that does not fit.
            srgb = ImageCms.createProfile("sRGB")
            if converted := ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB"):
                return converted
    return image.convert("RGB")


def _webp(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "WEBP", quality=QUALITY, icc_profile=b"", exif=b"", xmp=b"")
    return file.getvalue()


def _is_clean(data: bytes, image: Image.Image) -> bool:
    """Whether it is as `_webp` writes: one lossy frame and nothing else, no larger than pure noise makes."""
    if max(image.size) > SIDES["full"] or len(data) > 1000 + 2 * image.width * image.height:
        return False
    if data[8:12] != b"WEBP" or int.from_bytes(data[4:8], "little") != len(data) - 8:
        return False
    chunks: list[bytes] = []
    at = 12
    while at < len(data) and len(chunks) < 3:
        chunks.append(data[at : at + 4])
        length = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + length + length % 2
    return at == len(data) and chunks in ([b"VP8 "], [b"VP8X", b"ALPH", b"VP8 "])
