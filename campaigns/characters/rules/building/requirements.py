"""What a character lacks for an ability, and so what a picker offers him."""

import re
from copy import copy
from dataclasses import replace
from functools import cached_property

from campaigns.characters.rules.building.lasting import as_now, lasting_sheet
from campaigns.characters.rules.building.needs import NEED_RULES, Lack
from campaigns.characters.rules.building.steps import Choice
from campaigns.engine.abilities import Ability, Held, Kind
from campaigns.engine.ability_faults import identity
from campaigns.engine.ability_names import LONGEST, AbilityTable, heading, key_of
from campaigns.engine.characters import Character
from campaigns.engine.state import State
from campaigns.engine.text import fold

_OR = re.compile(r"\s+or\s+")
_OUT_OF_REACH = 99  # The steps of an exclusion, which no Advance makes good.


def missing_for(state: State, sheet: Character, held: Held) -> list[str]:
    """What he lacks for an ability that he has or is about to take, in a few words each."""
    lasting = lasting_sheet(state, sheet)
    again = held.row.repeatable and not any(held is own for own in sheet.abilities)
    if not again and (own := next((h for h in lasting.abilities if _listing(h) == _listing(held)), None)):
        return _words(_lacks_to_keep(state, lasting, own))
    candidate = _Candidate(state, lasting, state.ability_table(referee=False))
    return _words(candidate.lacks_to_take(as_now(state, held)))


def unmet(state: State, sheet: Character) -> list[tuple[Held, list[str]]]:
    """Each of his abilities that he does not qualify for, once, with what he lacks."""
    lasting = lasting_sheet(state, sheet)
    listed = {_listing(held): held for held in reversed(lasting.abilities)}
    judged = [(held, _words(_lacks_to_keep(state, lasting, held))) for held in listed.values()]
    return [(held, missing) for held, missing in reversed(judged) if missing]


def choices_for(state: State, sheet: Character, table: AbilityTable, kind: Kind) -> list[Choice]:
    """The rows of the viewer's `table`: those that he qualifies for, then the rest from the nearest."""
    if kind == "condition":
        return []
    candidate = _Candidate(state, lasting_sheet(state, sheet), table)
    ranked = [each for row in table.of_kind(kind) for each in candidate.offers(row)]
    ranked.sort(key=lambda each: (each[0], len(each[1].missing), _alphabetical(each[1].entry)))
    return [choice for _, choice in ranked]


def _alphabetical(entry: str) -> tuple[str, bool]:
    return fold(entry.partition(" (")[0]), key_of(entry).endswith(" maj")


def _listing(held: Held) -> tuple[Kind, str]:
    return held.listed_as, held.entry


def _words(lacks: list[Lack]) -> list[str]:
    return list(dict.fromkeys(lack.words for lack in lacks))


def _family(name: str) -> str:
    """Arcane Background is any of them, and Ugly is either grade."""
    return key_of(name.partition("(")[0])


def _counts_as(row: Ability, table: AbilityTable) -> set[str]:
    """The keys of its own names, and of those of every row that it replaces, however indirectly."""
    keys, seen, waiting = set[str](), set[str](), [row]
    while waiting:
        each = waiting.pop()
        keys |= {_family(each.name), *map(key_of, (each.name, *each.aliases, *each.replaces))}
        seen.add(each.name)
        replaced = (table.named(each.kind, name) for name in each.replaces)
        waiting += [one for one in replaced if one and one.name not in seen]
    return keys


def _lacks_to_keep(state: State, sheet: Character, held: Held) -> list[Lack]:
    """What he lacks for an ability that he has, counting neither it nor its Improved form."""
    table, key = state.ability_table(referee=False), key_of(held.row.name)
    without = copy(sheet)
    without.abilities = [
        other
        for other in sheet.abilities
        if other.row.kind != held.row.kind or key not in _counts_as(other.row, table)
    ]
    candidate = _Candidate(state, without, table, listed=sheet)
    return candidate.lacks(held) + candidate.rules.also_lacks(sheet, held)


