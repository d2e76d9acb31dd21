"""Telling our own character files from other programs', and reading one without saving it."""

from typing import Any

from campaigns.characters.offers import rows_for
from campaigns.characters.rules.abilities import not_automated
from campaigns.characters.sources import SHEET_REPORTS, SOURCES, ForeignFile, SheetReport, source_names
from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES, Game
from campaigns.engine.records import Json, World, encode
from campaigns.engine.state import State
from campaigns.engine.validation.values import at
from campaigns.equipment.files.exports import record
from campaigns.features.transfer.files.reading import not_ours, open_file, other_document, read
from campaigns.features.transfer.files.room import MOST_FOR_A_RECORD, Room
from campaigns.features.transfer.files.schema import CHARACTER, CharacterFile
from campaigns.features.transfer.files.upgrading import upgrade_character_file
from campaigns.features.transfer.rules import ImportCharacter
from campaigns.store.viewer import Viewer


def foreign_file(data: bytes, game: Game[Any] | None = None) -> ForeignFile | None:
    """None for a file of our own. Any that nothing reads, or that is not for `game`, is refused."""
    wanted = list(SOURCES.of(game).values()) if game else SOURCES.everything()
    if (document := other_document(data, CHARACTER, source_names(wanted))) is None:
        return None
    for source in SOURCES.everything():
        if file := source.read(document):
            if game and source not in wanted:
                raise Refused(f"This character is for {source.game_title}, and the campaign is {game.title}.")
            return file
    raise not_ours(CHARACTER, source_names(wanted))


def read_character_file(data: bytes) -> CharacterFile:
    data = open_file(data, CHARACTER)
    with at("The file"):
        return read(data, CharacterFile, Room(len(data), MOST_FOR_A_RECORD))


def unlist_strange_gear(player: Viewer, character: Character, filed: Json) -> None:
    """An item in a player's file passes for a row of the tables only if it is one that he may know of."""
    rows = rows_for(player)
    known = {
        item.id
        for item in character.items.values()
        if item.listed and (row := rows.get(item.name.casefold())) and row.gear() == item.gear
    }
    for item in filed.get("items", {}).values():
        item["listed"] = item["id"] in known


def dry_run(data: bytes) -> Json:
    """What is understood of a character's file of any kind. It needs no database."""
    if foreign := foreign_file(data):
        return foreign.understood() | {"more": []}
    file = read_character_file(data)
    upgrade_character_file(file)
    game = GAMES[file.game]
    sheet, _ = ImportCharacter(sheet=file.character, records=file.records).unpack(
        State(game, records=[World()])
    )
    report: SheetReport = SHEET_REPORTS.get(game.system, _plain_report)
    return report(sheet, game) | {"more": []}


def _plain_report(sheet: Character, game: Game[Any]) -> Json:
    """For a game that has no stat blocks: the fields that are its own."""
    shared = vars(Character()).keys() | {"kind"}
    return {
        "name": sheet.name,
        "race": sheet.race,
        "mechanoid": sheet.mechanoid,
        **{name: value for name, value in encode(sheet).items() if name not in shared},
        "gear": [
            record(game.system, item.gear) | {"quantity": item.quantity} for item in sheet.items.values()
        ],
        "money": sheet.money,
        "unread": [],
        "doubts": [],
        "not_automated": not_automated(sheet),
    }
