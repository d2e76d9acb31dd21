"""One fighter's hold on another, in either edition. Each of the two has an effect that names the other."""

from dataclasses import dataclass

from campaigns.characters.rules.effects import CLEANUPS, end_effects
from campaigns.engine.characters import Character, Effect
from campaigns.engine.commands import Command
from campaigns.engine.errors import Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import savage
from campaigns.games.savage.rules.wounds import GRAPPLED, GRAPPLING

_RULE = "manoeuvres#grappling"
SEIZED = EventType("savage.seized", "attack", "{actor} has hold of {target}.", rule=_RULE, tone="good")
LET_GO = EventType("savage.let_go", "attack", "{actor} lets go of {target}.", rule=_RULE)
ESCAPED = EventType("savage.escaped", "attack", "{actor} breaks free.", rule=_RULE, tone="good")
STUCK = EventType("savage.not_escaped", "attack", "{actor} fails to break free.", rule=_RULE)
CRUSHED = EventType("savage.crushed", "attack", "{actor} tightens the hold on {target}.", rule=_RULE)


def partners(state: State, character: Savage, source: str) -> list[Savage]:
    return state.many(Savage, [e.by for e in character.effects.values() if e.source == source and e.by])


def victims_of(state: State, holder: Savage) -> list[Savage]:
    return [each for each in partners(state, holder, GRAPPLING) if holder in partners(state, each, GRAPPLED)]


def _end_other_half(play: Play, character: Character, effect: Effect) -> None:
    if partner := play.find(Savage, effect.by):
        other = GRAPPLED if effect.source == GRAPPLING else GRAPPLING
        end_effects(play, partner, lambda each: each.source == other and each.by == character.id)


CLEANUPS.add(GRAPPLING, _end_other_half)
CLEANUPS.add(GRAPPLED, _end_other_half)


@dataclass(kw_only=True)
class Release(Command):
    """It is no action, so he can do it at any time."""

    code = "savage.release"
    label = "Let go"
    by_owner = True

    who: CharacterId

    def run(self, play: Play) -> None:
        actor = savage(play, self.who)
        if not actor.under(GRAPPLING):
            raise Stale(f"{actor.name} has hold of nobody.")
        for victim in victims_of(play, actor):
            play.log(LET_GO, actor, victim)
        end_effects(play, actor, lambda effect: effect.source == GRAPPLING)
