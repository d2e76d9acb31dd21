import pytest

from campaigns.characters.rules.effects import EndEffect
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.features.settings.rules import ChangeSettings, EditHouseTable
from hazards.radiation.rules.fields import GiveDose
from hazards.radiation.rules.mutation_rows import ROWS
from hazards.radiation.rules.mutation_tables import read_effect, table_of
from hazards.radiation.rules.mutations import CutMutation, Mutate, RevealMutation
from hazards.radiation.rules.sickness import CorrectExposure
from hazards.radiation.rules.state import Mutation
from tests.hazards.helpers import irradiate, move, points

BASALT_BONES = [6, 6, 2]


def mutate(table, who, dice):
    return next(r.id for r in table.do(Mutate(who=who), dice).added if isinstance(r, Mutation))


@pytest.mark.parametrize("game", ["nomad", "savage", "swade"])
@pytest.mark.parametrize("grade", ROWS)
def test_each_table_has_eight_rows_whose_effects_work_in_the_game(game, grade):
    table = table_of(GAMES[game], grade)
    table.check(table.default)
    effects = [read_effect(GAMES[game], row.effect) for row in table.default]
    assert [list(effect.values()) for effect in effects] == [list(row[1].values()) for row in ROWS[grade]]
    assert len(effects) == 8
    assert not any("all" in effect for effect in effects)


@pytest.mark.parametrize(
    ("dice", "modifier", "grade"),
    [([2, 2], 0, "bad"), ([2, 3], 0, "random"), ([4, 5], 0, "random"), ([4, 5], 1, "favourable")],
)
def test_two_dice_and_his_modifier_give_the_class(nomad, dice, modifier, grade):
    vega = nomad.add("Vega")
    nomad.do(CorrectExposure(who=vega, points=1, mutation_modifier=modifier))
    assert nomad.state.all(Mutation) == []
    id = mutate(nomad, vega, [*dice, 1])
    assert nomad.state.get(Mutation, id).grade == grade


def test_a_mutation_takes_effect_on_day_28_and_no_sooner_for_being_revealed(savage):
    ana = savage.add("Ana")
    savage.do(RevealMutation(mutation=mutate(savage, ana, BASALT_BONES)))
    move(savage, "27 d 23 h 59 min 59 s")
    assert savage[ana].toughness == 5
    move(savage, "1 s")
    assert savage[ana].toughness == 6


def test_a_mutation_can_change_radiation_rolls(nomad):
    vega = nomad.add("Vega")
    nomad.do(RevealMutation(mutation=mutate(nomad, vega, [6, 6, 1]), at_once=True))
    nomad.do(GiveDose(targets=[vega], points=3), [3, 3])
    assert points(nomad, vega) == 2


@pytest.mark.parametrize(("mechanoid", "wording", "later"), [(True, "frame", 6), (False, "skeleton", 5)])
def test_only_a_mechanoids_mutation_grows_back(savage, mechanoid, wording, later):
    who = savage.add("Patient", mechanoid=mechanoid)
    id = mutate(savage, who, BASALT_BONES)
    assert wording in savage.state.get(Mutation, id).wording
    move(savage, "28 d")
    savage.do(CutMutation(mutation=id))
    assert savage[who].toughness == 5
    move(savage, "28 d")
    assert savage[who].toughness == later


@pytest.mark.parametrize(
    ("settings", "fatigue", "rolled"),
    [
        ({}, 0, False),
        ({}, 2, True),
        ({"mutation_roll": "level"}, 0, True),
        ({"mutations": False}, 2, False),
    ],
)
def test_the_settings_say_which_checks_risk_a_mutation(savage, settings, fatigue, rolled):
    ana = savage.add("Ana", fatigue=fatigue)
    if settings:
        savage.do(ChangeSettings(values=settings))
    irradiate(savage, ana, 10)
    move(savage, "6 h", [1, 6, 5] if rolled else [1])
    assert ("mutation.resisted" in savage.kinds()) == rolled


def row(name, effect="+1 Parry"):
    return {"name": name, "effect": effect, "flesh": "Odd.", "nanites": "Odder."}


def test_an_edited_table_is_rolled_on_with_a_side_for_each_row(savage):
    ana = savage.add("Ana")
    rows = [row("A"), row("B"), row("Tail", "+2 parry, −1 to Vigor die; can hang from it")]
    savage.do(EditHouseTable(table="savage_bad_mutations", rows=rows))
    id = mutate(savage, ana, [1, 1, 3])
    assert savage.state.get(Mutation, id).modifiers == {"parry": 2, "vigor_die": -1}
    savage.do(EditHouseTable(table="savage_bad_mutations", rows=rows[:1]))
    id = mutate(savage, ana, [1, 1])
    assert savage.state.get(Mutation, id).name == "A"


def test_a_modifier_that_the_game_lacks_is_refused_with_those_that_it_has(nomad):
    with pytest.raises(Refused, match=r"Row 2: “\+1 Toughness” is not a modifier.*Protection"):
        nomad.do(EditHouseTable(table="nomad_bad_mutations", rows=[row("A"), row("B", "+1 Toughness")]))


@pytest.mark.parametrize(
    ("effect", "modifiers"),
    [
        ("Toughness +1", {"toughness": 1}),
        ("Toughness+1; Pace: −2.", {"toughness": 1, "pace": -2}),
        ("+1 to Vigour, Vigor die -1", {"vigor": 1, "vigor_die": -1}),
        ("Breathes out carbon-14", {}),
    ],
)
def test_a_modifier_is_read_with_its_number_before_or_after(effect, modifiers):
    assert read_effect(GAMES["savage"], effect) == modifiers


def test_a_misspelt_modifier_is_refused_whichever_way_round_it_is():
    with pytest.raises(Refused, match="is not a modifier"):
        read_effect(GAMES["savage"], "Tuffness +1")


def test_ending_a_mutations_effect_removes_the_mutation_too(savage):
    ana = savage.add("Ana")
    savage.do(RevealMutation(mutation=mutate(savage, ana, BASALT_BONES), at_once=True))
    savage.do(EndEffect(who=ana, effect=next(iter(savage[ana].effects))))
    assert (savage[ana].effects, savage.state.all(Mutation)) == ({}, [])
