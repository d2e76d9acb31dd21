import pkgutil
from importlib import import_module


def import_subjects(package):
    """Import every module of a test package but its tests, so that each registers its part."""
    for module in pkgutil.iter_modules(import_module(package).__path__):
        if not module.name.startswith("test_"):
            import_module(f"{package}.{module.name}")
