"""Rehearsals, in memory."""

from fractions import Fraction

import pytest

from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.gear import Gear
from campaigns.engine.records import encode
from combat.rehearsal.rules.stage import MOST_ROUNDS
from combat.rehearsal.rules.tally import Tally
from combat.rules.lifecycle import StartFight
from combat.rules.roster import Join
from combat.savage.deluxe.rules.tricks import ProposeTrick
from combat.savage.rules.hold import Hold
from hazards.radiation.rules.fields import CreateField
from tests.benchmark.rehearsal import four_against_four
from tests.combat.rehearsal.arena import Arena
from tests.reckoning import agrees

DOOM = Gear(name="Doom", kind="weapon", damage="999")
HARMLESS = {"unarmed_damage": "0"}


def records(arena):
    return {id: encode(record) for id, record in arena.play.records.items()}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("nomad", ["Court duellist"]),
        ("nomad", ["Guard", "Marine", "Fallen monk"]),
        ("savage", ["Salvage boss", "Tunnel thug", "Dome guard"]),
    ],
)
def test_mirror_image_sides_win_equally_often(game, names):
    arena = Arena(game)
    for side in "AB":
        for name in names:
            arena.starter(name, side)
    wins = arena.rehearse(1000).wins
    assert sum(wins.values()) > 950
    assert agrees([True] * wins["A"] + [False] * wins["B"], Fraction(1, 2))


def test_a_tie_in_initiative_does_not_favour_whoever_is_listed_first():
    arena = Arena("nomad")
    for side in "AB":
        arena.add(side, [DOOM], combat=9, standing={"parry": "never"})
    wins = arena.rehearse(
        3000
    ).wins  # The first to act nearly always wins, and one initiative in nine is tied.
    assert agrees([True] * wins["A"] + [False] * wins["B"], Fraction(1, 2))


@pytest.mark.parametrize("game", GAMES)
def test_the_same_seed_gives_the_same_figures_and_nothing_is_changed(game):
    arena = four_against_four(game)
    before = records(arena)
    assert arena.rehearse(30, seed=5) == arena.rehearse(30, seed=5) != arena.rehearse(30, seed=6)
    assert records(arena) == before


@pytest.mark.parametrize("game", GAMES)
def test_every_starter_can_fight_on_any_of_three_sides(game):
    arena = Arena(game)
    for n, starter in enumerate(arena.play.game.starters):
        arena[arena.starter(starter.values["name"], "ABC"[n % 3])].hidden = n % 2 == 0
    tally = arena.rehearse(100)
    assert (
        sum(tally.wins.values()) + tally.nobody_left + tally.stalemates == sum(tally.rounds.values()) == 100
    )
    for fate in tally.fates:
        assert fate.dies + fate.bleeds <= fate.falls
        assert fate.falls >= sum(wins for side, wins in tally.wins.items() if side != fate.side)


def test_a_stalemate_is_capped():
    arena = Arena("nomad")
    arena.add("A", **HARMLESS)
    arena.add("B", **HARMLESS)
    tally = arena.rehearse(5)
    assert (tally.stalemates, tally.rounds) == (5, {MOST_ROUNDS: 5})


def test_the_chances_to_fall_and_die_follow_the_triage_table_and_a_rapier_costs_gear():
    arena = Arena("nomad", rapiers_unbreakable=True)
    arena.add("A", ["Laser Rapier"], archetype="Space Monk", combat=9, stamina_override=999)
    arena.add("B", ["Shield"], **HARMLESS)
    arena.play.world.tables["triage"] = [{"low": None, "high": None, "result": "Death", "state": "dead"}]
    monk, victim = arena.rehearse(20).fates
    assert (monk.falls, monk.loses_gear, victim.falls, victim.dies, victim.loses_gear) == (0, 0, 20, 20, 20)


