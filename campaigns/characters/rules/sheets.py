"""Making, editing, copying and archiving characters."""

import re
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

import msgspec

from campaigns.characters.rules.abilities import allow_for_respellings, link_abilities
from campaigns.characters.rules.building.acceptance import build_labels
from campaigns.characters.rules.building.advancement import follow_earning
from campaigns.characters.rules.building.rights import edits_freely, mark_provisional
from campaigns.characters.rules.building.warnings import warn_of_build
from campaigns.characters.rules.edits import SHARED_LABELS, describe_edits, describe_value
from campaigns.characters.rules.fatigue import follow_correction
from campaigns.characters.rules.harm import LAID_LOW
from campaigns.characters.rules.inventory import equip, give, put, usual_place
from campaigns.characters.rules.prompts import lapse_prompts
from campaigns.engine.characters import BY_TURNS, IN_PLAY, WITHIN_FIGHT, Character, Item, Role
from campaigns.engine.commands import Command
from campaigns.engine.effects import wielding
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.gear import Gear
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Author, Play
from campaigns.engine.records import Json, Name, decode, encode
from campaigns.engine.state import State
from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator

CREATED = EventType("character.created", "sheet", "{actor} joins the campaign.")
EDITED = EventType(
    "character.edited",
    "sheet",
    "{actor}'s sheet is changed: {edits}.",
    audience="owner",
)
ARCHIVED = EventType("character.archived", "sheet", "{actor} is archived.")
RESTORED = EventType("character.restored", "sheet", "{actor} is restored.")
HIDDEN = EventType("character.hidden", "table", "Hidden from the players: {others}.", audience="referee")
REVEALED = EventType("character.revealed", "turn", "Now in sight: {others}.")

# Changed by their own commands, or never.
_NOT_EDITED = {"id", "kind", "archived", "items", "effects", "counters", "abilities"}
_NOT_EDITED |= {"original", "fatigue_levels", "spent", "fainted"}
_NOT_EDITED |= {"provisional", "outfit", "advances_left", "advances_spent"}
_REFEREES_FIELDS = {"role", "hidden"}


def build(play: Play, values: Json) -> Character:
    """A new character from a sheet's values, not yet in the campaign."""
    character = named_sheet({**values, "kind": play.game.character_type.kind})
    link_abilities(play, character)
    play.game.refresh(character)
    validate(character, RecordValidator(play.game, play.last_id))
    return character


def apply_edits(play: Play, character: Character, values: Json) -> None:
    """Set fields of a sheet, with all that follows. New names get the rows that the author may know of."""
    before = deepcopy(character)
    vars(character).update(vars(named_sheet(encode(character) | values)))
    if character.role == "library" and before.role != "library" and play.in_fight(character):
        raise Refused(f"{character.name} is in the fight. Make a copy for the library instead.", "role")
    link_abilities(play, character, before)
    allow_for_respellings(play, character, before, values)
    grow(play, character, before)
    follow_correction(character, before)
    follow_earning(play, character, before)
    play.game.settle(play, character, before)
    validate(character, RecordValidator(play.game, play.last_id))


def grow(play: Play, character: Character, before: Character | None = None) -> None:
    """Keep his natural weapons in step with his sheet's text. One that was changed by hand is left alone."""
    had, has = play.game.natural_gear(before) if before else [], play.game.natural_gear(character)
    lost = [gear for gear in had if gear not in has]
    character.items = {id: item for id, item in character.items.items() if item.gear not in lost}
    for gear in has:
        known = any(item.name.casefold() == gear.name.casefold() for item in character.items.values())
        if gear not in had and not known:
            item = give(play, character, Item(id=0, gear=gear, listed=False))
            if not character.in_hand:
                put(play, character, item, "hand")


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


def _awaited(state: State, character: Character) -> bool:
    return any(character.id in encounter.members for encounter in state.all(Encounter, "prepared"))


def read_sheet(data: Json) -> Character:
    """It may still lack a name."""
    try:
        character = decode(data)
    except msgspec.ValidationError as error:
        raise Refused(f"That sheet cannot be used: {error}.") from None
    assert isinstance(character, Character)
    return character


