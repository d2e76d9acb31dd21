"""The grittiest goes first, and each takes one swing."""

from dataclasses import dataclass

from campaigns.engine.dice import Pool, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.expressions import parse_expression
from campaigns.engine.ids import CharacterId
from combat.rehearsal.rules.tactics import EVERYONE, TACTICS, Tactics
from combat.rules.fights import FIGHT_RULES, Fight, FightRules
from combat.rules.turns import TurnCommand, fighter_in, take_action
from tests.third_game.scuffle.game.rules import Scuffler

SWUNG = EventType("scuffle.swung", "attack", "{actor} {result} {target}.")


class GrittiestFirst(FightRules[Fight]):
    fight_type = Fight

    def open(self, play, fight, opening):
        for scuffler in play.many(Scuffler, fight.members):
            fight.fighters[scuffler.id].initiative = scuffler.grit
        fight.members.sort(key=lambda id: -fight.fighters[id].initiative)


@dataclass(kw_only=True)
class Swing(TurnCommand):
    code = "scuffle.swing"
    label = "Swing"

    who: CharacterId
    target: CharacterId

    def run(self, play):
        fight = self.clash(play, self.who, self.target)
        attacker = fighter_in(play, fight, Scuffler, self.who, "who")
        target = fighter_in(play, fight, Scuffler, self.target, "target")
        take_action(play, fight, attacker)
        fight.fighters[attacker.id].target = target.id
        rolls = [play.roll(play.game.roll_request(play, attacker, "Grit", "Swing"))]
        if hit := play.game.successes(rolls[0]):
            damage = parse_expression(attacker.in_hand.gear.damage if attacker.in_hand else "1d4")
            rolls.append(play.roll(RollRequest("Damage", Pool(damage.sides), who=attacker.id)))
        play.log(SWUNG, attacker, target, rolls=rolls, result="hits" if hit else "misses")
        if hit:
            play.game.hurt(play, target, rolls[1].total)


class AlwaysSwing(Tactics[Scuffler]):
    stated = EVERYONE

    def attack(self, play, fight, character, target):
        Swing(who=character.id, target=target.id).run(play)


FIGHT_RULES.add("scuffle", GrittiestFirst())
TACTICS.add("scuffle", AlwaysSwing())
