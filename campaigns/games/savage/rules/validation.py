"""What stored records must satisfy beyond their types."""

from campaigns.engine.validation.ledger import Ledger
from campaigns.engine.validation.records import MOST_MODIFIER, vet, within
from campaigns.games.savage.rules.bennies import BennyPool


@vet.register
def _benny_pool(pool: BennyPool, ledger: Ledger) -> None:
    within(MOST_MODIFIER, "The pool of Bennies", [pool.spent])
