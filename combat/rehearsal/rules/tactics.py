"""What fighters choose in a rehearsal. Whatever they choose is done by the game's own commands."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.characters.rules.inventory import MoveItem
from campaigns.engine.characters import Character, Item
from campaigns.engine.expressions import parse_expression
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.engine.trials import settle_prompts
from campaigns.features.counters.rules import Reload
from combat.rules.fights import Fight

C = TypeVar("C", bound=Character)

EVERYONE = (
    "Everyone attacks once a turn, and keeps to a target until that one falls. The next is picked at random.",
    "A hidden NPC is attacked only after attacking, or as the last foe left.",
    "Someone with no usable weapon in hand draws the best one carried. With none, an empty gun takes a "
    "turn to reload.",
    "Nobody flees, surrenders, heals or finishes off the fallen. The clock runs, and hazards with it.",
)


class Tactics(ABC, Generic[C]):
    stated: ClassVar[tuple[str, ...]]
    standing: ClassVar[dict[str, str]] = {}  # For those who have no standing answer of their own.
    # What else the game can do to a fighter: a heading, and a field of Fate.
    risks: ClassVar[dict[str, str]] = {}

    def settle_prompts(self, play: Play) -> None:
        """Those that were open when the rehearsal began."""
        settle_prompts(play, self.standing)

    def take_turn(self, play: Play, fight: Fight, character: C, foes: dict[int, C], random: Random) -> None:
        if character.up and self.can_act(character) and self._arm(play, character):
            target = foes.get(fight.fighters[character.id].target or 0)
            if target is None or not target.up:
                standing = [foe for foe in foes.values() if foe.up]
                if not standing:
                    return
                target = random.choice([foe for foe in standing if not foe.hidden] or standing)
            character.hidden = False
            self.attack(play, fight, character, target)

    def _arm(self, play: Play, character: C) -> bool:
        """Whether he is ready to attack this turn."""
        held = character.in_hand
        if not (held and self._loaded(character, held)):
            if spares := [item for item in character.items.values() if self._loaded(character, item)]:
                held = max(spares, key=lambda item: average_damage(item.gear.damage))
                MoveItem(who=character.id, item=held.id, place="hand").run(play)
            elif held and self.wields(character, held):
                Reload(who=character.id, item=held.id).run(play)
                return False
            elif held and not held.broken:
                MoveItem(who=character.id, item=held.id, place="carried").run(play)
        return True

    def _loaded(self, character: C, item: Item) -> bool:
        return self.wields(character, item) and (not item.gear.shots or item.shots_left > 0)

    def wields(self, character: C, item: Item) -> bool:
        gear = item.gear
        return gear.kind == "weapon" and gear.damage != "" and not item.broken and item.place != "confiscated"

    def can_act(self, character: C) -> bool:
        return not character.switch(CANNOT_ACT)

    def holding(self, character: C) -> bool:
        """Whether he has put off his turn, and can take it at any time."""
        return False

    @abstractmethod
    def attack(self, play: Play, fight: Fight, character: C, target: C) -> None: ...


def average_damage(written: str) -> float:
    return parse_expression(written, strength=True).average()


TACTICS: Registry[Tactics[Any]] = Registry("set of tactics")
