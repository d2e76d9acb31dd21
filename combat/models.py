from django.db import models
from django.utils import timezone

from campaigns.store.models import Campaign


class Rehearsal(models.Model):
    """One line-up of a fight, played out many times. It is not game state: no undo, log or export has it."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        STOPPED = "stopped"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="rehearsals")
    fight = models.PositiveBigIntegerField()
    title = models.CharField(max_length=300)
    plan = models.JSONField()
    entry = models.PositiveBigIntegerField()  # The campaign's latest log entry, when its records were read.
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    why_stopped = models.CharField(max_length=300, blank=True)
    tally = models.JSONField(default=dict)
    has_process = models.BooleanField(default=False)  # It outlasts a cancellation, until the process ends.
    heard_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["has_process"], condition=models.Q(has_process=True), name="one_rehearsal_at_a_time"
            )
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def unfinished(self) -> bool:
        return self.status in (self.Status.WAITING, self.Status.RUNNING)
