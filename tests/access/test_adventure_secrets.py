"""What a player reads in the Adventure Edition of someone whom he cannot see, and of an NPC's figures."""

from dataclasses import replace

import pytest

from campaigns.equipment.selectors import catalogue
from combat.rules.fights import Opening
from combat.savage.rules.situation import Situation
from combat.savage.swade.rules.aiming import TakeAim
from combat.savage.swade.rules.ambushes import Ambush
from combat.savage.swade.rules.disarms import Disarm
from combat.savage.swade.rules.grapples import Grapple
from combat.savage.swade.rules.objects import Smash
from combat.savage.swade.rules.suppression import Suppress
from combat.savage.swade.rules.tests import MakeTest
from tests.access.world import SECRET
from tests.combat.savage.brawl import Brawl
from tests.combat.savage.swade.states.words import give


@pytest.fixture
def table(db):
    return Brawl(game="swade")


def lurk(table, item, own="Knife"):
    (gear,) = catalogue(table.campaign, [item]).values()
    ana = table.hero("Ana", [own], skills={"Fighting": "d10", "Shooting": "d10"})
    gear = [replace(gear, name=f"{SECRET} {item}")]
    lurker = table.npc(SECRET, gear, hidden=True, skills={"Shooting": "d10"})
    table.begin({lurker: "AS", ana: "2S"})
    return ana, lurker


def facing(table, gear=(), **sheet):
    ana = table.hero("Ana", gear, skills={"Athletics": "d8", "Shooting": "d10"})
    bo = table.npc("Bo", **sheet)
    table.begin({ana: "AS", bo: "2S"})
    return ana, bo


def read_by(table, ana, outcome):
    return [f"{line.text} {line.detail}".strip() for line in table.lines(outcome, table.player(ana))]


def test_a_disarm_does_not_name_a_hidden_foes_weapon(table):
    ana, lurker = lurk(table, "Sword")
    read = read_by(table, ana, table.do(Disarm(who=ana, target=lurker), [9, 1, 1, 1, 5]))
    assert "The blow lands on Someone's weapon." in read
    assert SECRET not in " ".join(read)


def test_whoever_a_hidden_gunner_pins_down_reads_what_befell_him(table):
    ana, lurker = lurk(table, "SMG")
    assert "Ana ducks." in read_by(table, ana, table.do(Suppress(who=lurker, targets=[ana]), [7]))


def test_suppressive_fire_says_nothing_of_someone_hidden_who_is_under_it(table):
    ana, lurker = lurk(table, "Sword", own="SMG")
    read = read_by(table, ana, table.do(Suppress(who=ana, targets=[lurker]), [7, 1]))
    assert not any("ducks" in line for line in read)


def test_suppressive_fire_keeps_an_npcs_sum_for_the_referee(table):
    ana, bo = facing(table, ["SMG"])
    outcome = table.do(
        Suppress(who=ana, targets=[bo], covered=[bo], situation=Situation(cover="light")), [9, 1]
    )
    assert "Bo ducks." in read_by(table, ana, outcome)
    assert "5 after cover." in [line.detail for line in table.lines(outcome, table.referee)]


@pytest.mark.parametrize("description", ["", "A whisper"])
def test_a_hidden_foes_test_reads_as_a_sentence(table, description):
    ana, lurker = lurk(table, "Sword")
    outcome = table.do(MakeTest(who=lurker, target=ana, skill="Shooting", description=description), [2, 3, 1])
    assert read_by(table, ana, outcome)[0] == "Someone Tests Ana with Shooting."


def test_a_grapples_preview_and_its_line_keep_an_npcs_scale(table):
    ana, bo = facing(table, special_abilities=["Size -3"])
    player = table.player(ana)
    assert "−4 Scale" in " ".join(table.form("grapple", who=ana, target=bo).preview())
    (preview,) = table.form("grapple", player, who=ana, target=bo).preview()
    assert preview.startswith("Athletics")
    assert "−4" not in preview
    (line,) = table.lines(table.do(Grapple(who=ana, target=bo), [2, 1, 3]), player)
    assert [each.label for each in line.rolls[0].modifiers] == ["Ability"]


def test_neither_an_ambush_nor_an_aim_names_someone_hidden(table):
    ana = table.hero("Ana", ["SMG"])
    lurker = table.npc(SECRET, ["SMG"], hidden=True)
    table.prepare(ana, lurker)
    table.do(Ambush(fight=table.fight_id, ambushers=[lurker], opening=Opening(draws={ana: "2S"})), [1, 5])
    table.do(TakeAim(who=lurker, target=ana))
    table.do(TakeAim(who=ana, target=lurker))
    player = table.player(ana)
    pages = [table.page(*route, viewer=player) for route in (["table"], ["log"], ["tv"], ["sheet", ana])]
    assert "Someone takes aim at Ana." in pages[1]
    assert not any(SECRET in page for page in pages)


def test_whoever_a_hidden_friend_cuts_loose_reads_a_sentence(table):
    ana, lurker = lurk(table, "Sword")
    give(table, ana, "Bound")
    outcome = table.do(Smash(who=lurker, what="rope", hardness=4, frees=ana), [3, 3])
    assert read_by(table, ana, outcome)[0] == "Someone breaks something."
