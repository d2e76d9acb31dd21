"""Advances are earned, spent on whatever is offered, and taken back."""

from campaigns.characters.rules.advances.counting import ADVANCEMENT, BY_HAND, as_of, next_number
from campaigns.characters.rules.advances.spending import ChooseOwed, SpendAdvance, TakeBackAdvance
from campaigns.characters.rules.building.requirements import choices_for
from campaigns.features.advancement.rules import Award, awardable
from tests.properties.play import move


def entries(choices, typed="Spoons"):
    """What a player could tap in a picker."""
    return [
        f"{choice.entry} ({subject})" if subject else choice.entry
        for choice in choices
        if not choice.missing
        for subject in ((choice.subjects or [typed]) if choice.needs_subject else [""])
    ]


def offered(state, sheet, pick):
    """A command that his page offers him, or None. `pick` chooses from a list."""
    rules, table = ADVANCEMENT.for_game(state.game), state.ability_table(referee=False)
    owing = next((advance for advance in sheet.advances_spent if advance.owed), None)
    if owing and (not sheet.advances_left or pick([True, False])):
        names = entries(choices_for(state, as_of(state, sheet, owing.number), table, rules.owed_kind))
        return ChooseOwed(who=sheet.id, number=owing.number, entry=pick(names)) if names else None
    if sheet.advances_left < 1:
        return None
    number, open_ways = next_number(state, sheet), []
    for way in rules.ways(state, sheet, number, table):
        names = [option.name for option in way.options if not option.closed] + entries(
            way.choices or [], f"Mk{number}"
        )
        if way.typed and way.choices is not None:
            names.append(f"{way.typed} {number}")
        if len(names) >= way.picks and not way.closed:
            open_ways.append((way, names))
    if not open_ways:
        return None
    way, names = open_ways[pick(list(range(len(open_ways))))]
    chosen = [names.pop(names.index(pick(names))) for _ in range(way.picks)]
    return SpendAdvance(who=sheet.id, number=number, way=way.kind, chosen=chosen)


@move(3)
def advance(table):
    state = table.state
    sheet = table.pick([hero for hero in state.party() if hero.advances_left > 0] or state.party())
    if sheet.advances_spent and table.chance(0.3):
        return TakeBackAdvance(who=sheet.id, number=sheet.advances_spent[-1].number)
    if sheet.advances_left > 0 and table.chance(0.1):
        return SpendAdvance(who=sheet.id, number=next_number(state, sheet), way=BY_HAND)
    field, count = awardable(state.game)[-1].field, table.pick([-1, 2, 3])
    award = Award(targets=[sheet.id], **{field: count * (5 if field == "experience" else 1)})
    return offered(state, sheet, table.pick) or award
