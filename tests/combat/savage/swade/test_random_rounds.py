"""Whatever is done to the order of play, a turn begins once and ends once."""

from contextlib import suppress
from random import Random

import pytest

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.games.savage.rules.editions import SWADE
from combat.rules.turns import NextTurn
from combat.savage.rules.hold import Defend, Hold, Interrupt
from combat.savage.rules.manoeuvres.footwork import Run
from combat.savage.rules.moments import TURN_BEGINS, TURN_ENDS, Stage, Step
from combat.savage.rules.order import Redraw
from combat.savage.swade.rules.ambushes import Ambush
from combat.savage.swade.rules.cards import BuyCard, ChooseCard
from combat.savage.swade.rules.fights import Limit
from tests.combat.savage.brawl import Brawl
from tests.registries import restored

BEGUN, ENDED, THIS_ROUND = Limit("begun", "fight"), Limit("ended", "fight"), Limit("begun", "round")


@pytest.fixture(autouse=True)
def counting():
    def begin(play, fight, who):
        BEGUN.use(play, who)
        THIS_ROUND.use(play, who)

    with restored(TURN_BEGINS), restored(TURN_ENDS):
        TURN_BEGINS.add("test", begin, SWADE)
        TURN_ENDS.add("test", Step(Stage.DURATIONS, lambda play, fight, who: ENDED.use(play, who)), SWADE)
        yield


def any_command(fight, random):
    who = random.choice(fight.members)
    acting, others = fight.turn or who, fight.fighters[who].other_cards
    return random.choice(
        [
            *[NextTurn()] * 4,
            *[Hold(who=acting, group=random.random() < 0.5)] * 2,
            *[Interrupt(who=who, group=random.random() < 0.5)] * 4,
            *[BuyCard(who=who)] * 3,
            ChooseCard(who=who, card=others[0] if others else ""),
            Redraw(who=who),
            Defend(who=who),
            Run(who=who),
            AddEffect(targets=[who], name=random.choice(["Shaken", "Stunned"]), ends="usual"),
            EditCharacter(who=who, values={"state": random.choice(["up", "up", "down"])}),
        ]
    )


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 6))])
def test_a_turn_begins_at_most_once_a_round_and_ends_before_the_next(db, seed):
    table, random = Brawl(real_dice=False, game="swade"), Random(seed)
    ana, cy = (table.hero(name, bennies=50, edges=["Level Headed"]) for name in ("Ana", "Cy"))
    table.prepare(ana, cy, table.npc(wild_card=True))
    table.do(Ambush(fight=table.fight_id, ambushers=table.extras(3)))
    for _ in range(200):
        with suppress(Refused):
            table.do(any_command(table.fight, random))
        state = table.state
        for id, fighter in state.fight.fighters.items():
            who = state.get(Character, id)
            assert BEGUN.used(state, who) - ENDED.used(state, who) == fighter.in_turn
            assert THIS_ROUND.used(state, who) <= 1
            assert fighter.in_turn or id not in (state.fight.turn, *state.fight.sharing)
    assert table.fight.round > 3
