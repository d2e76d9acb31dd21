"""Judging from JSON text how much memory it would take as objects, before any is made."""

from collections.abc import Iterable

import msgspec
from msgspec import Raw

from campaigns.engine.errors import Refused
from campaigns.features.transfer.files.schema import MEGABYTE

MOST_WEIGHT = 192 * MEGABYTE
MOST_FOR_A_RECORD = 64 * MEGABYTE  # Checking makes several copies of one.
# What play writes weighs up to about 16 bytes for each of its own. A list of empty lists weighs 50.
_WEIGHT_A_BYTE = 24
_SPARE = 8 * MEGABYTE
_WEIGHTS = {b",": 50, b"[": 100, b"{": 300}


class Room:
    """The memory that one row of a file may take, or all of its records at one moment."""

    def __init__(self, size: int, most: int | None, advice: str = "") -> None:
        """For a file of this size. With no `most`, there is room for anything."""
        self.most = float("inf") if most is None else min(most, _SPARE + _WEIGHT_A_BYTE * size)
        self.advice = advice
        self._added = 0

    def admit(self, text: Raw | bytes) -> None:
        self._added += self._weight([text])

    def watch(self, records: Iterable[object]) -> None:
        """Refuse records that have outgrown the room. They are weighed only once enough has been read to
        make a difference, so that the weighing costs no more than the reading."""
        if self._added > self.most / 4:
            self._added = 0
            self._weight(map(msgspec.json.encode, records))

    def _weight(self, texts: Iterable[Raw | bytes]) -> int:
        weight = 0
        for text in (memoryview(each) for each in texts):
            for start in range(0, len(text), MEGABYTE):
                piece = bytes(text[start : start + MEGABYTE])
                weight += 3 * len(piece) + sum(each * piece.count(mark) for mark, each in _WEIGHTS.items())
                if weight > self.most:
                    raise Refused(f"It holds too much to be read at once. {self.advice}".strip())
        return weight
