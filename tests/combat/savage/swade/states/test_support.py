"""Support, in a fight and outside one."""

import pytest

from campaigns.characters.rules.rolls import RollTrait
from campaigns.engine.errors import Missing, NotAllowed, Refused
from campaigns.features.clock.rules import MoveClock
from campaigns.games.savage.swade.rules.support import SupportedRoll
from combat.savage.rules.hold import Hold
from combat.savage.swade.rules.supporting import AlsoSupported, Support
from tests.combat.savage.swade.states.words import bonus, cards, give

TALKER = {"skills": {"Persuasion": "d12", "Shooting": "d6"}}
SUCCESS, RAISE, BUNGLE = [4, 1], [8, 1], [1, 1]


@pytest.fixture
def pair(table):
    return table.hero("Ana", **TALKER), table.hero("Cy", **TALKER)


def cheer(who, target, trait="Shooting", **more):
    return Support(who=who, target=target, trait=trait, **{"skill": "Persuasion"} | more)


@pytest.mark.parametrize(
    ("dice", "added"), [(SUCCESS, 1), (RAISE, 2), ([12, 9, 1], 2), ([3, 1], 0), (BUNGLE, -2)]
)
def test_any_skill_gives_one_or_two_and_a_critical_failure_takes_two(table, pair, dice, added):
    ana, cy = pair
    table.do(cheer(ana, cy), dice)
    assert (bonus(table, cy, "Shooting"), bonus(table, cy, "Notice")) == (added, 0)


@pytest.mark.parametrize(("check", "added"), [(1, -2), (2, 0)])
def test_an_extras_one_is_checked_for_a_critical_failure(table, pair, check, added):
    table.do(cheer(table.npc(), pair[1]), [1, check])
    assert bonus(table, pair[1], "Shooting") == added


@pytest.mark.parametrize(("trait", "total"), [("Shooting", 4), ("Strength", 6)])
def test_it_stops_at_four_except_for_strength(table, pair, trait, total):
    for _ in range(3):
        table.do(cheer(*pair, trait), RAISE)
    assert bonus(table, pair[1], trait) == total


def test_the_cap_is_on_the_total_whatever_the_order(table, pair):
    for dice in (RAISE, RAISE, RAISE, BUNGLE):
        table.do(cheer(*pair), dice)
    assert bonus(table, pair[1], "Shooting") == 4


def test_only_his_next_roll_of_that_trait_has_it(table, pair):
    ana, cy = pair
    table.do(cheer(ana, cy), RAISE)
    traits = ("Notice", "Shooting", "Shooting")
    totals = [table.rolls(table.do(RollTrait(who=cy, trait=trait), [3, 2]))[0].total for trait in traits]
    assert totals == [3, 5, 3]


def test_it_is_an_action_and_lapses_as_the_allys_turn_ends(table, pair):
    ana, cy = pair
    table.begin(cards(ana, cy))
    table.do(cheer(ana, cy), RAISE)
    assert table.fight.fighters[ana].actions == 1
    table.next()
    assert bonus(table, cy, "Shooting") == 2
    table.next(cards(ana, cy))
    assert table.effects(cy) == []


def test_it_waits_for_an_ally_who_has_had_his_turn(table, pair):
    ana, cy = pair
    table.begin(cards(cy, ana))
    table.next()
    table.do(cheer(ana, cy), RAISE)
    table.next(cards(cy, ana))
    assert bonus(table, cy, "Shooting") == 2
    table.next()
    assert table.effects(cy) == []


def test_it_waits_for_an_ally_on_hold(table, pair):
    ana, cy = pair
    table.begin(cards(cy, ana))
    table.do(Hold(who=cy))
    table.do(cheer(ana, cy), RAISE)
    table.next({ana: "2S"})
    assert bonus(table, cy, "Shooting") == 2


def test_outside_a_fight_a_player_gives_it_at_any_time_and_it_keeps_for_an_hour(table, pair):
    ana, cy = pair
    table.do(cheer(ana, cy), RAISE, table.player(ana))
    table.do(MoveClock(seconds=3599))
    assert bonus(table, cy, "Shooting") == 2
    table.do(MoveClock(seconds=1))
    assert table.effects(cy) == []


def test_a_player_supports_only_with_his_own_character_and_in_a_fight_on_his_turn(table, pair):
    ana, cy = pair
    player = table.player(ana)
    with pytest.raises(NotAllowed):
        table.do(cheer(cy, ana), by=player)
    table.begin(cards(cy, ana))
    with pytest.raises(NotAllowed, match="not your turn"):
        table.do(cheer(ana, cy), by=player)


def test_a_player_cannot_support_someone_hidden(table, pair):
    with pytest.raises(Missing):
        table.do(cheer(pair[0], table.npc(hidden=True)), by=table.player(pair[0]))


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"skill": "Vigor"}, "takes a skill"),
        ({"skill": "Juggling"}, "no “Juggling”"),
        ({"trait": "Luck"}, "Luck"),
    ],
)
def test_it_takes_a_skill_and_a_trait_that_exist(table, pair, changes, why):
    with pytest.raises(Refused, match=why):
        table.do(cheer(*pair, **changes))


def test_nobody_supports_himself_or_does_so_while_stunned(table, pair):
    ana, cy = pair
    with pytest.raises(Refused, match="someone other than Ana"):
        table.do(cheer(ana, ana))
    give(table, ana, "Stunned")
    with pytest.raises(Refused, match="cannot act"):
        table.do(cheer(ana, cy))


def test_the_reliable_reroll_freely_and_the_suspicious_are_hard_to_help(table):
    ana, cy = table.hero(edges=["Reliable"]), table.hero("Cy", hindrances=["Suspicious (Major)"])
    (roll,) = table.rolls(table.do(cheer(ana, cy), [3, 5]))
    assert (roll.request.free_rerolls, roll.total) == (1, 3)


def test_working_the_room_rolls_a_die_for_each_ally_and_one_wild_die(table, pair):
    host = table.hero("Di", edges=["Work the Room", "Work the Crowd"], **TALKER)
    wary = table.hero("Ed", hindrances=["Suspicious (Major)"])
    others = [AlsoSupported(target=pair[1], trait="Notice"), AlsoSupported(target=wary, trait="Notice")]
    table.do(cheer(host, pair[0], others=others), [8, 2, 9, 4])
    assert [
        bonus(table, *each) for each in ((pair[0], "Shooting"), (pair[1], "Notice"), (wary, "Notice"))
    ] == [2, 1, 1]


def test_working_the_room_has_its_limits(table, pair):
    ana, cy = pair
    host = table.hero("Di", edges=["Work the Room"], **TALKER)
    also = [AlsoSupported(target=cy, trait="Notice")]
    for command, why in (
        (cheer(ana, host, others=also), "only one ally"),
        (cheer(host, ana, others=also * 2), "only 2 allies"),
        (cheer(host, ana, others=also, skill="Shooting"), "Persuasion or Performance"),
        (cheer(host, cy, others=also), "a different ally"),
    ):
        with pytest.raises(Refused, match=why):
            table.do(command)


def test_several_can_support_a_roll_that_is_made_at_once(table, pair):
    lead = table.hero("Di")
    command = SupportedRoll(who=lead, trait="Notice", helpers=list(pair), skill="Persuasion")
    assert table.rolls(table.do(command, [*RAISE, *SUCCESS, 3, 2]))[-1].total == 6
    assert table.effects(lead) == []
