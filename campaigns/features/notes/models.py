from django.db import models

from campaigns.store.models import Campaign

LONGEST_NOTE = 20_000


class Note(models.Model):
    """Free text on a character or an encounter. It is not game state, so undo leaves it alone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="notes")
    subject = models.PositiveBigIntegerField()
    secret = models.BooleanField(help_text="The referee's, rather than the sheet's own.")
    text = models.TextField(max_length=LONGEST_NOTE, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "subject", "secret"], name="one_note_each")
        ]

    def __str__(self) -> str:
        return f"Notes on {self.subject}"
