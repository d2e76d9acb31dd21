import pytest

from campaigns.characters.rules.inventory import AddItem, EditItem, MoveItem
from campaigns.characters.rules.sheets import ArchiveCharacter, EditCharacter
from campaigns.engine.clock import upcoming
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.gametime import HOUR
from campaigns.engine.gear import Gear
from campaigns.features.settings.rules import ChangeSettings, EditHouseTable
from campaigns.store import services
from campaigns.store.real_dice import wanted
from combat.rules.fights import Opening
from combat.rules.lifecycle import EndFight, PrepareFight, StartFight
from combat.rules.roster import ArrangeFighter, Join
from combat.rules.turns import NextTurn
from hazards.core.rules.scenes import EndScene, JoinScene, OpenScene, Scene
from hazards.radiation.rules.fields import (
    ClearField,
    DropSource,
    EnterField,
    GiveDose,
    HandSource,
    LeaveField,
)
from hazards.radiation.rules.points import shielding
from hazards.radiation.rules.remedies import HealByMagic, TakePill, UseRadCake
from hazards.radiation.rules.state import Field, inside
from tests.hazards.helpers import events, exposure, field, irradiate, logged_in, move, points


def item(table, who, name):
    return next(item for item in table[who].items.values() if item.name == name)


def test_five_people_enter_a_field_in_one_step_and_are_all_asked_to_roll_at_once(savage):
    five = [savage.add(f"Miner {n}") for n in range(5)]
    leak = field(savage)
    outcome = services.perform(savage.referee, EnterField(field=leak.id, targets=five[::-1]))
    assert [request.who for request in wanted(outcome.draft)] == five
    savage.finish(outcome, [1, 4, 6, 2, 3, 5])
    assert [points(savage, id) for id in five] == [4, 3, 2, 4, 3]
    savage.undo()
    assert inside(savage.state, leak) == []


def test_joining_or_reordering_a_fight_gives_no_second_dose(nomad):
    vega, rook, late = (nomad.add(name) for name in ("Vega", "Rook", "Latecomer"))
    fight = nomad.do(PrepareFight(name="Hold")).added[0].id
    nomad.do(Join(fight=fight, characters=[vega, rook]))
    nomad.do(StartFight(fight=fight, opening=Opening(order=[vega, rook])))
    leak = field(nomad, 4, [vega], [1, 1])
    nomad.do(Join(fight=fight, characters=[late]))
    nomad.do(ArrangeFighter(fight=fight, who=vega, position=2))
    nomad.do(ArrangeFighter(fight=fight, who=vega, position=1))
    nomad.do(NextTurn())
    nomad.do(NextTurn())
    assert points(nomad, vega) == 4
    nomad.do(NextTurn(), [1, 1])
    assert points(nomad, vega) == 8
    assert logged_in(nomad, fight).count("hazard.dosed") == 2
    assert logged_in(nomad, leak.scene).count("hazard.dosed") == 2


def test_each_field_doses_separately_and_the_oldest_first(savage):
    ana = savage.add("Ana")
    old, new = field(savage, 1), field(savage, 8)
    savage.do(EnterField(field=new.id, targets=[ana]), [1])
    savage.do(EnterField(field=old.id, targets=[ana]), [1])
    move(savage, "6 s", [6, 6, 1, 1])
    assert points(savage, ana) == 17


def test_the_carrier_of_a_source_is_inside_until_he_drops_it(savage):
    ana, bo = savage.add("Ana"), savage.add("Bo")
    leak = field(savage)
    savage.do(HandSource(field=leak.id, who=ana), [1])
    with pytest.raises(Refused, match="carries the source"):
        savage.do(LeaveField(field=leak.id, targets=[ana]))
    savage.do(HandSource(field=leak.id, who=bo), [1])
    savage.do(DropSource(field=leak.id))
    move(savage, "6 s", [1])
    assert (points(savage, ana), points(savage, bo)) == (8, 4)


@pytest.mark.parametrize(
    ("mechanoid", "gear", "bonus"),
    [
        (False, ["Space suit", "Shielded space suit"], 2),
        (False, ["Heavy Radiation Screen"], 0),
        (True, ["Shielded space suit"], 2),
        (True, ["Radiation Screen", "Heavy Radiation Screen"], 4),
    ],
)
def test_only_the_best_thing_worn_that_is_made_for_him_shields_him(savage, mechanoid, gear, bonus):
    id = savage.add("Wearer", gear, mechanoid=mechanoid)
    assert sum(modifier.value for modifier in shielding(savage[id])) == bonus


