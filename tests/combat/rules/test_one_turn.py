"""Everyone gets one turn a round, whatever is done to the order."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.characters.rules.sheets import CreateCharacter, EditCharacter
from campaigns.engine.characters import Character
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.play import Play
from campaigns.features.home.rules import StartCampaign
from campaigns.games.savage.rules.wounds import HOLD
from combat.rules.fights import rules_of
from combat.rules.lifecycle import StartFight
from combat.rules.roster import ArrangeFighter, Join, Leave
from combat.rules.turns import NextTurn
from combat.savage.rules.hold import Hold, Interrupt
from combat.savage.rules.order import Redraw, Regroup
from tests.combat.savage.brawl import Brawl
from tests.duel import prepare, start

PEOPLE = 6
SHARED = ["next"] * 4 + ["move", "move", "side", "leave", "join", "join", "fall", "rise", "alert"]
MOVES = {"nomad": SHARED, "savage": [*SHARED, "redraw", "redraw", "group", "hold", "hold", "step in"]}


class Watched(Play):
    """A fight in memory, which counts the turns that it tells of and checks them as each round ends."""

    def __init__(self, game, seed):
        super().__init__(GAMES[game], SeededDice(seed), logged=False)
        self.turns, self.fell, self.due = Counter(), set(), set()
        self.held_over = set()
        StartCampaign().run(self)
        for n in range(PEOPLE):
            CreateCharacter(values={"name": f"Fighter {n}", "role": "npc"}).run(self)
        self.people = self.all(Character, "npc")
        self.scene = self.add(rules_of(self).fight_type())
        Join(fight=self.scene.id, characters=[c.id for c in self.people[:4]]).run(self)
        StartFight(fight=self.scene.id, surprised=[self.people[0].id]).run(self)

    def log(self, event_type, actor=None, target=None, *, others=(), **facts):
        named = {c.id for c in ([actor] if actor else others)}
        if event_type.kind in ("fight.turn", "fight.group_turn"):
            self.turns.update(named)
        elif event_type.kind == "savage.off_hold":
            self.turns.update(named & self.held_over)
            self.held_over -= named
        elif event_type.kind == "fight.round":
            assert self.due.intersection(self.scene.members) <= set(self.turns), "Someone had no turn."
            self.turns, self.due = Counter(), set()
            self.fell = {c.id for c in self.people if not c.up}
            self.held_over = {c.id for c in self.people if on_hold(c)}
        assert max(self.turns.values(), default=0) <= 1, "Someone had two turns."

    def make(self, move, n, m):
        fight, who = self.scene, self.people[n].id
        alert = {id for id, fighter in fight.fighters.items() if not fighter.surprised}
        self.due = alert - self.fell - self.held_over
        command = {
            "next": NextTurn(),
            "move": ArrangeFighter(fight=fight.id, who=who, position=m + 1),
            "side": ArrangeFighter(fight=fight.id, who=who, side=f"Side {m}"),
            "alert": ArrangeFighter(fight=fight.id, who=self.people[0].id, surprised=False),
            "leave": Leave(fight=fight.id, who=who),
            "join": Join(fight=fight.id, characters=[who]),
            "fall": EditCharacter(who=who, values={"state": "down"}),
            "rise": EditCharacter(who=who, values={"state": "up"}),
            "redraw": Redraw(who=who),
            "group": Regroup(fight=fight.id, targets=[who, self.people[m].id]),
            "hold": Hold(who=fight.turn or 0),
            "step in": Interrupt(who=next((c.id for c in self.people if on_hold(c)), 0), opposed=False),
        }[move]
        if move == "fall":
            self.fell.add(who)
        with suppress(Refused):
            command.run(self)


def on_hold(character):
    return any(effect.source == HOLD for effect in character.effects.values())


@pytest.mark.parametrize("game", MOVES)
@settings(max_examples=150, deadline=None)
@given(seed=st.integers(0, 999), data=st.data())
def test_everyone_who_is_up_gets_exactly_one_turn_a_round(game, seed, data):
    play, person = Watched(game, seed), st.integers(0, PEOPLE - 1)
    moves = st.lists(st.tuples(st.sampled_from(MOVES[game]), person, person), min_size=30, max_size=60)
    for move in data.draw(moves):
        play.make(*move)


def rest_of_round(table):
    """Who acts after the present turn, by name."""
    round, names = table.state.fight.round, ""
    while table.do(NextTurn()) and (fight := table.state.fight).round == round:
        names += table[fight.turn].name
    return names


@pytest.fixture
def four(nomad):
    """A has acted, and it is B's turn."""
    ids = {name: nomad.add(name) for name in "ABCD"}
    fight = start(nomad, *ids.values())
    nomad.do(NextTurn())
    return fight, ids


@pytest.mark.parametrize(
    ("name", "position", "rest"), [("B", 3, "CD"), ("B", 1, "CD"), ("A", 4, "CD"), ("D", 1, "DC")]
)
def test_moving_a_fighter_costs_nobody_a_turn_and_gives_nobody_two(nomad, four, name, position, rest):
    fight, ids = four
    nomad.do(ArrangeFighter(fight=fight, who=ids[name], position=position))
    assert rest_of_round(nomad) == rest


def test_someone_who_leaves_and_comes_back_has_no_second_turn_until_the_next_round(nomad, four):
    fight, ids = four
    nomad.do(Leave(fight=fight, who=ids["A"]))
    nomad.do(Join(fight=fight, characters=[ids["A"]]))
    assert (rest_of_round(nomad), rest_of_round(nomad)) == ("CD", "CDA")


def test_a_late_arrival_with_the_best_initiative_acts_next(nomad):
    fight = prepare(nomad, nomad.add("A"), nomad.add("B"))
    nomad.do(StartFight(fight=fight), [4, 4, 3, 3])
    nomad.do(Join(fight=fight, characters=[nomad.add("C")]), [6, 6])
    assert rest_of_round(nomad) == "CB"


def test_someone_skipped_as_surprised_gets_his_turn_if_he_was_not(nomad):
    a, b, c = (nomad.add(name) for name in "ABC")
    fight = start(nomad, a, b, c, surprised=[a])
    nomad.do(ArrangeFighter(fight=fight, who=a, surprised=False))
    assert rest_of_round(nomad) == "AC"


def test_acting_from_last_rounds_hold_is_this_rounds_turn_even_with_a_new_card(db):
    table = Brawl()
    ana, bo = table.hero(), table.npc()
    table.begin({ana: "AS", bo: "2C"})
    table.do(Hold(who=ana))
    table.next({bo: "KS"})
    table.do(Interrupt(who=ana, opposed=False))
    table.do(Redraw(who=ana, card="3C"))
    table.next()
    assert (table.acting, table.fight.round) == ([bo], 2)
    table.next({ana: "AH", bo: "2D"})
    assert table.fight.round == 3
