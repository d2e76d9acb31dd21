"""Falling."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.rolls import read_damage
from campaigns.engine.characters import Character
from campaigns.engine.encounters import Gravity
from campaigns.engine.events import EventType
from campaigns.engine.expressions import Expression
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from hazards.perils.rules.gravity import gravity_on, gravity_words, pull
from hazards.perils.rules.tables import FALLS, MOST_METRES, row_named
from hazards.perils.rules.victims import Cause, Peril

ALL_ARMOR = 10**6
FALLING = Cause("fall", "fall, falls, falling", piercing=ALL_ARMOR)

_RULE = "perils#falls"
FELL = EventType(
    "fall.hurt",
    "harm",
    "{actor} falls {metres} m in {gravity}.",
    "{dice}, and Armor does not count.",
    rule=_RULE,
)
LANDED = EventType("fall.harmless", "harm", "{actor} falls {metres} m in {gravity}, unhurt.", rule=_RULE)


@dataclass(kw_only=True)
class Fall(Peril):
    code = "fall"
    label = "Fall"

    metres: Annotated[float, Meta(ge=0, le=MOST_METRES)]
    kind: Name = ""
    gravity: Gravity | None = None  # None is that of where each is.

    @property
    def height(self) -> str:
        return f"{self.metres:,.2f}".rstrip("0").removesuffix(".")

    def gravity_for(self, state: State, victim: Character) -> Gravity:
        return self.gravity or gravity_on(state, victim, self.scene)

    def damage_in(self, state: State, gravity: Gravity) -> Expression | None:
        row = row_named(state, FALLS, self.kind)
        # As it was typed: a float's own value would leave 7.5 m at 0.4 short of 3.
        times = min(row.most, Fraction(str(self.metres)) * pull(state, gravity) // row.metres)
        each = read_damage(row.damage)
        return Expression(tuple(sorted(each.sides * times)), each.bonus * times) if times else None

    def befall(self, play: Play, victim: Character) -> None:
        gravity = self.gravity_for(play, victim)
        dice, words = self.damage_in(play, gravity), gravity_words(gravity)
        if dice is None:
            play.log(LANDED, victim, metres=self.height, gravity=words)
        elif not FALLING.spares(play, victim):
            rolls, damage = FALLING.roll(play, victim, dice)
            play.log(FELL, victim, rolls=rolls, metres=self.height, gravity=words, dice=str(dice))
            FALLING.hurt(play, victim, damage)
