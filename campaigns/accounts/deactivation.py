"""Deactivating an account ends every way in that it had, so that making it active again revives none."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import transaction
from django.dispatch import Signal

from campaigns.accounts.models import User

# Sent with the `user`, whose change is not yet saved. A feature that has other ways in closes them.
sign_ins_ended = Signal()


def on_save(instance: User, update_fields: frozenset[str] | None, **signal: Any) -> None:
    """It acts on a change either way, since a bulk update can make an account inactive without a save."""
    if instance.pk is None or (update_fields is not None and "is_active" not in update_fields):
        return
    if User.objects.filter(pk=instance.pk).exclude(is_active=instance.is_active).exists():
        end_sign_ins(instance)


def end_sign_ins(user: User) -> None:
    """Delete the account's sessions, which ends its live streams, and its links."""
    keys = [s.pk for s in Session.objects.all() if s.get_decoded().get(SESSION_KEY) == str(user.pk)]
    with transaction.atomic():
        Session.objects.filter(pk__in=keys).delete()
        user.links.all().delete()
        sign_ins_ended.send(User, user=user)
