"""How a turn begins and ends, and what it has room for."""

import pytest

from campaigns.characters.rules.effects import AddEffect
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.play import Play
from campaigns.engine.trials import Copies
from campaigns.games.savage.rules.editions import SWADE
from combat.rules.roster import Leave
from combat.savage.rules.attack import Attack
from combat.savage.rules.hold import Defend, Hold, Interrupt, extra_actions_due
from combat.savage.rules.manoeuvres.footwork import Run, StandUp
from combat.savage.rules.moments import TURN_BEGINS, TURN_ENDS, Stage, Step
from combat.savage.rules.situation import Situation
from combat.savage.swade.rules.fights import take_limited
from combat.savage.swade.rules.turns import Declare
from tests.combat.savage.brawl import Brawl
from tests.combat.savage.swade.rerolling import offered, reroll
from tests.combat.savage.swade.rounds import MISS, figures, give, set_to
from tests.registries import restored


@pytest.fixture
def duel(table):
    ana, bo = table.hero(skills={"Fighting": "d6"}), table.npc(skills={"Fighting": "d6"})
    table.begin({ana: "KS", bo: "3S"})
    return ana, bo


@pytest.fixture
def moments(table):
    """Each beginning and end of a turn, which it leaves in the log so that a trial run counts for nothing."""

    def noting(word):
        return lambda play, fight, who: AddEffect(targets=[who.id], name=word).run(play)

    with restored(TURN_BEGINS), restored(TURN_ENDS):
        TURN_BEGINS.add("test", noting("began"), SWADE)
        TURN_ENDS.add("test", Step(Stage.DURATIONS, noting("ended")), SWADE)
        yield lambda id: [name for name in table.effects(id) if name in ("began", "ended")]


def swing(who, target, extra=0):
    return Attack(who=who, target=target, situation=Situation(extra_actions=extra))


def test_each_of_a_group_begins_and_ends_his_turn_once(table, moments):
    ana = table.hero()
    table.prepare(ana)
    thugs = table.extras(2)
    table.start({thugs[0]: "KS", ana: "3S"})
    assert [moments(id) for id in (*thugs, ana)] == [["began"], ["began"], []]
    table.next()
    assert [moments(id) for id in (*thugs, ana)] == [["began", "ended"], ["began", "ended"], ["began"]]


def test_neither_a_hold_nor_an_interruption_ends_a_turn(table, moments, duel):
    ana, bo = duel
    table.do(Hold(who=ana))
    table.do(Interrupt(who=ana), [3, 1, 2])
    assert (table.acting, moments(ana), moments(bo)) == ([ana], ["began"], ["began"])
    table.next()
    assert (table.acting, moments(ana), moments(bo)) == ([bo], ["began", "ended"], ["began"])


def test_a_hold_lasts_into_the_next_round_with_no_new_card(table, moments, duel):
    ana, bo = duel
    table.do(Hold(who=ana))
    table.next({ana: "AS", bo: "2S"})
    assert (table.card(ana), table.acting, moments(ana)) == ("", [bo], ["began"])


def test_the_bleeding_roll_comes_before_any_other_and_the_fallen_have_cards(table):
    ana, bo, cy = table.hero(), table.hero("Bo"), table.hero("Cy")
    set_to(table, bo, wounds=3, state="bleeding")
    set_to(table, cy, state="dead")
    table.begin({ana: "KS", bo: "3S", cy: "AS"})
    assert (table.card(bo), table.card(cy), table.acting) == ("3S", "", [ana])
    (roll,) = table.rolls(table.next(dice=[2, 3]))
    assert (roll.request.purpose, table.acting, table[bo].state) == ("Bleeding Out", [bo], "dead")


