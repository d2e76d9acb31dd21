"""Small cases worked out in full from the rules pages, with none of the product's code."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import product

TWO_DICE = {total: ways / 36 for total, ways in Counter(map(sum, product(range(1, 7), repeat=2))).items()}
NEGLIGIBLE = 1e-10


@dataclass(frozen=True)
class Body:
    points: int = 0
    wounds: int = 0
    fatigue: int = 0
    state: str = "up"
    mutated: bool = False


def acing(sides, aces=8):
    return {n * sides + face: sides ** -(n + 1) for n in range(aces) for face in range(1, sides)}


def then(chances, step):
    """`step` gives what can follow from one body, each with its chance. Nothing follows for the dead."""
    after = Counter()
    for body, chance in chances.items():
        for result, share in [(body, 1)] if body.state == "dead" else step(body):
            after[result] += chance * share
    return {body: chance for body, chance in after.items() if chance > NEGLIGIBLE}


def worse(body, state):
    return replace(body, state=max(body.state, state, key=["up", "down", "bleeding", "dead"].index))


class Rules:
    def successes(self, body, bonus=0):
        raise NotImplementedError

    def wound(self, body, wounds):
        raise NotImplementedError

    def shed(self, body, points, bonus=0):
        for n, chance in self.successes(body, bonus).items():
            yield max(0, points - n), chance

    def dose(self, points):
        return lambda b: [(replace(b, points=b.points + left), p) for left, p in self.shed(b, points)]

    def sickness(self, care=0):
        def check(body):
            if not body.points:
                return [(body, 1)]
            levels = min(5, body.points // 10)
            wounds = max(0, levels - (2 - body.fatigue))
            chances = {replace(body, fatigue=min(2, body.fatigue + levels)): 1}
            if wounds:
                chances = then(chances, lambda b: self.wound(b, wounds))
            chances = then(
                chances, lambda b: [(replace(b, points=n), p) for n, p in self.shed(b, b.points, care)]
            )
            return (
                then(chances, self.failing(lambda b: [(replace(b, mutated=True), 1)])) if wounds else chances
            ).items()

        return check

    def failing(self, harm, bonus=0):
        def check(body):
            fails = self.successes(body, bonus)[0]
            return [(body, 1 - fails), *((after, fails * chance) for after, chance in harm(body))]

        return check


@dataclass
class Nomad(Rules):
    physical: int

    def successes(self, body, bonus=0):
        found = Counter()
        for total, chance in TWO_DICE.items():
            found[max(0, (total + self.physical + bonus - body.fatigue - 4) // 4)] += chance
        return found

    def wound(self, body, wounds):
        for total, chance in TWO_DICE.items():
            triage = total - body.wounds
            state = "dead" if triage <= 3 else "down" if triage <= 10 else "up"
            yield worse(replace(body, wounds=body.wounds + wounds), state), chance


@dataclass
class Extra(Rules):
    vigor: int

    def totals(self):
        return [(total, False, chance) for total, chance in acing(self.vigor).items()]

    def successes(self, body, bonus=0):
        found = Counter()
        for total, critical, chance in self.totals():
            found[0 if critical else max(0, (total + bonus - body.wounds - body.fatigue) // 4)] += chance
        return found

    def wound(self, body, wounds):
        return [(replace(body, wounds=1, state="dead" if body.wounds else "down"), 1)]


class WildCard(Extra):
    """With a Vigor of d4, which no injury can lower."""

    def __init__(self):
        super().__init__(4)

    def totals(self):
        pairs = product(acing(4).items(), acing(6).items())
        return [(max(own, wild), own == wild == 1, p * q) for (own, p), (wild, q) in pairs]

    def wound(self, body, wounds):
        if body.wounds + wounds <= 3:
            yield replace(body, wounds=body.wounds + wounds), 1
            return
        for total, _, chance in self.totals():
            roll = total - 2 - body.fatigue  # As sickness has it.
            state = "dead" if roll <= 1 else "bleeding" if roll <= 3 else "down"
            yield worse(replace(body, wounds=3), state), chance

    def bleed_out(self, body):
        """A failure is death, a raise stops it, and a plain success only brings another roll."""
        if body.state != "bleeding":
            return [(body, 1)]
        rolls = self.successes(body)
        dies = rolls[0] / (1 - rolls[1])
        return [(replace(body, state="dead"), dies), (replace(body, state="down"), 1 - dies)]


def pill(body):
    return [(replace(body, points=max(0, body.points - total // 4)), p) for total, p in acing(6).items()]


def course(body, *steps):
    chances = {body: 1}
    for step in steps:
        chances = then(chances, step)
    return chances