class _Candidate:
    """One lasting sheet, with what is worked out once for all the rows."""

    def __init__(
        self, state: State, sheet: Character, table: AbilityTable, listed: Character | None = None
    ) -> None:
        """`listed` is the whole sheet, where `sheet` has had some abilities taken off it."""
        self.sheet, self.table, self.rules = sheet, table, NEED_RULES.for_game(state.game)
        self.owned = [(held, _counts_as(held.row, table)) for held in sheet.abilities]
        linked = set(map(_listing, (listed or sheet).abilities))
        typed = [heading(text) for kind, text in sheet.names() if (kind, text[:LONGEST]) not in linked]
        self.keys = {key for name in typed for key in (key_of(name), _family(name))}
        self.keys.update(*(keys for _, keys in self.owned))

    @cached_property
    def _exclusions(self) -> list[tuple[Held, set[str], set[str]]]:
        return [(held, keys, set(map(key_of, held.row.excludes))) for held, keys in self.owned]

    def lacks(self, held: Held) -> list[Lack]:
        short = [Lack(need, self._short_by(need, held)) for need in held.row.requires]
        if held.subject and held.row.subjects and key_of(held.subject) not in map(key_of, held.row.subjects):
            short.append(Lack(f"{' or '.join(held.row.subjects)} as its subject"))
        own, barred = _counts_as(held.row, self.table), set(map(key_of, held.row.excludes))
        clashes = [other for other, keys, bars in self._exclusions if keys & barred or own & bars]
        return [lack for lack in short if lack.steps] + [
            Lack(f"no {other.row.name}", _OUT_OF_REACH) for other in clashes
        ]

    def lacks_to_take(self, held: Held) -> list[Lack]:
        taken = copy(self.sheet)
        taken.abilities = [*self.sheet.abilities, held]
        return self.lacks(held) + self.rules.also_lacks(taken, held)

    def _short_by(self, need: str, held: Held) -> int:
        options = _OR.split(need)
        if len(options) > 1 and key_of(need) in self.keys:  # A row's own name can have “or” in it.
            return 0
        steps = [self.rules.short_by(self.sheet, option, held) for option in options]
        return min(
            int(not self._has(option, held)) if short is None else short
            for option, short in zip(options, steps, strict=True)
        )

    def _has(self, name: str, held: Held) -> bool:
        """An Expert in Fighting is first a Professional in Fighting."""
        chosen = self._chosen_for(name) if held.subject and held.row.chooses else []
        return fold(held.subject) in map(fold, chosen) if chosen else key_of(name) in self.keys

    def _chosen_for(self, name: str) -> list[str]:
        key = key_of(name)
        return [
            held.subject for held, keys in self.owned if key in keys and held.subject and held.row.chooses
        ]

    def offers(self, row: Ability) -> list[tuple[int, Choice]]:
        """A row's choices for a picker, each with the steps that he is short by."""
        chooses = row.chooses and not row.power  # A power chooses as it is cast.
        subjects = self._subjects(row) if chooses else []
        taken = list(map(fold, self._chosen_for(row.name))) if chooses else []
        left = [subject for subject in subjects if fold(subject) not in taken]
        if (row.subjects and not left) or (not (chooses or row.repeatable) and self._has_the_like(row)):
            return []
        held = Held(entry=row.name, listed_as=row.kind, row=row, number=row.number)
        lacks = self.lacks_to_take(held)
        if subjects and not left and (earlier := [need for need in row.requires if self._chosen_for(need)]):
            lacks += [Lack(f"another {need}") for need in earlier]
        elif left and not lacks:
            each_lacks = {subject: self.lacks(replace(held, subject=subject)) for subject in left}
            lacks = min(each_lacks.values(), key=len)
            left = [subject for subject in left if not each_lacks[subject]] or left
        steps, missing = sum(lack.steps for lack in lacks), _words(lacks)
        return [
            (steps, Choice(entry, row, missing, chooses, left))
            for entry in self.rules.entries(self.sheet, row)
        ]

    def _has_the_like(self, row: Ability) -> bool:
        """It, its other grade, or something that counts in its place."""
        kind, key = identity(row)
        plain = key.removesuffix(" min").removesuffix(" maj")
        return any(held.row.kind == kind and plain in keys for held, keys in self.owned)

    def _subjects(self, row: Ability) -> list[str]:
        inherited = [subject for need in row.requires for subject in self._chosen_for(need)]
        return list(dict.fromkeys(row.subjects or inherited or self.rules.subjects(self.sheet, row)))