def test_a_suit_that_is_carried_or_broken_shields_nobody(nomad):
    vega = nomad.add("Vega", ["Space suit", "Shielded space suit"])
    nomad.do(MoveItem(who=vega, item=item(nomad, vega, "Shielded space suit").id, place="carried"))
    nomad.do(EditItem(who=vega, item=item(nomad, vega, "Space suit").id, broken=True))
    assert shielding(nomad[vega]) == []


def test_a_detector_warns_of_a_field_but_not_of_its_strength(savage):
    ana, bo = savage.add("Ana"), savage.add("Bo", ["Radiation detector"])
    scene = savage.do(OpenScene(name="Wreck", members=[ana])).added[0].id
    leak = field(savage, scene=scene)
    assert savage.state.get(Field, leak.id).known == "nothing"
    savage.do(JoinScene(scene=scene, targets=[bo]))
    assert savage.kinds() == ["hazard.joined", "hazard.detected"]
    assert savage.state.get(Field, leak.id).known == "presence"


def test_a_later_check_and_all_that_follows_it_is_logged_in_the_scene_that_caused_it(nomad):
    vega = nomad.add("Vega")
    cause, other = (nomad.do(OpenScene(name=name)).added[0].id for name in ("Reactor", "Market"))
    nomad.do(GiveDose(targets=[vega], points=30, scene=cause), [1, 1])
    nomad.do(EndScene(scene=cause))
    move(nomad, "6 h", [6, 6, 1, 1, 6, 6])
    expected = ["sickness.sickened", "nomad.triage", "sickness.recovered", "mutation.resisted"]
    assert logged_in(nomad, cause)[-4:] == expected
    assert logged_in(nomad, other) == ["hazard.begun", "clock.moved"]


def test_a_scene_records_each_character_as_he_joins(savage):
    ana = savage.add("Ana")
    irradiate(savage, ana, 7)
    savage.do(OpenScene(name="Wreck", members=[ana]))
    recorded = [change["after"] for change in events(savage)[-1].changes if not change["field"]]
    assert [(record["name"], record.get("points")) for record in recorded] == [("Ana", None), ("", 7)]


@pytest.mark.parametrize("ending", [ClearField, EndScene])
def test_nobody_is_dosed_by_a_field_that_is_gone(savage, ending):
    ana = savage.add("Ana")
    leak = field(savage, 1, [ana], [4])
    savage.do(ClearField(field=leak.id) if ending is ClearField else EndScene(scene=leak.scene))
    assert upcoming(savage.state) == []
    assert not savage.campaign.records.filter(timed=True).exists()


def test_a_fights_npcs_leave_the_clock_for_good_when_their_field_is_gone(nomad):
    vega = nomad.add("Vega")
    fight = nomad.do(PrepareFight(name="Hold", party=True)).added[0].id
    guard = nomad.do(Join(fight=fight, values={"name": "Guard"})).added[0].id
    nomad.do(StartFight(fight=fight, opening=Opening(order=[vega, guard])))
    leak = field(nomad, 4, [vega, guard], [1, 1, 1, 1])
    nomad.do(EndFight(fight=fight))
    move(nomad, "6 s", [1, 1])
    nomad.do(ClearField(field=leak.id))
    assert [row.data["character"] for row in nomad.campaign.records.filter(timed=True)] == [vega]


def test_a_scene_that_ends_before_it_begins_is_never_shown_to_players(savage):
    scene = savage.do(OpenScene(name="Ambush", prepared=True)).added[0].id
    savage.do(EndScene(scene=scene))
    assert not savage.state.get(Scene, scene).public


def test_the_archived_are_off_the_clock_and_do_not_make_up_what_they_missed(savage):
    ana = savage.add("Ana")
    irradiate(savage, ana, 5)
    savage.do(ArchiveCharacter(who=ana))
    assert upcoming(savage.state) == []
    move(savage, "20 h")
    savage.do(ArchiveCharacter(who=ana, archived=False))
    assert [due.at for due in upcoming(savage.state)] == [24 * HOUR]


def test_the_usual_penalty_can_be_chosen_for_incapacitation_by_sickness(savage):
    ana = savage.add("Ana", wild_card=True, wounds=3, fatigue=2, vigor="d8")
    savage.do(ChangeSettings(values={"sickness_incapacitation": "usual"}))
    irradiate(savage, ana, 10)
    move(savage, "6 h", [6, 1])
    assert savage[ana].state == "dead"


