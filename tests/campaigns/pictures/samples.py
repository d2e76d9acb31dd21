"""Small pictures, drawn as they are needed."""

import re
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.pictures.encoding import encode

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 180, 30), (30, 30, 220), (230, 220, 40)


def quarters(size=(120, 80)):
    """Red and green above, blue and yellow below."""
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, YELLOW])
    return image.resize(size, Image.Resampling.NEAREST)


def saved(image, format="PNG", **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def plain(colour):
    return saved(Image.new("RGB", (24, 24), colour))


def picture(colour):
    return encode(plain(colour))


def upload(colour, name="picture.png"):
    return SimpleUploadedFile(name, plain(colour))


def address(table, encoded, size="small"):
    return table.url("picture", encoded.digest, size)


def digests(html):
    """Of the pictures that a page names, in order."""
    return list(dict.fromkeys(re.findall(r"/pictures/(\w{32})/", html)))
