from dataclasses import fields
from typing import get_args

import msgspec
from django.db import models
from django.db.models.functions import Lower

from campaigns.equipment.rules import CONCEALMENT, Gear, Kind, Special
from campaigns.people.models import Campaign


class Equipment(models.Model):
    """A row of the shared tables or, with a campaign, of that campaign's own."""

    game = models.CharField(max_length=20)
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, blank=True, related_name="equipment")
    name = models.CharField(max_length=80)
    kind = models.CharField(max_length=10, choices=[(kind, kind.title()) for kind in get_args(Kind)])
    damage = models.CharField(max_length=40, blank=True)
    encumbrance = models.DecimalField(max_digits=8, decimal_places=2, default=0)
    cost = models.DecimalField(max_digits=12, decimal_places=2, null=True, blank=True)
    concealment = models.SmallIntegerField(default=0, choices=CONCEALMENT)
    notes = models.TextField(max_length=2000, blank=True)
    protection = models.PositiveSmallIntegerField(default=0)
    shots = models.PositiveSmallIntegerField(default=0)
    radiation = models.PositiveSmallIntegerField(default=0)
    special = models.CharField(max_length=20, blank=True, choices=[(s, s) for s in get_args(Special) if s])
    age = models.CharField(max_length=40, blank=True)
    close = models.SmallIntegerField(null=True, blank=True)
    near = models.SmallIntegerField(null=True, blank=True)
    far = models.SmallIntegerField(null=True, blank=True)
    distant = models.SmallIntegerField(null=True, blank=True)
    range = models.CharField(max_length=40, blank=True)
    ap = models.PositiveSmallIntegerField(default=0)
    rate_of_fire = models.PositiveSmallIntegerField(default=1)
    parry = models.SmallIntegerField(default=0)

    class Meta:
        ordering = ["name"]
        verbose_name_plural = "equipment"
        constraints = [
            models.UniqueConstraint(
                "game", Lower("name"), condition=models.Q(campaign=None), name="one_shared_row_a_name"
            ),
            models.UniqueConstraint("campaign", Lower("name"), name="one_campaign_row_a_name"),
        ]

    def __str__(self) -> str:
        return self.name

    def gear(self) -> Gear:
        values = {field.name: getattr(self, field.name) for field in fields(Gear)}
        values["encumbrance"] = float(self.encumbrance)
        values["cost"] = None if self.cost is None else float(self.cost)
        return msgspec.convert(values, Gear)
