import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.crypto import get_random_string

from campaigns.engine.games import GAMES
from campaigns.store.upgrades.chain import FORMAT


class Campaign(models.Model):
    name = models.CharField(max_length=80)
    game = models.CharField(max_length=20)
    # Of its records and log. Each new default makes a migration, so the database is copied before an upgrade.
    format = models.PositiveSmallIntegerField(default=FORMAT, editable=False)
    archived = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    # Raised by every change that an open page should show.
    revision = models.PositiveBigIntegerField(default=0, editable=False)
    # Undo never winds these back, so that no id or log number is used twice.
    last_id = models.PositiveBigIntegerField(default=0, editable=False)
    last_entry = models.PositiveBigIntegerField(default=0, editable=False)
    last_event = models.PositiveBigIntegerField(default=0, editable=False)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.pk])

    @property
    def system(self) -> str:
        return GAMES[self.game].system


class Role(models.TextChoices):
    REFEREE = "referee"
    PLAYER = "player"


class Membership(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role)
    real_dice = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user"], name="one_membership_each"),
            models.CheckConstraint(condition=models.Q(role__in=Role.values), name="known_role"),
        ]

    def __str__(self) -> str:
        return self.user.get_username()


class Removal(models.Model):
    """That a referee removed someone, who is told so until they join again."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="removals")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="removals")
    name = models.CharField(max_length=80, help_text="The campaign's, as they last knew it.")
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_removal_each")]

    def __str__(self) -> str:
        return f"{self.user} was removed from {self.name}"


class Seat(models.Model):
    """Who plays a character. It is membership, not game state, so undo and exports leave it alone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    character = models.PositiveBigIntegerField()
    member = models.ForeignKey(Membership, models.CASCADE, related_name="seats")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "character"], name="one_player_each")]

    def __str__(self) -> str:
        return f"{self.member} plays character {self.character}"


class ChangedFigure(models.Model):
    """What an upgrade did to a record's figures, until a referee dismisses it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="changed_figures")
    record = models.PositiveBigIntegerField()
    text = models.TextField()
    of_gear = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.text


def new_token() -> str:
    return secrets.token_urlsafe(24)


class SheetLink(models.Model):
    """Lets someone with no account read one sheet, until it is deleted."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="sheet_links")
    character = models.PositiveBigIntegerField()
    token = models.CharField(max_length=64, unique=True, default=new_token)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "character"], name="one_link_a_sheet")]

    def __str__(self) -> str:
        return f"Link to character {self.character}"

    def get_absolute_url(self) -> str:
        return reverse("shared_sheet", args=[self.token])


def new_screen_token() -> str:
    """79 random bits that can be typed on a TV's remote: no capitals, and no letters that look alike."""
    return get_random_string(16, "abcdefghjkmnpqrstuvwxyz23456789")


class ScreenLink(models.Model):
    """Lets a screen with no account follow play as a spectator, until it is deleted."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="screen_link")
    token = models.CharField(max_length=64, unique=True, default=new_screen_token)

    def __str__(self) -> str:
        return f"Shared screen of {self.campaign}"

    def get_absolute_url(self) -> str:
        return reverse("shared_screen", args=[self.token])
