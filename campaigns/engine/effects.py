"""An effect in words, and whether onlookers can tell that it is there."""

from dataclasses import replace

from campaigns.engine.abilities import CHOSEN, Rule
from campaigns.engine.characters import BY_TURNS, Effect
from campaigns.engine.dice import signed
from campaigns.engine.formulas import rule_words
from campaigns.engine.registry import Registry
from campaigns.engine.state import State

AGAINST = "against:"  # With an id, the tag of a roll that is aimed at that character.
WIELDING = "wielding:"
_ENDINGS = {
    "turn": "until next turn",
    "next turn": "through next turn",
    "this turn": "until turn ends",
    "fight": "this fight",
}
# By a switch in an effect's rules: in words, what its bearer can do to end it.
WAYS_OUT: Registry[str] = Registry("way out of a condition")


def wielding(id: int) -> str:
    """The tag of an attack with this item."""
    return f"{WIELDING}{id}"


def apparent(effect: Effect) -> bool:
    """Whether players can tell that an NPC has it. A lasting modifier is one of his statistics."""
    plain = not effect.tick and effect.of is None and effect.source != "talent"
    return plain and (effect.ends != "hand" or not effect.modifiers)


def ending(state: State, effect: Effect) -> str:
    if effect.ends_at is not None and effect.ends not in BY_TURNS:
        return f"until {state.when(effect.ends_at)}"
    ways = {} if effect.ends in BY_TURNS else WAYS_OUT.of(state.game)
    return next(
        (ways[rule.what] for rule in effect.rules if rule.what in ways), _ENDINGS.get(effect.ends, "")
    )


def modifier_words(state: State, effect: Effect) -> str:
    labels = state.game.effect_targets
    words = ", ".join(f"{signed(n)} {labels.get(target, target)}" for target, n in effect.modifiers.items())
    words = f"{words} when ticked" if words and effect.tick else words
    return "; ".join(filter(None, [words, *(_rule_words(state, effect, rule) for rule in effect.rules)]))


def _rule_words(state: State, effect: Effect, rule: Rule) -> str:
    """Unlike a row's, an effect's rule can be about one character or one item."""
    when = [CHOSEN if tag.startswith(WIELDING) else tag for tag in rule.when]
    general = [tag for tag in when if not tag.startswith(AGAINST)]
    words = rule_words(replace(rule, when=general), state.game, effect.subject)
    return words if general == when else f"{words} against one foe"
