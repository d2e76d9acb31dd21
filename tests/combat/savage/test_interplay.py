"""Where an ability or a condition meets a manoeuvre, a power or a reroll."""

import pytest

from campaigns.characters.rules.copies import CopyCharacter
from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.characters import Effect
from campaigns.engine.gear import Gear
from campaigns.engine.starter_abilities import turn_on
from campaigns.features.transfer.rules import pack
from campaigns.games.savage.rules.fear import FearCheck
from campaigns.games.savage.rules.traits import BIGGER_WILD_DIE, trait_roll
from campaigns.store import services
from combat.rules.lifecycle import EndFight
from combat.rules.roster import Leave
from combat.savage.deluxe.rules.disarms import Disarm
from combat.savage.deluxe.rules.grapples import Crush, Grapple
from combat.savage.deluxe.rules.monsters import Breathe
from combat.savage.deluxe.rules.pushes import Push
from combat.savage.deluxe.rules.suppression import Suppress
from combat.savage.rules.attack import Attack
from combat.savage.rules.hold import Hold
from combat.savage.rules.manoeuvres.areas import AreaAttack
from combat.savage.rules.manoeuvres.finishing import Finish
from combat.savage.rules.manoeuvres.footwork import Run
from combat.savage.rules.situation import Situation, ganging_up
from tests.campaigns.features.transfer.files import Imported, exported
from tests.combat.savage.powers.circle import RAISES, WORKS, Circle

CLUB = Gear(name="Cudgel", kind="weapon", damage="Str+d6")
GUN = Gear(name="Ripper", kind="weapon", damage="2d6", range="6/12/24", rate_of_fire=3)
BOMB = Gear(name="Bomb", kind="weapon", damage="2d6", range="5/10/20", skill="Throwing", blast="medium")
SKILLED = {"skills": dict.fromkeys(["Fighting", "Shooting", "Throwing"], "d8")}  # Parry 6.


@pytest.fixture
def table(db):
    return Circle()


def begin(table, *ids):
    table.begin(dict(zip(ids, ["AS", "KS", "QS", "JS"], strict=False)))
    return ids


def give(table, id, *conditions):
    for name in conditions:
        table.do(AddEffect(targets=[id], name=name))


def reroll(table, outcome, n, dice):
    name = table.rolls(outcome)[n].request.name
    return table.finish(services.reroll(table.referee, outcome.entry.number, name), dice)


@pytest.mark.parametrize("fighting", [True, False])
@pytest.mark.parametrize("fatigue", [0, 1, 2])
def test_a_copy_that_loses_its_nausea_loses_what_that_did(table, fighting, fatigue):
    ana = table.hero(fatigue=fatigue)
    if fighting:
        begin(table, ana, table.npc())
    table.do(FearCheck(targets=[ana], terror=False), [2, 2, 2, 2])
    assert (table[ana].fatigue, table[ana].up) == (min(2, fatigue + 1), fatigue < 2)
    sheet, _ = pack(table.state, table[ana], secrets=True)
    assert (sheet["fatigue"], sheet["state"], sheet["effects"]) == (fatigue, "up", {})
    if fighting and fatigue < 2:
        assert table.do(CopyCharacter(who=ana, role="npc")).added[0].fatigue == fatigue


def test_a_healing_power_reaches_the_fresh_wound_of_someone_who_had_three_old_ones(table):
    ana, cy, bo = table.caster("Healing"), table.hero("Cy", wounds=3), table.npc(gear=[GUN], **SKILLED)
    table.do(Attack(who=bo, target=cy), [4, 5, 4])
    table.answer("no", [5, 1, 1, 1])
    assert table[cy].state == "bleeding"
    table.cast(ana, "Healing", [cy], [7, 2])
    assert (table[cy].state, table[cy].wounds) == ("down", 2)


def test_a_healing_power_saves_the_unwounded_from_a_heart_attack(table):
    ana, cy = table.caster("Healing"), table.hero("Cy")
    table.do(FearCheck(targets=[cy], modifier=-1), [2, 2, 20, 2, 2, 1, 1])
    table.cast(ana, "Healing", [cy], WORKS)
    table.wait(60)
    assert (table[cy].state, table.effects(cy)) == ("down", [])


