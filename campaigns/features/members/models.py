from django.db import models
from django.urls import reverse

from campaigns.store.models import Campaign, Membership, Role
from campaigns.store.models.campaigns import new_token


class Invitation(models.Model):
    """Lets people join until it expires or is deleted. Its token is kept, so it can be shown again."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    token = models.CharField(max_length=64, unique=True, default=new_token)
    role = models.CharField(max_length=10, choices=Role)
    characters = models.JSONField(default=list, blank=True, help_text="The ready-made ones that it offers.")
    key = models.CharField(max_length=64, blank=True, help_text="Of the form that made it.")
    lasts = models.DurationField(null=True, blank=True, help_text="As that form asked.")
    expires_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.CheckConstraint(condition=models.Q(role__in=Role.values), name="known_invited_role")
        ]

    def __str__(self) -> str:
        return f"Invitation for a {self.role}"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.token])


class ReturnCode(models.Model):
    """Signs a player in to one campaign, once. A spent one names its session, so that it can be ended."""

    member = models.ForeignKey(Membership, models.CASCADE, related_name="return_codes")
    shown_by = models.ForeignKey(Membership, models.CASCADE, related_name="codes_shown")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    session_key = models.CharField(max_length=40, blank=True)

    def __str__(self) -> str:
        return f"Sign-in code for {self.member}"
