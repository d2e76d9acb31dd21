"""What Savage Worlds fighters choose in a rehearsal."""

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.engine.play import Play
from campaigns.games.savage.rules.fight_terms import ENGULFS
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.wounds import HOLD
from combat.rehearsal.rules.tactics import Tactics
from combat.rules.fights import Fight
from combat.savage.rules.attack import usual_attack
from combat.savage.rules.fights import savage_fight
from combat.savage.rules.monsters import Engulf
from combat.savage.rules.order import RECOVERING
from combat.savage.rules.reactions import FREE_ATTACK
from combat.savage.rules.situation import Situation, ganging_up
from combat.savage.rules.weapons import is_unarmed_defender, usual_arm

SHOTS = (
    "Shots are single, at the range last used or else short, with no cover. The fight's light "
    "counts and, in melee, ganging up and unarmed defenders."
)
RESTRAINT = (
    "Nobody makes a Fear check or casts a power. Powers already at work run their course.",
    "Standing answers are kept. Wild Cards with none always Soak, and Bennies are spent on nothing else.",
    "Those with no standing answer take every free attack. Nobody withdraws, breathes, drinks, "
    "calms down or gives a card, and every Extra is in range of a leader.",
)


class SavageTactics(Tactics[Savage]):
    """Each edition states its own."""

    standing = {"soak": "always", FREE_ATTACK.kind: "always"}
    risks = {"Bleeding": "bleeds"}

    def can_act(self, character: Savage) -> bool:
        return not (character.shaken or character.under(RECOVERING) or character.switch(CANNOT_ACT))

    def holding(self, character: Savage) -> bool:
        return character.under(HOLD)

    def attack(self, play: Play, fight: Fight, character: Savage, target: Savage) -> None:
        if character.switch(ENGULFS):
            Engulf(who=character.id, targets=[target.id]).run(play)
            return
        situation = Situation(light=savage_fight(fight).light)
        if usual_arm(character).melee:
            situation.gang_up = ganging_up(play, fight, character, target.id)
            situation.unarmed_defender = is_unarmed_defender(character, target)
        elif (band := fight.fighters[character.id].band) in ("medium", "long"):
            situation.range = "medium" if band == "medium" else "long"
        usual_attack(character, target.id, situation).run(play)
