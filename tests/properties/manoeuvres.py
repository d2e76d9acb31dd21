"""Savage Worlds' manoeuvres."""

from campaigns.characters.rules.inventory import AddItem
from campaigns.engine.gear import Gear
from campaigns.games.savage.rules.editions import DELUXE
from combat.savage.deluxe.rules.disarms import Disarm
from combat.savage.deluxe.rules.full_defense import FullDefense
from combat.savage.deluxe.rules.grapples import Crush, Escape, Grapple
from combat.savage.deluxe.rules.pushes import Push
from combat.savage.deluxe.rules.suppression import Suppress
from combat.savage.deluxe.rules.wills import WillTest
from combat.savage.rules.figures import figures_of
from combat.savage.rules.manoeuvres.areas import AreaAttack, AreaDamage, blast_weapon
from combat.savage.rules.manoeuvres.finishing import Finish
from combat.savage.rules.manoeuvres.footwork import Run, StandUp
from combat.savage.rules.manoeuvres.grips import Release
from combat.savage.rules.situation import Situation
from tests.properties.play import move


@move(8, DELUXE)
def manoeuvre(table):
    actor, target = table.fighter(), table.fighter().id
    who = actor.id
    if actor.under("grappling"):
        return table.pick([Crush(who=who), Release(who=who)])
    if actor.under("grappled"):
        return Escape(who=who, trait="Agility")
    return table.pick(
        [
            WillTest(who=who, target=target, skill=table.pick(["Taunt", "Intimidation"])),
            Grapple(who=who, target=target),
            Push(who=who, target=target, result=table.pick(["obstacle", "prone"])),
            Disarm(who=who, target=target),
            Finish(who=who, target=target),
            *(kind(who=who) for kind in (Run, StandUp, FullDefense)),
        ]
    )


@move(4, "savage")
def area(table):
    actor, targets = table.fighter(), [table.fighter().id, table.fighter().id]
    situation = Situation(
        range=table.pick(figures_of(actor).ranges), cover=table.pick(figures_of(actor).cover)
    )
    if blast_weapon(actor):
        return AreaAttack(who=actor.id, targets=targets, covered=targets[:1], situation=situation)
    bomb = Gear(
        name="Bomb", kind="weapon", damage="2d4", skill="Throwing", blast=table.pick(["small", "cone"])
    )
    return table.pick(
        [
            AddItem(who=actor.id, gear=bomb, listed=False, quantity=2, place="hand"),
            Suppress(who=actor.id, targets=targets, situation=situation),
            AreaDamage(who=table.pick([actor.id, None]), targets=targets, what="Steam", damage="2d4"),
        ]
    )
