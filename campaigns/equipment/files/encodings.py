"""Text from a file's bytes. One that is not Unicode is ambiguous, and whoever gave it is told so."""

import re
from dataclasses import dataclass

from charset_normalizer import from_bytes

from campaigns.engine.errors import Refused

USUAL = "cp1252"
ENCODINGS = {
    "cp1252": "Western (Windows-1252)",
    "mac_roman": "Western (Mac)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Chinese, simplified (GB 18030)",
    "big5": "Chinese, traditional (Big5)",
    "cp949": "Korean (Windows-949)",
    "utf_16_le": "UTF-16 with no byte order mark, little-endian",
    "utf_16_be": "UTF-16 with no byte order mark, big-endian",
}
MOST_SHOWN = 20
# With Windows-1252 or unmarked UTF-16 among them, UTF-8 that is full of dashes can be misread.
_UNICODE = ["utf_8", "utf_16", "utf_32"]
_NOT_TEXT = {
    b"%PDF": "This is a PDF. Copy the text out of it first.",
    b"{\\rtf": "This is a rich-text document. Save it as plain text.",
    b"\xd0\xcf\x11\xe0": "This is an old Office file, or has a password. Save it as XLSX, CSV or plain text.",
    b"PK\x03\x04": "This is a document or an archive. Save it as plain text.",
}


@dataclass(frozen=True)
class Text:
    content: str
    encoding: str = ""  # The one that was named or assumed. Empty if the file is plainly Unicode.

    @property
    def doubtful(self) -> list[str]:
        """The first names and phrases that another encoding would read differently."""
        pieces = (
            piece.strip()[:60] for piece in re.split(r'[\n\t,;|"]', self.content) if not piece.isascii()
        )
        return list(dict.fromkeys(pieces))[:MOST_SHOWN]


def decode(data: bytes, encoding: str = "") -> Text:
    """With plain line ends. A refusal that another encoding might mend has the field "encoding"."""
    for start, cause in _NOT_TEXT.items():
        if data.startswith(start):
            raise Refused(cause)
    found = None if encoding else from_bytes(data, cp_isolation=_UNICODE, preemptive_behaviour=False).best()
    encoding = encoding or ("" if found else USUAL)
    try:
        text = data.decode(encoding) if encoding else str(found)
    except UnicodeError:
        raise Refused(f"This file cannot be read as {name_of(encoding)}.", "encoding") from None
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if "\x00" in text:
        raise Refused(
            "This is not a text file, or is UTF-16 that is unmarked, cut short or damaged.", "encoding"
        )
    return Text(re.sub(r"\r{1,2}\n|\r", "\n", text), encoding)


def name_of(encoding: str) -> str:
    return ENCODINGS.get(encoding, encoding)