@pytest.mark.slow
@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_adding_foes_makes_it_deadlier_and_dropping_them_safer(game, running):
    arena = four_against_four(game)
    foes = sorted(arena.fight.members)[4:]
    if running:
        arena.moments()
    more, usual, fewer = (
        arena.rehearse(60, **plan) for plan in ({"add": foes[0], "count": 3}, {}, {"drop": foes[:2]})
    )
    assert more.wins["Party"] < usual.wins["Party"] < fewer.wins["Party"]
    assert ([fate.added for fate in more.fates], len(fewer.fates)) == ([False] * 8 + [True] * 3, 6)


@pytest.mark.parametrize("game", GAMES)
def test_a_fight_with_an_open_prompt_plays_on_whoever_is_dropped(game):
    arena = four_against_four(game)
    *_, arena.play = arena.moments()
    (prompt,) = arena.play.world.prompts
    for drop in ([], [prompt.who], [prompt.foe], [arena.fight.turn]):
        assert sum(arena.rehearse(10, drop=drop).wins.values()) == 10
    assert arena.play.world.prompts == [prompt]


@pytest.mark.parametrize("game", GAMES)
def test_a_prepared_fight_can_be_rehearsed_while_another_is_running(game):
    arena = four_against_four(game)
    cast = sorted(arena.fight.members)
    *_, arena.play = arena.moments()
    arena.fight = arena.play.add(type(arena.fight)(name="Later"))
    for side, id in zip("AB", cast, strict=False):
        Join(fight=arena.fight.id, characters=[id], side=side).run(arena.play)
    assert sum(arena.rehearse(10).wins.values()) == 10


def test_someone_on_hold_gets_to_act_and_a_proposed_trick_is_dropped():
    arena = Arena("savage")
    holder, foe = arena.add("A", [DOOM], skills={"Fighting": "d12+20"}), arena.add("B")
    arena.start()
    Hold(who=holder).run(arena.play)
    ProposeTrick(who=foe, target=holder, description="Look out!").run(arena.play)
    tally = arena.rehearse(10)
    assert (tally.wins["A"], tally.rounds) == (10, {1: 10})


def test_radiation_goes_on_during_a_rehearsal(monkeypatch):
    arena = Arena("nomad")
    exposed = arena.add("A", **HARMLESS)
    arena.add("B", **HARMLESS)
    StartFight(fight=arena.fight.id).run(arena.play)
    CreateField(name="Core", points=5, targets=[exposed]).run(arena.play)
    before, asked = records(arena), []
    roll = SeededDice.faces
    monkeypatch.setattr(
        SeededDice, "faces", lambda dice, requests: asked.extend(requests) or roll(dice, requests)
    )
    arena.rehearse(2)
    assert {request.who for request in asked if "radiation" in request.purpose.lower()} == {exposed}
    assert records(arena) == before


def test_a_hidden_npc_is_not_attacked_before_he_attacks():
    arena = Arena("savage")
    arena.add("A", [DOOM], skills={"Fighting": "d12+20"})
    arena.add("B")
    arena.add("B", [DOOM], hidden=True, skills={"Fighting": "d12+20"})
    assert arena.rehearse(30).wins == {"A": 0, "B": 30}


@pytest.mark.parametrize(("spare", "rounds"), [([DOOM], 1), ([], 2)])
def test_with_an_empty_gun_a_fighter_draws_a_spare_or_takes_a_turn_to_reload(spare, rounds):
    arena = Arena("savage")
    gun = Gear(name="Gun", kind="weapon", damage="999", range="9/9/9", shots=1)
    skills = {"Fighting": "d12+20", "Shooting": "d12+20"}
    arena[arena.add("A", [gun, *spare], skills=skills, toughness_adjustment=999)].in_hand.shots_fired = 1
    arena.add("B")
    assert arena.rehearse(10).rounds == {rounds: 10}


def test_one_side_alone_and_a_crowd_are_refused():
    arena = Arena("nomad")
    alone = arena.add("A")
    with pytest.raises(Refused, match="two sides"):
        arena.rehearse()
    with pytest.raises(Refused, match="40 fighters at most"):
        arena.rehearse(add=alone, count=40)


def test_the_margin_of_error_is_wilsons():
    tally = Tally(fights=1000)
    assert [round(100 * float(tally.margin(wins)), 1) for wins in (0, 500, 1000)] == [0.4, 3.1, 0.4]
