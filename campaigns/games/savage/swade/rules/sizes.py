"""The bands of Size, and what each gives."""

from typing import NamedTuple

NORMAL_SIZES = (-1, 3)


class Band(NamedTuple):
    name: str
    scale: int
    wounds: int = 0  # Those that he holds beyond the usual. It is his extra Reach too.


# By the largest Size in each.
_BANDS = {
    -4: Band("Tiny", -6),
    -3: Band("Very Small", -4),
    -2: Band("Small", -2),
    NORMAL_SIZES[1]: Band("Normal", 0),
    7: Band("Large", 2, 1),
    11: Band("Huge", 4, 2),
}
_GARGANTUAN = Band("Gargantuan", 6, 3)


def band_of(size: int) -> Band:
    for largest, band in _BANDS.items():
        if size <= largest:
            return band
    return _GARGANTUAN
