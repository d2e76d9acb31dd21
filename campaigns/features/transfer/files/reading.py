"""From a file's bytes to typed values that either database can hold."""

import codecs
import itertools
import json
import re
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from io import BytesIO
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.records import Json
from campaigns.engine.validation.values import (
    NEWER,
    TOO_DEEP,
    at,
    check_values,
    quoted,
)
from campaigns.features.transfer.files.room import MOST_FOR_A_RECORD, Room
from campaigns.features.transfer.files.schema import CAMPAIGN, CHARACTER, MEGABYTE, MOST_BYTES
from campaigns.store.upgrades.chain import FORMAT

T = TypeVar("T")

ANY_SIZE = "Whoever runs the server can import it with: voidscreen manage import_campaign FILE --any-size."
_NOUNS = {CAMPAIGN: "campaign", CHARACTER: "character"}
_OTHER_FILES = {
    CAMPAIGN: "This is a whole campaign's file. Import it from the list of campaigns.",
    CHARACTER: "This is one character's file. Import it on a campaign's Characters page.",
    "voidscreen-log": "This is a download of a log, which cannot be imported.",
}
_OPENING = re.compile(rb"[\s\x00\xef\xbb\xbf\xfe\xff]*\{(?!\\rtf)")


class _Heading(Struct):
    format: Raw = Raw(b"null")
    version: Raw = Raw(b"null")
    game: Raw = Raw(b"null")


def not_ours(format: str, others: str = "") -> Refused:
    """`others` names what else would have been read."""
    return Refused(
        f"This is not a Voidscreen {_NOUNS[format]} file{others and f', nor {others}'}. "
        "Choose the .json file that Export gave you."
    )


def other_document(data: bytes, format: str, others: str) -> Json | None:
    """The object in a whole JSON file that some other program wrote. None if the file says it is ours."""
    data, heading = _whole(data, format, others, any_size=False)
    if str(_short(heading.format)) in _OTHER_FILES:
        return None
    with at("The file"):
        document: Json = read(data, Json, Room(len(data), MOST_FOR_A_RECORD))
    return document


def _whole(data: bytes, format: str, others: str, *, any_size: bool) -> tuple[bytes, _Heading]:
    noun = _NOUNS[format]
    if len(data) > MOST_BYTES[format] and not any_size:
        limit = f"This is too large for a {noun} file: {MOST_BYTES[format] // MEGABYTE} MB at most."
        raise Refused(f"{limit} {ANY_SIZE}" if format == CAMPAIGN else limit)
    if not _OPENING.match(data):
        raise not_ours(format, others) if data.strip() else Refused("This file is empty.")
    data = _as_utf8(data)
    try:
        return data, msgspec.json.decode(data, type=_Heading)
    except RecursionError:
        raise Refused(f"This file cannot be used. {TOO_DEEP}") from None
    except msgspec.DecodeError as error:
        raise Refused(f"This file is {_damage(data, str(error))}. Export it again.") from None


def open_file(data: bytes, format: str, *, any_size: bool = False) -> bytes:
    """The file as UTF-8, once it is known to be whole, of this format, and of a version that we read."""
    data, heading = _whole(data, format, "", any_size=any_size)
    named, version, game = (_short(part) for part in (heading.format, heading.version, heading.game))
    if named != format:
        other = _OTHER_FILES.get(str(named))
        raise Refused(other) if other else not_ours(format)
    if type(version) is not int or version < 1:
        raise Refused("This file's version must be a whole number, such as 1.")
    if version > FORMAT:
        raise Refused(
            f"This file is version {str(version)[:20]}, from a newer Voidscreen. "
            f"This one reads up to version {FORMAT}: upgrade it, then try again."
        )
    if str(game) not in GAMES:
        raise Refused(f"This file is for a game that this server lacks: {quoted(game)}. {NEWER}")
    return data


def _short(text: Raw) -> Any:
    """A value that should be a word or a number. A long one is not read."""
    with at("The file"):
        return msgspec.json.decode(text) if len(text) < 200 else "…"


def _as_utf8(data: bytes) -> bytes:
    """JSON is always Unicode. It goes a piece at a time, since text can take four times the room."""
    encoding = json.detect_encoding(data)
    pieces = iter(partial(codecs.EncodedFile(BytesIO(data), "utf-8", encoding).read, MEGABYTE), b"")
    try:
        if encoding != "utf-8":
            return b"".join(pieces)
        for _ in pieces:  # Checked, and not copied.
            pass
    except UnicodeError:
        raise Refused("This file is damaged, or was not saved as UTF-8. Save or export it again.") from None
    return data


def _damage(data: bytes, error: str) -> str:
    if found := re.search(r"(?:malformed: )?([^:]*) \(byte (\d+)\)", error):
        # A cut through a number or an escape is reported as a fault just before the end.
        if len(data) - int(found[2]) < 16 and b"}" not in data[int(found[2]) - 1 :]:
            return "cut short"
        line = data.count(b"\n", 0, int(found[2])) + 1
        return f"damaged at line {line:,} ({found[1].strip()})"
    return "cut short" if "truncated" in error else f"damaged ({error[:100]})"


def count_rows(rows: Raw, most: int) -> int | None:
    """How many objects a list has, or None as soon as that is more than `most`. None of them is read."""
    numbers = itertools.count(1)

    class Row(Struct, gc=False):
        def __post_init__(self) -> None:
            if next(numbers) > most:
                raise OverflowError

    try:
        return len(msgspec.json.decode(rows, type=list[Row]))
    except OverflowError:
        return None


def read(text: Raw | bytes, kind: type[T], room: Room) -> T:
    room.admit(text)
    check_values(msgspec.json.decode(text))
    return msgspec.json.decode(text, type=kind)


def read_rows(raws: list[Raw], kind: type[T], name: str, room: Room) -> Iterator[tuple[str, T]]:
    """Each row, and its place in the file for a refusal to name."""
    for n, raw in enumerate(raws, 1):
        with at(place := f"{name} {n}"):
            row = read(raw, kind, room)
        yield place, row


def check_date(moment: datetime) -> None:
    if not 1900 < moment.year < 9000:
        raise Refused(f"The year {moment.year} is out of range.")