@pytest.mark.parametrize("cause", ["Fatigue", "a heart attack", "a finishing move", "the referee"])
def test_a_casters_powers_end_however_he_falls(table, cause):
    ana, cy, bo = begin(table, table.caster("Darksight"), table.hero("Cy"), table.npc())
    table.cast(ana, "Darksight", [cy], WORKS)
    if cause == "Fatigue":
        give(table, ana, *["Fatigue"] * 3)
    elif cause == "a heart attack":
        table.do(FearCheck(targets=[ana], modifier=-1), [2, 2, 20, 2, 2, 1, 1])
    elif cause == "a finishing move":
        give(table, ana, "Helpless")
        table.do(Finish(who=bo, target=ana))
    else:
        table.do(EditCharacter(who=ana, values={"state": "down"}))
    assert (table[ana].up, table.effects(cy)) == (False, [])
    assert table.folded() == table.snapshot()
    table.undo()
    assert table.effects(cy) == ["Darksight"]


def test_whoever_is_put_to_sleep_loses_his_hold_and_lets_go(table):
    bo, di, ana, cy = table.npc(**SKILLED), table.npc("Di"), table.caster("Slumber"), table.hero("Cy")
    begin(table, bo, di, ana, cy)
    table.do(Grapple(who=bo, target=cy), [3])
    table.next()
    table.do(Hold(who=di))
    table.cast(ana, "Slumber", [bo, di], [*WORKS, 2, 2])
    assert [table.effects(id) for id in (bo, di, cy)] == [["Asleep"], ["Asleep"], []]
    assert table.folded() == table.snapshot()


def test_the_helpless_neither_lead_nor_gang_up(table):
    bo, di, ana = begin(table, table.npc(edges=["Hold the Line!"], **SKILLED), table.npc("Di"), table.hero())
    table.do(Attack(who=bo, target=ana), [1])

    def helped():
        return table[di].toughness, ganging_up(table.state, table.fight, table[di], ana)

    assert helped() == (6, 1)
    give(table, bo, "Helpless")
    assert helped() == (5, 0)


@pytest.mark.parametrize(("light", "total"), [("dark", 0), ("pitch dark", -4)])
def test_eyes_for_low_light_serve_a_grenade_and_a_power_too(table, light, total):
    eyes = {"special_abilities": ["Low Light Vision"]}
    ana, cy, bo = table.caster("Bolt", "Blind", **eyes), table.hero("Cy", [BOMB], **eyes), table.npc()
    table.do(EditCharacter(who=cy, values=SKILLED))
    begin(table, ana, cy, bo)
    for power in ("Bolt", "Blind"):
        assert table.rolls(table.cast(ana, power, [bo], [3, 2], light=light))[0].request.bonus == total
    thrown = table.do(AreaAttack(who=cy, targets=[bo], situation=Situation(light=light)), [3, 2, 1, 1])
    assert table.rolls(thrown)[0].request.bonus == total


def test_a_marksman_does_not_aim_suppressive_fire(table):
    ana, bo = begin(table, table.hero(gear=[GUN], edges=["Marksman"], **SKILLED), table.npc())
    still = table[ana].tick_id(next(table[ana].rules_on(None)))
    sprayed = table.do(Suppress(who=ana, targets=[bo], situation=Situation(ticks=[still])), [3, 2])
    assert table.sums(sprayed) == {"Automatic fire": -2}


@pytest.mark.parametrize(("size", "dice"), [(2, [1, 1]), (3, [1, 1, 1])])
def test_a_giant_killers_bolt_has_his_extra_die(table, size, dice):
    ana, bo = table.caster("Bolt", edges=["Giant Killer"]), table.npc(special_abilities=[f"Size +{size}"])
    assert table.rolls(table.cast(ana, "Bolt", [bo], WORKS + dice))[1].total == len(dice)


def test_dodge_and_arcane_resistance_both_meet_a_bolt(table):
    ana, bo = table.caster("Bolt"), table.npc(edges=["Dodge", "Arcane Resistance"])
    assert table.sums(table.cast(ana, "Bolt", [bo], [*WORKS, 3, 3])) == {"Dodge": -1}
    assert not table[bo].shaken


def test_someone_who_is_held_cannot_get_clear_of_a_burst(table):
    ana, bo = table.caster("Burst"), table.npc()
    give(table, bo, "Held")
    table.cast(ana, "Burst", [bo], [*WORKS, 2, 3])
    assert table[bo].shaken


