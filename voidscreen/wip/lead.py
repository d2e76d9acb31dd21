from importlib import import_module
from pkgutil import walk_packages

for package in ("campaigns.games.savage", "combat.savage"):
    for module in walk_packages(import_module(package).__path__, f"{package}."):
        if "management" not in module.name and "demo" not in module.name:
            import_module(module.name)
