"""A blow, and what its victim has to meet it with."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Literal

from campaigns.engine.abilities import CHOSEN
from campaigns.engine.bounds import Word
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.engine.terms import switch, tag
from campaigns.games.savage.rules.sheet import TOUGHNESS, Location, Savage
from campaigns.games.savage.rules.terms import HEAVY

HARDY = switch("hardy", "a second Shaken is no wound", game="savage")
HARMLESS = switch("harmless", "takes no damage", game="savage")
UNWOUNDABLE = switch("unwoundable", "can be Shaken, but not wounded", game="savage")
WEAKNESS = switch("weakness", "has no special protection", game="savage")
HEAVY_ARMOR = switch("heavy_armor", "only Heavy Weapons do harm", game="savage")
FROM_A_FOE = tag("from_a_foe", "from a foe", game="savage")  # Not damage that the referee deals directly.
PAST_ARMOR = "past armor"  # A blow's tag: it has found an opening in what covers the place that it hits.
_PROTECTIONS_AND_WEAKNESS = (HARMLESS, UNWOUNDABLE, WEAKNESS)


@dataclass(kw_only=True)
class Blow:
    damage: int
    piercing: int = 0
    foe: CharacterId | None = None
    # Blank is the torso, with no called shot. A gap has no Armor. A swarm finds the weakest place, and so
    # does a blast, against which in Deluxe only what is sealed counts.
    at: Location | Literal["", "gap", "weakest", "sealed"] = ""
    nonlethal: bool = False
    tags: list[str] = field(default_factory=list)
    ticked: list[Word] | None = None  # What `met_with` gives, if the referee ticked anything.
    tougher: int = 0  # What those ticks add to his Toughness.
    cover: int = 0  # Against an area attack it counts as Armor.

    @property
    def all_tags(self) -> list[str]:
        return self.tags if self.foe is None else [*self.tags, FROM_A_FOE]


# Each is told of a blow that has left him Shaken or worse, and of the wounds that it did, after any Soak.
AFTER_HARM: Registry[Callable[[Play, Savage, Blow, int], None]] = Registry("consequence of harm")
# Each is told of a blow that he is not immune to, whether or not it hurt, before any Soak.
AFTER_HIT: Registry[Callable[[Play, Savage, Blow], None]] = Registry("consequence of a hit")


@dataclass(frozen=True)
class Defence:
    toughness: int
    pierced: int = 0
    harmless: bool = False
    unwoundable: bool = False
    hardy: bool = False


def with_ticks(blow: Blow, victim: Savage, ticks: Collection[int]) -> Blow:
    """A blow can wait for a Soak, so it keeps what the victim's ticks meant."""
    if not ticks:
        return blow
    toughness = sum([each.value for each in victim.modifiers(TOUGHNESS, tags=blow.tags, ticks=ticks)])
    tougher = toughness - victim.bonus(TOUGHNESS, tags=blow.tags)
    return replace(blow, ticked=_switches(victim, blow, ticks), tougher=tougher)


def met_with(victim: Savage, blow: Blow) -> list[str]:
    """Which of HARMLESS, UNWOUNDABLE and WEAKNESS hold for this blow."""
    return _switches(victim, blow, ()) if blow.ticked is None else blow.ticked


def _switches(victim: Savage, blow: Blow, ticks: Collection[int]) -> list[str]:
    """An ability's exception to its own protection undoes no other, and no weakness undoes an Immunity."""
    if not victim.touches(_PROTECTIONS_AND_WEAKNESS):
        return []
    found = victim.in_force("switch", _PROTECTIONS_AND_WEAKNESS, blow.all_tags, ticks)
    weaknesses = {each.name for each in found if each.rule.what == WEAKNESS}
    exposed = weaknesses - {each.name for each in victim.rules_on((HARMLESS, UNWOUNDABLE))}
    holding = {
        each.rule.what
        for each in found
        if each.name not in weaknesses and (not exposed or CHOSEN in each.rule.when)
    }
    return sorted(holding) + [WEAKNESS] * bool(exposed)


def defence(victim: Savage, blow: Blow) -> Defence:
    """Toughness at the place that is hit, less the Armor that is pierced, and what else spares him."""
    armor = victim.armor_at(blow.at or "torso") + blow.cover
    pierced = min(max(0, blow.piercing), armor)
    toughness = victim.bare_toughness(blow.tags) + blow.tougher + armor - pierced
    if not (victim.abilities or victim.effects):
        return Defence(toughness, pierced, _too_light(victim, blow))
    switches = met_with(victim, blow)
    return Defence(
        toughness,
        pierced,
        harmless=HARMLESS in switches or _too_light(victim, blow),
        unwoundable=UNWOUNDABLE in switches,
        hardy=bool(victim.switch(HARDY, blow.all_tags)),
    )


def _too_light(victim: Savage, blow: Blow) -> bool:
    """For his Heavy Armor. Damage that the referee deals directly is taken to be heavy enough."""
    if blow.foe is None or HEAVY in blow.tags or PAST_ARMOR in blow.tags or blow.at == "gap":
        return False
    for item in victim.items.values():
        plated = item.gear.heavy and item.gear.kind == "armor" and item.ready
        if plated and blow.at in ("", "weakest", "sealed", *item.gear.locations):
            return True
    return bool(victim.switch(HEAVY_ARMOR, blow.tags))
