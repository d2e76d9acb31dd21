"""The referee accepts a sheet that a player made, or hands one back to him."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Any

import msgspec

from campaigns.characters.rules.building.rights import PLAYERS_EDIT
from campaigns.characters.rules.edits import SHARED_LABELS
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.games import Game, Label
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.records import Name, encode
from campaigns.engine.state import State

ACCEPTED = EventType(
    "character.accepted", "sheet", "The referee accepts {actor}'s sheet.", audience="owner", tone="good"
)
HANDED_BACK = EventType(
    "character.handed_back",
    "sheet",
    "The referee hands {actor}'s sheet back to be reworked.",
    audience="owner",
)


def build_labels(game: Game[Any]) -> dict[str, Label]:
    """The fields that say who a hero is: not how he stands just now, nor how he is played."""
    labels = SHARED_LABELS | game.sheet_labels
    others = ("role", "hidden", "standing")
    return {name: label for name, label in labels.items() if not label.passing and name not in others}


def digest(shown: object) -> str:
    """A short hash, which a button carries so that a tap takes only what its page showed."""
    return sha256(msgspec.json.encode(shown, order="sorted")).hexdigest()[:20]


def build_digest(state: State, character: Character) -> str:
    data = encode(character)
    return digest([data[name] for name in (*build_labels(state.game), "outfit", "advances_spent")])


def awaits_acceptance(state: State, character: Character) -> bool:
    hero = not (character.npc or character.archived)
    return character.provisional and hero and not state.setting(PLAYERS_EDIT)


@dataclass(kw_only=True)
class AcceptSheet(Command):
    """Accepts a provisional sheet, legal or not."""

    code = "accept_sheet"
    label = "Accept a sheet"
    waits = False
    aside = True

    who: CharacterId
    shown: Name  # The `build_digest` of what he was looking at.

    def run(self, play: Play) -> None:
        character = play.get(Character, self.who)
        if not character.provisional:
            raise Stale(f"{character.name}'s sheet is already accepted.")
        if self.shown != build_digest(play, character):
            raise Stale(f"{character.name}'s sheet has just changed, so it was not accepted. Look again.")
        character.provisional = False
        play.log(ACCEPTED, character)


@dataclass(kw_only=True)
class HandBackSheet(Command):
    code = "hand_back_sheet"
    label = "Hand a sheet back"
    waits = False
    aside = True

    who: CharacterId

    def run(self, play: Play) -> None:
        character = play.get(Character, self.who)
        if character.npc or character.archived:
            raise Refused("Only the sheet of a hero in the party can be handed back.")
        if character.provisional or play.setting(PLAYERS_EDIT):
            raise Stale(f"{character.name}'s sheet is already its player's to change.")
        character.provisional = True
        play.log(HANDED_BACK, character)
