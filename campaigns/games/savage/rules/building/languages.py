"""The Languages that an ability gives a hero, whether he was made with it or bought it with an Advance."""

from campaigns.characters.rules.advances.alterations import apply_changes
from campaigns.characters.rules.advances.counting import ADVANCEMENT, before_advances
from campaigns.characters.rules.building.lasting import lasting_sheet
from campaigns.engine.state import State
from campaigns.engine.wording import count_of
from campaigns.games.savage.rules.building.terms import FREE_LANGUAGES
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.statblocks.block import Die


def free_languages(sheet: Savage) -> list[Die]:
    """A die for each, besides his own. `sheet` is a lasting one."""
    gift, smarts = sheet.switch(FREE_LANGUAGES), sheet.die("Smarts")
    return [Die(gift.value, 0)] * (smarts.sides // 2) if gift and smarts else []


def advanced_languages(state: State, sheet: Savage) -> list[Die]:
    """Those that an Advance gave, by the Smarts that he had then."""
    rules, then = ADVANCEMENT.for_game(state.game), before_advances(state, sheet)
    for advance in [each for each in sheet.advances_spent if each not in then.advances_spent]:
        apply_changes(rules, then, advance.changes, state.ability_table(referee=False))
        if languages := free_languages(lasting_sheet(state, then)):
            return languages
    return []


def languages_owed(left: list[Die]) -> list[str]:
    verb = "is" if len(left) == 1 else "are"
    return [f"{count_of(len(left), 'Language')} at {left[0]} {verb} free, and left to add."] if left else []