def test_a_turn_begins_with_the_end_of_defend_then_the_roll_for_stunned_and_then_for_shaken(table, duel):
    ana, bo = duel
    table.do(Defend(who=ana))
    table.next()
    give(table, ana, "Stunned")
    give(table, ana, "Shaken")
    outcome = table.next({ana: "AS", bo: "2S"}, [1, 2, 1, 2])
    assert [roll.request.purpose for roll in table.rolls(outcome)] == [
        "Recovery from Stunned",
        "Recovery from Shaken",
    ]
    assert table.kinds().index("effect.ended") < table.kinds().index("savage.still_shaken")
    assert "Defending" not in table.effects(ana)


def test_a_plain_success_against_shaken_lets_him_act_at_once(table, duel):
    ana, bo = duel
    give(table, bo, "Shaken")
    table.next(dice=[5])
    assert not table.do(swing(bo, ana), [1]).warnings
    with pytest.raises(Refused, match="no setting"):
        table.set(shaken_recovery="raise")


def test_play_does_not_stop_for_fallen_extras_though_their_turns_pass(table, moments):
    ana, cy = table.hero(), table.hero("Cy")
    table.prepare(ana, cy)
    thugs = table.extras(3)
    for thug in thugs:
        set_to(table, thug, state="down")
    table.start({ana: "KS", thugs[0]: "9S", cy: "3S"})
    table.next()
    assert (table.card(thugs[0]), table.acting) == ("9S", [cy])
    assert [moments(thug) for thug in thugs] == [["began", "ended"]] * 3


@pytest.mark.parametrize(("declared", "penalty"), [(2, -2), (3, -4)])
def test_every_declared_action_has_the_penalty_and_the_same_one_may_repeat(table, duel, declared, penalty):
    ana, bo = duel
    table.do(Declare(who=ana, actions=declared))
    for _ in range(declared):
        outcome = table.do(swing(ana, bo, extra_actions_due(table.state, table[ana])), MISS)
        assert (figures(table, outcome)["Extra actions"], outcome.warnings) == (penalty, [])
    assert "already acted" in table.do(swing(ana, bo, declared - 1), MISS).warnings[0]


def test_a_turn_has_three_actions_at_most(table, duel):
    with pytest.raises(Refused, match="3 actions at most"):
        table.do(swing(*duel, extra=3))


def test_with_nothing_declared_a_second_action_gets_a_warning_and_no_penalty(table, duel):
    ana, bo = duel
    table.do(swing(ana, bo), MISS)
    outcome = table.do(swing(ana, bo, extra_actions_due(table.state, table[ana])), MISS)
    assert "Extra actions" not in figures(table, outcome)
    assert "already acted" in outcome.warnings[0]


def test_a_first_action_with_a_penalty_declares_so_many(table, duel):
    ana, bo = duel
    table.do(swing(ana, bo, 1), MISS)
    assert extra_actions_due(table.state, table[ana]) == 1
    assert not table.do(swing(ana, bo, 1), MISS).warnings


def test_a_player_declares_first_and_cannot_shed_the_penalty_by_dropping_an_action(table, duel):
    ana, bo = duel
    player = table.player(ana)
    table.do(Declare(who=ana, actions=3), by=player)
    table.do(swing(ana, bo, 2), MISS)
    with pytest.raises(Refused, match="declared first"):
        table.do(Declare(who=ana, actions=2), by=player)
    assert "after acting" in table.do(Declare(who=ana, actions=2)).warnings[0]


def test_leaving_out_the_declared_penalty_gets_a_warning(table, duel):
    ana, bo = duel
    table.do(Declare(who=ana, actions=3))
    assert "left out some of the penalty" in table.do(swing(ana, bo, 1), MISS).warnings[0]


def test_a_limited_action_and_a_limited_free_action_are_counted_apart(table, duel):
    play = Play(table.state.game, SeededDice(1), store=Copies(table.state), logged=False)
    for free in (False, True, True):
        take_limited(play, table[duel[0]], free=free)
    assert play.warnings == ["Ana had already taken a limited free action this turn."]


