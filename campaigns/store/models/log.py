from django.db import models
from django.utils import timezone

from campaigns.store.models import Membership
from campaigns.store.models.campaigns import Campaign


class StoredRecord(models.Model):
    """The present state of one record. The columns beside `data` repeat parts of it, for listing."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="records", db_index=False)
    number = models.PositiveBigIntegerField()
    family = models.CharField(max_length=40)
    shelf = models.CharField(max_length=20, blank=True)
    name = models.CharField(max_length=80, blank=True)
    archived = models.BooleanField(default=False)
    timed = models.BooleanField(default=False)
    data = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="one_record_an_id")]
        indexes = [
            models.Index(fields=["campaign", "family", "shelf"], name="records_by_shelf"),
            models.Index(fields=["campaign", "family"], condition=models.Q(timed=True), name="timed_records"),
        ]

    def __str__(self) -> str:
        return f"{self.family} {self.number}"


class Standing(models.TextChoices):
    DONE = "done"  # On the undo stack.
    UNDONE = "undone"  # Can be redone.
    DROPPED = "dropped"  # Undone, and play has gone on since.
    FIXED = "fixed"  # Never on the stack: a note, or an undo itself.


class Entry(models.Model):
    """One command in the log. Only its standing ever changes."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    number = models.PositiveBigIntegerField()
    key = models.CharField(max_length=64)
    command = models.CharField(max_length=60)
    inputs = models.JSONField(default=dict)
    faces = models.JSONField(default=dict)
    rerolls = models.JSONField(default=list)
    title = models.CharField(max_length=200)
    author = models.CharField(max_length=150)
    at = models.DateTimeField(default=timezone.now)
    standing = models.CharField(max_length=10, choices=Standing)
    continues = models.BooleanField(
        default=False, help_text="Part of the exchange that the last entry began."
    )

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_entry_a_number"),
            models.UniqueConstraint(fields=["campaign", "key"], name="a_command_happens_once"),
            models.CheckConstraint(condition=models.Q(standing__in=Standing.values), name="known_standing"),
        ]
        indexes = [models.Index(fields=["campaign", "standing", "number"], name="undo_stack")]

    def __str__(self) -> str:
        return self.title


class StoredEvent(models.Model):
    """Append-only. `body` holds who took part, the encounters and the facts."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="events", db_index=False)
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="events")
    number = models.PositiveBigIntegerField()
    topic = models.CharField(max_length=20)
    night = models.PositiveIntegerField()
    secret = models.BooleanField()
    body = models.JSONField()
    rolls = models.JSONField()
    roll_count = models.PositiveIntegerField()
    changes = models.JSONField()
    words = models.TextField(help_text="The referee's wording, only to search by.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="one_event_a_number")]

    def __str__(self) -> str:
        return f"Event {self.number}"


class Mention(models.Model):
    """Puts an event in the log of an encounter or a character."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    record = models.PositiveBigIntegerField()
    event = models.ForeignKey(StoredEvent, models.CASCADE, related_name="mentions")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "record", "event"], name="one_mention_each")
        ]

    def __str__(self) -> str:
        return f"Record {self.record} in event {self.event_id}"


class Draft(models.Model):
    """A command that is waiting for real dice. It has changed nothing."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="drafts", db_index=False)
    key = models.CharField(max_length=64)
    member = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    title = models.CharField(max_length=200)
    holds_play = models.BooleanField()
    attempt = models.JSONField()
    wanted = models.JSONField()
    so_far = models.JSONField(help_text="The events up to the roll, to show what it is for.")
    after = models.PositiveBigIntegerField(default=0, help_text="The latest entry when it was last run.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_draft_a_key")]

    def __str__(self) -> str:
        return self.title
