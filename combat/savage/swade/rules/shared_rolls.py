"""One roll that is made for several people, each of whom has modifiers of his own."""

from collections.abc import Sequence

from msgspec.structs import replace

from campaigns.engine.dice import Roll, RollRequest


def for_each(roll: Roll, requests: Sequence[RollRequest]) -> list[RollRequest]:
    """It was rolled as the first. The rest get whatever that gained from a reroll, or from Conviction."""
    first, *others = requests
    gained = roll.request.modifiers[len(first.modifiers) :]
    rest = [replace(roll.request, modifiers=each.modifiers + gained, rerollable=False) for each in others]
    return [roll.request, *rest]
