"""The rolls in reach that could be made again, at the game's price."""

from collections import Counter
from dataclasses import dataclass

from campaigns.engine.characters import Character
from campaigns.engine.dice import Roll
from campaigns.engine.games import Game
from campaigns.store import reach
from campaigns.store.models import Entry
from campaigns.store.viewer import Viewer

MOST_OFFERED = 24  # The last ones, since a clock move stops on the roll that matters.


@dataclass
class Reroll:
    entry: int
    name: str
    label: str


def rerolls(viewer: Viewer) -> list[Reroll]:
    """Those of the latest action and, of the plain rolls since, each character's last."""
    game = viewer.game
    if type(game).reroll_offer is Game.reroll_offer:
        return []
    throws: list[tuple[Entry, list[Roll]]] = []
    rolled_since: set[int | None] = set()
    for entry in reach.in_reach_for(viewer):
        own = _throws(viewer, entry)
        if reach.is_aside(entry):
            own = [rolls for rolls in own if rolls[0].request.who not in rolled_since]
            rolled_since |= {rolls[0].request.who for rolls in own}
        throws[:0] = [(entry, rolls) for rolls in own]
    viewer.state.load({rolls[0].request.who or 0 for _, rolls in throws})
    made: Counter[object] = Counter()
    offers = []
    for entry, rolls in throws:
        request = rolls[0].request
        character = viewer.state.find(Character, request.who)
        free = request.free_rerolls > list(entry.rerolls).count(request.name)
        free = free and not any(map(game.failed_critically, rolls))
        if character and (offer := "Free reroll" if free else game.reroll_offer(viewer.state, character)):
            made[request.who, request.purpose] = count = made[request.who, request.purpose] + 1
            totals = ", ".join(str(roll.total) for roll in rolls).replace("-", "−")
            which = f" (roll {count})" if count > 1 else ""
            offers.append(
                Reroll(
                    entry.number,
                    request.name,
                    f"{offer}: {character.name}'s {request.purpose} {totals}{which}",
                )
            )
    return offers[-MOST_OFFERED:]


def _throws(viewer: Viewer, entry: Entry) -> list[list[Roll]]:
    """The viewer's own rerollable rolls in an entry. A burst is told die by die, under one name."""
    throws: dict[str, list[Roll]] = {}
    for event in reach.events_for(viewer, entry):
        for roll in event.rolls:
            request = roll.request
            if viewer.controls(request.who) and (viewer.referee or not (event.secret or request.secret)):
                throws.setdefault(request.name, []).append(roll)
    return [rolls for rolls in throws.values() if rolls[0].request.rerollable]
