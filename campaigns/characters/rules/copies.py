"""Copying a character: exactly, or as the pattern for a new one."""

import re
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from campaigns.characters.rules.harm import LAID_LOW
from campaigns.characters.rules.inventory import usual_place
from campaigns.characters.rules.sheets import CREATED
from campaigns.engine.characters import BY_TURNS, IN_PLAY, WITHIN_FIGHT, Character, Role
from campaigns.engine.commands import Command
from campaigns.engine.effects import wielding
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State


def copy_of(play: Play, original: Character, name: str, role: Role) -> Character:
    """An exact copy, with its own ids for what it has. For a new person, give it `pattern_for`."""
    copy = deepcopy(original)
    copy.name, copy.role, copy.archived, copy.provisional = name, role, False, False
    source = original.original if original.role == "copy" else original.id
    copy.original = source if role == "copy" and source else None  # One made on the spot has no id.
    for advance in copy.advances_spent:
        advance.night, advance.at = 0, None  # They were another's, or on another campaign's clock.
    play.add(copy)
    parts: tuple[dict[int, Any], ...] = (copy.items, copy.effects, copy.counters)
    for things in parts:
        # Emptied first: the ids of a character from elsewhere can be the very ones that are given out here.
        held = list(things.values())
        things.clear()
        for thing in held:
            thing.id = play.new_id()
            things[thing.id] = thing
    wielded = {wielding(old): wielding(new) for old, new in zip(original.items, copy.items, strict=True)}
    for effect in copy.effects.values():
        effect.by, effect.of = None, effect.of and copy.id
        for rule in effect.rules:
            rule.when = [wielded.get(tag, tag) for tag in rule.when]
    return copy


def between_fights(state: State, original: Character) -> Character:
    """The sheet without what lasts only for a turn, a round or a fight."""
    sheet = deepcopy(original)
    for effect in list(sheet.effects.values()):
        if effect.ends in WITHIN_FIGHT or effect.source in state.game.passing_sources:
            state.game.shed(sheet, sheet.effects.pop(effect.id))
    return sheet


def pattern_for(state: State, original: Character, role: Role) -> Character:
    """The sheet that a new character in this role starts from, without what was the original's alone."""
    whole = role == "library" or not original.up
    sheet = between_fights(state, original) if whole or state.in_fight(original) else deepcopy(original)
    shelved = "library" in (role, original.role)
    # The clock does not run in the library, so a time on it means nothing there.
    passing = (*BY_TURNS, "time") if whole or shelved else BY_TURNS
    sheet.effects = {id: effect for id, effect in sheet.effects.items() if effect.ends not in passing}
    sources = {effect.source for effect in sheet.effects.values()}
    state.game.calm(sheet)
    sheet.advances_left = min(0, sheet.advances_left)
    if whole:
        _make_whole(state, sheet)
    if "pc" in (role, original.role):
        sheet.standing, sheet.hidden = {}, False  # Each player gives his own answers.
    if shelved:
        sheet.hidden = False
    for level in sheet.fatigue_levels:
        if shelved or level.goes_at is None:  # Whatever would have taken it away stays with the original.
            level.source, level.goes_at = level.source if level.source in sources else "", None
    return sheet


def _make_whole(state: State, sheet: Character) -> None:
    sheet.state, sheet.wounds, sheet.fatigue = "up", 0, 0
    sheet.fatigue_levels, sheet.spent, sheet.fainted = [], False, False
    sheet.effects = {id: effect for id, effect in sheet.effects.items() if effect.source != LAID_LOW}
    for item in sheet.items.values():
        item.broken, item.holed, item.shots_fired, item.air_used = False, False, 0, 0
        if item.place == "confiscated":
            item.place = "worn" if usual_place(item.gear) == "worn" else "carried"
    for counter in sheet.counters.values():
        counter.value = counter.maximum
    state.game.forget_wounds(sheet)
    state.game.refresh(sheet)


def numbered(name: str, count: int, taken: Iterable[str]) -> list[str]:
    """Guard 4 and Guard 5, after a Guard 3. One alone keeps the plain name while that is free."""
    stem = name[:74]
    matches = [re.fullmatch(rf"{re.escape(stem)}(?: ([0-9]{{1,5}}))?", other) for other in taken]
    last = max((int(match[1] or 1) for match in matches if match), default=0)
    if count == 1 and not last:
        return [name]
    return [f"{stem} {last + n}" for n in range(1, count + 1)]


@dataclass(kw_only=True)
class CopyCharacter(Command):
    code = "copy_character"
    label = "Copy a character"
    waits = False

    who: CharacterId
    role: Role
    name: Name = ""

    def run(self, play: Play) -> None:
        original = pattern_for(play, play.get(Character, self.who), self.role)
        shelves = ("library",) if self.role == "library" else IN_PLAY
        (name,) = numbered(self.name or original.name, 1, [c.name for c in play.all(Character, *shelves)])
        play.log(CREATED, copy_of(play, original, name, self.role))
