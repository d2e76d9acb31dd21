"""Keeping a copy of its row beside each name on a sheet."""

from collections.abc import Iterable
from copy import deepcopy
from difflib import get_close_matches
from functools import cache

from campaigns.characters.rules.building.peoples import table_for
from campaigns.engine.abilities import Held
from campaigns.engine.ability_names import LONGEST, heading, key_of
from campaigns.engine.characters import Character
from campaigns.engine.play import Play
from campaigns.engine.terms import played


def link_abilities(play: Play, character: Character, before: Character | None = None) -> None:
    """Look up each name that is new since `before`. The rest keep the copies that they have, or none."""
    kept = {(held.listed_as, held.entry): held for held in character.abilities}
    old = {(kind, text[:LONGEST]) for kind, text in before.names()} if before else set()
    # A query, so only if a name is new.
    table = cache(lambda: table_for(play, character, play.author.referee))
    linked = []
    for kind, text in character.names():
        if held := kept.get((kind, text[:LONGEST])):
            linked.append(Held(**vars(held)))
        elif (kind, text[:LONGEST]) not in old and (held := table().match(kind, text)):
            linked.append(held)
    character.abilities = linked
    settle_abilities(character)


def allow_for_respellings(play: Play, character: Character, before: Character, edited: Iterable[str]) -> None:
    """A sheet may have allowed for a name that had no rule while it was misspelt. `edited` fields stay."""
    gone = {text for _, text in set(before.names()) - set(character.names())}
    mistyped = [key_of(heading(text)) for text in not_automated(before) if text in gone]
    had = {(held.listed_as, held.entry) for held in before.abilities}

    def respelt(held: Held) -> bool:
        key = key_of(heading(held.entry))
        alike = any(key in each for each in mistyped) or bool(get_close_matches(key, mistyped, 1))
        return alike and (held.listed_as, held.entry) not in had

    if mistyped:
        without = deepcopy(character)
        without.abilities = [held for held in without.abilities if not respelt(held)]
        settle_abilities(without)
        play.game.take_off_allowances(character, without)
        vars(character).update({name: getattr(without, name) for name in edited})


def settle_abilities(character: Character) -> None:
    """An Improved form replaces the plain one, and a name that is listed twice counts once.

    Where a name chooses something, such as a weapon, that holds only for the same choice.
    """
    seen = set()
    for held in character.abilities:
        row, key = held.row, key_of(held.row.name)
        chosen = held.subject.casefold() if row.chooses else ""
        again = (row.kind, key, chosen) in seen and not row.repeatable
        seen.add((row.kind, key, chosen))
        held.idle_for = row.name if again else ""
        for other in character.abilities:
            if other.row.kind == row.kind and key in map(key_of, other.row.replaces):
                if both_choose := chosen and other.row.chooses:
                    other.subject = other.subject or held.subject  # People name it once, on the plain form.
                if not both_choose or other.subject.casefold() == chosen:
                    held.idle_for = other.row.name
    choosers = [held for held in character.abilities if held.row.chooses]
    chosen_for = {key_of(held.row.name): held.subject for held in choosers}
    for held in choosers:  # A bare Master is of what its Expert is.
        subjects = (chosen_for.get(key_of(name), "") for name in held.row.requires)
        held.subject = held.subject or next(filter(None, subjects), "")


def is_natural_weapon(character: Character, text: str) -> bool:
    """Whether an entry such as “Bite: Str+d6” is played as the weapon that was made of it."""
    weapons = [item for item in character.items.values() if item.gear.natural and item.gear.kind == "weapon"]
    name = heading(text).casefold()
    listed = text.casefold() if name.endswith(("weapon", "weapons", "attack", "attacks")) else ""
    return any(name.startswith(own := item.name.casefold()) or own in listed for item in weapons)


def not_automated(character: Character) -> list[str]:
    """The entries on his sheet that have no rule, and so are for the table to play."""
    acting = {
        (held.listed_as, held.entry)
        for held in character.abilities
        if played(held.rules) or held.row.power or held.idle_for
    }
    return [
        text
        for kind, text in character.names()
        if (kind, text[:LONGEST]) not in acting
        and not (kind == "special" and is_natural_weapon(character, text))
    ]
