from datetime import timedelta

from django.db import models
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone

from campaigns.accounts.models import NAME_LENGTH
from campaigns.pictures.models import Picture
from campaigns.store.models import Campaign, Membership

LONGEST_TITLE = 120
LONGEST_ENTRY = 20_000
LONGEST_CAPTION = 200
MOST_PICTURES = 12  # Shown in one entry.
ON_SCREENS_FOR = timedelta(hours=4)  # So that one left up does not open the next evening.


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
    shown_at = models.DateTimeField(null=True, blank=True, help_text="Of a handout, which is dated by it.")
    on_screens_since = models.DateTimeField(null=True, blank=True)
    dismissed_by = models.ManyToManyField(Membership, related_name="+", blank=True)

    class Meta:
        ordering = [Coalesce("shown_at", "created_at").desc(), "-pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"],
                condition=models.Q(on_screens_since__isnull=False),
                name="one_handout_at_a_time",
            )
        ]
        verbose_name_plural = "journal entries"

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("journal_entry", args=[self.campaign_id, self.pk])

    @property
    def on_screens(self) -> bool:
        return self.on_screens_since is not None and timezone.now() < self.on_screens_since + ON_SCREENS_FOR

    @property
    def showing(self) -> int:
        """A number for this time that it is on the screens."""
        return int(self.on_screens_since.timestamp() * 10**6) if self.on_screens_since else 0


class Illustration(models.Model):
    """A picture in an entry, or one that was removed from it and can be put back."""

    entry = models.ForeignKey(JournalEntry, models.CASCADE, related_name="illustrations")
    picture = models.ForeignKey(Picture, models.CASCADE, related_name="illustrations")
    caption = models.CharField(max_length=LONGEST_CAPTION, blank=True)
    removed = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["entry", "picture"], name="each_illustration_once")]

    def __str__(self) -> str:
        return self.caption or f"Picture {self.picture_id}"
