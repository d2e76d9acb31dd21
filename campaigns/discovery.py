"""Importing a subject's modules is what registers its commands, events, timers, forms and panels."""

import pkgutil
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

REGISTERING = {"rules", "actions", "panels", "pages"}


def discover(app: str, names: set[str] = REGISTERING) -> None:
    """Import each module of an app that has one of these names, or is in a package that has."""
    for module in pkgutil.walk_packages(import_module(app).__path__, f"{app}."):
        if names.intersection(module.name.split(".")):
            import_module(module.name)


def subject_urls(app: str = "campaigns") -> list[ModuleType]:
    """Each subject's urls.py, whose `urlpatterns` lie under c/<campaign>/. Accounts are in no campaign."""
    subjects = [m.name for m in pkgutil.iter_modules(import_module(app).__path__, f"{app}.") if m.ispkg]
    names = [f"{subject}.urls" for subject in subjects if subject != "campaigns.accounts"]
    return [import_module(name) for name in names if find_spec(name)]
