import pytest

from campaigns.characters.rules.fatigue import RemoveLevel
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Missing, Refused, Stale, Unconfirmed
from campaigns.engine.gametime import DAY, MINUTE
from campaigns.games.savage.rules.healing import HealNaturally, mends_at
from campaigns.games.savage.swade.rules.healing import Stabilise, TreatWounds
from campaigns.store import services
from campaigns.store.campaigns import choose_dice
from combat.savage.swade.rules.supporting import Support
from tests.combat.savage.swade.harm.hurting import bleeding, felled, give, hero, hit, said, wait


@pytest.fixture
def doc(table):
    return hero(table, "Doc", skills={"Healing": "d10", "Repair": "d12"})


def wounded(table, wounds, name="Ana", **values):
    who = hero(table, name, **values)
    hit(table, who, wounds)
    return who


def unasked(table, command):
    return services.perform(table.referee, command, confirmed=False)


@pytest.mark.parametrize(("dice", "left"), [([3, 1], 2), ([4, 1], 1), ([8, 1], 0), ([1, 1], 3)])
def test_a_healing_roll_takes_no_heed_of_the_patients_wounds(table, doc, dice, left):
    ana = wounded(table, 2)
    table.do(TreatWounds(who=doc, target=ana), dice)
    assert table[ana].wounds == left


@pytest.mark.parametrize(("moves", "minutes"), [(True, 30), (False, 0)])
def test_it_takes_ten_minutes_a_wound(table, doc, moves, minutes):
    outcome = table.do(TreatWounds(who=doc, target=wounded(table, 3), moves_clock=moves), [4, 1])
    assert table.state.now == minutes * MINUTE
    assert "It takes 30 min" in said(table, outcome)


@pytest.mark.parametrize(("edges", "kit", "total"), [([], True, 4), ([], False, 3), (["Healer"], False, 5)])
def test_no_kit_costs_one_and_a_healer_has_two(table, edges, kit, total):
    medic = hero(table, "Doc", skills={"Healing": "d10"}, edges=edges)
    outcome = table.do(TreatWounds(who=medic, target=wounded(table, 1), kit=kit), [4, 1])
    assert table.rolls(outcome)[0].total == total


@pytest.mark.parametrize(("check", "wounds"), [(1, 2), (2, 1)])
def test_an_extra_botches_only_if_a_second_die_says_so(table, check, wounds):
    ana = wounded(table, 1)
    table.do(TreatWounds(who=table.npc(), target=ana), [1, check])
    assert table[ana].wounds == wounds


def test_a_botch_can_incapacitate_and_the_clock_then_waits_for_first_aid(table, doc):
    ana = wounded(table, 3)
    table.do(TreatWounds(who=doc, target=ana), [1, 1, 3, 2, 1, 1])
    assert (table[ana].state, table.state.now) == ("bleeding", 0)


def test_removing_a_wound_ends_incapacitation(table, doc):
    ana = felled(table, [6, 1, 2, 1, 1])
    table.do(TreatWounds(who=doc, target=ana), [4, 1])
    assert (table[ana].state, table[ana].wounds) == ("up", 2)


@pytest.mark.parametrize("dice", [[2, 1], [1, 1]])
def test_each_healer_has_one_try_even_if_it_added_a_wound(table, doc, dice):
    ana, other = wounded(table, 1), table.npc()
    table.do(TreatWounds(who=doc, target=ana), dice)
    with pytest.raises(Unconfirmed, match="Doc has already tried"):
        unasked(table, TreatWounds(who=doc, target=ana))
    assert unasked(table, TreatWounds(who=other, target=ana)).draft


def test_only_wounds_within_the_golden_hour_are_healed(table, doc):
    ana = wounded(table, 1)
    wait(table, "1 h")
    with pytest.raises(Unconfirmed, match="no wound under an hour old"):
        unasked(table, TreatWounds(who=doc, target=ana))
    hit(table, ana, 1)
    table.do(TreatWounds(who=doc, target=ana), [9, 1])
    assert table[ana].wounds == 1


def test_the_referee_is_asked_before_time_passes_for_the_dying(table, doc):
    cy = wounded(table, 1, "Cy")
    bleeding(table)
    with pytest.raises(Unconfirmed, match="Ana is dying, and may not last 10 min"):
        unasked(table, TreatWounds(who=doc, target=cy))


def test_a_construct_is_repaired_at_any_time_and_never_mends_by_itself(table, doc):
    bot = wounded(table, 2, "Bot", special_abilities=["Construct"])
    wait(table, "6 d")
    for _ in range(2):
        assert mends_at(table[bot]) is None
        with pytest.raises(Refused, match="has to be repaired"):
            table.do(HealNaturally(targets=[bot]))
        outcome = table.finish(unasked(table, TreatWounds(who=doc, target=bot)), [4, 1])
    assert (table.rolls(outcome)[0].request.purpose, table[bot].wounds) == ("Repair", 0)


def test_only_magic_heals_the_undead(table, doc):
    wight = wounded(table, 1, "Wight", special_abilities=["Undead"])
    for command in (TreatWounds(who=doc, target=wight), HealNaturally(targets=[wight])):
        with pytest.raises(Refused, match="Only magic heals Wight"):
            table.do(command)


@pytest.mark.parametrize(("face", "state"), [(3, "bleeding"), (4, "down"), (9, "down")])
def test_first_aid_stops_bleeding_out_and_heals_nothing(table, doc, face, state):
    ana = bleeding(table)
    with pytest.raises(Refused, match="needs first aid"):
        table.do(TreatWounds(who=doc, target=ana))
    table.do(Stabilise(who=doc, target=ana), [face, 1])
    assert (table[ana].state, table[ana].wounds, table[ana].treated_by) == (state, 3, [])


