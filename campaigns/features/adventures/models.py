from django.db import models
from django.db.models import Q
from django.urls import reverse

from campaigns.features.journal.models import LONGEST_TITLE, JournalEntry
from campaigns.store.models import Campaign

LONGEST_TEXT = 20_000
MOST_ADVENTURES = 200
MOST_SCENES = 100
MOST_ATTACHMENTS = 50


class Written(models.Model):
    title = models.CharField(max_length=LONGEST_TITLE)
    notes = models.TextField(max_length=LONGEST_TEXT, blank=True)
    archived = models.BooleanField(default=False)
    key = models.CharField(max_length=64, blank=True, help_text="Of the form that made it.")

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.title


class Adventure(Written):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="adventures")

    class Meta:
        ordering = ["pk"]

    def get_absolute_url(self) -> str:
        return reverse("adventure", args=[self.campaign_id, self.pk])


class AdventureScene(Written):
    adventure = models.ForeignKey(Adventure, models.CASCADE, related_name="scenes")
    position = models.PositiveIntegerField()
    read_aloud = models.TextField(max_length=LONGEST_TEXT, blank=True)
    done = models.BooleanField(default=False)

    class Meta:
        ordering = ["position", "pk"]

    def get_absolute_url(self) -> str:
        return reverse("adventure_scene", args=[self.adventure.campaign_id, self.pk])


class Attachment(models.Model):
    """A record or a handout that a scene has ready. It outlasts a record whose making was undone."""

    scene = models.ForeignKey(AdventureScene, models.CASCADE, related_name="attachments")
    record = models.PositiveBigIntegerField(null=True, blank=True, db_index=True)
    handout = models.ForeignKey(JournalEntry, models.CASCADE, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["scene", "record"], name="a_record_once_in_a_scene"),
            models.UniqueConstraint(fields=["scene", "handout"], name="a_handout_once_in_a_scene"),
            models.CheckConstraint(
                condition=Q(record=None, handout__isnull=False) | Q(record__isnull=False, handout=None),
                name="a_record_or_a_handout",
            ),
        ]

    def __str__(self) -> str:
        return str(self.handout or f"Record {self.record}")
