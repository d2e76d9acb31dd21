"""What the builder's page sends: the name and value of each control that was touched, in order."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from campaigns.characters.rules.advances.counting import before_advances
from campaigns.characters.rules.building.peoples import innate
from campaigns.engine.abilities import KINDS, Kind
from campaigns.engine.errors import Refused
from campaigns.features.builder import shop
from campaigns.features.builder.rules import changes
from campaigns.features.builder.rules.making import sheet_of
from campaigns.features.builder.rules.plan import Plan
from campaigns.store.viewer import Viewer

MOST_AT_ONCE = 20  # As in static/js/builder.js. The campaign is locked while they are applied.
UNKNOWN = "The builder has no such control. Reload the page."

Number = Annotated[int, Meta(ge=0, le=2**53)]


class Tap(Struct, frozen=True, forbid_unknown_fields=True):
    page: Annotated[str, Meta(pattern=r"\A[\w-]{1,40}\Z")]
    number: Number  # A page counts its taps, so that one which is sent again is known.
    draft: Number  # 0 if the page had seen none yet.
    name: str  # What to do and, after a colon, what to: “trait:Agility”.
    value: str


def read_taps(text: str) -> list[Tap]:
    """Raises msgspec.DecodeError."""
    data = text.encode(errors="replace")
    taps: list[Tap] = msgspec.json.decode(data, type=Annotated[list[Tap], Meta(max_length=MOST_AT_ONCE)])
    return taps


def change_plan(viewer: Viewer, plan: Plan, name: str, value: str) -> None:
    """Apply one tap to a plan. One that is refused changes nothing."""
    state, referee = viewer.state, viewer.referee
    if "\0" in name + value:
        raise Refused("That text has a null character in it.")
    match name.split(":", 1):
        case ["name"]:
            changes.set_name(plan, value)
        case ["description"]:
            changes.set_description(plan, value)
        case ["people"]:
            changes.set_people(state, plan, value, referee)
        case ["trait", trait]:
            changes.set_trait(state, plan, trait, value, referee)
        case ["take" | "only" | "drop" as verb, kind] if kind in KINDS:
            _change_entry(viewer, plan, verb, next(each for each in KINDS if each == kind), value)
        case ["points"] if value.isascii() and value.isdigit() and len(value) < 4:
            changes.set_points(state, plan, int(value))
        case ["buy"]:
            shop.put_in_cart(viewer, plan, value, plan.quantity(value) + 1)
        case ["return"]:
            shop.put_in_cart(viewer, plan, value, max(0, plan.quantity(value) - 1))
        case _:
            raise Refused(UNKNOWN)


def _change_entry(viewer: Viewer, plan: Plan, verb: str, kind: Kind, entry: str) -> None:
    state = viewer.state
    sheet = before_advances(state, sheet_of(state, plan, viewer.referee))
    had = sheet.names().count((kind, entry))
    held = state.ability_table(viewer.referee).match(kind, entry)
    if verb == "drop":
        times = max(min(had, innate(state, sheet).count((kind, entry))), had - 1)
    else:
        times = had + 1 if held and held.row.repeatable else max(had, 1)
    changes.set_entry(state, plan, kind, entry, times, viewer.referee, single=verb == "only")
