"""Text from a file's bytes, in whichever encoding it was saved."""

import codecs
import re

from charset_normalizer import from_bytes

from campaigns.engine.errors import Refused

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {
    b"%PDF": "This is a PDF. Copy the text out of it first.",
    b"{\\rtf": "This is a rich-text document. Save it as plain text.",
    b"\xd0\xcf\x11\xe0": "This is an old Office file, or has a password. Save it as XLSX, CSV or plain text.",
    b"PK\x03\x04": "This is a document or an archive. Save it as plain text.",
}
_WESTERN = ("cp1252", "mac_roman", "cp850")
_OTHERS = ["cp1250", "cp1251", "cp1253", "cp932", "gb18030", "cp949", "big5"]
# What Western text does not have: a symbol touching a letter, an accented capital or curly quote
# inside a word, a rare letter, or a run of accents.
_GARBLED = re.compile(
    r"[a-zA-Z][ƒ„†‡ˆ‰‹˜¢¤¥¦¨¬¯¶¸¹³¿¡‚‘“\u2190-\u25ff]+[a-z]|[a-z][À-ÖØ-ÞŠŒŽŸ]|[ƒˆ˜¨¯¸‚\u2190-\u25ff\ufffd]"
    r"|[À-ÿ]{4}"
)
_STRAY = re.compile("[\udc80-\udcff]")


def decode(data: bytes) -> str:
    """The file's text, with plain line ends."""
    for start, cause in _NOT_TEXT.items():
        if data.startswith(start):
            raise Refused(cause)
    try:
        text = data.decode(wide) if (wide := _wide_encoding(data)) else _narrow(data)
    except UnicodeDecodeError:
        raise Refused("This file is cut short or damaged. Save it again.") from None
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if "\x00" in text:
        raise Refused("This is not a text file.")
    return re.sub(r"\r*\n|\r", "\n", text) if "\r" * 3 not in text else text.replace("\r", "\n")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    start = data[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 4 and min(even, odd) < len(start) / 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _narrow(data: bytes) -> str:
    text = data.decode("utf-8", "surrogateescape")
    strays = len(_STRAY.findall(text))
    if not strays:
        return text
    if len(text) - len(text.encode("ascii", "ignore")) >= 2 * strays:
        # UTF-8 into which something was pasted from Windows.
        return _STRAY.sub(lambda stray: bytes([ord(stray[0]) & 0xFF]).decode("cp1252", "replace"), text)
    # A detector mistakes a few accents for another alphabet, so it is asked only when these fail.
    readings = [data.decode(encoding, "replace") for encoding in _WESTERN]
    best = min(readings, key=lambda reading: len(_GARBLED.findall(reading)))
    if len(_GARBLED.findall(readings[0])) * 20 < strays:
        return readings[0]
    if re.search(rb"[\x80-\xff]{4}", data) or _GARBLED.search(best):
        foreign = b" ".join(word for word in data[:200_000].split() if not word.isascii())
        if guess := from_bytes(foreign, cp_isolation=[_WESTERN[0], *_OTHERS]).best():
            return data.decode(guess.encoding, "replace")
    return best
