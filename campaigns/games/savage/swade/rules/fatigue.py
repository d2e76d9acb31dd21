"""In the Adventure Edition Fatigue passes, a level an hour, unless its cause has a rule of its own."""

from campaigns.characters.rules.fatigue import AFTER_RELIEF, MOST_FATIGUE, ON_TIRING
from campaigns.engine.characters import Character, FatigueLevel
from campaigns.engine.dice import Pool, Roll, RollRequest
from campaigns.engine.gametime import HOUR
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.editions import SWADE


def _hourly(character: Character) -> list[FatigueLevel]:
    return [level for level in character.fatigue_levels if level.goes_at is not None and not level.source]


def _time(play: Play, character: Character, level: FatigueLevel) -> list[Roll]:
    if level.source or level.goes_at is not None:
        return []
    level.cause, held = level.cause or "Exertion", _hourly(character)
    if character.fatigue < MOST_FATIGUE:
        level.goes_at = max([play.now, *(each.goes_at or 0 for each in held)]) + HOUR
        return []
    roll = play.roll(RollRequest("Hours Incapacitated", Pool((6, 6)), character.id))
    level.goes_at = play.now + roll.total * HOUR
    for hours, waiting in enumerate(held, 1):
        waiting.goes_at = level.goes_at + hours * HOUR
    return [roll]


def _close_up(state: State, character: Character) -> None:
    """Those that were waiting behind a level that has gone early wait for it no longer."""
    for hours, level in enumerate(() if character.spent else _hourly(character), 1):
        level.goes_at = min(level.goes_at or 0, state.now + hours * HOUR)


ON_TIRING.add("hourly", _time, SWADE)
AFTER_RELIEF.add("hourly", _close_up, SWADE)
