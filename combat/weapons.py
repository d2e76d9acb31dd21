"""The weapons on a sheet, each with what its bearer can do with it now."""

from dataclasses import dataclass

from campaigns.characters.wording import SHEET_WORDING
from campaigns.engine.characters import HANDS, Character, Item
from campaigns.engine.gear import Gear
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel
from combat.actions.turns import attack_slug

READIEST_FIRST = ("hand", "off hand", "worn", "carried")
BARE_HANDS = Item(id=0, gear=Gear(name="Unarmed", kind="weapon"))


@dataclass
class WeaponRow:
    item: Item | None  # None is bare hands.
    name: str
    figures: str
    usable: bool
    preparation: tuple[str, str] | None
    attack: str  # The form that attacks with it, if he can now.
    trait: str  # What he can roll with it instead, outside a fight.

    @property
    def held(self) -> str:
        return {"hand": "in hand", "off hand": "off hand"}.get(self.item.place, "") if self.item else ""


def _row(viewer: Viewer, character: Character, item: Item | None) -> WeaponRow:
    game, wording = viewer.game, SHEET_WORDING.for_game(viewer.game)
    usable = character.in_play and character.up and not (item and item.broken)
    attack = attack_slug(viewer, character, item or BARE_HANDS)
    at_leisure = usable and not attack and not viewer.state.in_fight(character)
    return WeaponRow(
        item,
        name=(item or BARE_HANDS).name,
        figures=game.describe(item) if item else wording.unarmed_damage(character),
        usable=usable,
        preparation=wording.preparation(character, item) if item else None,
        attack=attack,
        trait=wording.weapon_trait(item) if at_leisure else "",
    )


@panel("combat/_weapons.html", "build", order=52)
def weapons(viewer: Viewer, character: Character) -> Json:
    items = [i for i in character.items.values() if i.gear.kind == "weapon" and i.place in READIEST_FIRST]
    items.sort(key=lambda item: (item.broken, READIEST_FIRST.index(item.place)))
    rows = [_row(viewer, character, item) for item in items]
    if not any(item.place in HANDS and not item.broken for item in items):
        rows.append(_row(viewer, character, None))
    fighting = viewer.state.in_fight(character)
    return {
        "weapons": rows,
        "fighting": fighting,
        "waiting": fighting and character.up and not viewer.read_only and not any(row.attack for row in rows),
    }
