"""Where actions and pages are offered: the menus that templates show, and the campaign's navigation."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Literal

from campaigns.engine.registry import Registry

MENUS: Registry["Menu"] = Registry("menu")
TABS: Registry["Tab"] = Registry("tab", attrgetter("order"))

# Where a form stands among a fighter's actions. The usual few come first, under no heading.
Section = Literal["usual", "actions", "manoeuvres", "rolls", "bennies", "hazards", "order", "sheet"]
SECTIONS: dict[Section, str] = {
    "actions": "Actions",
    "manoeuvres": "Manoeuvres",
    "rolls": "Rolls",
    "bennies": "Bennies",
    "hazards": "Hazards",
    "order": "Order",
    "sheet": "Sheet",
}


@dataclass(frozen=True)
class Menu:
    """A row of buttons, shown by `{% actions name subject %}`. A form joins it through its `menus`."""

    name: str

    def __post_init__(self) -> None:
        MENUS.add(self.name, self)


@dataclass(frozen=True)
class Tab:
    """Making one adds it to the campaign's navigation: the bar below order 100, and the menu from there."""

    label: str
    route: str
    order: int
    referee: bool = False
    hotkey: str = ""

    def __post_init__(self) -> None:
        TABS.add(self.route, self)


# With no subject.
Menu("account")
Menu("characters")  # Above the list of them.
Menu("new_encounter")
Menu("downtime")

# About a character, whom each form gets as `who`.
Menu("sheet")
Menu("inventory")
Menu("fighter")  # When he is chosen in a fight.
Menu("turn")  # Beside his attack, on his turn.

# About an encounter, which each form gets as `encounter`.
Menu("tools")  # Also shown with no encounter.
Menu("roster")
Menu("fight")
Menu("fight_header")
Menu("fight_admin")
Menu("aftermath")
