from dataclasses import replace

import pytest

from campaigns.characters.rules.inventory import AddItem
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.gear import Gear
from campaigns.store.campaigns import choose_dice
from combat.savage.deluxe.rules.suppression import Suppress
from combat.savage.rules.manoeuvres.areas import AreaAttack, AreaDamage
from combat.savage.rules.situation import Situation
from tests.campaigns.features.transfer.files import Imported, exported
from tests.combat.savage.manoeuvres.conftest import SKILLS
from tests.combat.savage.manoeuvres.words import give, sums, told

LAUNCHER = Gear(name="Launcher", kind="weapon", damage="2d6", range="24/48/96", shots=4, blast="medium")
FLAMER = Gear(name="Flamer", kind="weapon", damage="2d10", shots=9, skill="Shooting", blast="cone")
GUN = Gear(name="Gun", kind="weapon", damage="2d6", range="12/24/48", shots=30, rate_of_fire=3)


@pytest.fixture
def crowd(table):
    """Ana with a weapon, against two Extras of Toughness 5."""

    def begin(weapon, gear=(), **values):
        ids = table.hero(gear=[weapon], skills=SKILLS), table.npc(gear=gear, **values), table.npc("Cy")
        table.begin(dict(zip(ids, ["AS", "KS", "QS"], strict=True)))
        return ids

    return begin


def test_one_roll_lands_a_grenade_those_who_dive_are_clear_and_it_is_used_up(table, crowd):
    ana, bo, cy = crowd("Grenade")
    table.do(AddItem(who=ana, gear=table[ana].weapon.gear))
    outcome = table.do(AreaAttack(who=ana, targets=[bo, cy]), [4, 1, 6, 1, 5, 3, 3, 3])
    assert sums(table, outcome, 1) == {"Diving for cover": -2}
    assert (table[bo].state, table[cy].state) == ("up", "down")
    assert [(item.place, item.quantity) for item in table[ana].items.values()] == [("hand", 1)]


def test_a_raise_adds_a_die_for_each_and_a_fired_blast_costs_a_shot(table, crowd):
    ana, bo, cy = crowd(LAUNCHER)
    table.do(AreaAttack(who=ana, targets=[bo, cy], evadable=False), [8, 1, 1, 1, 1, 2, 1, 2, 2])
    assert (table[bo].shaken, table[cy].shaken, table[ana].weapon.shots_left) == (False, True, 3)


def test_dodge_helps_the_dive_and_not_against_the_roll(table, crowd):
    ana, bo, _ = crowd("Grenade", edges=["Dodge"])
    outcome = table.do(AreaAttack(who=ana, targets=[bo]), [4, 1, 5])
    assert (sums(table, outcome), sums(table, outcome, 1)["Dodge"]) == ({}, 1)


def test_a_blast_finds_the_weakest_armor_and_cover_counts_as_armor(table, crowd):
    ana, bo, cy = crowd(LAUNCHER, ["Armored vest"])
    attack = AreaAttack(
        who=ana, targets=[bo, cy], covered=[cy], evadable=False, situation=Situation(cover="heavy")
    )
    outcome = table.do(attack, [4, 1, 2, 3, 4, 4])
    assert (sums(table, outcome), table[bo].shaken, table[cy].shaken) == ({}, True, False)
    assert "8 damage against Toughness 9" in told(table, outcome)


def test_the_held_cannot_dive_and_the_prone_have_2_armor(table, crowd):
    ana, bo, _ = crowd("Microgrenade")
    give(table, bo, "Held")
    give(table, bo, "Prone")
    assert "against Toughness 7" in told(table, table.do(AreaAttack(who=ana, targets=[bo]), [4, 1, 3, 3]))


@pytest.mark.parametrize(
    ("weapon", "band", "die", "inches"),
    [("Grenade", "short", 6, 6), ("Grenade", "long", 2, 6), (LAUNCHER, "medium", 10, 20)],
)
def test_a_miss_deviates_by_its_range(table, crowd, weapon, band, die, inches):
    ana, bo, _ = crowd(weapon)
    outcome = table.do(AreaAttack(who=ana, targets=[bo], situation=Situation(range=band)), [2, 1, die, 9])
    assert f"lands {inches}″ off, at 9 o'clock" in told(table, outcome)
    table.answer("no")
    assert (table.prompt, table[bo].shaken) == (None, False)


def test_after_a_miss_the_referee_names_each_who_is_under_it_once(table, crowd):
    ana, bo, cy = crowd(LAUNCHER)
    player = table.player(ana)
    table.do(AreaAttack(who=ana, targets=[bo, cy], evadable=False), [2, 1, 1, 1], player)
    with pytest.raises(NotAllowed):
        table.answer("no", by=player)
    table.answer("aimed", [2, 3, 1, 1])
    with pytest.raises(Refused):
        table.answer(str(bo))
    table.answer(str(ana), [2, 3])
    assert ([table[id].shaken for id in (ana, bo, cy)], table.prompt) == ([True, True, False], None)
    assert table.folded() == table.snapshot()