def test_lying_prone_is_cover_from_a_breath(table):
    bo, ana = begin(table, table.npc(special_abilities=["Breath"]), table.hero())
    give(table, ana, "Prone")
    table.do(Breathe(who=bo, targets=[ana]), [2, 2, 3, 3])
    assert not table[ana].shaken


def test_a_gargantuan_creatures_breath_and_grip_are_heavy_weapons(table):
    bo = table.npc(special_abilities=["Gargantuan", "Breath"], **SKILLED)
    ana, cy = (table.hero(name, special_abilities=["Heavy Armor"]) for name in ("Ana", "Cy"))
    begin(table, bo, ana, cy)
    table.do(Breathe(who=bo, targets=[ana]), [2, 2, 3, 3])
    table.do(Grapple(who=bo, target=cy), [3])
    table.do(Crush(who=bo), [5, 2, 2, 5])
    assert (table[ana].shaken, table[cy].shaken) == (True, True)


def test_the_ethereal_cannot_be_grappled_pushed_or_disarmed(table):
    ana, bo = table.hero(**SKILLED), table.npc(gear=[CLUB], special_abilities=["Ethereal"])
    begin(table, ana, bo)
    table.do(Grapple(who=ana, target=bo), [7, 1])
    table.do(Push(who=ana, target=bo, result="prone"), [5, 1, 1])
    table.do(Disarm(who=ana, target=bo), [5, 1, 5])
    assert (table.effects(bo), table[bo].shaken, table[bo].weapon.name) == ([], False, "Cudgel")


def test_a_touch_can_stun(table):
    bo, ana = table.npc(special_abilities=["Stun"], **SKILLED), table.hero()
    table.do(Attack(who=bo, target=ana, style="touch"), [2, 2, 2, 1])
    assert (table[ana].shaken, table.effects(ana)) == (True, ["Reeling"])


@pytest.mark.parametrize(("manoeuvre", "dice"), [(Grapple, [6]), (Disarm, [8, 1, 2, 2, 1, 2])])
@pytest.mark.parametrize("stopped", [True, False])
def test_a_grapple_or_a_disarm_is_met_with_a_first_strike(table, manoeuvre, dice, stopped):
    bo = table.npc(gear=[CLUB], **SKILLED)
    _, ana = begin(table, bo, table.hero(gear=[CLUB], edges=["First Strike"], **SKILLED))
    table.do(manoeuvre(who=bo, target=ana))
    table = Imported(exported(table))
    table.answer("yes", [6, 1, 2, 3] if stopped else [2, 2, *dice])
    untouched = bool(table[ana].weapon and not table[ana].effects)
    assert (table[bo].shaken, untouched, table.prompt) == (stopped, stopped, None)


def test_a_sweep_at_two_who_strike_first_is_met_by_both(table):
    bo = table.npc(gear=[CLUB], edges=["Sweep"], **SKILLED)
    ana, cy = (table.hero(name, [CLUB], edges=["First Strike"], **SKILLED) for name in ("Ana", "Cy"))
    begin(table, bo, ana, cy)
    table.do(Attack(who=bo, target=ana, burst=[cy], style="sweep"))
    table.answer("yes", [2, 2])
    assert table.prompt.who == cy
    table.answer("yes", [2, 2, 3])
    assert table.prompt is None


def test_a_rerolled_doubled_blow_is_doubled_once_and_then_soaked(table):
    ana = table.hero(gear=[CLUB], edges=["Mighty Blow", "No Mercy", "Elan"], **SKILLED)
    bo = table.npc(wild_card=True, edges=["Elan"], **SKILLED)
    table.begin({ana: "Joker", bo: "KS"})
    struck = table.do(Attack(who=ana, target=bo), [4, 1, 1, 1])
    assert table.rolls(reroll(table, struck, 1, [2, 3]))[1].total == 14
    soaked = table.answer("yes", [2, 1])
    assert table[bo].wounds == 1
    assert table.rolls(reroll(table, soaked, 0, [5, 1]))[0].total == 7
    assert (table[bo].wounds, table[bo].bennies, table[ana].bennies) == (1, 0, 2)


def test_elan_counts_on_each_die_of_a_rerolled_frenzy(table):
    ana, bo = table.hero(gear=[CLUB], edges=["Frenzy", "Elan"], **SKILLED), table.npc(vigor="d12", **SKILLED)
    missed = table.do(Attack(who=ana, target=bo, burst=[bo]), [3, 2, 2])
    again = reroll(table, missed, 0, [6, 6, 1, 1, 1, 1, 2])
    assert [roll.total for roll in table.rolls(again)] == [6, 2, 6, 3]


