"""Nothing is found by its name, so these catch what was left off a list or misspelt."""

import os
import re
import subprocess
import sys
from importlib import import_module

import pytest
from django.conf import settings
from django.template import Context, Template

from campaigns.engine.games import GAMES
from campaigns.web.forms import ACTIONS, ActionForm
from campaigns.web.menus import MENUS, SECTIONS
from campaigns.web.panels import SLOTS, panel
from tests.registries import restored
from voidscreen.urls import urlpatterns

APPS = ("campaigns", "combat", "hazards")
LATE_REGISTRATIONS = f"""
import pkgutil, sys
from importlib import import_module
from unittest import mock

import django
django.setup()

from campaigns.engine.registry import Registry
from campaigns.engine.validation.records import validate
from campaigns.visibility import redact

def cases():
    return {{kind for function in (validate, redact) for kind in function.registry}}

before = cases()
with mock.patch.object(Registry, "add", lambda self, key, *more: print(self.what, key)):
    for app in {APPS}:
        for module in pkgutil.walk_packages([app], app + "."):
            import_module(module.name)
print(*cases() - before)
"""


def named_in_templates(tag):
    texts = [path.read_text() for path in (settings.ROOT / "templates").rglob("*.html")]
    return {name for text in texts for name in re.findall(rf'{{% {tag} "([^"]*)"', text)}


def test_the_list_of_features_reaches_every_module_that_registers_something(tmp_path):
    environment = os.environ | {
        "DJANGO_SETTINGS_MODULE": "voidscreen.settings",
        "VOIDSCREEN_DATA": str(tmp_path),
    }
    environment.pop("DATABASE_URL", None)
    command = [sys.executable, "-c", LATE_REGISTRATIONS]
    late = subprocess.run(command, cwd=settings.ROOT, env=environment, capture_output=True, text=True)
    assert (late.stdout.strip(), late.stderr) == ("", "")


def test_every_urls_module_is_included():
    paths = [
        path.relative_to(settings.ROOT) for app in APPS for path in (settings.ROOT / app).rglob("urls.py")
    ]
    included = [getattr(pattern, "urlconf_name", None) for pattern in urlpatterns]
    assert [p for p in paths if import_module(".".join(p.with_suffix("").parts)) not in included] == []


def test_templates_show_each_declared_slot_and_menu_and_no_other():
    # A fighter's menu and its slots are shown by `action_sections`.
    assert named_in_templates("panels") == set(SLOTS) - {f"fighter_{section}" for section in SECTIONS}
    assert named_in_templates("actions") == set(MENUS) - {"fighter"}


def test_each_button_in_a_template_names_an_action():
    assert named_in_templates("action") <= {action.slug for action in ACTIONS.everything()}


def test_a_panel_for_a_misspelt_slot_is_refused():
    with pytest.raises(KeyError, match="no slot called 'shete'"):
        panel("any.html", "shete")(lambda viewer, subject: None)


def test_a_form_for_a_misspelt_menu_is_refused():
    with restored(ACTIONS), pytest.raises(ValueError, match="not declared: 'figther'"):
        type("Typo", (ActionForm,), {"slug": "typo", "menus": ("sheet", "figther")})


@pytest.mark.parametrize("tag", ["panels", "actions"])
def test_a_template_that_misspells_a_slot_or_a_menu_fails(nomad, tag):
    with pytest.raises(KeyError, match="called 'shete'"):
        Template(f'{{% load screen %}}{{% {tag} "shete" %}}').render(Context({"viewer": nomad.referee}))


def test_only_the_lists_of_features_name_a_game_outside_its_own_folders():
    lists = {f"voidscreen/{name}.py" for name in ("features", "urls", "settings", "demo")}
    frozen = {"migrations", "upgrades"}  # They speak of what was stored.
    systems = {game.system for game in GAMES.values()}
    naming = {
        path.relative_to(settings.ROOT).as_posix()
        for folder in (*APPS, "voidscreen", "templates", "static/js")
        for path in (settings.ROOT / folder).rglob("*")
        if path.suffix in (".py", ".html", ".js")
        and (systems | frozen).isdisjoint(path.relative_to(settings.ROOT).parts)
        and re.search("|".join(systems), path.read_text(encoding="utf-8"), re.IGNORECASE)
    }
    assert naming == lists
