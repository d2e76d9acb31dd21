"""Leaving a melee, which gives each adjacent foe a free attack."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.acting import require_able
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.games.savage.rules.ladder import half
from campaigns.games.savage.rules.sheet import Savage
from combat.rules.fights import Fight, running_fight
from combat.savage.rules.attack import free_attack
from combat.savage.rules.fights import savage_fight
from combat.savage.rules.hold import foe_in
from combat.savage.rules.order import savage_in
from combat.savage.rules.reactions import REACTED, REACTIONS, able
from combat.savage.rules.styles import MOST_TARGETS

_RULE = "triggers#withdrawing"
WITHDREW = EventType("savage.withdrew", "attack", "{actor} withdraws from {others}.", rule=_RULE)
SLIPPED = EventType("savage.slipped_away", "attack", "{actor} slips past {others}.", rule=_RULE, tone="good")


def best_fighters(foes: list[Savage], count: int) -> list[Savage]:
    """Those whom he would most like to escape."""
    return sorted(foes, key=lambda foe: -half(foe.die("Fighting")))[:count]


def in_melee_with(fight: Fight, id: int) -> list[int]:
    """With no map: the foes who last struck at him hand to hand, and the one at whom he did."""
    his = fight.fighters[id]
    return [
        other
        for other, theirs in fight.fighters.items()
        if theirs.side != his.side
        and ((theirs.target == id and not theirs.band) or (his.target == other and not his.band))
    ]


@dataclass(kw_only=True)
class Withdraw(Command):
    """It is movement, and so not an action."""

    code = "savage.withdraw"
    label = "Withdraw"

    who: CharacterId
    targets: Annotated[list[CharacterId], Meta(max_length=MOST_TARGETS)]

    def run(self, play: Play) -> None:
        fight = savage_fight(running_fight(play))
        character = savage_in(play, fight, self.who, "who")
        foes = [foe_in(play, fight, character, id, "targets") for id in dict.fromkeys(self.targets)]
        if not foes:
            raise Refused("Choose the foes who are adjacent.", "targets")
        require_able(character, to="move")
        rules = REACTIONS.for_game(character)
        if refusal := rules.why_no_withdrawal(character):
            raise Refused(refusal)
        play.log(WITHDREW, character, others=foes)
        ready = list(filter(able, foes))
        escaped = rules.escape(play, character, ready) if ready else []
        for foe in ready:
            if character.up and foe not in escaped:
                play.log(REACTED, foe, character, why="Withdrawing")
                free_attack(play, foe, character)
        for foe in foes:
            for one, other in ((character, foe), (foe, character)):
                fighter = fight.fighters[one.id]
                fighter.engaged = [id for id in fighter.engaged if id != other.id]
                if fighter.target == other.id and not fighter.band:
                    fighter.target = None
