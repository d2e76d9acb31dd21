"""What a tap does to a plan. Each says how things are to be, so that sending it twice does no harm."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from campaigns.characters.rules.building.peoples import change_people
from campaigns.characters.rules.inventory import MOST
from campaigns.engine.abilities import KINDS, Kind
from campaigns.engine.ability_names import LONGEST
from campaigns.engine.careers import MOST_POINTS, MOST_PURCHASES
from campaigns.engine.characters import LONGEST_DESCRIPTION, Character
from campaigns.engine.errors import Refused
from campaigns.engine.gear import Gear
from campaigns.engine.state import State
from campaigns.engine.trials import scratch_play
from campaigns.engine.wording import money
from campaigns.features.builder.rules.making import bare_sheet
from campaigns.features.builder.rules.plan import Line, Plan, built_values, rules_of

MOST_ENTRIES = 100  # Of any one list on the sheet.


@contextmanager
def _sheet(state: State, plan: Plan, referee: bool) -> Iterator[Character]:
    """A plan's sheet, to be changed. The plan takes the changes, unless no sheet could hold them."""
    play = scratch_play(state, referee)
    sheet = bare_sheet(play, plan.values)
    yield sheet
    values = built_values(state, sheet)
    for name, value in values.items():
        if isinstance(value, list | dict) and len(value) > max(MOST_ENTRIES, len(plan.values.get(name, ()))):
            raise Refused(f"The builder takes {MOST_ENTRIES} {name.replace('_', ' ')} at most.")
    plan.values = built_values(state, bare_sheet(play, values))


def _within(text: str, most: int, what: str, field: str) -> str:
    if len(text) > most:
        raise Refused(f"{what} has {most:,} characters at most.", field)
    return text


def set_name(plan: Plan, name: str) -> None:
    plan.values["name"] = _within(" ".join(name.split()), LONGEST, "A name", "name")


def set_description(plan: Plan, text: str) -> None:
    text = text.replace("\r\n", "\n").strip()
    plan.values["description"] = _within(text, LONGEST_DESCRIPTION, "A concept", "description")


def set_people(state: State, plan: Plan, name: str, referee: bool) -> None:
    with _sheet(state, plan, referee) as sheet:
        change_people(state, sheet, name)


def set_trait(state: State, plan: Plan, name: str, rung: str, referee: bool) -> None:
    if not (name := _within(" ".join(name.split()), LONGEST, "A trait's name", "name")):
        raise Refused("Name the trait.", "name")
    with _sheet(state, plan, referee) as sheet:
        rules_of(state).set_trait(sheet, name, rung)


def set_entry(
    state: State, plan: Plan, kind: Kind, entry: str, times: int, referee: bool, *, single: bool = False
) -> None:
    """Have an entry so many times, or with 0 not at all. A `single` one takes the place of any other."""
    if kind == "condition" or kind not in state.game.ability_kinds:
        raise Refused(f"A character in {state.game.title} has no such list.")
    if not 0 <= times <= MOST_ENTRIES:
        raise Refused(f"Take it from 0 to {MOST_ENTRIES} times.")
    with _sheet(state, plan, referee) as sheet:
        entries = [text for listed, text in sheet.names() if listed == kind]
        if entry not in entries:  # What a typed sheet has already may be longer.
            entry = _within(" ".join(entry.split()), LONGEST, "An entry", "entry")
        if not entry:
            raise Refused(f"Name the {KINDS[kind]}.", "entry")
        had = [at for at, text in enumerate(entries) if text.casefold() == entry.casefold()]
        kept = [text for at, text in enumerate(entries) if at not in had[times:]]
        wanted = [entry] if single and times else kept + [entry] * (times - len(had))
        rules_of(state).set_names(sheet, kind, wanted)


def set_points(state: State, plan: Plan, points: int) -> None:
    """Turn so many points into funds."""
    if points and not rules_of(state).funds_points:
        raise Refused(f"In {state.game.title}, no points can be turned into funds.")
    if not 0 <= points <= MOST_POINTS:
        raise Refused(f"Turn from 0 to {MOST_POINTS} points into funds.", "points")
    plan.points = points


def why_not_sold(gear: Gear) -> str:
    if gear.natural:
        return f"{gear.name} is natural, and cannot be bought."
    return f"{gear.name} has no price in the tables. Ask the referee for it." if gear.cost is None else ""


def set_quantity(plan: Plan, name: str, quantity: int, gear: Gear | None) -> None:
    """Have so many in the cart. `gear` is the row of that name, if the viewer may see one."""
    if not 0 <= quantity <= MOST:
        raise Refused(f"Enter a whole number from 0 to {MOST:,}.", "quantity")
    line, buying = plan.line(name), quantity > plan.seen.quantity(name)
    if not buying:
        gear = None
    elif gear is None:
        raise Refused(f"“{name[:LONGEST]}” is not in the equipment tables.")
    elif reason := why_not_sold(gear):
        raise Refused(reason)
    if line and quantity:
        line.quantity, line.gear = quantity, gear
    elif line:
        plan.cart.remove(line)
    elif quantity:
        if len(plan.cart) >= MOST_PURCHASES:
            raise Refused(f"The cart holds {MOST_PURCHASES} different things. Buy the rest from the sheet.")
        plan.cart.append(Line(name=gear.name if gear else name, quantity=quantity, gear=gear))


def reprice(plan: Plan, rows: dict[str, Gear]) -> list[str]:
    """Bring the cart in line with the viewer's rows, by case-folded name. Says what that changed."""
    notes = []
    for line in list(plan.cart):
        bought, row = plan.seen.quantity(line.name), rows.get(line.name.casefold())
        if line.quantity <= bought or (row and row == line.gear and not why_not_sold(row)):
            continue
        if row is None or why_not_sold(row):
            # The same words for a row that is hidden as for one that is gone.
            notes.append(f"{line.name} is no longer for sale, and has been taken out of the cart.")
            set_quantity(plan, line.name, bought, None)
            continue
        if line.gear is None or line.gear.cost != row.cost:
            notes.append(f"The price has changed: {row.name} now costs {money(row.cost or 0)} each.")
        elif replace(line.gear, notes=row.notes) != row:
            notes.append(f"The figures of {row.name} have changed.")
        line.gear = row
    return notes
