"""Where a power meets a state, or another subject's rule."""

import pytest

from campaigns.engine.ticks import ticks_on
from campaigns.games.savage.swade.rules.contest_terms import TEST
from campaigns.visibility import redact
from combat.savage.swade.rules.grapples import Grapple
from combat.savage.swade.rules.tests import MakeTest
from tests.combat.savage.powers.circle import RAISES, WORKS
from tests.combat.savage.swade.states.words import cards, give


def card(table, who):
    return redact(table[who], table.referee.at(table.state))


def test_a_card_says_that_a_power_lasts_until_it_is_shaken_off(table):
    ana, bo = table.caster("Blind"), table.npc()
    table.begin(cards(ana, bo))
    table.cast(ana, "Blind", [bo], WORKS)
    assert [effect.ends for effect in card(table, bo).effects] == ["until shaken off"]


def test_with_no_power_points_a_card_shows_them_only_once_an_edge_has_spent_some(table):
    table.set(no_power_points=True)
    ana = table.caster("Protection", background="Gifted", edges=["Extra Effort"])
    assert "PP" not in [vital.label for vital in card(table, ana).vitals]
    table.cast(ana, "Protection", [ana], [4, 2], options=["Up to +1 if it helps, for 1 PP"])
    assert {vital.label: vital.value for vital in card(table, ana).vitals}["PP"] == 14


@pytest.mark.parametrize(
    ("abilities", "dice", "affected"), [([], [5], False), (["Fearless"], [], False), ([], [3, 2], True)]
)
def test_only_whoever_fails_the_fear_check_has_the_powers_modifiers(table, abilities, dice, affected):
    ana, bo = table.caster("Fear"), table.npc(special_abilities=abilities)
    table.cast(ana, "Fear", [bo], [*WORKS, *dice], options=["Fatigue", "Hinder"])
    assert (table[bo].fatigue, "Hinder" in table.effects(bo)) == (affected, affected)


@pytest.mark.parametrize(("in_melee", "sums"), [(False, {"Prone": -4}), (True, {})])
def test_lying_prone_is_no_shelter_from_a_bolt_in_melee(table, in_melee, sums):
    ana, bo = table.caster("Bolt"), table.npc()
    give(table, bo, "Prone")
    assert table.sums(table.cast(ana, "Bolt", [bo], [3, 2], in_melee=in_melee)) == sums


def test_a_raise_in_dispelling_distracts_the_powers_bearer_and_not_its_caster(table):
    ana, cy, di = table.caster("Dispel"), table.caster("Protection", name="Cy"), table.hero("Di")
    table.cast(cy, "Protection", [di], WORKS)
    table.cast(ana, "Dispel", [cy], [*RAISES, 3, 2])
    assert (table.effects(cy), table.effects(di)) == ([], ["Distracted"])


@pytest.mark.parametrize(("dice", "less"), [(WORKS, -4), (RAISES, -6)])
def test_the_invisible_are_as_hard_to_grapple_as_to_hit(table, dice, less):
    ana, bo = table.caster("Invisibility", advances=4), table.npc(skills={"Athletics": "d6"})
    table.cast(ana, "Invisibility", [ana], dice)
    table.begin(cards(bo, ana))
    assert table.sums(table.do(Grapple(who=bo, target=ana), [5, 3, 2])) == {"Invisibility": less}


def test_the_referee_ticks_whether_a_test_needs_sight_of_the_invisible(table):
    ana, bo = table.caster("Invisibility", advances=4), table.npc(skills={"Taunt": "d6"})
    table.cast(ana, "Invisibility", [ana], WORKS)
    table.begin(cards(bo, ana))
    (tick,) = ticks_on(table.state, table[ana], [TEST], (), "against")
    assert "needing sight" in table.client().get(table.url("act", "test"), {"who": bo}).text
    outcome = table.do(MakeTest(who=bo, target=ana, skill="Taunt", ticks=[tick.id]), [5, 3, 2])
    assert table.sums(outcome) == {"Invisibility": -4}


@pytest.mark.parametrize(("vigor", "stunned"), [([5, 2], False), ([3, 2], True)])
def test_a_caster_under_his_own_template_resists_as_anyone_does(table, vigor, stunned):
    ana = table.caster("Stun")
    table.cast(ana, "Stun", [ana], [*WORKS, *vigor], options=["Medium area"])
    assert ("Stunned" in table.effects(ana)) == stunned


def test_an_immunity_to_being_stunned_stops_the_power(table):
    ana, bo = table.caster("Stun"), table.npc(special_abilities=["Immunity (stun)"])
    table.cast(ana, "Stun", [bo], [*WORKS, 2])
    assert table.effects(bo) == []


def test_someone_relieved_of_stunned_outside_a_fight_gets_up(table):
    ana, cy = table.caster("Relief"), table.hero("Cy")
    give(table, cy, "Stunned")
    table.cast(ana, "Relief", [cy], WORKS, options=["Stunned too"])
    table.wait(6)
    assert table.effects(cy) == []


@pytest.fixture
def aiming(table):
    """Ana has spent a turn aiming at Bo, and her next has begun."""
    ana, bo, di = table.caster("Bolt", "Protection"), table.npc(), table.npc("Di")
    table.begin(cards(di, bo, ana))
    table.next()
    table.next()
    table.send("take_aim", table.player(ana), {"who": ana}, target=bo)
    table.next(cards(ana, di, bo))
    return ana, bo, di


@pytest.mark.parametrize(
    ("cover", "dice", "sums", "told"),
    [
        ("", [2, 1, 1, 1], {"Aim": 2}, "a hit"),
        ("light", [2, 1], {"Cover": -2, "Aim": 2}, "a miss"),
        ("medium", [4, 1, 1, 1], {"Cover": -4, "Aim": 4}, "a hit"),
        ("medium", [3, 1], {"Cover": -4, "Aim": 4}, "failure"),
    ],
)
def test_aim_adds_two_to_a_bolt_or_cancels_its_cover_for_the_hit_alone(
    table, aiming, cover, dice, sums, told
):
    ana, bo, _ = aiming
    outcome = table.cast(ana, "Bolt", [bo], dice, cover=cover)
    assert table.sums(outcome) == sums
    assert table.told(outcome)[0].startswith(f"Ana casts Bolt on Bo: {told}.")
    assert "Aiming" not in table.effects(ana)


def test_aim_is_nothing_to_a_bolt_at_another_or_after_another_action(table, aiming):
    ana, bo, di = aiming
    assert table.sums(table.cast(ana, "Bolt", [di], [3, 2])) == {}
    table.undo()
    table.cast(ana, "Protection", [ana], WORKS, extra_actions=1)
    assert table.sums(table.cast(ana, "Bolt", [bo], [3, 2], extra_actions=1)) == {"Extra actions": -2}


def test_the_casting_form_starts_on_whom_he_aimed_at_and_its_odds_have_the_aim(table, aiming):
    ana, bo, _ = aiming
    form = table.form("cast", who=ana, power="Bolt")
    assert form.initial["targets"] == bo
    assert "Hit 97.9%" in form.preview()[-1]
