"""What spares someone from a blow, and what gets past it."""

import pytest

from campaigns.engine.effects import apparent
from campaigns.engine.gear import Gear
from campaigns.games.savage.rules.blasts import Blast
from campaigns.games.savage.rules.blows import Blow, defence
from combat.savage.rules.attack import Attack
from combat.savage.rules.manoeuvres.areas import AreaAttack
from combat.savage.rules.situation import Situation
from tests.combat.savage.powers.circle import WORKS, Circle

SKILLS = dict.fromkeys(["Fighting", "Shooting", "Throwing"], "d8")


@pytest.fixture
def table(db):
    return Circle()


def armor(name, **figures):
    return Gear(name=name, kind="armor", protection=3, **figures)


@pytest.mark.parametrize(
    ("sheet", "against_a_blast", "against_a_swarm"),
    [
        ({"gear": [armor("Plates", covers="torso, arms, legs"), armor("Pot", covers="head")]}, 5, 8),
        ({"gear": [armor("Hardsuit", special="suit")]}, 8, 8),
        ({"gear": [armor("Shell", covers="head, torso, arms, legs")]}, 8, 8),
        ({"gear": [armor("Open suit", special="suit", covers="torso, arms, legs")]}, 5, 5),
        ({"special_abilities": ["Armor +3"]}, 8, 8),
    ],
)
def test_only_sealed_armor_counts_against_a_blast(table, sheet, against_a_blast, against_a_swarm):
    victim = table[table.npc(**sheet)]
    assert defence(victim, Blast(what="Grenade", sides=[6]).blow(victim, None)).toughness == against_a_blast
    assert defence(victim, Blow(damage=0, at="weakest")).toughness == against_a_swarm


@pytest.mark.parametrize(("size", "dice"), [("Size +2", 3), ("Size +3", 4)])
def test_a_giant_killer_adds_his_die_to_a_grenade(table, size, dice):
    ana = table.hero(gear=["Grenade"], skills=SKILLS, edges=["Giant Killer"])
    bo = table.npc(special_abilities=[size])
    throw = AreaAttack(who=ana, targets=[bo])
    request = throw.attempt(table.state).blast("Grenade", False).damage_request(table[bo], table[ana], ())
    assert len(request.pool.sides) == dice


@pytest.mark.parametrize(
    ("abilities", "up"),
    [
        (["Ethereal"], False),
        (["Immunity (Fire)"], True),
        (["Immunity (Fire)", "Ethereal"], True),
        (["Immunity (Fire)", "Swarm"], True),
        (["Invulnerability", "Ethereal"], True),
        (["Invulnerability", "Ethereal", "Weakness (Fire)"], False),
    ],
)
def test_what_gets_past_one_protection_gets_past_no_other(table, abilities, up):
    ana, bo = table.caster("Bolt (fire)"), table.npc(special_abilities=abilities)
    table.begin({ana: "AS", bo: "KS"})
    table.cast(ana, "Bolt", [bo], [*WORKS, 5, 5])
    assert table[bo].up == up


def test_a_weak_head_does_not_undo_an_immunity(table):
    ana = table.hero(gear=["Mining laser"], skills=SKILLS, strength="d8")
    bo = table.npc(special_abilities=["Immunity (Laser)", "Weakness (Head): +2 damage"])
    table.begin({ana: "AS", bo: "KS"})
    table.do(Attack(who=ana, target=bo, situation=Situation(called_shot="head")), [8, 1, 2, 3, 3, 3])
    assert (table[bo].up, table[bo].shaken) == (True, False)


def test_players_are_not_told_of_a_regenerators_weakness(table):
    ana = table.hero(gear=[Gear(name="Fire lance", kind="weapon", damage="10")], skills=SKILLS)
    abilities = ["Fast Regeneration", "Weakness (Fire)"]
    bo = table.npc(wild_card=True, bennies_a_night=0, special_abilities=abilities)
    player = table.player(ana)
    table.begin({ana: "AS", bo: "KS"})
    outcome = table.do(Attack(who=ana, target=bo), [3, 2])
    assert "Lasting wound" in " ".join(table.told(outcome))
    assert "Lasting wound" not in " ".join(table.told(outcome, player))
    assert not any(map(apparent, table[bo].effects.values()))
