"""The poisons and diseases that a character has, for whatever treats them."""

from campaigns.engine.characters import Character, Effect
from campaigns.engine.terms import switch

TREATABLE = switch("treatable", "can be treated at {signed}", game="")


def difficulty(effect: Effect) -> int | None:
    """The modifier to treat it, if it is a poison or a disease."""
    return next((rule.value for rule in effect.rules if rule.what == TREATABLE), None)


def ailments_of(character: Character) -> list[Effect]:
    effects = character.effects.values() if character.active else ()
    return [effect for effect in effects if difficulty(effect) is not None]


def doses_like(character: Character, dose: Effect) -> list[Effect]:
    """All that he has of the same poison."""
    return [e for e in ailments_of(character) if (e.name, difficulty(e)) == (dose.name, difficulty(dose))]
