"""What a player reads of a manoeuvre by, or on, someone whom he cannot see."""

from dataclasses import replace

import pytest

from campaigns.equipment.selectors import catalogue
from campaigns.store.campaigns import choose_dice
from combat.savage.deluxe.rules.disarms import Disarm
from combat.savage.deluxe.rules.pushes import Push
from combat.savage.deluxe.rules.wills import WillTest
from combat.savage.rules.manoeuvres.areas import AreaAttack
from combat.savage.rules.situation import Situation
from tests.access.world import SECRET
from tests.combat.savage.brawl import Brawl


@pytest.fixture
def table(db):
    return Brawl()


def ambush(table, item):
    (gear,) = catalogue(table.campaign, [item]).values()
    ana = table.hero("Ana", ["Knife"], skills={"Fighting": "d8"})
    lurker = table.npc(SECRET, [replace(gear, name=f"{SECRET} {item}")], hidden=True)
    table.begin({lurker: "AS", ana: "2S"})
    return ana, lurker


def read_by(table, ana, outcome):
    return [line.text for line in table.lines(outcome, table.player(ana))]


def test_a_stray_blast_does_not_name_a_hidden_throwers_weapon(table):
    ana, lurker = ambush(table, "Grenade")
    choose_dice(table.member, False)
    table.do(AreaAttack(who=lurker, targets=[ana], situation=Situation(modifier=-99)))
    assert read_by(table, ana, table.answer(str(ana)))[0] == "Something comes down on Ana."


@pytest.mark.parametrize(
    ("grip", "told"), [(1, "Someone drops something."), (5, "Someone keeps hold of something.")]
)
def test_a_disarm_does_not_name_a_hidden_foes_weapon(table, grip, told):
    ana, lurker = ambush(table, "Sword")
    outcome = table.do(Disarm(who=ana, target=lurker), [5, 1, 1, 1, grip])
    assert read_by(table, ana, outcome)[-1] == told


def test_a_hidden_foes_push_and_taunt_read_as_sentences(table):
    ana, lurker = ambush(table, "Sword")
    pushed = table.do(Push(who=lurker, target=ana), [5, 4, 1])
    assert read_by(table, ana, pushed) == ["Someone pushes Ana back 1″."]
    taunted = table.do(WillTest(who=lurker, target=ana, skill="Taunt"), [1, 4, 1])
    assert read_by(table, ana, taunted)[0] == "Someone tries Taunt on Ana."
