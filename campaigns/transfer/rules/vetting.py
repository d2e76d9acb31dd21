"""What a record from a file must satisfy beyond its types.

A subject whose records have rules of their own registers a case of `vet` for them, or for a part of them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from functools import cache, singledispatch
from typing import TYPE_CHECKING, Any, get_args, get_type_hints

from campaigns.characters.rules.state import Character
from campaigns.encounters.rules.state import Encounter
from campaigns.engine.dice import Faces, Pool
from campaigns.engine.errors import Refused
from campaigns.engine.expressions import parse_expression
from campaigns.engine.gametime import ROUND
from campaigns.engine.options import HOUSE_TABLES, SETTINGS
from campaigns.engine.records import WORLD, Json, Record, World
from campaigns.engine.state import State
from campaigns.equipment.rules import Gear
from campaigns.equipment.rules.layouts import LAYOUTS
from campaigns.games.nomad.rules.sheet import Nomad
from campaigns.games.registry import GAMES
from campaigns.games.rules import Game
from campaigns.games.savage.rules.bennies import BennyPool
from campaigns.reminders.rules import Reminder
from campaigns.transfer.rules.reading import NEWER, at, quoted

if TYPE_CHECKING:
    from campaigns.transfer.rules.ledger import Ledger

# In any record, a field of one of these names holds ids of that kind.
REFERENCES: dict[str, type[Record]] = {
    **dict.fromkeys(
        ["character", "who", "foe", "members", "carrier", "carriers", "searcher", "occupants"], Character
    ),
    **dict.fromkeys(["encounter", "fight", "scene", "scenes", "flare"], Encounter),
}
MOST_MODIFIER = 9999
MOST_DICE = 200


def vet_record(record: Record, ledger: "Ledger") -> None:
    for part in _parts(record):
        references, _ = _plan(part.__class__)
        for name in references:
            ledger.need(REFERENCES[name], getattr(part, name))
        _vet_common(part, ledger)
        vet(part, ledger)


@singledispatch
def vet(part: object, ledger: "Ledger") -> None:
    """Refuse a record, or a dataclass within one, that the rules or the pages could not use."""


def _parts(thing: Any) -> Iterator[Any]:
    if isinstance(thing, dict | list):
        for each in thing.values() if isinstance(thing, dict) else thing:
            yield from _parts(each)
    elif hasattr(thing, "__dataclass_fields__"):
        yield thing
        for name in _plan(thing.__class__)[1]:
            yield from _parts(getattr(thing, name))


@cache
def _plan(kind: type) -> tuple[list[str], list[str]]:
    """A dataclass's fields that hold ids, and those that hold more dataclasses."""

    def leaves(hint: Any) -> list[Any]:
        return [hint, *(leaf for argument in get_args(hint) for leaf in leaves(argument))]

    hints = get_type_hints(kind)
    held = {field.name: leaves(hints[field.name]) for field in fields(kind)}
    return (
        [name for name, types in held.items() if name in REFERENCES and int in types],
        [name for name, types in held.items() if any(map(is_dataclass, types))],
    )


def _vet_common(part: Any, ledger: "Ledger") -> None:
    if isinstance(id := getattr(part, "id", None), int):
        ledger.issued([id])
    for name in _plan(part.__class__)[1]:
        if isinstance(things := getattr(part, name), dict):
            ledger.issued(key for key in things if isinstance(key, int))
            if any(getattr(thing, "id", key) != key for key, thing in things.items()):
                raise Refused(f"One of its {name} is listed under an id that is not its own.")
    if isinstance(modifiers := getattr(part, "modifiers", None), dict):
        within(MOST_MODIFIER, "A modifier", modifiers.values())


def within(most: int, what: str, numbers: Iterable[int | None]) -> None:
    if any(abs(number or 0) > most for number in numbers):
        raise Refused(f"{what} is too large: {most:,} at most.")


def check_known(code: object, known: Iterable[str], game: Game[Any], what: str) -> None:
    """A game's own codes begin with its key."""
    if not isinstance(code, str) or code not in known:
        raise Refused(f"There is no {what} called {quoted(code)}. {NEWER}")
    if (owner := GAMES.get(code.partition(".")[0], game)) is not game:
        raise Refused(f"The {what} {quoted(code)} belongs to {owner.title}, not {game.title}.")


def offered(options: dict[str, Any], key: str, game: Game[Any], what: str) -> Any:
    if key not in options or options[key].game not in ("", game.key):
        raise Refused(f"{game.title} has no {what} called {quoted(key)}. {NEWER}")
    return options[key]


def check_pool(pool: Pool) -> None:
    # A one-sided die would ace for ever.
    if not pool.wild <= len(pool.sides) <= MOST_DICE or any(sides <= pool.aces for sides in pool.sides):
        raise Refused("A roll has dice that cannot be rolled.")


def check_faces(faces: Faces) -> None:
    check_pool(faces.pool)
    sides, dice = faces.pool.sides, faces.dice
    if (dice or faces.total is None) and (
        len(dice) != len(sides)
        or not all(die and min(die) > 0 and max(die) <= most for die, most in zip(dice, sides, strict=True))
    ):
        raise Refused("A roll has faces that its dice cannot show.")


@vet.register(Gear)
def _gear(gear: Gear, ledger: "Ledger") -> None:
    if gear.damage:
        parse_expression(gear.damage, strength=LAYOUTS[ledger.game.key].adds_strength)


@vet.register(Nomad)
def _nomad(nomad: Nomad, ledger: "Ledger") -> None:
    parse_expression(nomad.unarmed_damage)
    if nomad.state == "bleeding":
        raise Refused("Nobody bleeds out in Nomad.")


@vet.register(BennyPool)
def _benny_pool(pool: BennyPool, ledger: "Ledger") -> None:
    within(MOST_MODIFIER, "The pool of Bennies", [pool.spent])


@vet.register(Reminder)
def _reminder(reminder: Reminder, ledger: "Ledger") -> None:
    if reminder.every is not None and reminder.every < ROUND:
        raise Refused("A reminder repeats every round at the most often.")


@vet.register(World)
def _world(world: World, ledger: "Ledger") -> None:
    if world.id != WORLD:
        raise Refused(f"The world must be record {WORLD}.")
    if world.fight is not None and ledger.records[world.fight].kind != "fight":
        raise Refused(f"Record {world.fight} is not a fight.")
    for key, value in world.settings.items():
        setting = offered(SETTINGS, key, ledger.game, "setting")
        if type(value) is not type(setting.default) or value not in (setting.choices or (True, False)):
            raise Refused(f"The setting {quoted(key)} cannot be {quoted(value)}.")
    if len({prompt.id for prompt in world.prompts}) != len(world.prompts):
        raise Refused("Two prompts have the same id.")
    for key, rows in world.tables.items():
        if ledger.sound_tables.get(key) != repr(rows):
            _house_table(State(ledger.game, records=[world]), key, rows)
            ledger.sound_tables[key] = repr(rows)


def _house_table(state: State, key: str, rows: list[Json]) -> None:
    table = offered(HOUSE_TABLES, key, state.game, "house table")
    with at(f"The {table.title} table"):
        table.check(state.table(table))
        within(MOST_MODIFIER, "A number", (v for row in rows for v in row.values() if isinstance(v, int)))
