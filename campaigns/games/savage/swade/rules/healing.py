"""Which Wounds can be healed in the Adventure Edition."""

from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.swade.rules.harm_terms import NO_GOLDEN_HOUR


def healable_wounds(state: State, patient: Savage, *, older: bool = False) -> int:
    """Those within the Golden Hour, unless `older` ones can be reached too."""
    return patient.wounds if older or patient.switch(NO_GOLDEN_HOUR) else patient.fresh_wounds(state.now)
