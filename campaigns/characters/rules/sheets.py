"""Making, editing, archiving and hiding characters."""

from copy import deepcopy
from dataclasses import dataclass, field

import msgspec

from campaigns.characters.rules.abilities import allow_for_respellings, link_abilities
from campaigns.characters.rules.advances.counting import follow_earning
from campaigns.characters.rules.building.acceptance import build_labels
from campaigns.characters.rules.building.creation import creation_rules
from campaigns.characters.rules.building.rights import edits_freely, mark_provisional
from campaigns.characters.rules.building.warnings import warn_of_build, warn_of_cautions
from campaigns.characters.rules.edits import SHARED_LABELS, describe_edits, describe_value
from campaigns.characters.rules.fatigue import follow_correction
from campaigns.characters.rules.inventory import equip, give, put
from campaigns.characters.rules.money import MOST_CENTS, cents
from campaigns.characters.rules.prompts import lapse_prompts
from campaigns.engine.characters import Character, Item
from campaigns.engine.commands import Command
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.gear import Gear
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Author, Play
from campaigns.engine.records import Json, decode, encode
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
    funded: bool = False  # His money is the starting funds, as his abilities make them.

    def permit(self, state: State, player: Author) -> None:
        if self.values.get("role", "pc") != "pc" or self.values.keys() & (_NOT_EDITED | {"hidden"}):
            raise NotAllowed("Players can create only player characters.")

    def title(self, state: State) -> str:
        return f"Create {self.values.get('name', '')}"

    def run(self, play: Play) -> None:
        character = play.add(build(play, self.values))
        if self.funded and (rules := creation_rules(play)):
            character.money = min(MOST_CENTS, cents(rules.starting_funds(play, character))) / 100
        equip(play, character, self.gear)
        grow(play, character)
        play.game.refresh(character)
        warn_of_cautions(play, character)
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
        warn_of_cautions(play, character, before)
        if self.values.keys() & build_labels(play.game).keys():
            warn_of_build(play, character, before)
        character.provisional &= not character.npc
        play.log(EDITED, character, edits=describe_edits(labels, data, after))
        lapse_prompts(play)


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
