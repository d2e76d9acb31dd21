"""Secret links: to create the administrator, invite a referee, reset a password or enter the demo."""

import hashlib
import secrets
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from campaigns.accounts.models import Link, Purpose, User

LIFETIMES = {
    Purpose.SET_UP: timedelta(days=1),
    Purpose.RESET: timedelta(days=1),
    Purpose.REFEREE: timedelta(days=7),
    Purpose.DEMO: timedelta(days=30),
}


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def issue(purpose: Purpose, user: User | None = None) -> str:
    """Make a link and return its path. It replaces any like it for the same account."""
    now = timezone.now()
    Link.objects.filter(expires_at__lte=now).delete()
    if user:
        user.links.filter(purpose=purpose).delete()
    token = secrets.token_urlsafe(24)
    Link.objects.create(digest=digest(token), purpose=purpose, user=user, expires_at=now + LIFETIMES[purpose])
    return reverse("demo_link" if purpose == Purpose.DEMO else "account_link", args=[token])


def find(token: str) -> Link | None:
    live = Link.objects.filter(expires_at__gt=timezone.now()).exclude(user__is_active=False)
    link = live.filter(digest=digest(token)).select_related("user").first()
    return None if link and link.purpose == Purpose.SET_UP and has_administrator() else link


def spend(link: Link) -> bool:
    """Use a link up. Of two requests that race, one is told False."""
    deleted, _ = Link.objects.filter(pk=link.pk).delete()
    if link.purpose == Purpose.SET_UP:
        Link.objects.filter(purpose=Purpose.SET_UP).delete()
    return bool(deleted)


def has_administrator() -> bool:
    return User.objects.filter(is_superuser=True, is_active=True).exists()