def test_a_declaration_is_for_his_own_turn_and_ends_with_it(table, duel):
    ana, bo = duel
    with pytest.raises(Refused, match="not Bo's turn"):
        table.do(Declare(who=bo, actions=2))
    with pytest.raises(Stale, match="already declared"):
        table.do(Declare(who=ana, actions=1))
    table.do(Declare(who=ana, actions=2))
    table.next()
    assert extra_actions_due(table.state, table[ana]) == 0
    with pytest.raises(NotAllowed):
        table.do(Declare(who=ana, actions=2), by=table.player(ana))


def test_a_free_roll_has_no_penalty_for_the_actions_of_the_turn_before(table, duel):
    ana, bo = duel
    table.do(Declare(who=ana, actions=3))
    table.do(Run(who=ana), [3])
    table.next()
    give(table, ana, "Shaken")
    assert figures(table, table.next({ana: "AS", bo: "2S"}, [1, 2])) == {}


def test_deluxe_has_no_declarations(db):
    table = Brawl()
    table.begin({(ana := table.hero()): "AS"})
    with pytest.raises(Refused, match="not Savage Worlds Deluxe"):
        table.do(Declare(who=ana, actions=2))


def test_running_adds_a_d6_that_never_aces_and_hinders_only_that_turn(table, duel):
    ana, bo = duel
    (line,) = table.lines(table.do(Run(who=ana), [6]), table.referee)
    assert "Up to 12″" in line.detail
    assert figures(table, table.do(swing(ana, bo), MISS))["Running"] == -2
    table.next()
    assert "Running" not in table.effects(ana)


def test_standing_up_and_drawing_a_weapon_take_no_action(table):
    ana, bo = (
        table.hero(gear=["Sword", "Knife"], skills={"Fighting": "d6"}),
        table.npc(skills={"Fighting": "d6"}),
    )
    table.begin({ana: "KS", bo: "3S"})
    give(table, ana, "Prone")
    table.do(StandUp(who=ana))
    (knife,) = table[ana].spare_weapons
    outcome = table.do(Attack(who=ana, target=bo, weapon=knife.id), MISS)
    assert (table[ana].weapon.name, outcome.warnings, table.effects(ana)) == ("Knife", [], [])


def test_defend_is_four_to_parry_until_his_next_turn_and_takes_the_whole_of_this_one(table, duel):
    ana, bo = duel
    table.do(Declare(who=ana, actions=2))
    table.do(Defend(who=ana))
    assert "already acted" in table.do(swing(ana, bo, 1), MISS).warnings[0]
    assert "ran while Defending" in table.do(Run(who=ana), [1]).warnings[0]
    table.next()
    assert table[ana].parry == 9
    table.next({ana: "AS", bo: "2S"})
    assert table[ana].parry == 5


def test_defending_after_one_of_two_actions_gets_a_warning(table, duel):
    ana, bo = duel
    table.do(swing(ana, bo, 1), MISS)
    assert "already acted" in table.do(Defend(who=ana)).warnings[0]


@pytest.mark.parametrize("command", [Hold, Defend])
def test_the_stunned_can_neither_hold_nor_defend(table, duel, command):
    give(table, duel[0], "Stunned")
    with pytest.raises(Refused, match="cannot act: Stunned"):
        table.do(command(who=duel[0]))


@pytest.mark.parametrize(
    ("dice", "told"),
    [([2, 1, 1], "savage.interrupted"), ([2, 1, 2], "savage.simultaneous")],
    ids=["a win needs no 4", "a tie"],
)
def test_an_interruption_is_opposed_athletics_with_no_target_number(table, duel, dice, told):
    ana, _ = duel
    table.do(Hold(who=ana))
    outcome = table.do(Interrupt(who=ana), dice)
    assert [roll.request.purpose for roll in table.rolls(outcome)] == ["Athletics"] * 2
    assert (table.kinds()[0], table.acting) == (told, [ana])


def test_a_critical_failure_loses_the_race_whatever_the_totals(table, duel):
    ana, bo = duel
    table.do(Hold(who=ana))
    table.do(Interrupt(who=ana), [1, 1, 1, 2])  # The last is the check on the Extra's 1.
    assert (table.kinds(), table.acting) == (["savage.acts_after"], [bo])


