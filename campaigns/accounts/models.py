import unicodedata
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models

NAME_LENGTH = 40
NAME_TAKEN = "Someone here already has that name. Pick another."


def fold(name: str) -> str:
    """The form in which names are compared. SQLite's own case folding knows only A to Z."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def validate_name(name: str) -> None:
    if not name.isprintable():
        raise ValidationError("A name cannot hold line breaks or invisible characters.")


class FoldedNameField(models.TextField[str, str]):
    def pre_save(self, model_instance: Any, add: bool) -> str:
        folded = fold(model_instance.username)
        setattr(model_instance, self.attname, folded)
        return folded


class Accounts(UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_name=fold(username or ""))


class User(AbstractUser):
    username = models.CharField(
        "name",
        max_length=NAME_LENGTH,
        unique=True,
        validators=[validate_name],
        error_messages={"unique": NAME_TAKEN},
    )
    folded_name = FoldedNameField(unique=True, editable=False)
    is_referee = models.BooleanField(
        "may start campaigns", default=False, help_text="Anyone can be invited into a campaign without this."
    )

    objects: ClassVar[Accounts] = Accounts()
    REQUIRED_FIELDS = []

    class Meta:
        verbose_name = "account"

    def clean(self) -> None:
        super().clean()
        if User.objects.filter(folded_name=fold(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError({"username": NAME_TAKEN})


class Purpose(models.TextChoices):
    SET_UP = "set-up", "Create the administrator"
    REFEREE = "referee", "Invite a referee"
    RESET = "reset", "Reset a password"
    DEMO = "demo", "Sign in to the demo"


class Link(models.Model):
    """A secret link. Only a digest of its token is kept, so a copy of the database opens nothing."""

    digest = models.CharField(max_length=64, unique=True)
    purpose = models.CharField(max_length=10, choices=Purpose)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="links", verbose_name="account")
    expires_at = models.DateTimeField("expires (UTC)")

    class Meta:
        verbose_name = "unused link"

    def __str__(self) -> str:
        return self.get_purpose_display()


class Policy(models.Model):
    """The server's one row of choices."""

    sign_up_open = models.BooleanField(default=False)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_policy")]

    def __str__(self) -> str:
        return "Sign-up is open" if self.sign_up_open else "Sign-up is closed"


class Tally(models.Model):
    """The requests that one address has made of one kind of page, until `ends_at`."""

    key = models.CharField(max_length=120, primary_key=True)
    count = models.IntegerField(default=0)
    ends_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.key}: {self.count}"
