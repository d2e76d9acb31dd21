"""Gathering what a character's abilities and effects do to one roll or figure.

Every roll and figure comes through `Bearer.in_force`, so odds, rehearsals and the log need no code for any
one ability.
"""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, NamedTuple
from zlib import crc32

from campaigns.engine.abilities import CHOSEN, Held, How, Rule, Whose
from campaigns.engine.ability_names import key_of
from campaigns.engine.dice import Modifier
from campaigns.engine.text import fold

if TYPE_CHECKING:
    from campaigns.engine.characters import Effect

ANY_PENALTY = "any"  # As a rule's `penalty`: whichever the roll has.
_NAMING = "named:"
_TICK_IDS = 2**50  # Above every id that a campaign has given out.


class Applied(NamedTuple):
    """A rule, as one character has it."""

    name: str
    rule: Rule
    value: int
    subject: str = ""
    of: int | None = None  # Whose sheet it gives away.

    def modifier(self, value: int | None = None, note: str = "") -> Modifier:
        label = f"{self.name} ({note})" if note else self.name
        return Modifier(label, self.value if value is None else value, self.of)


def naming(text: str) -> str:
    """The tag for a weapon or a cause, which a subject such as (Katana) or (fire) is looked for in."""
    return _NAMING + text


def _words(text: str) -> str:
    return f" {' '.join(re.findall(r'[a-z0-9]+|[^ -~]', fold(text)))} "


@lru_cache(maxsize=1024)
def _subjects(subject: str) -> frozenset[str]:
    """As roll targets. Scholar (Law) means Knowledge (Law)."""
    parts = [part.strip().lower() for part in re.split(r",|&| and ", subject) if part.strip()]
    return frozenset(parts + [f"knowledge ({part})" for part in parts])


@lru_cache(maxsize=1024)
def _names(subject: str, tag: str) -> bool:
    named = _words(tag.removeprefix(_NAMING))
    return tag.startswith(_NAMING) and any(_words(part) in named for part in _subjects(subject))


