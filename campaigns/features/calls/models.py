from django.db import models

from campaigns.store.models import Membership


class DismissedCall(models.Model):
    """Takes a call's results off a player's pages or, if the member is a referee, off everyone's."""

    member = models.ForeignKey(Membership, models.CASCADE, related_name="dismissed_calls", db_index=False)
    call = models.PositiveBigIntegerField(help_text="As `ShownCall.id` gives it.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "call"], name="one_dismissal_each")]

    def __str__(self) -> str:
        return f"Call {self.call}, dismissed by {self.member}"
