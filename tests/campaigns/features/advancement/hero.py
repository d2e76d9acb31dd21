"""A player's hero with Advances to spend."""

from campaigns.characters.rules.advances.counting import ADVANCEMENT, next_number
from campaigns.characters.rules.advances.spending import ChooseOwed, SpendAdvance, TakeBackAdvance
from campaigns.features.advancement.rules import Award

SKILLS = {"Fighting": "d6", "Shooting": "d4", "Notice": "d4"}


def experience_for(advances):
    return 5 * advances if advances <= 16 else 80 + 10 * (advances - 16)


class Hero:
    """He was typed in with `past` Advances, and has been awarded `left` since."""

    def __init__(self, table, left=1, past=0, name="Ana", **values):
        self.table, self.game = table, table.campaign.game
        if self.game != "nomad":
            earned = {"advances": past} if self.game == "swade" else {"experience": experience_for(past)}
            values = {"wild_card": True, "skills": SKILLS, **earned, **values}
        self.id = table.add(name, **values)
        self.player = table.player(self.id)
        if left:
            self.award(left)

    @property
    def sheet(self):
        return self.table[self.id]

    @property
    def number(self):
        return next_number(self.table.state, self.sheet)

    def award(self, count):
        if self.game != "savage":
            return self.table.do(Award(targets=[self.id], advances=count))
        now = self.number - 1 + self.sheet.advances_left
        gained = experience_for(now + count) - experience_for(now)
        return self.table.do(Award(targets=[self.id], experience=gained))

    def spend(self, way, *chosen, by=None):
        command = SpendAdvance(who=self.id, number=self.number, way=way, chosen=list(chosen))
        return self.table.do(command, by=by or self.player)

    def choose(self, entry, number):
        return self.table.do(ChooseOwed(who=self.id, number=number, entry=entry), by=self.player)

    def take_back(self, by=None):
        command = TakeBackAdvance(who=self.id, number=self.sheet.advances_spent[-1].number)
        return self.table.do(command, by=by or self.table.referee)

    def ways(self):
        state = self.table.state
        rules, table = ADVANCEMENT.for_game(state.game), state.ability_table(referee=False)
        return {way.kind: way for way in rules.ways(state, self.sheet, self.number, table)}

    def numbers(self):
        return [advance.number for advance in self.sheet.advances_spent]
