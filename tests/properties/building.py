"""Heroes are built, and built again in the midst of play."""

from campaigns.characters.rules.advances.counting import before_advances
from campaigns.characters.rules.building.peoples import peoples_of
from campaigns.equipment.selectors import catalogue
from campaigns.features.builder.rules import changes
from campaigns.features.builder.rules.finish import BuildCharacter
from campaigns.features.builder.rules.making import sheet_of
from campaigns.features.builder.rules.plan import new_plan, rules_of
from campaigns.features.builder.rules.reopening import plan_of
from tests.properties.play import move

LARGEST_PARTY = 6


def tap(state, plan, wares, pick, referee=True):
    """One that the builder could offer. `pick` chooses from a list."""
    rules, what = (
        rules_of(state),
        pick(["trait", "entry", "buy", "trait", "entry", "buy", "people", "points"]),
    )
    if what == "people":
        changes.set_people(state, plan, pick(peoples_of(state)).name, referee)
    elif what == "points":
        changes.set_points(state, plan, pick([0, 1, 2]) if rules.funds_points else 0)
    elif what == "buy":
        gear = pick([wares[line.name] for line in plan.cart if line.name in wares] * 20 + [*wares.values()])
        changes.set_quantity(plan, gear.name, pick([1, 0, 3]), gear)
    else:
        sheet = before_advances(state, sheet_of(state, plan, referee))
        steps = rules.steps(state, sheet, state.ability_table(referee))
        if what == "trait":
            ladder = pick([ladder for step in steps for ladder in step.ladders])
            changes.set_trait(state, plan, ladder.name, pick(list(ladder.rungs)), referee)
        else:
            picker = pick([each for step in steps for each in step.pickers if each.choices or each.chosen])
            entry = pick([*picker.chosen, *(choice.entry for choice in picker.choices)])
            times = int(entry not in picker.chosen)
            changes.set_entry(state, plan, picker.kind, entry, times, referee, single=picker.single)


def for_sale(table):
    return {gear.name: gear for gear in catalogue(table.campaign).values() if not changes.why_not_sold(gear)}


@move(1)
def build_a_hero(table):
    state, wares = table.state, for_sale(table)
    if len(state.party()) < LARGEST_PARTY and table.chance(0.3):
        plan = new_plan(state)
        changes.set_name(plan, "Built")
    else:
        plan = plan_of(state, table.pick(state.party()))
    for _ in range(3):
        tap(state, plan, wares, table.pick)
    return BuildCharacter(plan=plan)
