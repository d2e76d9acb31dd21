from django.db import models

from campaigns.pictures.models import Picture
from campaigns.store.models import Campaign, Membership

MOST_FINISHED = 10  # Of one member's drafts, which are kept for an undo of Finish.


class CharacterDraft(models.Model):
    """A character that a member is building. It is not game state, so a tap is neither logged nor undone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="character_drafts")
    member = models.ForeignKey(Membership, models.CASCADE, related_name="character_drafts")
    character = models.PositiveBigIntegerField(null=True, blank=True, help_text="The one that it reopens.")
    plan = models.JSONField(default=dict)
    picture = models.ForeignKey(
        Picture, models.SET_NULL, null=True, blank=True, related_name="character_drafts"
    )
    step = models.CharField(max_length=40, blank=True, help_text="Where its owner left off.")
    heard = models.JSONField(default=list, help_text="Recent pages, each with the number of its last tap.")
    finished_by = models.PositiveBigIntegerField(
        null=True, blank=True, help_text="An entry of the log. If that is undone, the draft is open again."
    )
    hero = models.PositiveBigIntegerField(null=True, blank=True, help_text="Whom that entry made or changed.")

    def __str__(self) -> str:
        return f"Character draft of {self.member}"
