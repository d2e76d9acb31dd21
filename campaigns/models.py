"""Django finds an app's models here; each lives with its subject."""

from campaigns.people.models import Campaign, Membership, Seat

__all__ = ["Campaign", "Membership", "Seat"]
