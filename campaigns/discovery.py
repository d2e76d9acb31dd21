"""Importing a subject's modules is what registers its commands, events, timers, forms and panels."""

import pkgutil
from importlib import import_module

REGISTERING = {"rules", "actions", "panels", "pages"}


def discover(app: str, names: set[str] = REGISTERING) -> None:
    """Import each module of an app that has one of these names, or is in a package that has."""
    for module in pkgutil.walk_packages(import_module(app).__path__, f"{app}."):
        if names.intersection(module.name.split(".")):
            import_module(module.name)
