from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.accounts.models import NAME_LENGTH
from campaigns.store.models import Campaign, Membership

LONGEST_TITLE = 120
LONGEST_ENTRY = 20_000


class JournalEntry(models.Model):
    """A page of Markdown. It is not game state, so undo leaves it alone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="journal")
    title = models.CharField(max_length=LONGEST_TITLE)
    text = models.TextField(max_length=LONGEST_ENTRY, blank=True)
    secret = models.BooleanField(default=False)
    archived = models.BooleanField(default=False)
    # The name outlives the membership, and an export.
    author = models.CharField(max_length=NAME_LENGTH, blank=True)
    owner = models.ForeignKey(Membership, models.SET_NULL, null=True, blank=True, related_name="+")
    key = models.CharField(max_length=64, blank=True, help_text="Of the form that made it.")
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at", "-pk"]
        verbose_name_plural = "journal entries"

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("journal_entry", args=[self.campaign_id, self.pk])
