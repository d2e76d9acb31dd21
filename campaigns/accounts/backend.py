from typing import Any

from axes.backends import AxesStandaloneBackend
from django.contrib.auth.backends import ModelBackend
from django.db.models import QuerySet
from django.http import HttpRequest

from campaigns.accounts.models import User
from campaigns.common.queries import compiled


@compiled
def _active(pk: int) -> QuerySet[User]:
    return User.objects.filter(pk=pk, is_active=True)


class Backend(ModelBackend, AxesStandaloneBackend):
    """The lockout and then the password, as one backend so that `login` need not be told which."""

    def authenticate(self, request: HttpRequest | None, *args: Any, **credentials: Any) -> Any:
        if request is not None:
            AxesStandaloneBackend.authenticate(self, request, *args, **credentials)
        return super().authenticate(request, *args, **credentials)

    def get_user(self, user_id: int) -> User | None:
        """As Django's, with the query compiled once: every live update of every page runs it."""
        return next(iter(_active(user_id)), None)
