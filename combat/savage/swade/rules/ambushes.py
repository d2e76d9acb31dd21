"""A fight that opens with an ambush."""

from dataclasses import dataclass

from campaigns.characters.rules.acting import why_no_action
from campaigns.characters.rules.effects import attach
from campaigns.engine.characters import Effect
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import successes, trait_roll
from campaigns.games.savage.rules.wounds import HOLD
from campaigns.games.savage.swade.rules.round_terms import FOREWARNED, SURPRISE
from combat.rules.fights import Fight
from combat.rules.lifecycle import StartFight
from combat.savage.rules.hold import HELD
from combat.savage.rules.order import savage_in
from combat.savage.swade.rules.fights import SwadeFight

AMBUSHER, FOREWARNED_VICTIM = 2, 1  # Head starts.

_RULE = "swade-round#surprise"
NOTICED = EventType("savage.ambush_seen", "turn", "{actor} sees it coming.", rule=_RULE, tone="good")
CAUGHT = EventType(
    "savage.ambush_missed", "turn", "{actor} is surprised, and gets no card.", rule=_RULE, tone="bad"
)


@dataclass(kw_only=True)
class Ambush(StartFight):
    """The victims are those on any side that has no ambusher. One who is marked as surprised has no roll."""

    code = "savage.ambush"
    label = "Start the fight with an ambush"

    ambushers: list[CharacterId]

    def open(self, play: Play, fight: Fight) -> None:
        if not isinstance(fight, SwadeFight):
            raise Refused(f"In {play.game.title}, mark who is surprised instead.", "ambushers")
        ambushers = [savage_in(play, fight, id, "ambushers") for id in dict.fromkeys(self.ambushers)]
        if both := [c.name for c in ambushers if fight.fighters[c.id].surprised]:
            raise Refused(f"{both[0]} cannot both lie in ambush and be surprised.", "ambushers")
        sides = {fight.fighters[c.id].side for c in ambushers}
        victims = [
            c for c in play.many(Savage, sorted(fight.members)) if fight.fighters[c.id].side not in sides
        ]
        if not (ambushers and victims):
            raise Refused("An ambush needs someone to spring it, and another side to catch.", "ambushers")
        _lie_in_wait(play, fight, ambushers, AMBUSHER)
        wary = [c for c in victims if c.up and not fight.fighters[c.id].surprised]
        rolls = play.roll_all([trait_roll(victim, "Notice", also=[SURPRISE]) for victim in wary])
        for victim, roll in zip(wary, rolls, strict=True):
            fight.fighters[victim.id].surprised = not successes(roll)
            play.log(NOTICED if successes(roll) else CAUGHT, victim, rolls=[roll])
            if successes(roll) > 1 and victim.switch(FOREWARNED):
                _lie_in_wait(play, fight, [victim], FOREWARNED_VICTIM)
        super().open(play, fight)


def _lie_in_wait(play: Play, fight: SwadeFight, team: list[Savage], head_start: int) -> None:
    """Anyone who cannot Hold is dealt a card as usual."""
    if ready := [character for character in team if not (character.shaken or why_no_action(character))]:
        for character in ready:
            attach(play, character, Effect(name="On Hold", source=HOLD))
            fight.fighters[character.id].head_start = head_start
        play.log(HELD, others=ready)
