"""Heroes as a sheet lists them, in a campaign that needs no database."""

from campaigns.characters.rules.abilities import link_abilities
from campaigns.characters.rules.building.creation import CREATION, review_of
from campaigns.engine.games import GAMES
from campaigns.engine.records import WORLD, World, to_json
from campaigns.engine.state import State
from campaigns.engine.trials import scratch_play

DELUXE, SWADE = "savage", "swade"
ATTRIBUTES = ("agility", "smarts", "spirit", "strength", "vigor")


class Hero:
    """`dice` are his attributes' sides, in order."""

    def __init__(self, game, dice="4 4 4 4 4", skills="", settings=None, peoples=(), **values):
        tables = {"peoples": [to_json(people) for people in peoples]} if peoples else {}
        self.state = State(GAMES[game], records=[World(id=WORLD, settings=settings or {}, tables=tables)])
        self.rules = CREATION.for_game(self.state.game)
        own = {name: f"d{sides}" for name, sides in zip(ATTRIBUTES, dice.split(), strict=True)}
        own["skills"] = dict(each.rsplit(" ", 1) for each in skills.split(", ") if each)
        values = self.rules.blank(self.state) | own | values
        self.sheet = self.state.game.character_type(id=7, name="Ana", **values)
        link_abilities(scratch_play(self.state, referee=True), self.sheet)

    @property
    def review(self):
        return review_of(self.state, self.sheet)

    @property
    def faults(self):
        return [each.text for each in self.review.faults]

    @property
    def unspent(self):
        return [each.text for each in self.review.unspent]

    def budget(self, label):
        return next(((each.spent, each.allowed) for each in self.review.budgets if each.label == label), None)

    def step(self, key):
        steps = self.rules.steps(self.state, self.sheet, self.state.ability_table(False))
        return next(step for step in steps if step.key == key)

    def ladder(self, name):
        ladders = [*self.step("attributes").ladders, *self.step("skills").ladders]
        return next((ladder for ladder in ladders if ladder.name == name), None)


# Each costs exactly its points with Agility d8, Smarts d6, Spirit d6, Strength d4 and Vigor d6.
_PILOTS_SKILLS = {
    DELUXE: "Fighting d6, Notice d6, Persuasion d4, Piloting d10, Shooting d8, Stealth d6",
    SWADE: "Fighting d6, Notice d6, Piloting d10, Shooting d8, Stealth d6",
}


def pilot(game, dice="8 6 6 4 6", skills="", **values):
    """A legal hero, but for what is given. `skills` are added to his own."""
    return Hero(game, dice, f"{_PILOTS_SKILLS[game]}, {skills}", **{"edges": ["Ace"]} | values)
