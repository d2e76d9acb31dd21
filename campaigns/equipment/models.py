import uuid
from dataclasses import asdict
from decimal import Decimal
from typing import Any, get_args

import msgspec
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models.functions import Lower

from campaigns.accounts.models import NAME_LENGTH
from campaigns.engine.gear import CONCEALMENT, Blast, Gear, Kind, MinStrength, Special, WeaponSkill
from campaigns.equipment.cells import BLANK, BOUNDS, LENGTHS, clashes, read_cells
from campaigns.equipment.layouts import COLUMNS, LAYOUTS, SPECIALS, concealment_label
from campaigns.equipment.reversals import Version
from campaigns.store.models import Campaign


def _bounded(column: str) -> list[Any]:
    least, most = BOUNDS[column]
    return [MinValueValidator(least), MaxValueValidator(most)]


def _band(column: str) -> "models.SmallIntegerField[int | None, int | None]":
    return models.SmallIntegerField(null=True, blank=True, validators=_bounded(column))


def _count(column: str, label: str, help_text: str = "") -> "models.SmallIntegerField[int, int]":
    return models.SmallIntegerField(
        label, default=getattr(BLANK, column), validators=_bounded(column), help_text=help_text
    )


def _word(label: str, words: dict[str, str], help_text: str) -> "models.CharField[str, str]":
    return models.CharField(label, max_length=10, blank=True, choices=words, help_text=help_text)


def columns_of(gear: Gear) -> dict[str, Any]:
    """A row's values as the database holds them."""
    return {
        column: Decimal(str(value)) if isinstance(value, float) else value
        for column, value in asdict(gear).items()
    }