def test_a_player_takes_his_own_pill_from_his_inventory_and_it_is_used_up(savage):
    ana = savage.add("Ana", ["Good purge pill", "Good purge pill", "RadCake"])
    player = savage.player(ana)
    irradiate(savage, ana, 9)
    savage.do(TakePill(who=ana, item=item(savage, ana, "Good purge pill").id), [1, 6, 2], by=player)
    savage.do(UseRadCake(who=ana, item=item(savage, ana, "RadCake").id), [4, 1], by=player)
    assert [(item.name, item.quantity) for item in savage[ana].items.values()] == [("Good purge pill", 1)]
    move(savage, "3 h")
    assert points(savage, ana) == 6


def test_a_player_cannot_take_a_remedy_that_is_not_his_to_take(savage):
    ana, bo = savage.add("Ana", ["RadCake", "Purge pill"]), savage.add("Bo", ["Purge pill"])
    player, pill = savage.player(ana), item(savage, ana, "Purge pill").id
    for command in (TakePill(who=ana), TakePill(who=bo, item=item(savage, bo, "Purge pill").id)):
        with pytest.raises(NotAllowed):
            savage.do(command, by=player)
    with pytest.raises(Refused, match="not that kind"):
        savage.do(UseRadCake(who=ana, item=pill), by=player)
    savage.do(MoveItem(who=ana, item=pill, place="confiscated"))
    with pytest.raises(Refused, match="confiscated"):
        savage.do(TakePill(who=ana, item=pill), by=player)
    savage.do(EditCharacter(who=ana, values={"state": "down"}))
    with pytest.raises(NotAllowed, match="down"):
        savage.do(UseRadCake(who=ana, item=item(savage, ana, "RadCake").id), by=player)


def test_magic_heals_what_is_named_and_only_greater_healing_removes_points(savage):
    ana = savage.add("Ana", wild_card=True, wounds=3, fatigue=2)
    irradiate(savage, ana, 25)
    savage.do(HealByMagic(who=ana, wounds=1, fatigue=1))
    assert (savage[ana].wounds, savage[ana].fatigue, points(savage, ana)) == (2, 1, 25)
    savage.do(HealByMagic(who=ana, wounds=2, greater=True))
    assert (savage[ana].wounds, savage[ana].fatigue, points(savage, ana)) == (0, 1, 5)
    with pytest.raises(Refused, match="Fatigue stands at 1"):
        savage.do(HealByMagic(who=ana, fatigue=2))
    savage.do(HealByMagic(who=ana, greater=True))
    assert exposure(savage, ana).next_check is None


def test_other_gear_can_shield_anyone(savage):
    unit = savage.add("Unit", mechanoid=True)
    savage.do(AddItem(who=unit, gear=Gear(name="Lead apron", radiation=3), place="worn"))
    savage.do(GiveDose(targets=[unit], points=5), [3])
    assert points(savage, unit) == 3


def rows(*spans):
    return [{"low": low, "high": high, "levels": n} for n, (low, high) in enumerate(spans)]


def test_an_edited_sickness_table_is_used_until_it_is_reset(savage):
    ana = savage.add("Ana")
    irradiate(savage, ana, 3)
    savage.do(EditHouseTable(table="radiation_sickness", rows=rows((0, 2), (3, None))))
    move(savage, "6 h", [1])
    savage.do(EditHouseTable(table="radiation_sickness", rows=None))
    move(savage, "6 h", [1])
    assert savage[ana].fatigue == 1


@pytest.mark.parametrize(
    ("table", "given", "complaint"),
    [
        ("radiation_sickness", rows((0, 9), (11, None)), "gap between rows 1 and 2"),
        ("radiation_sickness", rows((0, 9), (9, None)), "overlap"),
        ("radiation_sickness", rows((1, None)), "gap below 1"),
        ("radiation_sickness", [{"low": 0, "high": None, "levels": -1}], "levels"),
        ("field_strengths", [{"name": n, "die": "", "points": 2} for n in "AB"], "overlap"),
        ("field_strengths", [{"name": "A", "die": "", "points": 0}], "points"),
        ("field_strengths", [], "at least one row"),
    ],
)
def test_a_table_that_the_rules_could_not_use_is_refused(savage, table, given, complaint):
    with pytest.raises(Refused, match=complaint):
        savage.do(EditHouseTable(table=table, rows=given))
