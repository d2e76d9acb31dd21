"""The danger that someone is in from his surroundings, as things stand."""

from dataclasses import dataclass

from campaigns.characters.rules.fatigue import MOST_FATIGUE
from campaigns.engine.characters import Character
from campaigns.engine.gametime import span
from campaigns.engine.state import State
from hazards.environment.rules.air import draws_air
from hazards.environment.rules.protection import air_left, protection
from hazards.environment.rules.state import Stay, Surroundings
from hazards.environment.rules.stays import death_comes, kills, next_due

# How bad what comes next is.
SAFE, TIRING, WOUNDING, DEADLY = range(4)


@dataclass(frozen=True)
class Threat:
    """What one hazard, or the end of his air, is about to do to him."""

    hazard: str
    rank: int = SAFE
    at: int | None = None
    what: str = ""  # What comes then, such as "Vigor roll".
    outcome: str = ""  # What a failure would do.
    protection: str = ""

    def phrase(self, now: int) -> str:
        if self.at is None:
            return f"{self.hazard}: {f'protected by {self.protection}' if self.protection else self.what}"
        return f"{self.hazard}: {self.what} in {span(self.at - now)}"


def threat(state: State, character: Character, stay: Stay) -> Threat:
    row, at = stay.row, next_due(state, character, stay)
    if at is None:
        return Threat(row.name, what="no checks while spent", protection=protection(state, character, row))
    if kills(character, row):
        return Threat(row.name, DEADLY, death_comes(state, stay), "death")
    what = f"{state.game.hardiness} check" if row.check == "roll" else "certain failure"
    if row.harm == "wound":
        return Threat(row.name, WOUNDING, at, what, state.game.next_wound(character))
    if character.fatigue < MOST_FATIGUE:
        return Threat(row.name, TIRING, at, what, f"Fatigue {character.fatigue + 1}")
    then = f", and dead {span(row.dead_after)} later" if row.dead_after else ""
    return Threat(row.name, WOUNDING, at, what, f"spent: down{then}")


def threats(state: State, character: Character, surroundings: Surroundings) -> list[Threat]:
    """The soonest first, and those that can do nothing last."""
    found = [threat(state, character, stay) for stay in surroundings.stays]
    if (left := air_left(character)) and draws_air(character, surroundings):
        found.append(Threat("Air", TIRING, state.now + left, "runs out"))
    return sorted(found, key=lambda each: (each.at is None, each.at or 0, -each.rank))
