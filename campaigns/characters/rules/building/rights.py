"""When a sheet is its player's to change."""

from campaigns.characters.rules.building.warnings import warn_of_build
from campaigns.engine.characters import Character
from campaigns.engine.options import Setting
from campaigns.engine.play import Play
from campaigns.engine.state import State

PLAYERS_EDIT = Setting(
    "players_edit_sheets",
    "Players may edit all of their own sheets",
    False,
    help="Otherwise they propose changes. They can always change their notes, inventory and what is in hand.",
    group="Players",
    order=10,
)
NOT_HIS_TO_EDIT = "The referee has accepted this sheet. Propose a change from the sheet instead."


def edits_freely(state: State, character: Character) -> bool:
    """Whether his player needs no referee to change it."""
    return character.provisional or state.setting(PLAYERS_EDIT)


def mark_provisional(play: Play, character: Character) -> None:
    """Mark a player's new hero as waiting for the referee or, where players edit freely, warn of his build.

    Call it when the sheet is complete. A command that rolls cannot use it: a reroll has a referee's rights.
    """
    by_player = not play.author.referee
    character.provisional = by_player and not play.setting(PLAYERS_EDIT)
    if by_player and not character.provisional:
        warn_of_build(play, character)
