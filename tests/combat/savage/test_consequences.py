"""What follows from harm and from an attack in Deluxe comes in one order, and is Deluxe's alone."""

from campaigns.characters.rules.effects import attach, end_effects
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.games import GAMES
from campaigns.engine.play import Play
from campaigns.engine.records import World
from campaigns.games.savage.deluxe.rules.sheet import DeluxeSheet
from campaigns.games.savage.rules.injuries import ADDLED, LOST_EYE
from campaigns.games.savage.rules.wounds import HEALING_INJURY
from combat.savage.deluxe.rules.wills import WillTest
from combat.savage.rules.attack import Attack
from tests.combat.savage.test_triggers import SKILLS, bitten


def test_a_berserk_rages_before_he_rolls_against_poison_and_so_ignores_his_wound(table):
    _, outcome = bitten(table, "Poison", [6, 3, 2, 1, 4, 1], edges=["Berserk"], bennies_a_night=0)
    rolls = [(roll.request.purpose, roll.request.bonus) for roll in table.rolls(outcome)[2:]]
    assert rolls == [("Smarts", -1), ("Vigor", 0)]


def test_the_upper_hand_is_spent_before_the_counterattack(table):
    ana = table.hero(skills={"Taunt": "d8", "Fighting": "d4"})
    bo = table.npc(skills=SKILLS, edges=["Counterattack"])
    table.do(EditCharacter(who=bo, values={"standing": {"free_attack": "always"}}))
    table.begin({ana: "AS", bo: "KS"})
    table.do(WillTest(who=ana, target=bo, skill="Taunt"), [5, 1, 2])
    table.do(Attack(who=ana, target=bo), [2, 1, 2])
    assert table.kinds()[:2] == ["savage.missed", "effect.ended"]


def test_a_lost_eye_gains_no_rules_when_another_injury_ends():
    play = Play(GAMES["savage"], SeededDice(0), records=[World()])
    ana = play.add(DeluxeSheet(name="Ana"))
    for injury in (LOST_EYE, ADDLED):
        attach(play, ana, injury.effect(HEALING_INJURY, ""))
    end_effects(play, ana, lambda effect: effect.name == ADDLED.name)
    assert [(effect.name, effect.rules) for effect in ana.effects.values()] == [(LOST_EYE.name, [])]
