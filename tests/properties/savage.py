"""Savage Worlds' cast and moves."""

from campaigns.characters.rules.inventory import AddItem
from campaigns.engine.gear import Gear
from campaigns.games.savage.deluxe.rules.healing import Treat
from campaigns.games.savage.rules.bennies import ChangePool, GiveBenny, ShakeOff
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.healing import HealNaturally
from campaigns.games.savage.rules.traits import RollOpposed
from combat.rules.fights import rules_of, running_fight
from combat.savage.deluxe.rules.tricks import EXAMPLES, ProposeTrick, Trick
from combat.savage.rules.attack import Attack, GroupAttack
from combat.savage.rules.figures import figures_of
from combat.savage.rules.hold import Defend, Hold, Interrupt
from combat.savage.rules.light import SetLight
from combat.savage.rules.order import Redraw, Regroup
from combat.savage.rules.situation import Situation
from combat.savage.rules.styles import several_dice, styles_for
from combat.savage.rules.weapons import arm
from tests.properties.play import CASTS, move


def savages(table):
    skills = {"Fighting": "d10", "Shooting": "d10", "Healing": "d8"}
    table.add("Mara", ["SMG", "Knife"], wild_card=True, skills=skills, edges=["Level Headed"], wounds=2)
    edges = ["Frenzy", "Sweep", "Two-Fisted", "Mighty Blow", "No Mercy", "Elan"]
    boris = table.add(
        "Boris", ["Sword", "Armored vest"], wild_card=True, skills=skills, strength="d12+1", edges=edges
    )
    table.do(AddItem(who=boris, gear=Gear(name="Dirk", kind="weapon", damage="Str+d4"), place="off hand"))
    table.add("Tally", ["Mining laser"], wild_card=True, skills=skills, edges=["Quick"], mechanoid=True)
    table.add("Rook", ["Club"], skills=skills, role="npc", special_abilities=["Hardy", "Armor +1"])


CASTS["savage"] = CASTS["swade"] = savages


@move(12, "savage")
def attack(table):
    who, target = table.fighter(), table.fighter().id
    situation = Situation(
        drop=table.chance(0.3),
        wild_attack=table.chance(0.3),
        called_shot=table.pick(figures_of(who).called_shots) if table.chance(0.3) else "",
        nonlethal="blunt" if table.chance(0.2) else "",
    )
    armed, hand = arm(who), "both" if who.second_weapon and table.chance(0.5) else "main"
    name = table.pick([*styles_for(armed), "", "", ""])
    most = (styles_for(armed)[name] if name else several_dice(armed)).most
    burst = [target, table.fighter().id][: most - 1]
    return Attack(who=who.id, target=target, burst=burst, style=name, hand=hand, situation=situation)


@move(2, "savage")
def draw_and_attack(table):
    who = table.fighter()
    return Attack(who=who.id, target=table.fighter().id, weapon=table.pick([None, *who.items]))


@move(8, "savage")
def manoeuvre(table):
    state, who, target = table.state, table.fighter().id, table.fighter().id
    fight = running_fight(state)
    acting = rules_of(state).acting(fight)
    holders = [id for id in fight.members if table[id].under("hold")]
    return table.pick(
        [
            GroupAttack(plan=dict.fromkeys(acting, target), reckon=["gang_up"], automatic=table.chance(0.5)),
            SetLight(fight=fight.id, light=table.pick(figures_of(state.game).light)),
            Hold(who=table.pick(acting or [who]), group=True),
            Interrupt(who=table.pick(holders or [who]), group=table.chance(0.5)),
            Defend(who=who),
            Redraw(who=who),
            Regroup(fight=fight.id, targets=[who, target], together=table.chance(0.5)),
        ]
    )


@move(2, DELUXE)
def trick(table):
    given = {"who": table.fighter().id, "target": table.fighter().id, "description": "A ruse"}
    return table.pick([Trick(attribute=table.pick(EXAMPLES), **given), ProposeTrick(**given)])


@move(1, DELUXE)
def treat(table):
    return Treat(who=table.anyone().id, target=table.anyone().id)


@move(4, "savage")
def mend(table):
    who, other = table.anyone().id, table.anyone().id
    return table.pick(
        [
            HealNaturally(targets=[who]),
            GiveBenny(who=who),
            ShakeOff(who=who),
            ChangePool(by=table.pick([-1, 1])),
            RollOpposed(who=who, trait="Strength", target=other, resisted_by="Agility"),
        ]
    )
