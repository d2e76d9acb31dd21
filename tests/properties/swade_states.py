"""The Adventure Edition's states, Tests, Support and grappling."""

from campaigns.characters.rules.effects import AddEffect
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.swade.rules.holds import holds_on
from campaigns.games.savage.swade.rules.support import SupportedRoll
from combat.savage.rules.manoeuvres.grips import Release, victims_of
from combat.savage.swade.rules.grapples import Crush, Escape, Grapple
from combat.savage.swade.rules.states import DropProne
from combat.savage.swade.rules.supporting import Support
from combat.savage.swade.rules.tests import MakeTest
from tests.properties.play import move


@move(2, SWADE)
def fall_into_a_state(table):
    name = table.pick(["Distracted", "Vulnerable", "Stunned", "Entangled", "Bound"])
    return AddEffect(targets=[table.anyone().id], name=name, ends=table.pick(["usual", "next turn"]))


@move(3, SWADE)
def put_off(table):
    return MakeTest(
        who=table.fighter().id,
        target=table.fighter().id,
        skill=table.pick(["Taunt", "Intimidation", "Fighting", "Vigor"]),
        effect=table.pick(["Distracted", "Vulnerable"]),
        raised=table.pick(["Shaken", "Prone"]),
        modifier=table.pick([0, 6]),
    )


@move(3, SWADE)
def support(table):
    who, ally, trait = table.anyone().id, table.anyone().id, table.pick(["Strength", "Fighting", "Vigor"])
    if table.chance(0.3):
        return SupportedRoll(who=ally, trait=trait, helpers=[who, table.anyone().id], skill="Athletics")
    return Support(who=who, target=ally, trait=trait, skill="Persuasion")


@move(5, SWADE)
def wrestle(table):
    actor = table.anyone()
    if holds_on(actor):
        return Escape(who=actor.id, trait=table.pick(["Athletics", "Strength"]))
    if victims := victims_of(table.state, actor):
        return table.pick([Crush(who=actor.id, target=victims[0].id), Release(who=actor.id)])
    if table.chance(0.2):
        return DropProne(who=actor.id)
    return Grapple(who=actor.id, target=table.fighter().id, modifier=table.pick([0, 6]))
