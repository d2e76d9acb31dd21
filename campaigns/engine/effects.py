"""An effect in words, and whether onlookers can tell that it is there."""

from campaigns.engine.characters import Effect
from campaigns.engine.dice import signed
from campaigns.engine.state import State


def apparent(effect: Effect) -> bool:
    """Whether players can tell that an NPC has it. A lasting modifier is one of his statistics."""
    return not effect.tick and (effect.ends != "hand" or not effect.modifiers) and effect.source != "talent"


def ending(state: State, effect: Effect) -> str:
    if effect.ends_at is not None and effect.ends != "turn":
        return f"until {state.when(effect.ends_at)}"
    return {"turn": "until next turn", "fight": "this fight"}.get(effect.ends, "")


def modifier_words(state: State, effect: Effect) -> str:
    labels = state.game.effect_targets
    words = ", ".join(f"{signed(n)} {labels.get(target, target)}" for target, n in effect.modifiers.items())
    return f"{words} when ticked" if words and effect.tick else words