def test_a_player_gives_first_aid_as_an_action_on_his_turn(table, doc):
    ana = bleeding(table)
    player = table.player(doc, real_dice=False)
    table.begin({doc: "KS", ana: "2C"})
    assert "First aid" in table.page("fight", table.fight_id, viewer=player)
    assert table.send("stabilise", player, {"who": doc}, modifier=20).status_code == 204
    assert table.fight.fighters[doc].actions == 1
    assert "savage.treated" in table.kinds()


def test_a_player_cannot_find_a_hidden_npc_by_giving_first_aid(table, doc):
    bo, player = (
        bleeding(table, "Lurker", role="npc", hidden=True, standing={"soak": "never"}),
        table.player(doc),
    )
    assert not table.form("stabilise", player, who=doc).fields["target"].choices
    with pytest.raises(Missing):
        table.do(Stabilise(who=doc, target=bo), by=player)
    with pytest.raises(Stale, match="Doc is not dying"):
        table.do(Stabilise(who=doc, target=doc), by=player)


@pytest.mark.parametrize(("gear", "kit"), [([], False), (["Toolkit"], False), (["Medkit"], True)])
def test_the_healing_form_knows_who_carries_a_kit(table, gear, kit):
    medic, ana = table.hero("Doc", gear), wounded(table, 2)
    form = table.form("treat", who=medic)
    assert (form.initial["kit"], form.fields["target"].choices) == (kit, [(ana, "Ana (20 min)")])
    choose_dice(table.member, False)
    assert table.send("treat", given={"who": medic}).status_code == 204
    assert table.kinds()[0] == "savage.tended"


@pytest.mark.parametrize(("dice", "left"), [([5, 1], 2), ([6, 1, 1], 1), ([6, 4, 1], 0), ([1, 1], 3)])
def test_natural_healing_is_vigor_with_the_wound_penalty(table, dice, left):
    ana = wounded(table, 2)
    wait(table, "5 d")
    table.finish(unasked(table, HealNaturally(targets=[ana])), dice)
    assert table[ana].wounds == left


def test_an_ally_can_support_natural_healing(table, doc):
    ana = wounded(table, 2)
    wait(table, "5 d")
    table.do(Support(who=doc, target=ana, trait="Vigor", skill="Healing"), [8, 1])
    table.do(HealNaturally(targets=[ana]), [4, 1])
    assert (table[ana].wounds, table.effects(ana)) == (1, [])


def test_a_fast_healer_rolls_every_three_days_at_plus_two(table):
    ana = wounded(table, 2, edges=["Fast Healer"])
    with pytest.raises(Unconfirmed, match="not due yet for Ana"):
        unasked(table, HealNaturally(targets=[ana]))
    wait(table, "3 d")
    table.finish(unasked(table, HealNaturally(targets=[ana])), [4, 1])
    assert (table[ana].wounds, mends_at(table[ana])) == (1, 6 * DAY)


@pytest.fixture
def sinking(table):
    ana = wounded(table, 3)
    table.do(HealNaturally(targets=[ana]), [1, 1])
    assert (table[ana].state, table.effects(ana)) == ("down", ["Sinking"])
    return ana


@pytest.mark.parametrize(("dice", "state"), [([5, 1], "dead"), ([6, 1, 1], "down"), ([6, 5, 1], "up")])
def test_a_relapse_that_incapacitates_is_a_vigor_roll_every_twelve_hours(table, sinking, dice, state):
    wait(table, "12 h", [6, 1, 1])
    wait(table, "12 h", dice)
    assert table[sinking].state == state
    if state != "down":
        wait(table, "2 d")


def test_healing_a_wound_ends_those_rolls(table, doc, sinking):
    table.do(TreatWounds(who=doc, target=sinking), [4, 1])
    assert (table[sinking].state, table.effects(sinking)) == ("up", [])


def test_so_does_the_referees_getting_him_up(table, sinking):
    table.do(EditCharacter(who=sinking, values={"state": "up"}))
    wait(table, "1 d")
    assert (table[sinking].state, table.effects(sinking)) == ("up", [])


def tired(table, levels, dice=()):
    ana = hero(table)
    for level in range(1, levels + 1):
        give(table, ana, "Fatigue", dice if level == 3 else ())
    return ana


def hour_by_hour(table, who, hours):
    found = []
    for _ in range(hours):
        wait(table, "1 h")
        found.append(table[who].fatigue if table[who].up else "down")
    return found


def test_fatigue_goes_a_level_an_hour(table):
    assert hour_by_hour(table, tired(table, 2), 2) == [1, 0]


def test_a_third_level_incapacitates_for_2d6_hours_and_the_rest_wait(table):
    assert hour_by_hour(table, tired(table, 3, [1, 2]), 5) == ["down", "down", 2, 1, 0]


def test_treatment_lifts_the_third_level(table, doc):
    ana = tired(table, 3, [6, 6])
    table.do(TreatWounds(who=doc, target=ana), [4, 1])
    assert (table[ana].state, table[ana].fatigue, hour_by_hour(table, ana, 2)) == ("up", 2, [1, 0])


def test_when_a_level_is_removed_the_next_does_not_wait_for_it(table):
    ana = tired(table, 2)
    table.do(RemoveLevel(who=ana, place=0, cause="Exertion"))
    assert hour_by_hour(table, ana, 1) == [0]


def test_fatigue_that_is_typed_on_the_sheet_stays(table):
    assert hour_by_hour(table, hero(table, fatigue=1), 2) == [1, 1]