@pytest.mark.parametrize(("check", "told"), [(1, "savage.interrupted"), (2, "savage.acts_after")])
def test_an_extras_1_that_would_win_the_race_is_checked(table, duel, check, told):
    ana, _ = duel
    set_to(table, ana, wounds=3)
    table.do(Hold(who=ana))
    table.do(Interrupt(who=ana), [2, 1, 1, check])
    assert table.kinds()[0] == told


def test_an_extras_1_that_has_lost_the_race_is_not_checked(table, duel):
    ana, _ = duel
    table.do(Hold(who=ana))
    assert table.rolls(table.do(Interrupt(who=ana), [2, 1, 1]))[1].check == 0


def test_a_holder_cannot_reroll_the_race_once_his_rival_has(table):
    ana, bo = table.hero(), table.npc(wild_card=True)
    table.begin({ana: "KS", bo: "3S"})
    table.do(Hold(who=ana))
    table.do(Interrupt(who=ana), [3, 1, 2, 1])
    reroll(table, f"Athletics/{bo}", [1, 5])
    assert offered(table) == ["Benny reroll: Bo's Athletics 5"]


def test_a_loser_acts_next_if_the_foe_leaves_while_another_has_broken_in(table):
    ana, cy, bo, di = table.hero(), table.hero("Cy"), table.npc(), table.npc("Di")
    table.begin({ana: "AS", cy: "KS", bo: "3S", di: "2S"})
    table.do(Hold(who=ana))
    table.do(Hold(who=cy))
    table.do(Interrupt(who=ana), [2, 1, 3])
    table.do(Interrupt(who=cy), [3, 1, 2])
    table.do(Leave(fight=table.fight_id, who=bo))
    table.next()
    assert table.acting == [ana]


def test_whoever_loses_the_race_acts_straight_after_the_foe_and_before_the_round_ends(table, duel):
    ana, bo = duel
    player = table.player(ana)
    table.do(Hold(who=ana))
    table.do(Interrupt(who=ana), [2, 1, 3], by=player)
    with pytest.raises(Refused, match="tried that already"):
        table.do(Interrupt(who=ana), by=player)
    table.next()
    assert (table.fight.round, table.acting, table.effects(ana)) == (1, [ana], [])
    table.next({ana: "2S", bo: "AS"})
    assert (table.fight.round, table.acting) == (2, [bo])


def test_a_loser_waits_for_the_foe_to_finish_a_turn_that_another_has_broken_into(table):
    ana, cy, bo = table.hero(), table.hero("Cy"), table.npc()
    table.begin({ana: "AS", cy: "KS", bo: "3S"})
    table.do(Hold(who=ana))
    table.do(Hold(who=cy))
    table.do(Interrupt(who=ana), [2, 1, 3])
    table.do(Interrupt(who=cy), [3, 1, 2])
    turns = [table.acting]
    for _ in range(2):
        table.next()
        turns.append(table.acting)
    assert turns == [[cy], [bo], [ana]]


def test_a_loser_acts_if_the_foe_leaves_the_fight(table, duel):
    ana, bo = duel
    table.do(Hold(who=ana))
    table.do(Interrupt(who=ana), [2, 1, 3])
    table.do(Leave(fight=table.fight_id, who=bo))
    assert (table.fight.round, table.acting) == (1, [ana])


@pytest.mark.parametrize("state", ["Shaken", "Stunned"])
def test_being_shaken_or_stunned_ends_a_hold_and_forfeits_the_turn(table, moments, duel, state):
    ana, bo = duel
    table.do(Hold(who=ana))
    table.do(Interrupt(who=ana), [2, 1, 3])
    give(table, ana, state)
    assert "On Hold" not in table.effects(ana)
    table.next({ana: "2S", bo: "AS"})
    assert (table.fight.round, table.acting, moments(ana)) == (2, [bo], ["began", "ended"])
