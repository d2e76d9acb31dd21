"""A row of the equipment tables, as the rules see it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

Kind = Literal["weapon", "armor", "shield", "gear"]
SharedSpecial = Literal[
    "", "suit", "radiation_screen", "detector", "purge_pill", "good_purge_pill", "radcake", "concealing"
]
Special = Literal["", "laser_rapier", SharedSpecial]
Band = Annotated[int, Meta(ge=-5, le=5)] | None

BANDS = ("close", "near", "far", "distant")
CONCEALMENT = {
    -6: "a fingertip",
    -4: "a palm",
    -2: "a pocket",
    0: "a belt",
    2: "a forearm",
    4: "an arm",
    6: "longer than an arm",
}


@dataclass(kw_only=True)
class Gear:
    """Each field is the column of the same name in the equipment tables."""

    name: Annotated[str, Meta(min_length=1, max_length=80)]
    kind: Kind = "gear"
    damage: Annotated[str, Meta(max_length=40)] = ""
    encumbrance: Annotated[float, Meta(ge=0, le=100_000)] = 0.0  # Or weight.
    cost: Annotated[float, Meta(ge=0, le=1e10)] | None = None  # None is priceless or unpriced.
    concealment: Literal[-6, -4, -2, 0, 2, 4, 6] = 0
    notes: Annotated[str, Meta(max_length=2000)] = ""
    protection: Annotated[int, Meta(ge=0, le=99)] = 0  # Or Armor.
    shots: Annotated[int, Meta(ge=0, le=9999)] = 0
    radiation: Annotated[int, Meta(ge=0, le=20)] = 0
    special: Special = ""
    # A system's Layout says which of the rest it uses.
    # A band holds net Advantage dice, or None where the weapon cannot reach.
    age: Annotated[str, Meta(max_length=40)] = ""
    close: Band = None
    near: Band = None
    far: Band = None
    distant: Band = None
    range: Annotated[str, Meta(max_length=40)] = ""
    ap: Annotated[int, Meta(ge=0, le=999)] = 0
    rate_of_fire: Annotated[int, Meta(ge=1, le=10)] = 1
    parry: Annotated[int, Meta(ge=-9, le=9)] = 0

    @property
    def reach(self) -> dict[str, int]:
        return {band: dice for band in BANDS if (dice := getattr(self, band)) is not None}

    @property
    def ranged(self) -> bool:
        return bool(self.range) or (self.close, self.near, self.far, self.distant) != (None,) * 4
