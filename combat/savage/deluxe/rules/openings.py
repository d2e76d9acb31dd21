"""What abilities do as a fight opens: sensing an ambush, and a battle plan's spare cards."""

from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.fight_terms import PLANS_BATTLE, SENSES_DANGER
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import outcome, successes, trait_roll
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.moments import ROUND_BEGINS
from combat.savage.rules.openings import draw_spares

BATTLE = "Knowledge (Battle)"

_SURPRISE, _PLANS = "triggers#sensing-an-ambush", "triggers#spare-cards"
SENSED = EventType(
    "savage.sensed", "turn", "{actor} feels it coming, and is not surprised.", rule=_SURPRISE, tone="good"
)
UNWARNED = EventType("savage.not_sensed", "turn", "{actor} has no warning.", rule=_SURPRISE, tone="quiet")
PLANNED = EventType("savage.planned", "turn", "{actor} plans the battle: {outcome}.", "{cards}", rule=_PLANS)


def _sense_danger(play: Play, fight: SavageFight, fighters: list[Savage]) -> None:
    for character in fighters:
        fighter = fight.fighters[character.id]
        if fighter.surprised and (sense := character.switch(SENSES_DANGER)):
            roll = play.roll(trait_roll(character, "Notice", extra=[sense.modifier()] if sense.value else []))
            fighter.surprised = not successes(roll)
            unwarned = fighter.surprised
            play.log(
                UNWARNED if unwarned else SENSED, character, rolls=[roll], secret=unwarned and character.npc
            )


def _plan(play: Play, fight: SavageFight, planner: Savage) -> None:
    skill = next((name for name in planner.skills if name.casefold() in (BATTLE.lower(), "battle")), BATTLE)
    roll = play.roll(trait_roll(planner, skill))
    cards = draw_spares(play, fight, planner, successes(roll)) if successes(roll) else ""
    play.log(PLANNED, planner, rolls=[roll], outcome=outcome(roll), cards=cards, secret=planner.npc)


def _open(play: Play, fight: SavageFight) -> None:
    if fight.round == 1:
        fighters = [c for c in play.many(Savage, sorted(fight.members)) if c.up]
        _sense_danger(play, fight, fighters)
        for character in fighters:
            if character.switch(PLANS_BATTLE):
                _plan(play, fight, character)


ROUND_BEGINS.add("openings", _open, DELUXE)
