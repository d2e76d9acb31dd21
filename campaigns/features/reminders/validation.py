"""What stored records must satisfy beyond their types."""

from campaigns.engine.errors import Refused
from campaigns.engine.gametime import ROUND
from campaigns.engine.validation.ledger import Ledger
from campaigns.engine.validation.records import vet
from campaigns.features.reminders.rules import Reminder


@vet.register
def _reminder(reminder: Reminder, ledger: Ledger) -> None:
    if reminder.every is not None and reminder.every < ROUND:
        raise Refused("A reminder repeats every round at the most often.")
