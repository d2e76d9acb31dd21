"""Importing a subject's modules is what registers its commands, events, timers, forms and panels."""

import pkgutil
from importlib import import_module
from importlib.util import find_spec

from django.urls import URLPattern, URLResolver, include, path

REGISTERING = {"rules", "actions", "panels", "pages"}


def discover(app: str, names: set[str] = REGISTERING) -> None:
    """Import each module of an app that has one of these names, or is in a package that has."""
    for module in pkgutil.walk_packages(import_module(app).__path__, f"{app}."):
        if names.intersection(module.name.split(".")):
            import_module(module.name)


def routes(app: str, *own: URLPattern) -> list[URLPattern | URLResolver]:
    """An app's own routes and its subjects', under c/<campaign>/. Accounts are in no campaign."""
    subjects = [m.name for m in pkgutil.iter_modules(import_module(app).__path__, f"{app}.") if m.ispkg]
    names = [f"{subject}.urls" for subject in subjects if subject != "campaigns.accounts"]
    inside: list[URLPattern | URLResolver] = list(own)
    outside: list[URLPattern] = []
    for module in (import_module(name) for name in names if find_spec(name)):
        inside += getattr(module, "urlpatterns", [])
        outside += getattr(module, "outside_a_campaign", [])
    return [path("c/<int:campaign>/", include(inside)), *outside]
