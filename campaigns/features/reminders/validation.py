"""What stored records must satisfy beyond their types."""

from campaigns.engine.errors import Refused
from campaigns.engine.gametime import ROUND
from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator
from campaigns.features.reminders.rules import Reminder


@validate.register
def _reminder(reminder: Reminder, validator: RecordValidator) -> None:
    if reminder.every is not None and reminder.every < ROUND:
        raise Refused("A reminder repeats every round at the most often.")