def test_elan_can_turn_a_worse_die_into_the_better_try_at_a_push(table):
    ana, bo = begin(table, table.hero(edges=["Elan"]), table.npc())
    failed = table.do(Push(who=ana, target=bo, result="prone"), [4, 1, 4])
    reroll(table, failed, 0, [3, 1])
    assert (table.effects(bo), table.fight.fighters[ana].actions) == (["Prone"], 1)


@pytest.mark.parametrize(("first", "again", "set_aside"), [(3, 5, 3), (5, 2, 4)])
def test_a_try_that_is_set_aside_shows_elan_only_if_it_had_it(table, first, again, set_aside):
    ana, bo = table.hero(gear=[CLUB], edges=["Elan"], **SKILLED), table.npc(skills={"Fighting": "d12"})
    reroll(table, table.do(Attack(who=ana, target=bo), [first, 1]), 0, [again, 1])
    assert f"{set_aside} set aside" in table.page("log")


@pytest.mark.parametrize("sizes", [(8, 12), (12, 8)])
def test_of_two_bigger_wild_dice_he_rolls_the_larger(table, sizes):
    ana = table[table.hero()]
    ana.effects = {n: Effect(id=n, name=f"d{n}", rules=[turn_on(BIGGER_WILD_DIE, n)]) for n in sizes}
    assert trait_roll(ana, "Spirit").pool.sides == (6, 12)


def test_a_rerolled_casting_is_paid_for_once_and_loses_its_backlash(table):
    ana = table.caster("Armor", edges=["Wizard"])
    cast = table.cast(ana, "Armor", [ana], [1, 2])
    reroll(table, cast, 0, RAISES)
    assert (table.points(ana), table[ana].shaken, table[ana].toughness) == (9, False, 9)


def test_steady_hands_and_nerves_of_steel_count_on_a_casting_and_a_push(table):
    ana = table.caster("Armor", edges=["Steady Hands", "Nerves of Steel"], wounds=2)
    _, bo = begin(table, ana, table.npc())
    table.do(Run(who=ana), [3])
    cast, pushed = table.cast(ana, "Armor", [ana], [3, 2]), table.do(Push(who=ana, target=bo), [3, 2, 1])
    assert [table.rolls(each)[0].request.bonus for each in (cast, pushed)] == [-2, -2]


def test_a_caster_on_hold_still_pays_his_upkeep(table):
    ana, bo = begin(table, table.caster("Armor"), table.npc())
    table.cast(ana, "Armor", [ana], WORKS, keep=True)
    table.do(Hold(who=ana))
    for _ in range(3):
        table.next({bo: "KS"})
    assert (table.fight.round, table.points(ana), table.effects(ana)) == (4, 7, ["Armor", "On Hold"])


@pytest.mark.parametrize("leaves", [True, False])
def test_a_hold_ends_as_the_grappler_goes_and_a_power_runs_on(table, leaves):
    bo, ana = begin(table, table.npc(**SKILLED), table.caster("Armor"))
    table.cast(ana, "Armor", [ana], WORKS)
    table.do(Grapple(who=bo, target=ana), [3])
    table.do(Leave(fight=table.fight_id, who=bo) if leaves else EndFight(fight=table.fight_id))
    assert (table.effects(ana), table.effects(bo)) == (["Armor"], [])


def test_claws_that_are_typed_on_a_sheet_are_a_weapon_while_the_text_is_there(table):
    bo = table.npc()

    def weapons(*abilities):
        table.do(EditCharacter(who=bo, values={"special_abilities": list(abilities)}))
        return [(item.name, item.gear.damage, item.place) for item in table[bo].items.values()]

    assert weapons("Claws: Str+d6") == [("Claws", "Str+d6", "hand")]
    assert weapons("Claws: Str+d8", "Hardy") == [("Claws", "Str+d8", "hand")]
    assert weapons("Hardy") == []
    assert table.folded() == table.snapshot()


def test_extras_made_on_the_spot_have_the_claws_that_are_typed(table):
    table.prepare(table.hero())
    rats = table.extras(2, special_abilities=["Bite: Str+d4"])
    assert [table[id].weapon.name for id in rats] == ["Bite", "Bite"]
