"""What Savage Worlds fighters choose in a rehearsal."""

from campaigns.engine.play import Play
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.wounds import HOLD
from combat.rehearsal.rules.tactics import EVERYONE, TACTICS, Tactics
from combat.rules.fights import Fight
from combat.savage.rules.attack import Attack
from combat.savage.rules.fights import savage_fight
from combat.savage.rules.order import RECOVERING
from combat.savage.rules.situation import FIGHTING, Situation, attack_skills, ganging_up, is_unarmed_defender


class SavageTactics(Tactics[Savage]):
    stated = (
        *EVERYONE,
        "Shots are single, at the range last used or else short, with no cover. The fight's light "
        "counts and, in melee, ganging up and unarmed defenders.",
        "Anyone on Hold acts at once. Nobody Holds again, Defends or tries a Trick.",
        "Standing answers are kept. Wild Cards with none always Soak, and Bennies are spent on nothing else.",
    )
    standing = {"soak": "always"}
    risks = {"Bleeding": "bleeds"}

    def can_act(self, character: Savage) -> bool:
        return not character.shaken and not (character.effects and character.under(RECOVERING))

    def holding(self, character: Savage) -> bool:
        return character.under(HOLD)

    def attack(self, play: Play, fight: Fight, character: Savage, target: Savage) -> None:
        skill, situation = attack_skills(character)[0], Situation(light=savage_fight(fight).light)
        if skill == FIGHTING:
            situation.gang_up = ganging_up(play, fight, character, target.id)
            situation.unarmed_defender = is_unarmed_defender(character, target)
        elif (band := fight.fighters[character.id].band) in ("medium", "long"):
            situation.range = "medium" if band == "medium" else "long"
        Attack(who=character.id, target=target.id, skill=skill, situation=situation).run(play)


TACTICS.add("savage", SavageTactics())
