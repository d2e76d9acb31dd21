from campaigns.engine.characters import Character
from campaigns.engine.errors import Missing
from campaigns.people.viewer import Viewer
from campaigns.secrets import redact
from campaigns.secrets.cards import Card


def own_sheet(viewer: Viewer, id: int) -> tuple[Card, Character]:
    """To anyone who may not read all of it, there is no such sheet."""
    card = redact(viewer.state.get(Character, id), viewer)
    if card is None or card.sheet is None:
        raise Missing("There is no such character in this campaign.")
    return card, card.sheet
