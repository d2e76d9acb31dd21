import pytest

from campaigns.characters.rules.effects import EndEffect
from campaigns.engine.errors import Refused
from campaigns.engine.ticks import ticks_on
from campaigns.features.calls.selectors import latest_call
from campaigns.features.clock.rules import MoveClock
from campaigns.games.savage.deluxe.rules.healing import Treat
from campaigns.games.savage.rules.fear import FearCheck, fear_roll
from campaigns.games.savage.rules.healing import HealNaturally
from campaigns.games.savage.rules.terms import ACTION, DAMAGE, POWER
from campaigns.store import services
from combat.rules.lifecycle import EndFight

FAILS, PASSES = [2, 2], [4, 2]


def terrify(table, who, *dice, **options):
    return table.do(FearCheck(targets=[who], **options), [*FAILS, *dice])


def test_whoever_passes_a_fear_check_suffers_nothing(table):
    ana = table.hero()
    before = table.snapshot()
    table.do(FearCheck(targets=[ana]), PASSES)
    assert table.snapshot() == before
    assert [(r.name, r.passed) for r in latest_call(table.referee).results] == [("Ana", True)]


@pytest.mark.parametrize(
    ("sheet", "bonus"),
    [
        ({"edges": ["Brave"]}, 2),
        ({"hindrances": ["Yellow"]}, -2),
        ({"hindrances": ["yellow (major)"]}, -2),
        ({"hindrances": ["Doubting Thomas"]}, 0),
    ],
)
def test_an_ability_changes_a_fear_check_and_no_other_spirit_roll(table, sheet, bonus):
    ana = table[table.hero(**sheet)]
    assert fear_roll(ana).bonus == bonus
    assert table.state.game.roll_request(table.state, ana, "Spirit").bonus == 0


def test_a_doubting_thomas_fears_a_power_and_whatever_is_ticked_as_supernatural(table):
    ana = table[table.hero(hindrances=["Doubting Thomas"])]
    (tick,) = ticks_on(table.state, ana, ["fear"])
    assert fear_roll(ana, ticks=[tick.id]).bonus == fear_roll(ana, tags=[POWER]).bonus == -2


def test_the_fearless_make_no_roll_and_players_are_not_told_why(table):
    ana, golem = table.hero(), table.npc("Golem", special_abilities=["Fearless"])
    player = table.player(ana)
    table.begin({ana: "AS", golem: "2C"})
    outcome = table.do(FearCheck(targets=[golem], modifier=-9))
    assert table.lines(outcome, table.referee)[-1].detail == "Fearless: no roll."
    assert [(line.text, line.detail) for line in table.lines(outcome, player)][-1] == (
        "Golem is unafraid.",
        "",
    )


def test_a_terrified_extra_panics_and_never_rolls_on_the_table(table):
    bo = table.npc()
    outcome = table.do(FearCheck(targets=[bo]), [1, 6])
    assert table[bo].shaken
    assert table.lines(outcome, table.referee)[-2].detail == "12″: Pace 6, and 6 on the running die."


@pytest.mark.parametrize(
    ("low", "high", "more", "shaken", "effects", "hindrances"),
    [
        (1, 4, [], False, ["Adrenaline"], []),
        (5, 8, [], True, [], []),
        (9, 12, [3], True, [], []),
        (13, 16, [], False, [], ["Phobia (Minor, rats)"]),
        (17, 18, [], False, [], ["Phobia (Major, rats)"]),
        (19, 20, [], True, ["Marked by fear"], []),
    ],
)
def test_a_terrified_wild_card_rolls_on_the_fear_table(table, low, high, more, shaken, effects, hindrances):
    for face in (low, high):
        ana = table.hero(f"Ana {face}")
        terrify(table, ana, face, *more, dread="rats")
        assert (table[ana].shaken, table.effects(ana), table[ana].hindrances) == (shaken, effects, hindrances)


def test_the_penalty_is_added_on_the_table_and_a_bonus_is_not_taken_off(table):
    ana, cy = table.hero(), table.hero("Cy")
    terrify(table, ana, 3, modifier=-2)
    terrify(table, cy, 5, modifier=1)
    assert table[ana].shaken
    assert table[cy].shaken


def test_the_mark_of_fear_costs_one_charisma_for_good(table):
    ana = table.hero()
    terrify(table, ana, 19)
    table.do(MoveClock(seconds=10**6))
    assert table[ana].total_charisma == -1


def test_of_one_thing_he_keeps_only_the_worse_phobia(table):
    ana = table.hero()
    for face, dread in [(13, "rats"), (13, "Rats"), (17, "rats"), (13, "rats"), (13, "the dark")]:
        terrify(table, ana, face, dread=dread)
    assert table[ana].hindrances == ["Phobia (Major, rats)", "Phobia (Minor, the dark)"]


