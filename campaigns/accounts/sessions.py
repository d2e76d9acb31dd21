"""Django's database sessions, with the query compiled once: every live update of every page runs it."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.common.queries import compiled


@compiled
def _stored(key: str) -> QuerySet[Any, Any]:
    return Session.objects.filter(session_key=key).values_list("session_data", "expire_date")


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        for data, expires in _stored(self.session_key or ""):
            if expires > timezone.now():
                return self.decode(data)
        return super().load()  # It forgets a key that is no good.
