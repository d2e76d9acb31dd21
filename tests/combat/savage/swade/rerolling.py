"""Rerolls, as a viewer is offered them."""

from campaigns.store import services
from campaigns.visibility.rerolls import rerolls


def offered(table, viewer=None):
    return [offer.label for offer in rerolls((viewer or table.referee).at(table.state))]


def reroll(table, purpose, dice, viewer=None):
    """Take the one offer for this purpose, and return the roll as it then stands."""
    viewer = viewer or table.referee
    (offer,) = [each for each in rerolls(viewer.at(table.state)) if each.name.startswith(f"{purpose}/")]
    outcome = table.finish(services.reroll(viewer, offer.entry, offer.name), dice)
    return next(roll for roll in table.rolls(outcome) if roll.request.name == offer.name)
