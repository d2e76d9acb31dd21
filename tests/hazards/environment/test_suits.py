import pytest

from campaigns.characters.rules.inventory import AddItem, DropItem
from campaigns.characters.rules.rolls import DealDamage
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Missing, NotAllowed, Refused
from campaigns.engine.gametime import HOUR
from campaigns.engine.gear import Gear
from campaigns.equipment.files.exports import write_csv
from campaigns.equipment.files.tables import read_table
from campaigns.equipment.starter import starter_rows
from campaigns.games.savage.statblocks.reader import read_statblocks
from campaigns.games.savage.statblocks.writer import write_statblock
from combat.rules.fights import Opening
from combat.rules.lifecycle import PrepareFight, StartFight
from hazards.environment.rules.exposure import Relieve
from hazards.environment.rules.protection import air_left
from hazards.environment.rules.refills import RefillAir, ShareAir, spare_air
from hazards.environment.rules.suits import PatchSuit, SetHoled, holed_suit
from tests.hazards.environment.helpers import expose, exposed_to, move, page
from tests.hazards.helpers import lines

KIT = ["Space suit", "Suit patch kit", "Air tank"]


def test_the_wearer_and_the_referee_are_warned_three_times_and_nobody_else_is(nomad):
    ana, bo = nomad.add("Ana", KIT), nomad.add("Bo")
    wearer, other = nomad.player(ana), nomad.player(bo)
    expose(nomad, "Vacuum", ana)
    outcome = move(nomad, "8 h")
    assert outcome.warnings == [
        "At Day 1, 07:00, Ana has 1 h of air left.",
        "At Day 1, 07:50, Ana has 10 min of air left.",
        "At Day 1, 08:00, Ana has no air left.",
    ]
    told = ["Ana has 1 h of air left.", "Ana has 10 min of air left.", "Ana's air is gone."]
    assert [line.text for line in lines(nomad, wearer) if line.text in told] == told
    assert [line.text for line in lines(nomad, other) if line.text in told] == []


def test_the_gauge_is_on_the_players_sheet_and_table(nomad):
    ana = nomad.add("Ana", KIT)
    player = nomad.player(ana)
    expose(nomad, "Vacuum", ana)
    move(nomad, "7 h 20 min")
    for shown in (page(nomad, "sheet", ana, by=player), page(nomad, "table", by=player)):
        assert 'Air <b>40 min</b> <span class="tag bad">low</span>' in shown
        assert 'max="28800"' in shown
        assert 'value="2400"' in shown
    assert nomad.post("top_up_air", by=player, who=ana).status_code == 204
    assert (air_left(nomad[ana]), spare_air(nomad[ana])) == (2400 + 6 * HOUR, [])


