"""Whatever the builder calls a legal Nomad costs exactly its points, by a count of its own."""

from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.characters.rules.abilities import link_abilities
from campaigns.characters.rules.building.creation import CREATION, review_of
from campaigns.characters.rules.building.peoples import change_people
from campaigns.engine.games import GAMES
from campaigns.engine.records import World
from campaigns.engine.state import State
from campaigns.engine.trials import scratch_play
from campaigns.games.nomad.rules.sheet import SKILLS, Nomad

TALENTS = ["Drill", "Nerve", "Sea Legs", "Gills", "Poison"]


@st.composite
def peoples(draw):
    """By name: the levels and the Talents that it gives, and the Talents that he chooses."""
    levels = st.dictionaries(st.sampled_from(SKILLS), st.integers(1, 2), max_size=2)
    gifts = st.lists(st.sampled_from(TALENTS), unique=True, max_size=2)
    return {name: (draw(levels), draw(gifts), draw(st.integers(0, 2))) for name in ("Belter", "Newt")}


def campaign(table, points):
    rows = [
        {
            "name": name,
            "traits": ", ".join(f"{skill} {level}" for skill, level in levels.items()),
            "abilities": ", ".join(gifts),
            "free": free,
        }
        for name, (levels, gifts, free) in table.items()
    ]
    world = World(settings={"skill_points": points}, tables={"peoples": rows})
    return State(GAMES["nomad"], records=[world])


NEARLY = st.sampled_from([0, 0, 0, 0, -1, 1])


@settings(max_examples=300, deadline=None)
@given(peoples(), st.integers(0, 8), st.data())
def test_a_nomad_is_legal_just_when_he_costs_exactly_his_points(table, points, data):
    def some(things, count):
        count = max(0, count + data.draw(NEARLY))
        return [data.draw(st.sampled_from(things)) for _ in range(count)]

    state, rules, sheet = campaign(table, points), CREATION["nomad"], Nomad()
    first, last = (data.draw(st.sampled_from(list(table))) for _ in range(2))
    _, gifts, free = table[last]
    taps, picks, archetypes = some(SKILLS, points), some(TALENTS, free), some(["Agent", "Smuggler"], 1)
    change_people(state, sheet, first)
    for skill in taps:
        (ladder,) = (
            e for e in rules.steps(state, sheet, state.ability_table())[0].ladders if e.name == skill
        )
        rules.set_trait(sheet, skill, ladder.rungs[ladder.rungs.index(ladder.value) + 1])
    rules.set_names(sheet, "talent", [*sheet.talents, *picks])
    rules.set_names(sheet, "archetype", archetypes)
    change_people(state, sheet, last)
    link_abilities(scratch_play(state, referee=False), sheet)

    review = review_of(state, sheet)
    distinct = len({*gifts, *picks}) == len(gifts) + len(picks)
    assert review.legal == (len(taps) == points and len(picks) == free and bool(archetypes) and distinct)
    assert [budget.left for budget in review.budgets] == [points - len(taps), free - len(picks)]
