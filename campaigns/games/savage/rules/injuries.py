"""Rolling on an injury table. Each edition has its own rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from campaigns.engine.characters import Effect
from campaigns.engine.dice import Pool, Roll, RollRequest
from campaigns.engine.play import Play
from campaigns.games.savage.rules.sheet import Savage


@dataclass(frozen=True)
class Injury:
    name: str
    drops: str = ""  # The attribute that loses a die.

    def effect(self, source: str, note: str) -> Effect:
        modifiers = {f"{self.drops.lower()}_die": -1} if self.drops else {}
        return Effect(name=self.name, modifiers=modifiers, source=source, note=note)


Results = Sequence[Injury]  # Where there are several, a d6 is shared evenly among them.

GROIN = [Injury("An embarrassing injury")]
ARMS = [Injury("Left arm useless"), Injury("Right arm useless")]
BODY = [Injury(f"Body: {name} drops one die", name) for name in ("Agility", "Vigor", "Strength")]
LOST_EYE = Injury("Head: loses an eye")
ADDLED = Injury("Head: Smarts drops one die", "Smarts")


@dataclass(frozen=True)
class InjuryTable:
    legs: Results
    head: Results
    lowest_head: int  # On 2d6.

    def roll(self, play: Play, character: Savage, at: str) -> tuple[Injury, list[Roll]]:
        """A called shot at a limb or the head needs no 2d6."""
        rolls = []
        results = {"arms": ARMS, "legs": self.legs, "head": self.head}.get(at)
        if results is None:
            rolls.append(play.roll(RollRequest("Injury", Pool((6, 6)), character.id)))
            rows: Mapping[int, Results] = {
                2: GROIN,
                3: ARMS,
                5: BODY,
                10: self.legs,
                self.lowest_head: self.head,
            }
            results = rows[max(low for low in rows if low <= rolls[0].total)]
        if len(results) == 1:
            return results[0], rolls
        rolls.append(play.roll(RollRequest("Which injury", Pool((6,)), character.id)))
        return results[(rolls[-1].total - 1) * len(results) // 6], rolls
