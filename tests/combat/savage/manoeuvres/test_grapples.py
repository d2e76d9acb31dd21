import pytest

from campaigns.characters.rules.effects import EndEffect
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Refused
from combat.rules.lifecycle import EndFight
from combat.rules.roster import Join, Leave
from combat.savage.deluxe.rules.grapples import Crush, Escape, Grapple
from combat.savage.rules.attack import Attack
from combat.savage.rules.manoeuvres.grips import Release
from tests.combat.savage.manoeuvres.words import give, sums


@pytest.fixture
def held(table, pair):
    ana, bo = pair(["Sword"], bo={"agility": "d10"})
    table.do(Grapple(who=ana, target=bo), [3, 1])
    return ana, bo


@pytest.mark.parametrize(("die", "holds", "shaken"), [(4, False, False), (5, True, False), (9, True, True)])
def test_a_hit_holds_with_no_damage_and_a_raise_shakes(table, pair, die, holds, shaken):
    ana, bo = pair(bo={"skills": {"Fighting": "d6"}})
    table.do(Grapple(who=ana, target=bo), [8, 1, 1] if die == 9 else [die, 1])
    assert (table.effects(ana), table.effects(bo)) == (["Grappling"] * holds, ["Held"] * holds)
    assert (table[bo].shaken, table[bo].wounds) == (shaken, 0)


def test_the_held_act_at_minus_4_but_escape_at_no_penalty(table, held):
    ana, bo = held
    assert sums(table, table.do(Attack(who=bo, target=ana), [1]))["Held"] == -4
    assert sums(table, table.do(Escape(who=bo, trait="Agility"), [5, 5, 1])) == {}
    assert table.effects(bo) == ["Held"]
    table.do(Escape(who=bo, trait="Agility"), [6, 5, 1])
    assert table.effects(bo) == table.effects(ana) == []


def test_hurting_is_resisted_with_the_better_die_and_deals_strength_not_the_sword(table, held):
    ana, bo = held
    outcome = table.do(Crush(who=ana), [5, 1, 4, 5])
    assert [(r.request.purpose, r.request.pool.sides) for r in table.rolls(outcome)[1:]] == [
        ("Agility", (10,)),
        ("Damage", (6,)),
    ]
    assert table[bo].shaken


def test_a_raise_to_hurt_adds_a_die_and_the_hold_ends_when_he_falls(table, held):
    ana, bo = held
    table.do(Crush(who=ana), [5, 1, 1, 5, 4])
    assert (table[bo].state, table.effects(bo), table.effects(ana)) == ("down", [], [])


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(
    "ending",
    [
        lambda table, id: EditCharacter(who=id, values={"state": "down"}),
        lambda table, id: Leave(fight=table.fight_id, who=id),
        lambda table, id: EndEffect(who=id, effect=next(iter(table[id].effects))),
        lambda table, id: EndFight(fight=table.fight_id),
    ],
)
def test_the_hold_ends_for_both_with_either(table, held, side, ending):
    table.do(ending(table, held[side]))
    assert [table.effects(id) for id in held] == [[], []]
    assert table.folded() == table.snapshot()


def test_letting_go_is_no_action_and_a_player_can_do_it_out_of_turn(table, held):
    ana, bo = held
    table.next()
    outcome = table.do(Release(who=ana), by=table.player(ana))
    assert (table.effects(ana), table.effects(bo), outcome.warnings) == ([], [], [])
    with pytest.raises(Refused, match="hold of nobody"):
        table.do(Crush(who=ana))


def test_a_new_hold_ends_the_old(table, held):
    ana, bo = held
    table.do(Join(fight=table.fight_id, characters=[cy := table.npc("Cy", skills={"Fighting": "d6"})]))
    table.do(Grapple(who=cy, target=bo), [3])
    assert (table.effects(ana), table.effects(bo), table.effects(cy)[-1]) == ([], ["Held"], "Grappling")


@pytest.mark.parametrize("condition", ["Held", "Entangled", "Held fast"])
def test_with_no_grappler_a_plain_success_gets_free(table, pair, condition):
    _, bo = pair()
    give(table, bo, condition)
    table.do(Escape(who=bo), [3])
    assert table.effects(bo) == [condition]
    table.do(Escape(who=bo), [4])
    assert table.effects(bo) == []