def named_sheet(data: Json) -> Character:
    character = read_sheet(data)
    if not character.name.strip():
        raise Refused("A character needs a name.", "name")
    return character


@dataclass(kw_only=True)
class CreateCharacter(Command):
    code = "create_character"
    label = "Create a character"
    waits = False

    values: Json
    gear: list[Gear] = field(default_factory=list)

    def permit(self, state: State, player: Author) -> None:
        if self.values.get("role", "pc") != "pc" or self.values.keys() & (_NOT_EDITED | {"hidden"}):
            raise NotAllowed("Players can create only player characters.")

    def title(self, state: State) -> str:
        return f"Create {self.values.get('name', '')}"

    def run(self, play: Play) -> None:
        character = play.add(build(play, self.values))
        equip(play, character, self.gear)
        grow(play, character)
        play.game.refresh(character)
        for caution in play.game.cautions(character):
            play.warn(caution)
        mark_provisional(play, character)
        warn_of_build(play, character)
        play.log(CREATED, character)


@dataclass(kw_only=True)
class EditCharacter(Command):
    """Sets only the fields given, so that an older tab cannot wipe out what it never touched."""

    code = "edit_character"
    label = "Edit a sheet"
    waits = False
    by_owner = True

    who: CharacterId
    values: Json
    seen: Json = field(default_factory=dict)  # What the author took those fields to hold.

    def permit(self, state: State, player: Author) -> None:
        super().permit(state, player)
        allowed = self.values.keys() <= {"standing"} or edits_freely(state, state.get(Character, self.who))
        if not allowed or self.values.keys() & _REFEREES_FIELDS:
            raise NotAllowed("Only the referee can change that part of a sheet.")

    def run(self, play: Play) -> None:
        character = play.get(Character, self.who)
        before, data = deepcopy(character), encode(character)
        if unknown := self.values.keys() - (data.keys() - _NOT_EDITED):
            raise Refused(f"A sheet has no “{min(unknown)}” to edit.")
        labels = SHARED_LABELS | play.game.sheet_labels
        for name, seen in self.seen.items():
            if name in labels and data[name] not in (seen, self.values.get(name)):
                now = describe_value(labels[name], data[name])
                raise Stale(f"Someone changed this to {now} meanwhile. Save again to replace it.", name)
        apply_edits(play, character, self.values)
        after = encode(character)
        if all(data[name] == after[name] for name in after.keys() - _NOT_EDITED):
            raise Refused("Nothing was changed.")
        for caution in set(play.game.cautions(character)) - set(play.game.cautions(before)):
            play.warn(caution)
        if self.values.keys() & build_labels(play.game).keys():
            warn_of_build(play, character, before)
        character.provisional &= not character.npc
        play.log(EDITED, character, edits=describe_edits(labels, data, after))
        lapse_prompts(play)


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


@dataclass(kw_only=True)
class ArchiveCharacter(Command):
    code = "archive_character"
    label = "Archive or restore"

    who: CharacterId
    archived: bool = True

    def run(self, play: Play) -> None:
        character = play.get(Character, self.who)
        if character.archived == self.archived:
            raise Stale(f"{character.name} is already {'archived' if self.archived else 'restored'}.")
        if play.in_fight(character):
            raise Refused(f"{character.name} is in the fight. Take them out of it first.")
        character.archived = self.archived
        if character.role == "copy" and not self.archived and not _awaited(play, character):
            character.role = "npc"  # No list shows a copy, but for its fight's.
        play.log(ARCHIVED if self.archived else RESTORED, character)


@dataclass(kw_only=True)
class Hide(Command):
    code = "hide"
    label = "Hide or reveal"
    waits = False

    targets: list[CharacterId]
    hidden: bool

    def run(self, play: Play) -> None:
        npcs = [c for c in play.many(Character, self.targets) if c.npc and c.hidden != self.hidden]
        if not npcs:
            raise Stale(f"There is no NPC there to {'hide' if self.hidden else 'reveal'}.")
        for npc in npcs:
            npc.hidden = self.hidden
        play.log(HIDDEN if self.hidden else REVEALED, others=npcs)
