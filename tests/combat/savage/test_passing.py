"""Shaken, and whatever lasts until someone's turn, once there are no more turns."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.rolls import DealDamage
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.gametime import WEEK
from campaigns.features.clock.rules import MoveClock
from campaigns.features.downtime.rules import PassDowntime
from combat.rules.lifecycle import EndFight
from combat.rules.roster import Leave
from combat.savage.deluxe.rules.tricks import Trick
from combat.savage.rules.attack import Attack
from combat.savage.rules.situation import Situation

MIGRATION = "campaigns.migrations.0004_time_passing_conditions"


def graze(table, id):
    """Just enough to Shake someone with a d6 in Vigor."""
    table.do(DealDamage(targets=[id], damage="5"))


def trick(table, who, target):
    """Won with a raise, between Extras."""
    table.do(Trick(who=who, target=target, attribute="Agility", description="Look out!"), [5, 1])


@pytest.mark.parametrize("how", ["it ends", "he leaves"])
def test_shaken_ends_with_the_fight_so_a_later_graze_does_not_wound(table, how):
    ana, bo = table.hero(), table.npc()
    table.begin({bo: "AS", ana: "2C"})
    graze(table, ana)
    table.do(EndFight(fight=table.fight_id) if how == "it ends" else Leave(fight=table.fight_id, who=ana))
    assert not table[ana].shaken
    assert "savage.shaken_passed" in table.kinds()
    graze(table, ana)
    assert (table[ana].shaken, table[ana].wounds, table.prompt) == (True, 0, None)


@pytest.mark.parametrize("cause", ["damage", "a correction"])
def test_outside_a_fight_shaken_ends_once_the_clock_has_moved_a_round(table, cause):
    ana = table.hero()
    table.do(MoveClock(seconds=100))
    if cause == "damage":
        graze(table, ana)
    else:
        table.do(EditCharacter(who=ana, values={"shaken": True}))
    table.do(MoveClock(seconds=5))
    assert table[ana].shaken
    table.do(MoveClock(seconds=1))
    assert not table[ana].shaken


def test_outside_a_fight_a_trick_and_a_wild_attack_last_a_round(table):
    bo, cy = table.npc(), table.npc("Cy")
    trick(table, bo, cy)
    table.do(
        Attack(who=bo, target=table.hero(parry_adjustment=9), situation=Situation(wild_attack=True)), [1]
    )
    table.do(MoveClock(seconds=5))
    assert (table.effects(bo), table.effects(cy), table[cy].shaken) == (["Wild Attack"], ["Tricked"], True)
    table.do(MoveClock(seconds=1))
    assert (table.effects(bo), table.effects(cy), table[cy].shaken) == ([], [], False)


def test_in_nomad_too_a_condition_until_his_turn_lasts_a_round_outside_a_fight(nomad):
    vega = nomad.add("Vega")
    for ends in ("turn", "fight"):
        nomad.do(AddEffect(targets=[vega], name=ends, ends=ends))
    nomad.do(PassDowntime(seconds=WEEK))
    assert [effect.name for effect in nomad[vega].effects.values()] == ["fight"]


def test_what_he_brings_into_a_fight_waits_for_his_turn_however_the_clock_moves(table):
    bo, cy = table.npc(), table.npc("Cy")
    trick(table, bo, cy)
    table.prepare(bo, cy)
    table.start({bo: "AS"}, surprised=[cy])
    table.next({bo: "AH", cy: "2C"})
    assert (table.state.now, table.effects(cy), table[cy].shaken) == (6, ["Tricked"], True)
    table.next(dice=[1])
    assert (table.effects(cy), table[cy].shaken) == ([], True)


def test_a_bystander_recovers_as_the_rounds_of_a_fight_go_by(table):
    ana, bo = table.hero(), table.npc()
    table.begin({bo: "AS"})
    graze(table, ana)
    table.next({bo: "AH"})
    assert not table[ana].shaken


def test_those_stored_as_shaken_or_tricked_with_no_time_come_right_when_the_clock_next_moves(table):
    ana, bo = table.hero(), table.npc()
    graze(table, ana)
    table.do(AddEffect(targets=[bo], name="Tricked", ends="turn"))
    for row in table.campaign.records.filter(number__in=[ana, bo]):
        del row.data["shaken_at"]
        for effect in row.data["effects"].values():
            effect["ends_at"] = None
        row.timed = False
        row.save()
    import_module(MIGRATION).mark_as_timed(apps, SimpleNamespace(connection=connection))
    table.do(MoveClock(seconds=1))
    assert (table[ana].shaken, table.effects(bo)) == (False, [])
