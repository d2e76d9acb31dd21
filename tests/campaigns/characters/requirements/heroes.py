"""A sheet with no database behind it, and what the rules of requirement say of it."""

from campaigns.characters.rules.abilities import settle_abilities
from campaigns.characters.rules.building.lasting import lasting_sheet
from campaigns.characters.rules.building.requirements import choices_for, missing_for, unmet
from campaigns.engine.games import GAMES
from campaigns.engine.state import State

RANKS = ("Novice", "Seasoned", "Veteran", "Heroic", "Legendary")


class Judged:
    def __init__(self, state, sheet, referee=False):
        self.state, self.sheet, self.table = state, sheet, state.ability_table(referee)

    @property
    def lasting(self):
        return lasting_sheet(self.state, self.sheet)

    def lacks(self, entry, kind="edge"):
        return missing_for(self.state, self.sheet, self.table.match(kind, entry))

    def unmet(self):
        return {held.entry: missing for held, missing in unmet(self.state, self.sheet)}

    def choices(self, kind="edge"):
        return {each.entry: each for each in choices_for(self.state, self.sheet, self.table, kind)}


def hero(game, rank="Novice", **values):
    """A Wild Card with a d6 in each attribute."""
    state, step = State(GAMES[game]), RANKS.index(rank)
    earned = {"advances": 4 * step} if game == "swade" else {"experience": 20 * step}
    sheet = state.game.character_type(**{"name": "Ana", "wild_card": True} | earned | values)
    sheet.abilities = [held for each in sheet.names() if (held := state.ability_table().match(*each))]
    settle_abilities(sheet)
    return Judged(state, sheet)


def at(table, id, referee=False):
    return Judged(table.state, table[id], referee)
