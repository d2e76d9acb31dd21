"""Who may be told which odds. Odds give away the numbers behind them."""

from campaigns.characters.rules.state import Character
from campaigns.engine.dice import Ask
from campaigns.engine.options import Setting
from campaigns.people.viewer import Viewer

PLAYERS_ODDS = Setting(
    "players_odds",
    "Players see the odds of their own choices",
    True,
    help="They never get odds against a number that they cannot see, such as an NPC's Parry.",
    group="Players",
)


def gets_odds(viewer: Viewer) -> bool:
    return viewer.referee or viewer.state.setting(PLAYERS_ODDS)


def sees_numbers(viewer: Viewer, id: int | None) -> bool:
    """Those on a character's card, such as Parry and Toughness."""
    return id is None or viewer.controls(id) or not viewer.state.get(Character, id).npc


def may_know(viewer: Viewer, *asks: Ask) -> bool:
    return viewer.referee or all(
        viewer.controls(ask.who) and not ask.secret and sees_numbers(viewer, ask.against_of) for ask in asks
    )