class Equipment(models.Model):
    """A row of the shared tables or, with a campaign, of that campaign's own."""

    game = models.CharField(max_length=20)  # A system, since its editions share their tables.
    campaign = models.ForeignKey(
        Campaign, models.CASCADE, null=True, blank=True, editable=False, related_name="equipment"
    )
    name = models.CharField(max_length=LENGTHS["name"])
    kind = models.CharField(max_length=10, choices=[(kind, kind.title()) for kind in get_args(Kind)])
    damage = models.CharField(max_length=LENGTHS["damage"], blank=True)
    encumbrance = models.DecimalField(
        max_digits=9, decimal_places=3, default=0, validators=_bounded("encumbrance")
    )
    cost = models.DecimalField(
        max_digits=13,
        decimal_places=2,
        null=True,
        blank=True,
        validators=_bounded("cost"),
        help_text="In credits. Leave it empty if it has no price.",
    )
    concealment = models.SmallIntegerField(
        default=0,
        choices=[(modifier, concealment_label(modifier)) for modifier in CONCEALMENT],
        help_text="Its size, and what that adds to a searcher's roll.",
    )
    notes = models.TextField(max_length=LENGTHS["notes"], blank=True)
    protection = _count("protection", "protection")
    shots = _count("shots", "shots", "What a gun holds when full.")
    radiation = _count("radiation", "radiation", "A suit's or a screen's bonus against doses.")
    sealed = models.BooleanField(
        default=False, help_text="A suit that holds air, and keeps out vacuum, cold and heat."
    )
    air = models.DecimalField(
        "air (hours)",
        max_digits=8,
        decimal_places=3,
        default=0,
        validators=_bounded("air"),
        help_text="What it holds when full. At 0, a sealed suit or spare air holds 8 hours.",
    )
    special = models.CharField(
        max_length=20, blank=True, choices=SPECIALS, help_text="A rule that the item brings into play."
    )
    age = models.CharField(
        max_length=LENGTHS["age"], blank=True, help_text="Its Age of technology, such as Early Space."
    )
    close = _band("close")
    near = _band("near")
    far = _band("far")
    distant = _band("distant")
    range = models.CharField(
        max_length=LENGTHS["range"], blank=True, help_text="Like 12/24/48. Leave it empty for a melee weapon."
    )
    ap = _count("ap", "AP", "The Armor that it ignores.")
    rate_of_fire = _count("rate_of_fire", "Rate of Fire", "The most Shooting dice in one attack.")
    parry = _count("parry", "parry", "What it adds to its holder's Parry.")
    covers = models.CharField(
        max_length=LENGTHS["covers"],
        blank=True,
        help_text="Any of head, torso, arms and legs. Empty is the torso, or all of them for a space suit.",
    )
    min_strength = _word(
        "minimum Strength",
        {die: die or "None" for die in get_args(MinStrength)},
        "What it takes to use a weapon well.",
    )
    skill = _word(
        "skill",
        {skill: skill or "As usual" for skill in get_args(WeaponSkill)},
        "Usually its range and damage settle this.",
    )
    blast = _word(
        "blast", {size: size.title() or "None" for size in get_args(Blast)}, "An area weapon's template."
    )
    heavy = models.BooleanField(default=False, help_text="A Heavy Weapon, or Heavy Armor.")
    offered = models.BooleanField(
        "offered to players",
        default=False,
        help_text="Until then, only referees and whoever has one can find, add or buy it.",
    )

    class Meta:
        ordering = ["name"]
        verbose_name = "item"
        constraints = [
            models.UniqueConstraint(
                "game", Lower("name"), condition=models.Q(campaign=None), name="one_shared_row_a_name"
            ),
            models.UniqueConstraint("campaign", Lower("name"), name="one_campaign_row_a_name"),
            models.CheckConstraint(condition=~models.Q(name=""), name="equipment_has_a_name"),
            *(
                models.CheckConstraint(
                    condition=models.Q((f"{column}__in", list(known))), name=f"equipment_known_{column}"
                )
                for column, known in [
                    ("kind", get_args(Kind)),
                    ("special", get_args(Special)),
                    ("concealment", CONCEALMENT),
                    ("min_strength", get_args(MinStrength)),
                    ("skill", get_args(WeaponSkill)),
                    ("blast", get_args(Blast)),
                ]
            ),
            *(
                models.CheckConstraint(
                    condition=models.Q((f"{column}__range", bounds)), name=f"equipment_{column}_in_bounds"
                )
                for column, bounds in BOUNDS.items()
                if column != "concealment"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def public(self) -> bool:
        """Whether every player may know of it. A shared row needs no offering."""
        return self.offered or self.campaign_id is None

    def gear(self) -> Gear:
        values = {column: getattr(self, column) for column in COLUMNS}
        values["encumbrance"], values["air"] = float(self.encumbrance), float(self.air)
        values["cost"] = None if self.cost is None else float(self.cost)
        return msgspec.convert(values, Gear)

    def version(self) -> Version:
        return Version(self.game, self.gear(), self.offered)

    def clean_fields(self, exclude: Any = None) -> None:
        """Check the columns by the row's game, and put its text in the usual form."""
        super().clean_fields(exclude)
        if not self.game:
            return
        if self.game not in LAYOUTS:
            raise ValidationError({"game": f"“{self.game}” is not a game."})
        layout, checked = LAYOUTS[self.game], set(COLUMNS) - set(exclude or ())
        texts = {
            column: getattr(self, column) for column in checked & {*LENGTHS, "special"} & {*layout.columns}
        }
        values, faults = read_cells(texts, layout)
        for column, value in values.items():
            setattr(self, column, value)
        for column in checked - set(layout.columns):
            if getattr(self, column) != (blank := getattr(BLANK, column)):
                empty = blank in ("", None) or blank is False
                faults[column] = f"This game has no such column. Leave it {'empty' if empty else blank}."
        if "name" in values and self._name_is_taken():
            faults["name"] = f"This table already has an item called “{self.name}”."
        if not faults and {"name", "kind", "special"} <= checked:
            faults = clashes(Gear(**{column: getattr(self, column) for column in COLUMNS}), self.game)
        if faults:
            raise ValidationError(faults)

    def _name_is_taken(self) -> bool:
        # Compared here because SQLite folds the case of ASCII letters only.
        others = Equipment.objects.filter(game=self.game, campaign=self.campaign).exclude(pk=self.pk)
        return self.name.casefold() in map(str.casefold, others.values_list("name", flat=True))


class TableChange(models.Model):
    """One save, deletion or import in a table, with enough to take it back."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="+")
    author = models.CharField(max_length=NAME_LENGTH, blank=True)  # Empty for the command line.
    summary = models.TextField()
    edits = models.JSONField()  # A list of `reversals.Edit`.
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.summary

    @property
    def by(self) -> str:
        return self.author or "the command line"


class Stocked(models.Model):
    """A starter row that has been put in the shared tables once, and is never put there again."""

    game = models.CharField(max_length=20)
    name = models.CharField(max_length=LENGTHS["name"])

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["game", "name"], name="stocked_once")]

    def __str__(self) -> str:
        return self.name


class Upload(models.Model):
    """A file between its preview and its import."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="+")
    game = models.CharField(max_length=20, blank=True)
    name = models.CharField(max_length=255)
    content = models.BinaryField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
