"""The sums of one weapon's attack. Nothing here changes anything, so odds can be worked out from it."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from campaigns.engine.dice import Modifier, Pool, RollRequest, modifiers
from campaigns.engine.effects import wielding
from campaigns.engine.expressions import parse_expression
from campaigns.engine.gathering import Applied, naming
from campaigns.games.savage.rules import attack_terms as terms
from campaigns.games.savage.rules.blows import PAST_ARMOR, Blow
from campaigns.games.savage.rules.conditions import IN_COVER, openings
from campaigns.games.savage.rules.sheet import COUNTS_AS_ARMED, PARRY, Savage
from campaigns.games.savage.rules.strikes import damage_roll, extra_dice, size_tags, with_weight
from campaigns.games.savage.rules.terms import (
    ACTION,
    ATTACK,
    CALLED_SHOT,
    HEAVY,
    MELEE,
    NATURAL,
    RANGED,
    REACTION,
    UNARMED,
)
from campaigns.games.savage.rules.traits import TARGET, trait_roll
from combat.savage.rules.attack_rules import Moment, attack_rules
from combat.savage.rules.figures import figures_of
from combat.savage.rules.situation import (
    HEAD_SHOT,
    HELD_THINGS,
    PLACES,
    UNARMED_DEFENDER,
    UNCOVERED,
    VITAL,
    Situation,
)
from combat.savage.rules.styles import PLAIN, Style
from combat.savage.rules.weapons import SHOOTING, Armed

USUAL_RAISE_DIE = 6
SHOTGUN = 2


def weapon_tags(armed: Armed) -> list[str]:
    """What is true of every attack with it."""
    weapon = armed.weapon
    tags = [MELEE if armed.melee else RANGED, naming(weapon.name) if weapon else UNARMED]
    if weapon:
        tags.append(wielding(weapon.id))
    if weapon is None or weapon.gear.natural:
        tags.append(NATURAL)
    if weapon and weapon.gear.heavy:
        tags.append(HEAVY)
    return tags


def spared(armed: Armed, penalty: Modifier) -> bool:
    """Whether his abilities cancel all of a penalty."""
    targets = (*armed.attacker.roll_targets(armed.trait), ATTACK)
    back = armed.attacker.reliefs([penalty], targets, weapon_tags(armed))
    return sum([each.value for each in back]) >= -penalty.value


def shelter(
    target: Savage, cover: str, tags: Collection[str], ticks: Collection[int], close: bool = False
) -> list[Modifier]:
    """What lying prone and dodging take from a shot at him, beyond this cover. Only the best counts."""
    found, best = [], -figures_of(target).cover[cover]
    for key in (terms.DODGES,) if close else (IN_COVER, terms.DODGES):
        if (rule := target.switch(key, tags, ticks)) and rule.value > best:
            found.append(rule.modifier(best - rule.value))
            best = rule.value
    return found


@dataclass
class Attempt:
    armed: Armed
    targets: list[Savage]  # Each die's, or all those that one roll is compared with.
    situation: Situation
    style: Style = PLAIN
    extra: list[Modifier] = field(default_factory=list)
    free: bool = False  # A reaction, and so not an action.
    moment: Moment = field(default_factory=Moment)
    more_tags: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._tags: dict[int, list[str]] = {}
        self.rules, self.figures = attack_rules(self.armed.attacker), figures_of(self.armed.attacker)
        self.situation.check(self.figures)
        self.rules.settle(self)

    def tags(self, target: Savage) -> list[str]:
        if target.id not in self._tags:
            self._tags[target.id] = self._find_tags(target)
        tags = self._tags[target.id]
        return tags + self.rules.unused_tags(self) if self.moment.unused else tags

    def _find_tags(self, target: Savage) -> list[str]:
        attacker, situation = self.armed.attacker, self.situation
        tags = [*weapon_tags(self.armed), terms.against(target.id), *situation.tags, *self.more_tags]
        if situation.called_shot:
            tags += [CALLED_SHOT, naming(situation.called_shot)]
            tags += [PAST_ARMOR] * (situation.called_shot in UNCOVERED)
        ruled = attacker.abilities or attacker.effects
        if ruled or target.abilities or target.effects:
            tags += self.rules.tags(self, target)
        if not ruled:
            return tags
        if not (target.shield or (target.weapon and target.second_weapon)):
            tags.append(terms.OUTARMED)
        return with_weight(attacker, tags + size_tags(attacker, target), situation.ticks)

    @property
    def against_parry(self) -> bool:
        return self.armed.melee or self.situation.in_melee

    @property
    def shot(self) -> bool:
        """Whether it is a shotgun's, and no slug."""
        return self.armed.skill == SHOOTING and self.armed.damage.spread and not self.style.damage

    @property
    def harmless(self) -> bool:
        return self.style.harmless or self.situation.called_shot in HELD_THINGS

    def to_land(self) -> list[RollRequest]:
        """The `requests` that decide whether it hits at all: with an obstacle, those with no cover."""
        if not self.situation.obstacle:
            return self.requests()
        return replace(self, situation=replace(self.situation, cover="", obstacle="")).requests()

    def requests(self) -> list[RollRequest]:
        """The roll as it stands against each of the targets. It is made once, as the first."""
        requests = [self._against(target) for target in self.targets]
        if requests[1:] and not self.style.one_roll:
            needs = [(request.against or 0) - request.bonus for request in requests]
            requests[0].harder = [need - needs[0] for need in needs]
        return requests

    def _against(self, target: Savage) -> RollRequest:
        ticks, tags = self.situation.ticks, self.tags(target)
        request = trait_roll(
            self.armed.attacker,
            self.armed.trait,
            also=(ATTACK, REACTION if self.free else ACTION),
            tags=tags,
            extra=[*self._own(tags, target), *self._theirs(target, tags)],
            ticks=ticks,
            against=self._parry(target, tags) if self.against_parry else TARGET,
            count=1 if self.style.one_roll else len(self.targets),
        )
        request.against_of = target.id if self.against_parry else None
        self.rules.adjust(self, target, tags, request)
        return request

    def roll_at_a_place(self, tags: list[str]) -> RollRequest:
        """Nothing about those who are there counts for it or against it."""
        armed, own = self.armed, self._own(tags)
        request = trait_roll(
            armed.attacker,
            armed.trait,
            also=(ATTACK, ACTION),
            tags=tags,
            extra=own,
            ticks=self.situation.ticks,
        )
        self.rules.adjust(self, None, tags, request)
        return request

    def _own(self, tags: list[str], target: Savage | None = None) -> list[Modifier]:
        armed, situation, style = self.armed, self.situation, self.style
        shooting = armed.skill == SHOOTING
        found = situation.to_hit(self.figures, armed.melee) + modifiers(
            (style.label, style.to_hit),
            ("Shotgun", SHOTGUN * self.shot),
            (terms.OFF_HAND, -2 * armed.off_hand),
            ("Minimum Strength", -armed.too_weak if shooting and not situation.braced else 0),
        )
        return found + self.rules.modifiers(self, target, tags) + self.extra

    def _theirs(self, target: Savage, tags: list[str]) -> list[Modifier]:
        """What depends on the target: his rules, and how far they undo the circumstances."""
        situation, ticks = self.situation, self.situation.ticks
        found = target.modifiers(ATTACK, tags=tags, ticks=ticks, whose="against")
        if target.effects and not situation.drop:
            found += openings(target)
        if self.armed.melee:
            if situation.unarmed_defender and (guard := target.switch(COUNTS_AS_ARMED, tags, ticks)):
                found.append(guard.modifier(-UNARMED_DEFENDER))
            if left := situation.gang_up:
                ours = self.armed.attacker.modifiers(terms.GANG_UP, tags=tags, ticks=ticks)
                for each in ours + target.modifiers(terms.GANG_UP, tags=tags, ticks=ticks, whose="against"):
                    if value := max(each.value, -left):
                        found.append(Modifier(each.label, value, each.of))
                        left += value
        else:
            found += shelter(target, situation.cover, tags, ticks, close=situation.in_melee)
        return found

    def _parry(self, target: Savage, tags: list[str]) -> int:
        """His Parry, with any rule that counts only against this attack."""
        special = target.modifiers(PARRY, tags=tags, ticks=self.situation.ticks)
        return target.parry + sum([each.value for each in special]) - target.bonus(PARRY)

    def damage_request(self, target: Savage, raised: bool) -> RollRequest:
        """Its pool is empty if the weapon's damage is a plain number."""
        armed, situation, tags = self.armed, self.situation, self.tags(target)
        sides, bonuses = self.damage_dice(tags, raised)
        bonuses += situation.to_damage(armed.melee) + modifiers((self.style.label, self.style.to_damage))
        if situation.called_shot in VITAL and (
            unfeeling := target.switch(terms.NO_CALLED_SHOT_BONUS, tags, situation.ticks)
        ):
            bonuses.append(unfeeling.modifier(-HEAD_SHOT))
        if stomp := armed.attacker.switch(terms.STOMPS, tags, situation.ticks):
            bonuses.append(stomp.modifier(max(0, armed.attacker.size - target.size)))
        pool = Pool(tuple(sides), aces=True)
        return damage_roll(armed.attacker, target, pool, bonuses, tags, situation.ticks)

    def damage_dice(self, tags: list[str], raised: bool) -> tuple[list[int], list[Modifier]]:
        sides, bonuses = self._weapon_dice(tags)
        sides += self._dice(terms.EXTRA_DAMAGE_DIE, tags)
        if raised:
            sides.append(max(self._dice(terms.RAISE_DIE, tags), default=USUAL_RAISE_DIE))
        return sides, bonuses

    def _weapon_dice(self, tags: list[str]) -> tuple[list[int], list[Modifier]]:
        attacker, _, weapon, _ = self.armed
        written = parse_expression(self.style.damage) if self.style.damage else self.armed.damage
        sides, bonuses = list(written.sides), [(weapon.name if weapon else "", written.bonus)]
        if written.spread:
            sides = sides[list(self.figures.ranges).index(self.situation.range) :]
        if written.strength and (strength := attacker.die("Strength")):
            if weapon is None:
                sides = sorted(self._dice(terms.UNARMED_DIE, tags))[-1:]
            if weapon is None or weapon.gear.natural:
                sides = self.rules.natural_dice(self, sides, tags)
            elif self.figures.caps_bows or self.armed.skill != SHOOTING:
                sides = [min(die, (attacker.strength_for(weapon) or strength).sides) for die in sides]
            sides.insert(0, strength.sides)
            bonuses.append(("Strength", strength.bonus))
        return sides, modifiers(*bonuses)

    def _rules(self, switch: str, tags: list[str]) -> list[Applied]:
        return self.armed.attacker.in_force("switch", (switch,), tags, self.situation.ticks)

    def _dice(self, switch: str, tags: list[str]) -> list[int]:
        return extra_dice(self.armed.attacker, switch, tags, self.situation.ticks)

    def piercing(self, tags: list[str]) -> int:
        armed = self.armed
        wielded = armed.weapon and (armed.skill == SHOOTING or not armed.too_weak)
        own = [each.value for each in self._rules(terms.PIERCING, tags)]
        return max([armed.weapon.gear.ap if armed.weapon and wielded else 0, *own])

    def blow(self, target: Savage, through: bool = False) -> Blow:
        """All but its damage. If it comes `through` the obstacle, that is Armor."""
        armed, situation, tags = self.armed, self.situation, self.tags(target)
        bare = target.armor_at(PLACES[situation.called_shot]) if situation.called_shot in UNCOVERED else 0
        return Blow(
            damage=0,
            piercing=self.piercing(tags) + bare,
            cover=self.figures.obstacles[situation.obstacle] * through,
            foe=armed.attacker.id,
            at=PLACES.get(situation.called_shot, ""),
            nonlethal=armed.melee and bool(situation.nonlethal),
            tags=tags,
        )
