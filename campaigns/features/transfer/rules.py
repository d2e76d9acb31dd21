"""Taking one character out of a campaign, and bringing him into another."""

from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from msgspec import inspect

from campaigns.characters.rules.abilities import link_abilities
from campaigns.characters.rules.bringing import as_a_player_brings, permit_bringing
from campaigns.characters.rules.building.rights import mark_provisional
from campaigns.characters.rules.copies import between_fights, copy_of, numbered, pattern_for
from campaigns.characters.rules.sheets import CREATED
from campaigns.engine.characters import IN_PLAY, Character, CharacterRecord, Role
from campaigns.engine.commands import Command
from campaigns.engine.conversions import (
    Conversion,
    Remarks,
    conversion_between,
    conversion_notice,
    convert,
    log_conversion,
)
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.errors import Refused
from campaigns.engine.play import Author, Play
from campaigns.engine.records import KINDS, WORLD, Json, Name, Record, Seconds, World, encode
from campaigns.engine.state import State
from campaigns.engine.validation.records import check_known
from campaigns.engine.validation.validator import RecordValidator
from campaigns.engine.validation.values import at, quoted
from campaigns.features.transfer.files.schema import MOST_ID

_SECONDS = inspect.type_info(Seconds)


def _travelling() -> list[type[CharacterRecord]]:
    return [kind for kind in KINDS.values() if issubclass(kind, CharacterRecord)]


def pack(state: State, character: Character, *, secrets: bool) -> tuple[Json, list[Json]]:
    """His sheet and, with `secrets`, the records about him: ids counted from 1, and times from now."""
    about = [r for kind in _travelling() for r in state.all(kind, str(character.id))] if secrets else []
    role = "npc" if character.role == "copy" else character.role
    blank = Play(state.game, SeededDice(0), logged=False)
    sheet, *records = _settle_in(blank, character, deepcopy(about), character.name, role)
    return _retimed(encode(sheet), -state.now), [_retimed(encode(each), -state.now) for each in records]


@dataclass(kw_only=True)
class ImportCharacter(Command):
    code = "import_character"
    label = "Import a character"
    waits = False

    sheet: Json
    records: list[Json] = field(default_factory=list)
    role: Role | None = None  # None is as in the file.
    game: Name = ""  # The file's, if it is another edition than the campaign's.

    def permit(self, state: State, player: Author) -> None:
        permit_bringing(state, player, self, self.role, ["records"] if self.records else [])

    def title(self, state: State) -> str:
        return f"Import {self.sheet.get('name', '')}"

    def run(self, play: Play) -> None:
        original, about = self.unpack(play)
        remarks, conversion = Remarks(), self._conversion(play)
        if by_player := not play.author.referee:
            original = as_a_player_brings(play, original, conversion.source if conversion else play.game)
        if conversion:
            table = play.ability_table(play.author.referee)
            original, *about = (convert(each, conversion, table, remarks) for each in (original, *about))
        if by_player:
            original.abilities = []
        filed_as = "npc" if original.role == "copy" else original.role
        role = self.role or filed_as
        if role != filed_as:
            original = pattern_for(play, original, role)
        # A number after his name would tell a player of a hidden namesake.
        others = play.all(
            Character, *(("pc",) if by_player else ("library",) if role == "library" else IN_PLAY)
        )
        (name,) = numbered(original.name, 1, [other.name for other in others])
        if all(other.name != original.name for other in others):
            name = original.name
        character, *records = _settle_in(play, original, about, name, role)
        assert isinstance(character, Character)
        link_abilities(play, character)  # The file may have been edited by hand.
        mark_provisional(play, character)
        play.log(CREATED, character, touching=records)
        if conversion:
            log_conversion(play, character, conversion.from_name, remarks)
            play.warn(conversion_notice(character.name, conversion.from_name, remarks))

    def _conversion(self, state: State) -> Conversion | None:
        conversion = conversion_between(self.game, state.game)
        if self.game and not conversion:
            raise Refused(f"A character of {quoted(self.game)} cannot be converted to {state.game.title}.")
        return conversion

    def unpack(self, state: State) -> tuple[Character, list[CharacterRecord]]:
        """The character and the records about him, validated, and timed by this campaign's clock."""
        game = conversion.source if (conversion := self._conversion(state)) else state.game
        with at("The character"):
            check_known(self.sheet.get("kind"), KINDS, game, "kind of record")
        for data in self.records:
            if data.get("kind") not in [kind.kind for kind in _travelling()]:
                raise Refused(f"A character cannot bring a record of the kind {quoted(data.get('kind'))}.")
        filed = [self.sheet, *self.records]
        by_id = {data["id"]: data for data in filed if type(data.get("id")) is int and data["id"] != WORLD}
        if len(by_id) != len(filed):
            raise Refused("The character and each record need an id of their own, from 1 up.")
        validator = RecordValidator(game, MOST_ID)
        validator.open([encode(World()), *(_retimed(data, state.now, earliest=0) for data in filed)])
        character, *about = [validator.records[id] for id in by_id]
        if not isinstance(character, Character) or not character.name.strip():
            raise Refused("The file has no character with a name.")
        return character, [record for record in about if isinstance(record, CharacterRecord)]


def _settle_in(
    play: Play, original: Character, about: list[CharacterRecord], name: str, role: Role
) -> list[Record]:
    original = between_fights(play, original)
    original.hidden = False
    character = copy_of(play, original, name, role)
    for record in about:
        record.export_with_character()
        record.character = character.id
        play.add(record)
    return [character, *about]


def _retimed(data: Json, by: int, earliest: int | None = None) -> Json:
    """A record with each of its times on the clock moved."""

    def moved(value: Any, kind: inspect.Type) -> Any:
        if kind == _SECONDS and type(value) is int:
            return value + by if earliest is None else max(earliest, value + by)
        if isinstance(kind, inspect.UnionType):
            for each in kind.types:
                value = moved(value, each)
        elif isinstance(kind, inspect.DataclassType) and isinstance(value, dict):
            value = value | {f.name: moved(value[f.name], f.type) for f in kind.fields if f.name in value}
        elif isinstance(kind, inspect.DictType) and isinstance(value, dict):
            value = {key: moved(part, kind.value_type) for key, part in value.items()}
        elif isinstance(kind, inspect.ListType) and isinstance(value, list):
            value = [moved(part, kind.item_type) for part in value]
        return value

    result: Json = moved(data, _layout(data["kind"]))
    return result


@cache
def _layout(kind: str) -> inspect.Type:
    return inspect.type_info(KINDS[kind])