def test_a_stray_blast_tells_players_nothing_of_someone_hidden(table, crowd):
    ana, bo, cy = crowd(LAUNCHER, hidden=True)
    player = table.player(ana)
    table.do(AreaAttack(who=ana, targets=[cy]), [2, 1, 1, 1], player)
    assert "Bo" not in told(table, table.answer(str(bo), [1, 2, 3]), player)
    assert table[bo].shaken


def test_a_cone_is_evaded_by_reaching_its_total_and_a_miss_does_nothing(table, crowd):
    ana, bo, cy = crowd(FLAMER)
    table.do(AreaAttack(who=ana, targets=[bo, cy]), [5, 1, 5, 4, 2, 3])
    assert (table[bo].shaken, table[cy].shaken) == (False, True)
    table.do(AreaAttack(who=ana, targets=[bo, cy]), [3, 1])
    assert table.prompt is None


def test_a_breath_is_an_action_with_no_attack_roll(table, crowd):
    ana, bo, cy = crowd("Knife")
    table.do(AreaDamage(who=ana, targets=[bo, cy], what="Breath", damage="2d10"), [6, 1, 5, 4, 5])
    assert (table[bo].state, table[cy].state, table.fight.fighters[ana].actions) == ("up", "down", 1)


def test_a_player_types_damage_only_for_someone_with_a_special_ability(table, crowd):
    ana, bo, _ = crowd("Knife")
    player = table.player(ana)
    breath = AreaDamage(who=ana, targets=[bo], what="Breath", damage="5", evadable=False)
    with pytest.raises(NotAllowed):
        table.do(breath, by=player)
    table.do(EditCharacter(who=ana, values={"special_abilities": ["Fiery Breath"]}))
    table.do(breath, by=player)
    assert table[bo].shaken


def test_a_cone_is_shot_and_has_no_range_penalty(table, crowd):
    ana, bo, _ = crowd(replace(FLAMER, skill=""))
    outcome = table.do(AreaAttack(who=ana, targets=[bo], situation=Situation(range="long")), [3, 1])
    assert (table.rolls(outcome)[0].request.purpose, sums(table, outcome)) == ("Shooting", {})


def test_a_trap_is_nobodys_and_only_the_referees(table, crowd):
    ana, bo, _ = crowd("Knife")
    trap = AreaDamage(targets=[bo], what="A mine", damage="1d6+2", evadable=False)
    with pytest.raises(NotAllowed):
        table.do(trap, by=table.player(ana))
    assert "A mine catches Bo" in told(table, table.do(trap, [3]))
    assert table[bo].shaken


def test_a_grenade_needs_no_fight(table):
    ana, bo = table.hero(gear=["Microgrenade"], skills=SKILLS), table.npc()
    table.do(AreaAttack(who=ana, targets=[bo], evadable=False), [2, 1, 1, 1])
    table.answer(str(bo), [2, 3])
    assert table[bo].shaken


def test_suppressive_fire_shakes_those_who_fail_and_cover_helps(table, crowd):
    ana, bo, cy = crowd(GUN)
    spray = Suppress(who=ana, targets=[bo, cy], covered=[cy], situation=Situation(cover="medium"))
    outcome = table.do(spray, [6, 1, 2, 2])
    assert sums(table, outcome) == {"Automatic fire": -2}
    assert (table[bo].shaken, table[cy].shaken, table[ana].weapon.shots_left) == (True, False, 15)


def test_a_1_on_the_spirit_die_is_a_hit_whatever_the_wild_die_shows(table, crowd):
    ana, bo, cy = crowd(GUN, wild_card=True)
    table.do(Suppress(who=ana, targets=[bo, cy]), [6, 1, 1, 5, 1, 2, 3, 2, 3])
    assert [(table[id].shaken, table[id].wounds) for id in (bo, cy)] == [(True, 0), (True, 0)]


def test_failed_suppressive_fire_only_spends_the_shots_and_needs_an_automatic_weapon(table, crowd):
    ana, bo, _ = crowd(GUN)
    table.do(Suppress(who=ana, targets=[bo]), [5, 1])
    assert (table[bo].shaken, table[ana].weapon.shots_left) == (False, 15)
    with pytest.raises(Refused, match="no automatic weapon"):
        table.do(Suppress(who=bo, targets=[ana]))


def test_a_stray_blast_still_waits_for_the_referee_after_export_and_import(table, crowd):
    ana, bo, _ = crowd(LAUNCHER)
    table.do(AreaAttack(who=ana, targets=[bo], situation=Situation(drop=True, range="long")), [2, 1, 1, 1])
    copy = Imported(exported(table))
    choose_dice(copy.member, True)
    copy.answer(str(bo), [1, 1, 1])
    assert copy[bo].shaken
