"""What a push is in either edition."""

from dataclasses import dataclass

from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import MELEE
from combat.savage.rules.manoeuvres.base import Manoeuvre, intangible

RUN_UP = 2

_RULE = "manoeuvres#push"
STOOD_FIRM = EventType("savage.not_pushed", "attack", "{actor} fails to push {target}.", rule=_RULE)
PUSHED = EventType(
    "savage.pushed", "attack", "{actor} pushes {target} back {inches}″{how}.", rule=_RULE, tone="good"
)


@dataclass(kw_only=True)
class Pushing(Manoeuvre):
    label = "Push"

    target: CharacterId
    run_up: bool = False

    def futile(self, state: State) -> bool:
        return intangible(state.get(Savage, self.target), state.get(Savage, self.who), [MELEE], self.ticks)