def test_a_phobia_from_the_table_is_a_tick_at_once_whatever_it_is_of(table):
    ana = table.hero()
    terrify(table, ana, 17, dread="rats (big): 3 or more")
    (tick,) = ticks_on(table.state, table[ana])
    assert fear_roll(table[ana], ticks=[tick.id]).bonus == -4


def test_a_surge_lasts_through_his_next_turn_even_if_the_fight_has_yet_to_begin(table):
    ana, bo = table.hero(), table.npc()
    terrify(table, ana, 1)
    table.begin({bo: "AS", ana: "2C"})
    table.next()
    assert (table[ana].bonus(ACTION), table[ana].bonus(DAMAGE), table[ana].bonus("all")) == (2, 2, 0)
    table.next({ana: "AH", bo: "3C"})
    assert table.effects(ana) == []


def test_nausea_shakes_and_a_failed_vigor_roll_tires_until_the_fight_ends(table):
    ana, cy = table.hero(), table.hero("Cy")
    table.begin({ana: "AS", cy: "2C"})
    table.do(FearCheck(targets=[ana, cy], terror=False), [*FAILS, *FAILS, *FAILS, *PASSES])
    assert [(table[id].shaken, table[id].fatigue) for id in (ana, cy)] == [(True, 1), (True, 0)]
    table.do(EndFight(fight=table.fight_id))
    assert table[ana].fatigue == 0


def test_with_no_fight_nausea_passes_in_ten_minutes_and_leaves_other_fatigue(table):
    ana = table.hero(fatigue=1)
    terrify(table, ana, *FAILS, terror=False)
    table.do(MoveClock(seconds=599))
    assert table[ana].fatigue == 2
    table.do(MoveClock(seconds=1))
    assert table[ana].fatigue == 1


def test_nausea_on_top_of_two_levels_puts_him_down_until_it_passes(table):
    ana = table.hero(fatigue=2)
    terrify(table, ana, *FAILS, terror=False)
    assert (table[ana].state, table[ana].shaken) == ("down", False)
    table.do(MoveClock(seconds=600))
    assert (table[ana].state, table[ana].fatigue) == ("up", 2)


def test_nausea_with_a_one_on_the_spirit_die_also_rolls_on_the_table(table):
    ana = table.hero()
    table.do(FearCheck(targets=[ana], terror=False), [1, 3, *PASSES, 13])
    assert table[ana].shaken
    assert table[ana].hindrances == ["Phobia (Minor)"]


def test_a_heart_that_holds_leaves_him_shaken_with_no_recovery_for_1d4_rounds(table):
    ana = table.hero(vigor="d8")
    terrify(table, ana, 20, 6, 2, 3, modifier=-1)
    table.do(MoveClock(seconds=17))
    assert table[ana].shaken
    assert table.effects(ana) == ["Reeling"]
    table.do(MoveClock(seconds=1))
    assert not table[ana].shaken


def test_a_heart_that_holds_never_shortens_his_reeling(table):
    ana = table.hero(vigor="d8")
    for rounds in (4, 1):
        terrify(table, ana, 20, 6, 2, rounds, modifier=-1)
    assert [(e.name, e.ends_at) for e in table[ana].effects.values()] == [("Reeling", 24)]


@pytest.fixture
def stricken(table):
    ana = table.hero()
    terrify(table, ana, 20, 5, 5, 2, 3, modifier=-1)
    return ana


def test_a_heart_that_fails_kills_in_2d6_rounds(table, stricken):
    table.do(MoveClock(seconds=29))
    assert table[stricken].state == "down"
    table.do(MoveClock(seconds=1))
    assert table[stricken].state == "dead"


@pytest.mark.parametrize(("face", "state"), [(7, "dead"), (8, "down")])
def test_healing_at_minus_four_saves_him_and_he_stays_down(table, stricken, face, state):
    medic = table.npc(skills={"Healing": "d10"})
    table.do(Treat(who=medic, target=stricken), [face])
    table.do(MoveClock(seconds=60))
    assert table[stricken].state == state


def test_rest_does_not_stop_a_heart_attack_but_the_referee_can(table, stricken):
    with pytest.raises(Refused, match="heart attack"):
        table.do(HealNaturally(targets=[stricken]))
    table.do(EndEffect(who=stricken, effect=next(iter(table[stricken].effects))))
    table.do(MoveClock(seconds=60))
    assert table[stricken].state == "down"


def test_a_benny_rerolls_a_fear_check_and_takes_back_its_result(table):
    ana = table.hero()
    failed = terrify(table, ana, 17)
    table.finish(
        services.reroll(table.referee, failed.entry.number, table.rolls(failed)[0].request.name), PASSES
    )
    assert (table[ana].hindrances, table[ana].abilities, table[ana].bennies) == ([], [], 2)


def test_the_fallen_make_no_fear_check(table, stricken):
    with pytest.raises(Refused, match="who is up"):
        table.do(FearCheck(targets=[stricken]))