def test_only_one_of_a_stack_is_used(nomad):
    ana = nomad.add("Ana")
    nomad.do(AddItem(who=ana, gear=Gear(name="Suit", sealed=True), quantity=3, place="worn"))
    nomad.do(AddItem(who=ana, gear=Gear(name="Tank", special="spare_air", air=2), quantity=3))
    expose(nomad, "Vacuum", ana)
    move(nomad, "3 h")
    nomad.do(RefillAir(targets=[ana], who=ana))
    held = sorted((item.name, item.quantity, item.air_left // HOUR) for item in nomad[ana].items.values())
    assert held == [("Suit", 1, 8), ("Suit", 2, 8), ("Tank", 1, 0), ("Tank", 1, 1), ("Tank", 1, 2)]


def test_a_breather_mask_is_an_air_supply_and_no_suit(savage):
    ana = savage.add("Ana", ["Breather mask"])
    expose(savage, "Toxic air or smoke", ana)
    move(savage, "1 h")
    expose(savage, "Vacuum", ana, dice=[1])
    assert (air_left(savage[ana]), savage[ana].fatigue, savage[ana].wounds) == (HOUR, 0, 1)


def test_a_fresh_suit_ends_the_want_of_air_at_once(nomad):
    ana = nomad.add("Ana", ["Space suit"])
    expose(nomad, "Vacuum", ana)
    move(nomad, "8 h")
    nomad.do(DropItem(who=ana, item=min(nomad[ana].items)))
    assert exposed_to(nomad, ana) == ["Vacuum", "No air"]
    nomad.do(AddItem(who=ana, gear=Gear(name="Suit", sealed=True), place="worn"))
    assert exposed_to(nomad, ana) == ["Vacuum"]


def test_someone_who_comes_to_need_air_has_none_in_an_empty_suit(nomad):
    ana = nomad.add("Ana", ["Space suit"])
    expose(nomad, "Thin air", ana, severity=20)
    move(nomad, "8 h", [3, 3])
    nomad.do(EditCharacter(who=ana, values={"mechanoid": True}))
    expose(nomad, "Vacuum", ana)
    assert exposed_to(nomad, ana) == ["Vacuum", "Thin air"]
    nomad.do(EditCharacter(who=ana, values={"mechanoid": False}))
    move(nomad, "48 s")
    assert (exposed_to(nomad, ana), nomad[ana].fatigue) == (["Vacuum", "No air", "Thin air"], 1)


def test_the_want_of_air_ends_with_the_vacuum_even_for_the_dead(nomad):
    ana = nomad.add("Ana", ["Space suit"])
    expose(nomad, "Vacuum", ana)
    move(nomad, "9 h")
    move(nomad, "1 h")
    assert nomad[ana].state == "dead"
    nomad.do(Relieve(targets=[ana]))
    assert exposed_to(nomad, ana) == []


def test_damage_that_is_no_attack_holes_nothing(nomad):
    ana = nomad.add("Ana", KIT)
    nomad.do(DealDamage(targets=[ana], damage="8"))
    assert (nomad[ana].stamina, holed_suit(nomad[ana])) == (12, None)


def test_a_patch_takes_the_fighters_action(nomad):
    ana, bo = nomad.add("Ana", KIT), nomad.add("Bo", KIT)
    player = nomad.player(ana)
    fight = nomad.do(PrepareFight(name="Brawl", party=True)).added[0].id
    nomad.do(StartFight(fight=fight, opening=Opening(order=[ana, bo])))
    for who in (ana, bo):
        nomad.do(SetHoled(who=who, holed=True))
    assert nomad.do(PatchSuit(who=ana, target=ana), by=player).warnings == []
    assert nomad.do(PatchSuit(who=ana, target=bo), by=player).warnings == ["Ana had already acted this turn."]
    assert [item.name for id in (ana, bo) for item in nomad[id].items.values()] == [
        "Space suit",
        "Air tank",
    ] * 2


def test_the_fallen_patch_nothing(nomad):
    ana = nomad.add("Ana", KIT, state="down")
    nomad.do(SetHoled(who=ana, holed=True))
    with pytest.raises(Refused, match="cannot act"):
        nomad.do(PatchSuit(who=ana, target=ana))


def test_a_player_gives_his_own_air_and_takes_nobodys(nomad):
    ana, bo = nomad.add("Ana", KIT), nomad.add("Bo", KIT)
    lurker = nomad.add("Lurker", KIT, role="npc", hidden=True)
    nomad.do(SetHoled(who=lurker, holed=True))
    short, rich = nomad.player(ana), nomad.player(bo)
    expose(nomad, "Vacuum", ana)
    move(nomad, "4 h")
    for command in (
        ShareAir(who=ana, targets=[bo]),
        ShareAir(who=ana, targets=[lurker]),
        RefillAir(targets=[ana]),
        RefillAir(targets=[ana], who=bo),
        SetHoled(who=ana, holed=False),
    ):
        with pytest.raises(NotAllowed):
            nomad.do(command, by=short)
    with pytest.raises(Missing):
        nomad.do(PatchSuit(who=ana, target=lurker), by=short)
    assert nomad.post("share_air", by=rich, who=bo, targets=[ana]).status_code == 204
    assert air_left(nomad[ana]) == air_left(nomad[bo]) == 6 * HOUR


@pytest.mark.parametrize("game", ["nomad", "savage"])
def test_the_starter_rows_come_back_from_a_file(game):
    rows = starter_rows(game)
    table = read_table(write_csv([(game, row) for row in rows], [game]), game)
    assert tuple(row.over() for row in table.rows) == rows
    assert {
        row.name: row.full_air // HOUR for row in rows if row.full_air and row.name != "Boarding armor"
    } == {
        "Space suit": 8,
        "Shielded space suit": 8,
        "Breather mask": 2,
        "Air tank": 6,
    }


@pytest.mark.parametrize(
    ("text", "sealed", "seconds"),
    [
        ("name,kind,sealed,air\nHardsuit,armor,yes,12", True, 12 * HOUR),
        ("name,kind,Airtight,Life support\nHardsuit,armor,Y,90 min", True, 90 * 60),
        ("name,kind,Air (minutes)\nMask,gear,90", False, 90 * 60),
        ("name,kind,Air (min.)\nMask,gear,2 h", False, 2 * HOUR),
        ("name,kind,Life support (days)\nHabitat,gear,3", False, 72 * HOUR),
        ("name,kind,air\nMask,gear,30 mins.", False, 30 * 60),
        ("name,kind,air\nMask,gear,0 hours", False, 0),
        ("name,kind,sealed\nHardsuit,armor,1.0", True, 8 * HOUR),
        ("name,kind,sealed\nHardsuit,armor,Yes.", True, 8 * HOUR),
        ("name,kind,Air (hours)\nMask,gear,0.5", False, 30 * 60),
        ("name,kind,special\nOld row,armor,suit", True, 8 * HOUR),
        ("name,kind\nVacc suit,armor", True, 8 * HOUR),
        ("name,kind,special,sealed\nRad suit,armor,suit,no", False, 0),
        ("name,kind,special,sealed\nRad suit,armor,suit,", False, 0),
        ("name,kind\nBusiness suit,armor", False, 0),
    ],
)
def test_a_file_says_what_is_sealed_and_what_air_it_holds(text, sealed, seconds):
    (gear,) = [row.over() for row in read_table(text.encode(), "savage").rows]
    assert (gear.sealed, gear.full_air) == (sealed, seconds)


@pytest.mark.parametrize(("column", "cell"), [("air", "-1"), ("air", "20000")])
def test_a_bad_cell_is_refused_by_its_column(column, cell):
    table = read_table(f"name,kind,{column}\nSuit,armor,{cell}".encode(), "nomad")
    assert [fault.column for fault in table.faults] == [column]


def test_a_stat_block_keeps_a_suits_seal_and_air():
    (block,) = read_statblocks(
        "Diver\nAttributes: Vigor d6\nGear: Hardshell (Armor +2, sealed suit, 12 hours of air)"
    )
    assert (block.gear[0].gear.sealed, block.gear[0].gear.air) == (True, 12)
    assert read_statblocks(write_statblock(block))[0].gear == block.gear


def test_what_is_sealed_counts_against_a_blast_and_full_armor_holds_no_air():
    assert Gear(name="Suit", sealed=True, covers="torso").enclosing
    plate = Gear(name="Plate", kind="armor", covers="head, torso, arms, legs")
    assert (plate.enclosing, plate.sealed, plate.full_air) == (True, False, 0)
