"""A power that meets something like what it gives or takes away."""

import pytest

from campaigns.characters.rules.copies import CopyCharacter
from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.inventory import MoveItem
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.characters import Effect
from campaigns.engine.gear import Gear
from campaigns.games.savage.deluxe.rules.powers.deeds import collapsed
from campaigns.games.savage.deluxe.rules.sheet import DeluxeSheet
from campaigns.games.savage.rules.fear import FearCheck
from campaigns.games.savage.rules.heart_attacks import HEART_ATTACK
from campaigns.games.savage.rules.knockouts import KNOCKED_OUT
from combat.savage.rules.attack import Attack
from tests.combat.savage.powers.circle import RAISES, WORKS


@pytest.mark.parametrize("rolls", [(WORKS, RAISES), (RAISES, WORKS)])
def test_entangled_and_held_fast_do_not_add_up(table, rolls):
    ana, bo = table.caster("Entangle"), table.npc()
    table.begin({ana: "AS", bo: "KS"})
    for dice in rolls:
        table.cast(ana, "Entangle", [bo], [*dice, 3])
    assert table.effects(bo) == ["Held fast"]


@pytest.mark.parametrize("by_hand", [False, True])
def test_nausea_that_was_relieved_takes_no_other_level_with_it(table, by_hand):
    ana, bo = table.caster("Succor"), table.hero("Bo")
    table.do(FearCheck(targets=[bo], terror=False), [2, 2, 2, 2])
    if by_hand:
        table.do(EditCharacter(who=bo, values={"fatigue": 0}))
    else:
        table.cast(ana, "Succor", [bo], WORKS)
    table.do(AddEffect(targets=[bo], name="Fatigue"))
    table.wait(3600)
    assert table[bo].fatigue == 1


@pytest.mark.parametrize(("dice", "fatigue"), [(WORKS, 2), (RAISES, 1)])
@pytest.mark.parametrize("nauseous", [False, True])
def test_succor_first_takes_away_the_level_that_made_him_collapse(table, dice, fatigue, nauseous):
    ana, bo = table.caster("Succor"), table.hero("Bo", fatigue=2)
    if nauseous:
        table.do(FearCheck(targets=[bo], terror=False), [2, 2, 2, 2])
    else:
        table.do(AddEffect(targets=[bo], name="Fatigue"))
    assert table[bo].state == "down"
    table.cast(ana, "Succor", [bo], dice)
    assert (table[bo].state, table[bo].fatigue, table.effects(bo)) == ("up", fatigue, [])


@pytest.mark.parametrize(("wild_card", "wounds"), [(True, 3), (False, 1)])
def test_succor_does_not_raise_someone_whom_wounds_keep_down(table, wild_card, wounds):
    ana, bo = table.caster("Succor"), table.add("Bo", (), wild_card=wild_card, fatigue=2)
    table.do(EditCharacter(who=bo, values={"wounds": wounds, "state": "down"}))
    table.cast(ana, "Succor", [bo], WORKS)
    assert (table[bo].state, table[bo].fatigue) == ("down", 1)


@pytest.mark.parametrize(("name", "source"), [("Unconscious", KNOCKED_OUT), ("Heart attack", HEART_ATTACK)])
def test_someone_tired_who_is_down_for_another_cause_has_not_collapsed(name, source):
    bo = DeluxeSheet(id=1, name="Bo", wild_card=True, state="down", fatigue=2)
    assert collapsed(bo)
    bo.effects = {2: Effect(id=2, name=name, source=source)}
    assert not collapsed(bo)


def test_smite_is_for_one_weapon_of_two_that_are_named_alike(table):
    ana = table.caster("Smite", gear=["Sword", Gear(name="Short sword", kind="weapon", damage="Str+d6")])
    bo = table.npc()
    (short,) = [item for item in table[ana].items.values() if item.name != "Sword"]
    table.do(MoveItem(who=ana, item=short.id, place="off hand"))
    table.cast(ana, "Smite", [ana], WORKS)
    attempts = Attack(who=ana, target=bo, hand="both").attempts(table.state)
    assert [each.damage_request(table[bo], False).bonus for each in attempts] == [2, 0]


def test_a_copy_keeps_smite_on_its_own_weapon(table):
    ana, bo = table.caster("Smite", gear=["Sword"]), table.npc()
    table.cast(ana, "Smite", [ana], WORKS)
    twin = table.do(CopyCharacter(who=ana, role="npc")).added[0].id
    (attempt,) = Attack(who=twin, target=bo).attempts(table.state)
    assert (table.effects(twin), attempt.damage_request(table[bo], False).bonus) == (["Smite (Sword)"], 2)
