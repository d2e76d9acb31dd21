"""What a player may bring in from a file, which he could have written himself."""

from collections.abc import Collection
from typing import Any

import msgspec

from campaigns.characters.rules.abilities import settle_abilities
from campaigns.characters.rules.copies import pattern_for
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.games import Game
from campaigns.engine.play import Author, Play
from campaigns.engine.starter_abilities import starter_table
from campaigns.engine.state import State
from campaigns.engine.wording import listed

MOST_CHARACTERS = 10  # In play, of one player's.
MOST_ITEMS = 100
MOST_KILOBYTES = 256  # The log keeps all that he sent.
_REFEREES = {"records", "hidden", "archived", "original", "abilities", "effects", "items", "counters"}
_REFEREES |= {"provisional", "outfit", "advances_left", "advances_spent"}


def permit_bringing(
    state: State, player: Author, command: Command, role: object, given: Collection[str]
) -> None:
    """Refuse an import that a player may not make. `given` names the parts that it takes as they are."""
    if role != "pc" or _REFEREES & set(given):
        raise NotAllowed("Players can import only player characters.")
    if sum(each.in_play for each in state.many(Character, player.characters)) >= MOST_CHARACTERS:
        raise Refused(f"You have {MOST_CHARACTERS} characters already. Ask the referee to archive one.")
    if len(msgspec.json.encode(command)) > MOST_KILOBYTES * 1024:
        raise Refused(f"This sheet is over {MOST_KILOBYTES} KB. Ask the referee to import it.")


def as_a_player_brings(play: Play, filed: Character, game: Game[Any]) -> Character:
    """The sheet whole and rested, with the starter rows of the file's `game` in place of its own."""
    if len(filed.items) > MOST_ITEMS:
        raise Refused(f"This sheet has over {MOST_ITEMS} kinds of gear. Ask the referee to import it.")
    lost = {
        "wounds and Fatigue": filed.wounds or filed.fatigue or not filed.up,
        "conditions and injuries": filed.effects,
        "unspent Advances": filed.advances_left > 0,
        "the record of what Advances bought": filed.advances_spent,
    }
    if names := [name for name, had in lost.items() if had]:
        play.warn(f"Left behind by {filed.name}: {listed(names)}.")
    filed.role, filed.effects, filed.outfit, filed.advances_left, filed.advances_spent = "pc", {}, None, 0, []
    blank = game.character_type()
    vars(filed).update(
        {name: getattr(blank, name) for name, each in game.sheet_labels.items() if each.passing}
    )
    filed.abilities = [held for each in filed.names() if (held := starter_table(game).match(*each))]
    settle_abilities(filed)
    return pattern_for(State(game), filed, "library")
