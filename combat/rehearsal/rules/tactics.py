"""What fighters choose in a rehearsal. Whatever they choose is done by the game's own commands."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from campaigns.characters.rules.inventory import MoveItem
from campaigns.engine.characters import Character, Item
from campaigns.engine.expressions import parse_expression
from campaigns.engine.play import Play
from campaigns.engine.prompts import Answer, CancelPrompt, question_of
from campaigns.features.counters.rules import Reload
from campaigns.games.nomad.rules.rapiers import LightRapier
from campaigns.games.nomad.rules.sheet import Nomad, is_rapier
from campaigns.games.nomad.rules.starters import MINOR
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.wounds import HOLD
from combat.nomad.rules import attack as nomad
from combat.rules.fights import Fight
from combat.savage.rules import attack as savage
from combat.savage.rules.order import RECOVERING
from combat.savage.rules.situation import FIGHTING, Situation, attack_skills, ganging_up, is_unarmed_defender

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
    standing: ClassVar[dict[str, str]]  # For those who have no standing answer of their own.
    risks: ClassVar[dict[str, str]]  # What else the game can do to a fighter: a heading, and a field of Fate.

    def settle_prompts(self, play: Play) -> None:
        """Those that were open when the rehearsal began."""
        while play.world.prompts:
            prompt = play.world.prompts[0]
            question, own = question_of(play, prompt), play.get(Character, prompt.who).standing
            policy = question.policies.get((self.standing | own).get(prompt.kind, ""))
            legal = [option.value for option in question.options(play, prompt) if not option.why_not]
            if policy is None:
                CancelPrompt(prompt=prompt.id).run(play)
            else:
                choice = policy.choose(play, prompt)
                Answer(prompt=prompt.id, choice=choice if choice in legal else legal[-1]).run(play)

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
                held = max(spares, key=lambda item: _average(item.gear.damage))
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
        return True

    def holding(self, character: C) -> bool:
        """Whether he has put off his turn, and can take it at any time."""
        return False

    @abstractmethod
    def attack(self, play: Play, fight: Fight, character: C, target: C) -> None: ...


def _average(written: str) -> float:
    damage = parse_expression(written, strength=True)
    return sum(sides + 1 for sides in damage.sides) / 2 + damage.bonus + 3.5 * damage.strength


class Duelling(Tactics[Nomad]):
    stated = (
        *EVERYONE,
        "A gun is fired at the range last used, or else at its best. A Space Monk lights the rapier.",
        "A Martial Artist draws only a weapon that does more damage than bare hands.",
        "Standing answers are kept. Those with none parry by “best odds”, and always riposte.",
    )
    standing = MINOR
    risks = {"Loses gear": "loses_gear"}

    def wields(self, character: Nomad, item: Item) -> bool:
        if not super().wields(character, item) or (is_rapier(item) and not character.space_monk):
            return False
        if item.place == "hand" or not character.martial_artist:
            return True
        return _average(item.gear.damage) > _average(character.unarmed_damage)

    def attack(self, play: Play, fight: Fight, character: Nomad, target: Nomad) -> None:
        held, band = character.in_hand, fight.fighters[character.id].band
        if held and is_rapier(held) and not (held.lit or held.broken):
            LightRapier(who=character.id).run(play)
        reach = held.gear.reach if held and held.gear.ranged else {}
        if band not in reach:
            band = max(reach, key=reach.__getitem__, default="")
        nomad.Attack(who=character.id, target=target.id, band=band).run(play)


class Brawling(Tactics[Savage]):
    stated = (
        *EVERYONE,
        "Shots are single, at the range last used or else short, with no cover. The fight's light "
        "counts and, in melee, ganging up and unarmed defenders.",
        "Anyone on Hold acts at once. Nobody Holds again, Defends or tries a Trick.",
        "Standing answers are kept. Wild Cards with none always Soak, and Bennies are spent on nothing else.",
    )
    standing = {"soak": "always"}
    risks = {"Bleeding": "bleeds"}

    def can_act(self, character: Savage) -> bool:
        return not character.shaken and not (character.effects and character.under(RECOVERING))

    def holding(self, character: Savage) -> bool:
        return character.under(HOLD)

    def attack(self, play: Play, fight: Fight, character: Savage, target: Savage) -> None:
        skill, situation = attack_skills(character)[0], Situation(light=fight.light)
        if skill == FIGHTING:
            situation.gang_up = ganging_up(play, fight, character, target.id)
            situation.unarmed_defender = is_unarmed_defender(character, target)
        elif (band := fight.fighters[character.id].band) in ("medium", "long"):
            situation.range = "medium" if band == "medium" else "long"
        savage.Attack(who=character.id, target=target.id, skill=skill, situation=situation).run(play)


TACTICS: dict[str, Tactics[Any]] = {"nomad": Duelling(), "savage": Brawling()}
