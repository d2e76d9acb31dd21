"""The odds on a manoeuvre's form agree with what the real rules do under seeded dice."""

from functools import partial

import pytest

from campaigns.characters.rules.conditions import condition_on, impose
from campaigns.characters.rules.effects import AddEffect
from campaigns.engine.gear import Gear
from combat.savage import area_previews
from combat.savage.deluxe import manoeuvre_previews as previews
from combat.savage.deluxe.rules.disarms import Disarm
from combat.savage.deluxe.rules.full_defense import FullDefense
from combat.savage.deluxe.rules.grapples import Crush, Escape, Grapple
from combat.savage.deluxe.rules.helping import Help
from combat.savage.deluxe.rules.pushes import Push
from combat.savage.deluxe.rules.suppression import Suppress
from combat.savage.deluxe.rules.wills import WillTest
from combat.savage.rules.manoeuvres.areas import AreaAttack, AreaDamage
from tests.combat.odds.test_sampled import asks, outcomes
from tests.combat.rehearsal.arena import Arena
from tests.reckoning import agrees

pytestmark = pytest.mark.slow

SKILLS = dict.fromkeys(["Fighting", "Shooting", "Throwing", "Taunt", "Intimidation"], "d8")
# Whatever these hit falls, so a hit can be read from the state.
MAUL = Gear(name="Maul", kind="weapon", damage="99")
BOMB = Gear(name="Bomb", kind="weapon", damage="99", range="5/10/20", skill="Throwing", blast="medium")
GUN = Gear(name="Ripper", kind="weapon", damage="1", range="6/12/24", rate_of_fire=3)
EDGES = ["Nerves of Steel", "Strong Willed", "Killer Instinct"]


@pytest.fixture(params=[True, False], ids=["Wild Card", "Extra"])
def ring(request, monkeypatch):
    """The form's figures come back as they are, and not in words."""
    shown = {}
    for module in (previews, area_previews):
        monkeypatch.setattr(module, "worded", lambda figures: shown.update(figures) or "")
    monkeypatch.setattr(previews, "sees_numbers", lambda viewer, id: True)

    class Ring(Arena):
        def begin(self, gear=(), **theirs):
            wild = request.param
            who = self.add("A", gear, wild_card=wild, wounds=2 * wild, skills=SKILLS, edges=EDGES)
            target = self.add("B", ["Club"], **{"skills": {"Fighting": "d4"}, "edges": ["Block"]} | theirs)
            self.start()
            return who, target

        def check(self, command, who, *results, line=previews.manoeuvre):
            """Each result tests his sheet for the figure in the same place."""
            line(None, self.play, command, asks(self, command))
            after = [play.get(type(self[who]), who) for play in outcomes(self, command)]
            assert len(shown) >= len(results)
            for chance, result in zip(shown.values(), results, strict=False):
                assert agrees([bool(result(sheet)) for sheet in after], chance)

    return Ring("savage")


def fallen(sheet):
    return not sheet.up


def under(name):
    return partial(condition_on, name=name)


def test_a_test_of_will(ring):
    who, target = ring.begin(edges=["Strong Willed"], wild_card=True)
    taunt = WillTest(who=who, target=target, skill="Taunt")
    ring.check(taunt, who, lambda sheet: sheet.effects)


def test_a_test_of_will_that_shakes(ring):
    who, target = ring.begin()
    command = WillTest(who=who, target=target, skill="Intimidation")
    chance = previews.opposed_chance(*asks(ring, command), 1, ring.play)
    assert agrees([play.get(type(ring[target]), target).shaken for play in outcomes(ring, command)], chance)


@pytest.mark.parametrize("abilities", [["Small"], ["Ethereal"]])
def test_a_grapple(ring, abilities):
    who, target = ring.begin(special_abilities=abilities)
    ring.check(Grapple(who=who, target=target), target, under("Held"), lambda sheet: sheet.shaken)


@pytest.mark.parametrize("abilities", [["Killer Instinct"], ["Ethereal"]])
def test_a_push(ring, abilities):
    who, target = ring.begin(special_abilities=abilities)
    ring.check(Push(who=who, target=target, result="prone", run_up=True), target, under("Prone"))


def seize(ring, who, target):
    while not condition_on(ring[target], "Held"):
        Grapple(who=who, target=target).run(ring.play)
    ring[target].shaken = False


@pytest.mark.parametrize("bond", ["Held", "Entangled"])
def test_an_escape(ring, bond):
    who, target = ring.begin()
    if bond == "Held":
        seize(ring, target, who)
    else:
        impose(ring.play, ring[who], bond)
    ring.check(Escape(who=who), who, lambda sheet: not condition_on(sheet, bond))


def test_hurting_someone_held(ring):
    who, target = ring.begin(toughness_adjustment=-99)
    seize(ring, who, target)
    ring.check(Crush(who=who, trait="Agility"), target, fallen)


def test_a_disarm(ring):
    who, target = ring.begin([MAUL])
    ring.check(Disarm(who=who, target=target), target, fallen)


def test_an_area_attack(ring):
    who, target = ring.begin([BOMB], edges=["Dodge"])
    ring.check(
        AreaAttack(who=who, targets=[target], evadable=False), target, fallen, line=area_previews.area_attack
    )


def test_getting_clear_of_a_trap(ring):
    _, target = ring.begin(edges=["Dodge"])
    trap = AreaDamage(targets=[target], what="Mine", damage="99")
    ring.check(trap, target, lambda sheet: sheet.up, line=area_previews.area_damage)


def test_suppressive_fire(ring):
    who, target = ring.begin([GUN])
    AddEffect(targets=[target], name="Terrified", modifiers={"spirit": -99}).run(ring.play)
    ring.check(Suppress(who=who, targets=[target]), target, lambda sheet: sheet.shaken)


def test_helping(ring):
    who, target = ring.begin()
    ring.check(Help(who=who, target=target, trait="Fighting"), target, lambda sheet: sheet.effects)


def test_full_defense(ring):
    who, _ = ring.begin()
    parry = ring[who].parry
    ring.check(FullDefense(who=who), who, lambda sheet: sheet.parry > parry, line=previews.full_defense)
