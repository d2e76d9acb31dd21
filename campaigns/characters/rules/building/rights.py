"""When a sheet is its player's to change."""

from campaigns.engine.characters import Character
from campaigns.engine.options import Setting
from campaigns.engine.state import State

PLAYERS_EDIT = Setting(
    "players_edit_sheets",
    "Players may edit all of their own sheets",
    False,
    help="Otherwise they propose changes. They can always change their notes, inventory and what is in hand.",
    group="Players",
    order=10,
)


def edits_freely(state: State, character: Character) -> bool:
    """Whether his player needs no referee to change it."""
    return character.provisional or state.setting(PLAYERS_EDIT)
