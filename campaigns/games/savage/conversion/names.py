"""The Edges, Hindrances, Special Abilities and powers that a sheet lists, under the other edition's names."""

import re
from collections.abc import Mapping
from dataclasses import replace

from campaigns.characters.rules.abilities import not_automated, settle_abilities
from campaigns.characters.rules.table_changes import copy_on
from campaigns.engine.abilities import CHOSEN, KINDS, Held, Kind
from campaigns.engine.ability_faults import identity
from campaigns.engine.ability_names import AbilityTable, heading, key_of
from campaigns.engine.conversions import Remarks
from campaigns.engine.starter_abilities import starter_table
from campaigns.engine.wording import listed
from campaigns.games.savage.conversion.rows import convert_row
from campaigns.games.savage.conversion.way import Names, Way
from campaigns.games.savage.rules.sheet import LISTS, Savage

_BRACKETS = re.compile(r" ?[(\[][^()\[\]]*[)\]]")
_GRADE = re.compile(r"\W*(?:imp|improved|minor|major|m)\W*", re.IGNORECASE)


def new_names(way: Way, kind: Kind, text: str) -> Names:
    """What an entry is called there, or nothing if that is the same."""
    held = starter_table(way.source).match(kind, text)
    typed = _BRACKETS.sub("", heading(text))
    known = [(kind, key_of(typed)), *([identity(held.row)] if held else [])]
    renamed = {(of, key_of(name)): names for (of, name), names in way.renamed.items()}
    return next((renamed[each] for each in known if each in renamed), ())


def rename(way: Way, old: Savage, skills: Mapping[str, Names], remarks: Remarks) -> dict[str, list[str]]:
    """The sheet's four lists. An entry keeps its trappings and its description."""
    lists: dict[str, list[str]] = {field: [] for field in LISTS.values()}
    own = {(kind, key_of(text)) for kind, text in old.names()}
    for kind, text in old.names():
        entries, head = lists[LISTS[kind]], heading(text)
        if names := new_names(way, kind, text):
            rest = "".join(each for each in _BRACKETS.findall(head) if not _GRADE.fullmatch(each))
            rest += text[len(head) :] if text.startswith(head) else ""
            remarks.tell(f"The {KINDS[kind]} {head} becomes {listed(list(names))}.")
            made = [name + rest for name in names]
            entries += [each for each in made if each not in entries and (kind, key_of(each)) not in own]
        elif (chosen := _rechosen(copy_on(old, kind, text), text, skills)) != text:
            remarks.tell(f"{head} becomes {heading(chosen)}.")
            entries.append(chosen)
        else:
            entries.append(text)
    return lists


def _rechosen(held: Held | None, text: str, skills: Mapping[str, Names]) -> str:
    """One such as Professional (Throwing) follows its skill, named in full or by its subject."""
    if not (held and any(CHOSEN in (rule.what, *rule.when) for rule in held.row.rules)):
        return text
    if held.row.kind != "edge":  # Immunity (Magic) is not about Knowledge (Magic).
        return text
    heirs = {name.casefold(): new[0] for name, new in skills.items() if new}
    heirs |= {name.partition("(")[2].rstrip(")"): new for name, new in heirs.items() if "(" in name}
    if not heirs:
        return text
    names = "|".join(map(re.escape, sorted(heirs, key=len, reverse=True)))
    cut = re.split(r"[(\[:]", text, maxsplit=1)[0]
    pattern = re.compile(rf"(?<!\w)(?:{names})(?!\w)", re.IGNORECASE)
    return cut + pattern.sub(lambda found: heirs.get(found[0].casefold(), found[0]), text[len(cut) :])


def link(way: Way, old: Savage, new: Savage, table: AbilityTable, remarks: Remarks) -> list[Held]:
    """Give each entry its row there. Returns the old copies of those that the edition lacks."""
    starters, idle = starter_table(way.source).rows, set(not_automated(old))
    new.abilities, lost = [], []
    for kind, text in new.names():
        was = copy_on(old, kind, text)
        if held := table.match(kind, text):
            new.abilities.append(held)
        elif was and identity(was.row) not in starters:  # A house row, of a campaign that he has left.
            new.abilities.append(replace(was, row=convert_row(way, was.row, remarks)))
        elif was:
            lost.append(was)
            hint = f" The nearest is {way.nearest[was.row.name]}." if was.row.name in way.nearest else ""
            remarks.flag(f"{heading(text)} is not in {way.to_name}. It is kept, and not automated.{hint}")
    settle_abilities(new)
    for text in not_automated(new):
        if text not in idle and not any(text.startswith(held.entry) for held in lost):
            remarks.flag(f"{heading(text)} is not automated in {way.to_name}.")
    return lost
