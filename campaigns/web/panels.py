"""Panels: what a feature adds to a page that is not its own."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, TypeVar

from campaigns.engine.records import Json
from campaigns.engine.registry import Registry
from campaigns.store.viewer import Viewer
from campaigns.web.menus import SECTIONS

PanelContext = Callable[[Viewer, Any], Json | None]
F = TypeVar("F", bound=PanelContext)

SLOTS: Registry["Slot"] = Registry("slot")


@dataclass(frozen=True)
class Panel:
    template: str
    context: PanelContext
    order: int


class Slot:
    """A place for panels, shown by `{% panels name subject %}`. Making one declares it."""

    def __init__(self, name: str) -> None:
        self.panels: Registry[Panel] = Registry(f"panel in {name!r}", attrgetter("order"))
        SLOTS.add(name, self)


def panel(template: str, *slots: str, order: int = 50, game: str = "") -> Callable[[F], F]:
    """Add a panel to slots. The function gets the viewer and the page's subject; None shows nothing."""

    def register(context: F) -> F:
        for slot in slots:
            SLOTS[slot].panels.add(template, Panel(template, context, order), game)
        return context

    return register


# With no subject.
Slot("bar")
Slot("bar_fixtures")  # In the bar, and never updated.
Slot("under_bar")  # On every page, the shared screen too.
Slot("dock")  # Floating over every page.
Slot("cues")  # Unseen, on a player's pages: an id and a `data-cue` each, for the tab's title.
Slot("home")
Slot("table")
Slot("tv")  # The shared screen, which has no links.
Slot("clock")
Slot("clock_controls")
Slot("hazards")
Slot("settings_buttons")
Slot("characters_buttons")
Slot("welcome")  # For a player who has no character.
Slot("characters")  # Above the list of them.

# About a character.
Slot("under_conditions")  # Above his sheet's tabs: a line or two, and only while it is urgent.
Slot("above_sheet")  # Whatever waits for him or the referee to decide.
Slot("build")  # The Play tab.
Slot("sheet_abilities")
Slot("sheet_gear")
Slot("sheet_health")
Slot("sheet")  # The Story tab.
Slot("sheet_menu")
Slot("fighter_top")  # When he is chosen in a fight, above his stat block.
for section in SECTIONS:
    Slot(f"fighter_{section}")  # After the forms under that heading.
Slot("advancement")

# About a row of an inventory.
Slot("item")
Slot("item_menu")

# About an encounter.
Slot("encounter")
Slot("fight_alerts")  # Above the turn: only what the next rounds can bring.
Slot("fight")
Slot("fight_header")
Slot("fight_buttons")
Slot("aftermath")

# About those who have just rested.
Slot("after_downtime")
