"""Other ways to gain and spend Power Points in the Adventure Edition."""

from dataclasses import dataclass

from campaigns.characters.rules.acting import require_able
from campaigns.characters.rules.fatigue import MOST_FATIGUE, tire
from campaigns.engine.characters import FatigueLevel
from campaigns.engine.commands import Command
from campaigns.engine.dice import Modifier, Roll, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.games.savage.rules.bennies import spend
from campaigns.games.savage.rules.damage import SOAK_AIDS, SoakAid
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.powers.points import RECHARGED, change_points, points_left
from campaigns.games.savage.rules.sheet import OWN_POINTS, Savage
from campaigns.games.savage.rules.traits import savage, successes
from campaigns.games.savage.swade.rules.powers.terms import FAITH_SOAKS, RULES, TIRES_FOR_POINTS

POINTS_A_BENNY = 5

PRAYED = EventType(
    "savage.faith_soaked",
    "effect",
    "{actor} puts {points:Power Point} into the Soak.",
    rule=f"{RULES}power-points",
    audience="owner",
)


def regain(play: Play, caster: Savage, points: int) -> None:
    play.log(RECHARGED, caster, points=change_points(play, caster, OWN_POINTS, max(0, points)))


@dataclass(kw_only=True)
class Replenish(Command):
    """It is no action, so that he can cast with the points at once."""

    by_owner = True

    who: CharacterId

    def caster(self, play: Play) -> Savage:
        caster = savage(play, self.who)
        if not caster.power_spent:
            raise Refused(f"{caster.name} has spent no Power Points.")
        require_able(caster)
        return caster


@dataclass(kw_only=True)
class BuyPoints(Replenish):
    code = "savage.buy_points"
    label = "Spend a Benny on Power Points"

    def run(self, play: Play) -> None:
        caster = self.caster(play)
        spend(play, caster, "")
        regain(play, caster, POINTS_A_BENNY)


@dataclass(kw_only=True)
class TireForPoints(Replenish):
    code = "savage.tire_for_points"
    label = "Take Fatigue for Power Points"

    def run(self, play: Play) -> None:
        caster = self.caster(play)
        if not (drain := caster.switch(TIRES_FOR_POINTS)):
            raise Refused(f"{caster.name} has no ability that allows that.")
        if caster.fatigue >= MOST_FATIGUE:
            raise Refused(f"More Fatigue would Incapacitate {caster.name}.")
        tire(play, caster, FatigueLevel(cause="Drained for power"), spends=False)
        regain(play, caster, drain.value)


def _most_faith(character: Savage) -> int:
    faith = character.switch(FAITH_SOAKS)
    return max(0, min(faith.value, points_left(character))) if faith else 0


def _faith_hint(character: Savage) -> str:
    most = _most_faith(character)
    return f"and up to {most} PP for +1 each, if that helps" if most else ""


def _lend_faith(play: Play, character: Savage, roll: Roll, wounds: int) -> list[Modifier]:
    """The fewest points that soak the most."""
    points = max(range(_most_faith(character) + 1), key=lambda n: (min(wounds, successes(roll, n)), -n))
    if points:
        play.log(PRAYED, character, points=change_points(play, character, OWN_POINTS, -points))
    return modifiers(("Power Points", points))


SOAK_AIDS.add("faith", SoakAid("Soak with faith", _faith_hint, _lend_faith), SWADE)
