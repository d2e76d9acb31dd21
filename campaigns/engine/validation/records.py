"""What a record must satisfy beyond its types.

A feature registers a case of `validate` for a record that has rules of its own, or for a part of one.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, is_dataclass
from functools import cache, singledispatch
from typing import TYPE_CHECKING, Any, NamedTuple, get_args, get_type_hints

import msgspec

from campaigns.engine.characters import Item
from campaigns.engine.dice import Faces, Pool
from campaigns.engine.errors import Refused
from campaigns.engine.expressions import parse_expression
from campaigns.engine.games import GAMES, Game
from campaigns.engine.gear import Gear
from campaigns.engine.ids import RefersTo, holds_ids, ids_in
from campaigns.engine.options import HOUSE_TABLES, SETTINGS
from campaigns.engine.prompts import QUESTIONS
from campaigns.engine.records import WORLD, Json, Prompt, World
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.engine.validation.values import NEWER, at, quoted

if TYPE_CHECKING:
    from campaigns.engine.validation.validator import RecordValidator

MOST_MODIFIER = 9999
MOST_DICE = 200


@singledispatch
def validate(part: object, validator: "RecordValidator") -> None:
    """Refuse a record, or a dataclass within one, that the rules or the pages could not use.

    It runs after every change within the part, so it must not go through a list or a dict of any length.
    """


def validate_whole(thing: object, validator: "RecordValidator") -> None:
    """Validate every dataclass in a record or a value, with its fields."""
    for part in _parts(thing):
        for name in _plan(part.__class__).checked:
            _check_field(part, name, getattr(part, name), validator)
        validate(part, validator)


def validate_parts(thing: object, validator: "RecordValidator") -> None:
    """Validate each dataclass within something, such as a command's gear, but not the ids that it holds."""
    for part in _parts(thing):
        validate(part, validator)


def validate_field(part: object, name: str, value: object, validator: "RecordValidator") -> None:
    """Validate a field's new value. Of a dict, that can be just the keys that have changed."""
    _check_field(part, name, value, validator)
    validate_whole(value, validator)


def references(value: object, part: Any = None, name: str = "") -> Iterator[int]:
    """The ids of the records that a value refers to. It is a record, or a part's field of this name."""
    if part is not None:
        yield from (id for _, id in _ids(part, name, value))
    for each in _parts(value):
        for field in _plan(each.__class__).references:
            yield from (id for _, id in _ids(each, field, getattr(each, field)))


def _ids(part: Any, name: str, value: object) -> Iterator[tuple[RefersTo, int]]:
    return ids_in(value, _plan(part.__class__).references.get(name))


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

    references: dict[str, Any]  # Each with its type.
    nested: list[str]  # They hold more dataclasses.
    checked: list[str]


@cache
def _plan(kind: type) -> _Plan:
    def leaves(hint: Any) -> list[Any]:
        return [hint, *(leaf for argument in get_args(hint) for leaf in leaves(argument))]

    hints = get_type_hints(kind, include_extras=True)
    held = {field.name: leaves(hints[field.name]) for field in fields(kind)}
    referring = {name: hints[name] for name in held if holds_ids(hints[name])}
    nested = [
        name for name, types in held.items() if any(isinstance(t, type) and is_dataclass(t) for t in types)
    ]
    return _Plan(referring, nested, [name for name in held if name in (*referring, *nested, *_FIELD_CHECKS)])


def _check_field(part: Any, name: str, value: Any, validator: "RecordValidator") -> None:
    plan = _plan(part.__class__)
    for target, id in _ids(part, name, value):
        validator.need(target, id)
    if name in plan.nested and isinstance(value, dict):
        validator.issued(key for key in value if isinstance(key, int))
        if any(getattr(thing, "id", key) != key for key, thing in value.items()):
            raise Refused(f"One of its {name} is listed under an id that is not its own.")
    if name in _FIELD_CHECKS:
        _FIELD_CHECKS[name](value, validator)


def within(most: int, what: str, numbers: Iterable[int | None]) -> None:
    if any(abs(number or 0) > most for number in numbers):
        raise Refused(f"{what} is too large: {most:,} at most.")


def check_known(code: object, known: Iterable[str], game: Game[Any], what: str) -> None:
    """A system's own codes begin with its name."""
    if not isinstance(code, str) or code not in known:
        raise Refused(f"There is no {what} called {quoted(code)}. {NEWER}")
    system = code.partition(".")[0]
    if system != game.system and (owner := next((g for g in GAMES.values() if g.system == system), None)):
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


@validate.register(Gear)
def _gear(gear: Gear, validator: "RecordValidator") -> None:
    if gear.damage:
        parse_expression(gear.damage, strength=validator.game.dice.strength)


@validate.register(Item)
def _item(item: Item, validator: "RecordValidator") -> None:
    if item.place == "off hand" and not validator.game.two_weapons:
        raise Refused(
            f"{quoted(item.name)} is in the off hand, and {validator.game.title} has no such place."
        )
    if item.place == "off hand" and item.gear.kind != "weapon":
        raise Refused(f"{quoted(item.name)} is in the off hand, where only a weapon goes.")
    if item.place == "confiscated" and item.gear.natural:
        raise Refused(f"{quoted(item.name)} is natural, and cannot have been confiscated.")


@validate.register(World)
def _world(world: World, validator: "RecordValidator") -> None:
    if world.id != WORLD:
        raise Refused(f"The world must be record {WORLD}.")


@validate.register(Prompt)
def _prompt(prompt: Prompt, validator: "RecordValidator") -> None:
    with at(f"Prompt {prompt.id}"):
        question = offered(QUESTIONS, prompt.kind, validator.game, "prompt")
        within(max(validator.last_id, 10**6), "A number", _numbers(prompt.data))
        if question.data:
            with at("Its data cannot be used"):
                validate_whole(msgspec.convert(prompt.data, question.data), validator)


def _numbers(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _numbers(part)
    elif isinstance(value, int | float):
        yield value


def _id(id: int, validator: "RecordValidator") -> None:
    validator.issued([id])


def _modifiers(modifiers: object, validator: "RecordValidator") -> None:
    if isinstance(modifiers, dict):
        within(MOST_MODIFIER, "A modifier", modifiers.values())


def _prompts(prompts: list[Prompt], validator: "RecordValidator") -> None:
    if len({prompt.id for prompt in prompts}) != len(prompts):
        raise Refused("Two prompts have the same id.")


def _settings(settings: Json, validator: "RecordValidator") -> None:
    for key, value in settings.items():
        setting = offered(SETTINGS, key, validator.game, "setting")
        if not setting.allows(value):
            raise Refused(f"The setting {quoted(key)} cannot be {quoted(value)}.")


def _house_tables(tables: dict[str, list[Json]], validator: "RecordValidator") -> None:
    state = State(validator.game, records=[World(tables=tables)])
    for key, rows in tables.items():
        table = offered(HOUSE_TABLES, key, validator.game, "house table")
        with at(f"The {table.title} table"):
            table.check(state.table(table))
            times = {column.name for column in table.columns if column.time}  # Their type bounds them.
            cells = [value for row in rows for name, value in row.items() if name not in times]
            within(MOST_MODIFIER, "A number", _numbers(cells))


_FIELD_CHECKS: dict[str, Callable[[Any, "RecordValidator"], None]] = {
    "id": _id,
    "modifiers": _modifiers,
    "prompts": _prompts,
    "settings": _settings,
    "tables": _house_tables,
}
