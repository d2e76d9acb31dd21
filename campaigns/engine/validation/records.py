"""What a record from a file must satisfy beyond its types.

A subject whose records have rules of their own registers a case of `vet` for them, or for a part of them.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, is_dataclass
from functools import cache, singledispatch
from typing import TYPE_CHECKING, Any, NamedTuple, get_args, get_type_hints

import msgspec

from campaigns.engine.characters import Character
from campaigns.engine.dice import Faces, Pool
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Refused
from campaigns.engine.expressions import parse_expression
from campaigns.engine.games import GAMES, Game
from campaigns.engine.gear import Gear
from campaigns.engine.options import HOUSE_TABLES, SETTINGS
from campaigns.engine.prompts import QUESTIONS
from campaigns.engine.records import WORLD, Json, Prompt, Record, World
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.engine.validation.values import NEWER, at, quoted

if TYPE_CHECKING:
    from campaigns.engine.validation.ledger import Ledger

Kinds = type[Record] | tuple[type[Record], ...]

# In any record, a field of one of these names holds ids of that kind: one, a list, or a dict's keys.
REFERENCES: dict[str, Kinds] = {
    **dict.fromkeys(
        ["character", "who", "foe", "members", "carrier", "carriers", "searcher", "occupants"], Character
    ),
    **dict.fromkeys(["encounter", "fight", "scene", "scenes", "flare"], Encounter),
}
MOST_MODIFIER = 9999
MOST_DICE = 200


@singledispatch
def vet(part: object, ledger: "Ledger") -> None:
    """Refuse a record, or a dataclass within one, that the rules or the pages could not use.

    It runs after every change within the part, so it must not go through a list or a dict of any length.
    """


def vet_whole(thing: object, ledger: "Ledger") -> None:
    """Vet every dataclass in a record or a value, with its fields."""
    for part in _parts(thing):
        for name in _plan(part.__class__).checked:
            _check_field(part, name, getattr(part, name), ledger)
        vet(part, ledger)


def vet_field(part: object, name: str, value: object, ledger: "Ledger") -> None:
    """Vet a field's new value. Of a dict, that can be just the keys that have changed."""
    _check_field(part, name, value, ledger)
    vet_whole(value, ledger)


def references(value: object, part: Any = None, name: str = "") -> Iterator[int]:
    """The ids of the records that a value refers to. It is a record, or a part's field of this name."""
    if part is not None and name in _plan(part.__class__).references:
        yield from _ids(value)
    for each in _parts(value):
        for field in _plan(each.__class__).references:
            yield from _ids(getattr(each, field))


def _ids(value: Any) -> Iterator[int]:
    if isinstance(value, int):
        yield value
    elif value:
        for each in value:
            yield from _ids(each)


def _parts(thing: Any) -> Iterator[Any]:
    if isinstance(thing, dict | list):
        for each in thing.values() if isinstance(thing, dict) else thing:
            yield from _parts(each)
    elif hasattr(thing, "__dataclass_fields__"):
        yield thing
        for name in _plan(thing.__class__).nested:
            yield from _parts(getattr(thing, name))


class _Plan(NamedTuple):
    """A dataclass's fields, by what has to be done with them."""

    references: list[str]
    nested: list[str]  # They hold more dataclasses.
    checked: list[str]


@cache
def _plan(kind: type) -> _Plan:
    def leaves(hint: Any) -> list[Any]:
        return [hint, *(leaf for argument in get_args(hint) for leaf in leaves(argument))]

    hints = get_type_hints(kind)
    held = {field.name: leaves(hints[field.name]) for field in fields(kind)}
    referring = [name for name, types in held.items() if name in REFERENCES and int in types]
    nested = [name for name, types in held.items() if any(map(is_dataclass, types))]
    return _Plan(referring, nested, [name for name in held if name in (*referring, *nested, *_FIELD_CHECKS)])


def _check_field(part: Any, name: str, value: Any, ledger: "Ledger") -> None:
    plan = _plan(part.__class__)
    if name in plan.references:
        for id in _ids(value):
            ledger.need(REFERENCES[name], id)
    if name in plan.nested and isinstance(value, dict):
        ledger.issued(key for key in value if isinstance(key, int))
        if any(getattr(thing, "id", key) != key for key, thing in value.items()):
            raise Refused(f"One of its {name} is listed under an id that is not its own.")
    if name in _FIELD_CHECKS:
        _FIELD_CHECKS[name](value, ledger)


def within(most: int, what: str, numbers: Iterable[int | None]) -> None:
    if any(abs(number or 0) > most for number in numbers):
        raise Refused(f"{what} is too large: {most:,} at most.")


def check_known(code: object, known: Iterable[str], game: Game[Any], what: str) -> None:
    """A game's own codes begin with its key."""
    if not isinstance(code, str) or code not in known:
        raise Refused(f"There is no {what} called {quoted(code)}. {NEWER}")
    if (owner := GAMES.get(code.partition(".")[0], game)) is not game:
        raise Refused(f"The {what} {quoted(code)} belongs to {owner.title}, not {game.title}.")


def offered(options: Registry[Any], key: str, game: Game[Any], what: str) -> Any:
    if key not in options.of(game):
        raise Refused(f"{game.title} has no {what} called {quoted(key)}. {NEWER}")
    return options.of(game)[key]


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
        parse_expression(gear.damage, strength=ledger.game.adds_strength)


@vet.register(World)
def _world(world: World, ledger: "Ledger") -> None:
    if world.id != WORLD:
        raise Refused(f"The world must be record {WORLD}.")
    if world.fight is not None and getattr(ledger.records.get(world.fight), "kind", "") != "fight":
        raise Refused(f"Record {world.fight} is not a fight.")


@vet.register(Prompt)
def _prompt(prompt: Prompt, ledger: "Ledger") -> None:
    with at(f"Prompt {prompt.id}"):
        question = offered(QUESTIONS, prompt.kind, ledger.game, "prompt")
        within(max(ledger.last_id, 10**6), "A number", _numbers(prompt.data))
        if question.data:
            with at("Its data cannot be used"):
                vet_whole(msgspec.convert(prompt.data, question.data), ledger)


def _numbers(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _numbers(part)
    elif isinstance(value, int | float):
        yield value


def _id(id: int, ledger: "Ledger") -> None:
    ledger.issued([id])


def _modifiers(modifiers: object, ledger: "Ledger") -> None:
    if isinstance(modifiers, dict):
        within(MOST_MODIFIER, "A modifier", modifiers.values())


def _prompts(prompts: list[Prompt], ledger: "Ledger") -> None:
    if len({prompt.id for prompt in prompts}) != len(prompts):
        raise Refused("Two prompts have the same id.")


def _settings(settings: Json, ledger: "Ledger") -> None:
    for key, value in settings.items():
        setting = offered(SETTINGS, key, ledger.game, "setting")
        if type(value) is not type(setting.default) or value not in (setting.choices or (True, False)):
            raise Refused(f"The setting {quoted(key)} cannot be {quoted(value)}.")


def _house_tables(tables: dict[str, list[Json]], ledger: "Ledger") -> None:
    state = State(ledger.game, records=[World(tables=tables)])
    for key, rows in tables.items():
        table = offered(HOUSE_TABLES, key, ledger.game, "house table")
        with at(f"The {table.title} table"):
            table.check(state.table(table))
            within(MOST_MODIFIER, "A number", _numbers(rows))


_FIELD_CHECKS: dict[str, Callable[[Any, "Ledger"], None]] = {
    "id": _id,
    "modifiers": _modifiers,
    "prompts": _prompts,
    "settings": _settings,
    "tables": _house_tables,
}
