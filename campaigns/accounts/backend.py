from typing import Any

from axes.backends import AxesStandaloneBackend
from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest


class Backend(ModelBackend, AxesStandaloneBackend):
    """The lockout and then the password, as one backend so that `login` need not be told which."""

    def authenticate(self, request: HttpRequest | None, *args: Any, **credentials: Any) -> Any:
        if request is not None:
            AxesStandaloneBackend.authenticate(self, request, *args, **credentials)
        return super().authenticate(request, *args, **credentials)
