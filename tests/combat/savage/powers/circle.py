"""A Savage Worlds campaign with short ways to make a caster, and to cast."""

from dataclasses import fields

from campaigns.features.clock.rules import MoveClock
from campaigns.games.savage.rules.powers.points import points_left
from campaigns.games.savage.rules.powers.shaping import Shaping
from combat.savage.rules.casting import Cast
from tests.combat.savage.brawl import Brawl

# A Wild Card's d8 and Wild Die.
FAILS, WORKS, RAISES = [3, 2], [5, 2], [8, 1, 2]
SKILLS = {"Magic": "Spellcasting", "Miracles": "Faith", "Gifted": "Focus"}


class Circle(Brawl):
    def caster(self, *powers, background="Magic", name="Ana", edges=(), **values):
        values.setdefault("skills", {SKILLS.get(background, background): "d8"})
        edges = [f"Arcane Background ({background})", *edges]
        return self.hero(name, powers=list(powers), edges=edges, **values)

    def cast(self, who, power, targets=(), dice=(), by=None, **options):
        shaping = Shaping(**{f.name: options.pop(f.name) for f in fields(Shaping) if f.name in options})
        return self.do(
            Cast(who=who, power=power, targets=list(targets), shaping=shaping, **options), dice, by
        )

    def points(self, who, *pool):
        return points_left(self[who], *pool)

    def wait(self, seconds, dice=()):
        return self.do(MoveClock(seconds=seconds), dice)

    def told(self, outcome, viewer=None):
        lines = self.lines(outcome, viewer or self.referee)
        return [f"{line.text} {line.detail}".strip() for line in lines]

    def sums(self, outcome, n=0):
        return {each.label: each.value for each in self.rolls(outcome)[n].request.modifiers}
