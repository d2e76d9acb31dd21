"""Being Entangled or Bound. Each grappler, caster or device has a hold of its own, to be escaped apart."""

from campaigns.characters.rules.effects import GIVERS, end_effects, gain
from campaigns.engine.characters import Character, Effect
from campaigns.engine.play import Play
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.wounds import GRAPPLING
from campaigns.games.savage.swade.rules.states import IS_BOUND, IS_HELD, turns_on


def holds_on(character: Character) -> list[Effect]:
    """The tightest first, and then the oldest."""
    holds = [effect for effect in character.effects.values() if turns_on(effect, IS_HELD)]
    return sorted(holds, key=lambda hold: not turns_on(hold, IS_BOUND))


def _take_hold(play: Play, character: Character, new: Effect) -> None:
    """A second from the same quarter takes the place of the first, unless that is tighter."""
    for old in holds_on(character):
        if (old.by, old.source) == (new.by, new.source):
            if turns_on(old, IS_BOUND) and not turns_on(new, IS_BOUND):
                return
            del character.effects[old.id]
    gain(play, character, new)
    if turns_on(new, IS_BOUND):
        end_effects(play, character, lambda effect: effect.source == GRAPPLING)


GIVERS.add(IS_HELD, _take_hold, SWADE)