class Bearer:
    """The part of a character that has abilities and effects."""

    # A condition can imitate a rule on a roll in many ways. For each figure, these are the only ones.
    imitated_by: ClassVar[dict[str, set[str]]] = {}

    if TYPE_CHECKING:
        id: int
        abilities: list[Held]
        effects: dict[int, Effect]

    def fits(self, tag: str) -> bool:
        """Whether a tag is true of him whatever the roll, such as that he holds a Joker."""
        return False

    def tick_id(self, applied: Applied) -> int:
        """An ability's rules that wait on the same circumstance share a tick."""
        return _TICK_IDS + crc32(f"{self.id}/{applied.name}/{applied.subject}/{applied.rule.tick}".encode())

    def stand_in(self, held: Held, what: str) -> str:
        """The condition that a referee has made for this ability. It counts instead, and not as well."""
        for effect in self.effects.values():
            touches = not self.imitated_by.get(what, set(effect.modifiers)).isdisjoint(effect.modifiers)
            by_hand = touches and effect.source == "condition"
            if by_hand and key_of(effect.name) in (key_of(held.row.name), key_of(held.entry)):
                return effect.name
        return ""

    def touches(self, targets: Collection[str]) -> bool:
        """Whether any rule of his could. It seldom does, and a rehearsal asks a million times."""
        for held in self.abilities:
            for rule in held.row.rules:
                if rule.what in targets or rule.what == CHOSEN:
                    return True
        if self.effects:
            for effect in self.effects.values():
                for rule in effect.rules:
                    if rule.what in targets or rule.what == CHOSEN:
                        return True
        return False

    def rules_on(self, targets: Collection[str] | None, how: How | None = None) -> Iterator[Applied]:
        """His rules that touch any of the targets, whether or not their time has come."""
        for held in self.abilities:
            if held.idle_for or held.row.power:
                continue
            for rule in held.row.rules:
                if how and rule.how != how:
                    continue
                chosen = rule.what == CHOSEN and targets and not _subjects(held.subject).isdisjoint(targets)
                if (targets is None or rule.what in targets or chosen) and (
                    rule.how == "switch" or not self.effects or not self.stand_in(held, rule.what)
                ):
                    value = rule.value * held.number if rule.by_number else rule.value
                    yield Applied(held.row.name, rule, value, held.subject, self.id)
        for effect in self.effects.values():
            for rule in effect.rules:
                chosen = rule.what == CHOSEN and targets and not _subjects(effect.subject).isdisjoint(targets)
                if (not how or rule.how == how) and (targets is None or rule.what in targets or chosen):
                    yield Applied(effect.name, rule, rule.value, effect.subject, effect.of)

    def in_force(
        self,
        how: How | None,
        targets: Collection[str],
        tags: Collection[str] = (),
        ticks: Collection[int] = (),
        whose: Whose = "own",
    ) -> list[Applied]:
        """Those that apply to a roll or figure with these tags. `ticks` are those that were ticked."""
        if not self.touches(targets):
            return []
        return [
            applied
            for applied in self.rules_on(targets, how)
            if applied.rule.whose == whose
            and self.meets(applied.rule, tags)
            and (not self.needs_tick(applied, tags) or self.tick_id(applied) in ticks)
        ]

    def meets(self, rule: Rule, tags: Collection[str]) -> bool:
        return all(tag == CHOSEN or tag in tags or self.fits(tag) for tag in rule.when)

    def needs_tick(self, applied: Applied, tags: Collection[str]) -> bool:
        """A subject that no tag names may still be there, under another name."""
        rule = applied.rule
        return bool(rule.tick) or (
            CHOSEN in rule.when and not any(_names(applied.subject, tag) for tag in tags)
        )

    def modifiers(
        self, *targets: str, ticks: Collection[int] = (), tags: Collection[str] = (), whose: Whose = "own"
    ) -> list[Modifier]:
        """What is added to a roll or figure."""
        if not (self.effects or self.touches(targets)):
            return []
        found = [each.modifier() for each in self.in_force("add", targets, tags, ticks, whose) if each.value]
        if whose == "own":
            found += [
                Modifier(effect.name, value)
                for effect in self.effects.values()
                if (not effect.tick or effect.id in ticks)
                and (value := sum([effect.modifiers.get(target, 0) for target in targets]))
            ]
        return found

    def bonus(self, *targets: str, tags: Collection[str] = ()) -> int:
        if not (self.effects or self.touches(targets)):
            return 0
        return sum([modifier.value for modifier in self.modifiers(*targets, tags=tags)])

    def total(self, how: How, *targets: str, ticks: Collection[int] = (), tags: Collection[str] = ()) -> int:
        """Of the steps, say, that his rules give a die."""
        if not self.touches(targets):
            return 0
        return sum([applied.value for applied in self.in_force(how, targets, tags, ticks)])

    def switch(self, key: str, tags: Collection[str] = (), ticks: Collection[int] = ()) -> Applied | None:
        """The rule that turns a switch on, or the strongest of several. Code never asks for a name."""
        if not self.touches((key,)):
            return None
        return max(self.in_force("switch", (key,), tags, ticks), key=lambda each: each.value, default=None)

    def reliefs(
        self,
        penalties: list[Modifier],
        targets: Collection[str],
        tags: Collection[str] = (),
        ticks: Collection[int] = (),
    ) -> list[Modifier]:
        """What his rules give back of a roll's penalties. Together they never give back more than it lost."""
        left: dict[str, int] = {}
        for each in penalties:
            if each.value < 0:
                left[each.label.casefold()] = left.get(each.label.casefold(), 0) - each.value
        given = []
        if left:
            rules = self.in_force("cancel", targets, tags, ticks) + self.in_force(
                "halve", targets, tags, ticks
            )
            # One that can lessen any penalty takes what the others leave.
            for applied in sorted(rules, key=lambda each: each.rule.penalty == ANY_PENALTY):
                kind = applied.rule.penalty
                if kind == ANY_PENALTY:
                    left = {kind: sum(left.values())}
                lost = left.get(kind, 0)
                if back := min(lost, applied.value) if applied.rule.how == "cancel" else (lost + 1) // 2:
                    left[kind] -= back
                    given.append(applied.modifier(back))
        return given
