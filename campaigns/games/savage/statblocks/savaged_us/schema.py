"""The parts of an export that a sheet needs. Whatever is not named here is never read, and so never kept."""

import html
import re
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from campaigns.engine.errors import Refused
from campaigns.engine.expressions import plain_minus
from campaigns.engine.records import Json
from campaigns.engine.validation.values import at
from campaigns.equipment.cells import tidy

MOST_ENTRIES = 100

Text = Annotated[str, Meta(max_length=1000)]
Figure = Annotated[float, Meta(ge=-999, le=999)]
Amount = Annotated[float, Meta(ge=-1e12, le=1e12)]
Cell = Amount | Text  # The site's own data has both 1 and "1", and words where a figure is lacking.
_LISTED = Meta(max_length=MOST_ENTRIES)

_BREAK = re.compile(r"<(?:br|/p|/div|/li|/h[1-6])\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"<(script|style)\b[^<>]*>[^<]*|<[a-z/!?][^<>]*>", re.IGNORECASE)
_LEFT_OVER = re.compile(r"(?<!<)<+(?=[a-z/!?])", re.IGNORECASE)
_SIGNED = re.compile(r"[+−-] ?[0-9]{1,9}")
_CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f\ufffe\uffff]")


def without_html(text: str) -> str:
    visible = _CONTROL.sub("", html.unescape(text))
    return _LEFT_OVER.sub("", _TAG.sub("", _BREAK.sub("\n", visible))).strip()


class Part(Struct, kw_only=True, rename="camel", omit_defaults=True):
    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            if isinstance(value := getattr(self, name), str):
                text = without_html(value)
                setattr(self, name, text if name == "background" else tidy(text))


class Named(Part, kw_only=True):
    name: Text = ""


class Trait(Named, kw_only=True):
    value: Text = ""  # With some of its modifiers: d8-1.
    die_value: Figure | None = None
    mod: Figure = 0


class Hindrance(Named, kw_only=True):
    major: bool | None = None


class Power(Named, kw_only=True):
    original_name: Text = ""
    custom_name: Text = ""


class Background(Named, kw_only=True):
    power_points_max: Figure = 0
    powers: Annotated[list[Power | Text], _LISTED] = []

    @property
    def known(self) -> list[Power]:
        return [Power(name=each) if isinstance(each, str) else each for each in self.powers]


class Thing(Named, kw_only=True):
    quantity: Amount = 1
    weight: Cell = ""
    cost: Cell = ""
    equipped: bool = False
    min_str: Text = ""


class Profile(Part, kw_only=True, rename=None):
    damage: Cell = ""
    range: Cell = ""
    parry_modifier: Cell = ""
    heavy_weapon: bool = False
    skill_name: Text = msgspec.field(default="", name="skillName")


class Weapon(Thing, kw_only=True):
    damage: Cell = ""
    range: Cell = ""
    ap: Cell = ""
    rof: Cell = ""
    shots: Cell = ""
    innate: bool = False
    equipped_as: Text = ""
    profiles: Annotated[list[Profile], _LISTED] = []
    active_profile: int = 0


class Armor(Thing, kw_only=True):
    armor: Cell = ""
    heavy_armor: bool = False
    covers_head: bool = False
    covers_face: bool = False
    covers_torso: bool = False
    covers_arms: bool = False
    covers_legs: bool = False


class Shield(Thing, kw_only=True):
    parry: Cell = ""


class Contents(Part, kw_only=True):
    weapons: Annotated[list[Weapon], _LISTED] = []
    armor: Annotated[list[Armor], _LISTED] = []
    shields: Annotated[list[Shield], _LISTED] = []
    gear: Annotated[list["Good"], _LISTED] = []


class Good(Thing, kw_only=True):
    """Its weight is that of the whole stack, and of all that it holds."""

    contains: Contents | None = None


class Export(Contents, kw_only=True):
    attributes: Annotated[list[Trait], _LISTED] = []
    name: Text = ""
    race: Text = ""
    background: Annotated[str, Meta(max_length=50_000)] = ""
    swade: bool = True
    wildcard: bool | None = None
    player_character: bool = True
    rank_name: Text = ""
    advances_count: Figure | None = None
    xp: Annotated[float, Meta(ge=0, le=10_000)] | None = None
    skills: Annotated[list[Trait], _LISTED] = []
    pace_total: Figure | None = None
    parry_total: Figure | None = None
    toughness_total: Figure | None = None
    armor_value: Figure = 0
    size: Figure = 0
    charisma: Figure = 0
    bennies_max: Figure | None = None
    wounds: Figure = 0
    fatigue: Figure = 0
    wealth: Amount | None = None
    wealth_formatted: Text = ""
    edges: Annotated[list[Named], _LISTED] = []
    hindrances: Annotated[list[Hindrance], _LISTED] = []
    abilities: Annotated[list[Named], _LISTED] = []
    abs: Annotated[list[Background], _LISTED] = []
    cyberware: Annotated[list[Named], _LISTED] = []
    vehicles: Annotated[list[Named], _LISTED] = []
    allied_extras: Annotated[list[Named], _LISTED] = []


def is_export(document: Json) -> bool:
    """The builder's own save file is refused, since it names Edges only by their numbers on the site."""
    if "attribute_assignments" in document:
        raise Refused(
            "This is savaged.us's own save file, which does not hold the whole character. "
            "Open the character there, and use its generic JSON export."
        )
    return "appVersion" in document and all(type(document.get(k)) is list for k in ("attributes", "skills"))


def read_export(document: Any) -> Export:
    with at("This savaged.us export cannot be used"):
        return msgspec.convert(_stated(document), Export, strict=False)


def _stated(value: Any) -> Any:
    """The site writes null, "", "-" and [] alike for what it does not know."""
    if type(value) is dict:
        return {key: _stated(part) for key, part in value.items() if part not in (None, "", "-", [])}
    if type(value) is str and _SIGNED.fullmatch(value):
        return plain_minus(value).replace(" ", "").removeprefix("+")
    return [_stated(part) for part in value] if type(value) is list else value
