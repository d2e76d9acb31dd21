"""What a file is, by its first bytes. Its name and the type that a browser claims for it are ignored."""

import re
from dataclasses import dataclass, replace

from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from campaigns.engine.errors import Refused

OPENING = 1000  # Bytes enough to tell.


@dataclass(frozen=True)
class FileFormat:
    name: str
    opening: bytes
    reader: type[ImageFile]
    megapixels: int


# A JPEG can be read at a fraction of its size, so it may be larger. A phone's MPO is read as its first JPEG.
JPEG = FileFormat("JPEG", rb"\xff\xd8\xff", JpegImageFile, 110)
PROGRESSIVE_JPEG = replace(JPEG, name="progressive JPEG", megapixels=50)  # All of one is held at once.
PNG = FileFormat("PNG", rb"\x89PNG\r\n\x1a\n", PngImageFile, 30)
WEBP = FileFormat("WebP", rb"RIFF....WEBP", WebPImageFile, 17)  # Pillow holds four copies of its pixels.

_OTHERS = {
    rb"....ftyp(avi[fs]|mif1.{4,20}avif)": "an AVIF picture",
    rb"....ftyp(hei[cxms]|hev[cx]|mif1|msf1)": "a HEIC photo",
    rb"GIF8[79]a": "a GIF",
    rb"%PDF-": "a PDF",
    rb"(\xef\xbb\xbf)?\s*(<\?xml.*?>\s*)?(<!--.*?-->\s*)?(<!DOCTYPE svg|<svg)": "an SVG drawing",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!DOCTYPE html|html)": "a web page",
    rb"II\*\x00|MM\x00\*|....ftypcrx ": "a TIFF, or a camera's raw file",
    rb"BM....\x00{4}": "a BMP",
    rb"8BPS": "a Photoshop file",
    rb"\xff\x0a|\x00{3}\x0cJXL ": "a JPEG XL picture",
    rb"\x00{3}\x0cjP  ": "a JPEG 2000 picture",
    rb"....ftyp(qt  |isom|mp4|M4V)|\x1aE\xdf\xa3": "a video",
}


def identify(data: bytes) -> FileFormat:
    """Raises Refused, saying what it is instead."""
    opening = data[:OPENING]
    for kind in (JPEG, PNG, WEBP):
        if re.match(kind.opening, opening, re.DOTALL):
            return kind
    for pattern, name in _OTHERS.items():
        if re.match(pattern, opening, re.DOTALL):
            raise Refused(f"This is {name}. Save it as JPEG, PNG or WebP, or take a screenshot of it.")
    raise Refused("This is not a JPEG, PNG or WebP picture." if data else "This file is empty.")
