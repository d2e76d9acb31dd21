import pytest

from campaigns.engine.errors import Refused
from campaigns.features.calls.rules import CallForRoll, CallWithConsequence
from campaigns.features.calls.selectors import latest_call
from campaigns.features.clock.rules import MoveClock
from campaigns.store import services
from tests.combat.savage.brawl import Brawl
from tests.forms import opened

FAILS, PASSES = [2, 2], [4, 2]


@pytest.fixture
def table(db):
    return Brawl()


def call(table, targets, dice, **consequence):
    return table.do(CallWithConsequence(targets=targets, trait="Agility", **consequence), dice)


def test_only_those_who_fail_suffer_the_consequence(table):
    ana, cy = table.hero(), table.hero("Cy")
    call(table, [ana, cy], FAILS + PASSES, conditions=["Fatigue", "Shaken", "Prone", "Soaked"])
    seen = [(table[id].fatigue, table[id].shaken, table.effects(id)) for id in (ana, cy)]
    assert seen == [(1, True, ["Prone", "Soaked"]), (0, False, [])]
    assert latest_call(table.referee).passed == 1


def test_being_shaken_by_the_same_failure_does_not_turn_its_damage_into_a_wound(table):
    ana = table.hero()
    call(table, [ana], FAILS, damage="5", conditions=["Shaken"])
    assert (table[ana].shaken, table[ana].wounds, table.prompt) == (True, 0, None)


def test_a_condition_can_last_a_time(table):
    ana = table.hero()
    call(table, [ana], FAILS, conditions=["Asleep"], seconds=60)
    table.do(MoveClock(seconds=59))
    assert table.effects(ana) == ["Asleep"]
    table.do(MoveClock(seconds=1))
    assert table.effects(ana) == []


def test_a_benny_takes_back_his_own_consequence_and_leaves_the_others_as_it_was(table):
    ana, cy = table.hero(), table.hero("Cy")
    player = table.player(ana)
    made = call(table, [ana, cy], [*FAILS, *FAILS, 5, 5, 2, 3], damage="2d6", conditions=["Prone"])
    assert (table.prompt.kind, table.prompt.who) == ("soak", ana)
    table.finish(services.reroll(player, made.entry.number, table.rolls(made)[0].request.name), PASSES)
    assert (table.prompt, table[ana].bennies, table[ana].shaken, table.effects(ana)) == (None, 2, False, [])
    assert (table[cy].shaken, table[cy].wounds, table.effects(cy)) == (True, 0, ["Prone"])


def test_a_call_with_a_consequence_waits_for_a_prompt_and_a_plain_one_does_not(table):
    ana = table.hero()
    call(table, [ana], FAILS, damage="9")
    with pytest.raises(Refused, match="waiting for Ana"):
        call(table, [ana], FAILS, damage="9")
    assert table.do(CallForRoll(targets=[ana], trait="Notice"), FAILS).entry


def test_in_nomad_a_failed_throw_can_hurt_and_tire(nomad):
    vega = nomad.add("Vega", ["Bulletproof vest"])
    fall = CallWithConsequence(
        targets=[vega], trait="Physical", damage="2d6", piercing=3, conditions=["Fatigue"]
    )
    nomad.do(fall, [3, 4, 6, 2])
    assert (nomad[vega].stamina, nomad[vega].fatigue) == (7, 1)


def test_amending_a_call_adds_a_consequence_and_takes_it_away_with_the_same_dice(table):
    ana = table.hero()
    table.do(CallForRoll(targets=[ana], trait="Vigor"), FAILS)
    for typed, effects in [({"named": "Dizzy"}, ["Dizzy"]), ({}, ["Dizzy"]), ({"named": ""}, [])]:
        entry = table.campaign.entries.filter(standing="done").latest("number")
        form = opened(table.client(), table.url("act", "call_for_roll"), amends=entry.number)
        assert form.send(**typed).status_code == 204
        assert table.effects(ana) == effects


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ({"damage": "lots"}, "damage"),
        ({"damage": "-3"}, "damage"),
        ({"cause": "A fall"}, "damage"),
        ({"seconds": "1 min"}, "seconds"),
        ({"conditions": "Gone"}, "conditions"),
    ],
)
def test_a_consequence_that_makes_no_sense_is_refused_beside_its_field(table, typed, error):
    table.hero()
    response = opened(table.client(), table.url("act", "call_for_roll")).send(**typed)
    assert list(response.context["form"].errors) == [error]
