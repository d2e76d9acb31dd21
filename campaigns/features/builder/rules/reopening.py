"""The plan of a character who is already in play, and keeping it up with his sheet."""

from copy import deepcopy

from campaigns.characters.rules.advances.counting import before_advances, unrecorded
from campaigns.characters.rules.edits import SHARED_LABELS, describe_edits
from campaigns.characters.rules.inventory import MOST
from campaigns.characters.rules.proposals.merging import merge, merged
from campaigns.engine.careers import MOST_PURCHASES
from campaigns.engine.characters import Character
from campaigns.engine.records import Json
from campaigns.engine.state import State
from campaigns.features.builder.rules.buying import quantities
from campaigns.features.builder.rules.plan import Choices, Line, Plan, built_values


def why_not_reopened(state: State, character: Character) -> str:
    """Blank if the builder can take him. Who may change him is another matter."""
    if character.npc or not character.active:
        return "The builder is for living player characters who are in play."
    if unrecorded(state, character):
        return f"{character.name} has had Advances that the sheet has no record of. Edit the sheet instead."
    return ""


def choices_of(state: State, character: Character) -> Choices:
    """What he was made of, before any Advance."""
    bought = quantities(character.outfit)
    return Choices(
        values=built_values(state, before_advances(state, character)),
        cart=[Line(name=name, quantity=min(MOST, count)) for name, count in bought.items() if name and count],
        points=character.outfit.points if character.outfit else 0,
    )


def plan_of(state: State, character: Character) -> Plan:
    choices = choices_of(state, character)
    return Plan(**vars(deepcopy(choices)), who=character.id, seen=choices)


def catch_up(state: State, plan: Plan) -> list[str]:
    """Take in what has been done to his sheet since the plan last looked. Says where the two clash."""
    now, seen = choices_of(state, state.get(Character, plan.who)), plan.seen
    was = now.values | seen.values
    mine = {name: plan.values.get(name, value) for name, value in now.values.items()}
    plan.values, kept = deepcopy(merge(was, mine, now.values)), merge(was, now.values, mine)
    plan.points = merged(seen.points, plan.points, now.points)
    plan.cart = _merged_cart(seen, plan, now)
    plan.seen = now
    return _clashes(state, kept, plan.values)


def _clashes(state: State, theirs: Json, mine: Json) -> list[str]:
    names = [name for name in mine if mine[name] != theirs[name] and not isinstance(mine[name], list)]
    if not names:
        return []
    edits = describe_edits(SHARED_LABELS | state.game.sheet_labels, theirs, {n: mine[n] for n in names})
    return [f"Someone has changed the sheet meanwhile. Finishing replaces that: {edits}."]


def _merged_cart(was: Choices, mine: Choices, theirs: Choices) -> list[Line]:
    cart = []
    for line in [*mine.cart, *(line for line in theirs.cart if not mine.line(line.name))]:
        if quantity := merged(*(each.quantity(line.name) for each in (was, mine, theirs))):
            cart.append(Line(name=line.name, quantity=quantity, gear=line.gear))
    return cart[:MOST_PURCHASES]
