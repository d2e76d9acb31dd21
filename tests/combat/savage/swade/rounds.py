"""Short ways to arrange and to read a round."""

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.sheets import EditCharacter

MISS = [1, 2]  # A Wild Card's dice.


def give(table, who, condition):
    table.do(AddEffect(targets=[who], name=condition, ends="usual"))


def set_to(table, who, **values):
    table.do(EditCharacter(who=who, values=values))


def figures(table, outcome):
    """The modifiers of its first roll."""
    return {each.label: each.value for each in table.rolls(outcome)[0].request.modifiers}
