"""The rolls of the latest command that could be made again, at the game's price."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from campaigns.characters.rules.state import Character
from campaigns.engine.dice import Roll
from campaigns.games.rules import Game
from campaigns.log import undo
from campaigns.log.store import events_of
from campaigns.people.viewer import Viewer

MOST_OFFERED = 24  # The last ones, since a clock move stops on the roll that matters.


@dataclass
class Reroll:
    entry: int
    name: str
    label: str


def rerolls(viewer: Viewer) -> list[Reroll]:
    game = viewer.game
    if type(game).reroll_offer is Game.reroll_offer:
        return []
    entry = viewer.once("top", lambda: undo.top(viewer.campaign))
    if entry is None:
        return []
    # A burst is told die by die, under one name.
    throws: dict[str, list[Roll]] = {}
    for event in viewer.once(("events", entry.pk), partial(events_of, entry)):
        for roll in event.rolls:
            if viewer.controls(roll.ask.who) and (viewer.referee or not (event.secret or roll.ask.secret)):
                throws.setdefault(roll.ask.name, []).append(roll)
    made: Counter[object] = Counter()
    offers = []
    for name, rolls in throws.items():
        ask = rolls[0].ask
        character = viewer.state.get(Character, ask.who) if ask.rerollable else None
        if character and (offer := game.reroll_offer(viewer.state, character)):
            made[ask.who, ask.purpose] = count = made[ask.who, ask.purpose] + 1
            totals = ", ".join(str(roll.total) for roll in rolls).replace("-", "−")
            which = f" (roll {count})" * (count > 1)
            offers.append(
                Reroll(entry.number, name, f"{offer}: {character.name}'s {ask.purpose} {totals}{which}")
            )
    return offers[-MOST_OFFERED:]
