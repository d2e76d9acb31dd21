"""Taking an action that is no attack, in a fight or out of one."""

from collections.abc import Callable

from campaigns.engine.characters import Character
from campaigns.engine.dice import Modifier
from campaigns.engine.errors import Refused
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.engine.terms import switch

CANNOT_ACT = switch("cannot_act", "cannot act", game="")
# With CANNOT_ACT alone, the referee may still let him attack.
PARALYSED = switch("paralysed", "is paralysed", game="")

# Each counts an action against a fighter's turn, and gives what its roll has for that.
ON_ACTING: Registry[Callable[[Play, Character], list[Modifier]]] = Registry("cost of an action")


def require_able(character: Character, field: str | None = None, *, to: str = "act") -> None:
    """Refuse the fallen and the paralysed. Any lesser hindrance is the referee's to judge."""
    if not character.up or character.switch(PARALYSED):
        plight = "paralysed" if character.up else character.state
        raise Refused(f"{character.name} is {plight}, and cannot {to}.", field)


def why_no_action(character: Character) -> str:
    if not character.up:
        return f"{character.name} is {character.state}, and cannot act."
    stopped = character.switch(CANNOT_ACT)
    return f"{character.name} cannot act: {stopped.name}." if stopped else ""


def spend_action(play: Play, character: Character) -> list[Modifier]:
    """Refuse someone who cannot act. Returns the modifiers for the action's roll, if it has one."""
    if refusal := why_no_action(character):
        raise Refused(refusal, "who")
    costs = ON_ACTING.of(play.game).values() if play.in_fight(character) else ()
    return [modifier for cost in costs for modifier in cost(play, character)]
