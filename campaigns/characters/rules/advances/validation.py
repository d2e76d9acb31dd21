"""The Advances on a sheet from a file must be ones that could have been spent."""

from campaigns.characters.rules.advances.counting import BY_HAND, advancement_rules
from campaigns.engine.careers import MOST_OWED, Advance
from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator
from campaigns.engine.validation.values import quoted

_MOST_AT_ONCE = 3  # An Edge, and two figures that follow from it.


@validate.register(Character)
def validate_counts(sheet: Character, validator: RecordValidator) -> None:
    spent, left, rules = sheet.advances_spent, sheet.advances_left, advancement_rules(validator.game)
    if not (spent or left):
        return
    if rules is None:
        raise Refused(f"{validator.game.title} has no Advances.")
    counts = (left, len(spent), spent[-1].number if spent else 0, validator.game.progress.of(sheet))
    if not validator.untried("advances", sheet.id, *counts):
        return
    last = 0
    for advance in spent:
        if advance.number - advance.count < last:
            raise Refused(f"Advance {advance.number} is listed twice, or out of order.")
        last = advance.number
    earned = rules.earned(sheet)
    if earned < 0 or last + left > earned:
        raise Refused(f"It has more Advances, spent and unspent, than the {max(0, earned)} that are earned.")


@validate.register(Advance)
def _advance(advance: Advance, validator: RecordValidator) -> None:
    if (rules := advancement_rules(validator.game)) is None:
        raise Refused(f"{validator.game.title} has no Advances.")
    name = f"Advance {advance.number}"
    if advance.converted or advance.kind == BY_HAND:
        if advance.changes or advance.owed:
            raise Refused(f"{name} is only a record, so it cannot have changes.")
    elif advance.kind not in rules.kinds:
        raise Refused(f"{name} is of a kind that {validator.game.title} lacks: {quoted(advance.kind)}.")
    elif not all(map(rules.could_buy, advance.changes)):
        raise Refused(f"{name} has a change that no Advance could have made.")
    chosen = sum(change.of == rules.owed_kind for change in advance.changes)
    owed = advance.owed + max(chosen, len(advance.bought) - 2)
    if len(advance.changes) - chosen > _MOST_AT_ONCE or owed > (MOST_OWED if rules.owed_kind else 0):
        raise Refused(f"{name} gives more than an Advance can.")
    names = [(change.of, change.name) for change in advance.changes if change.name]
    if len(set(names)) < len(names):
        raise Refused(f"{name} changes the same thing twice.")
