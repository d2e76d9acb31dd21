"""A sheet's skills, under the other edition's names."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from campaigns.engine.conversions import Remarks
from campaigns.engine.wording import listed
from campaigns.games.savage.conversion.way import Names, Way
from campaigns.games.savage.rules.ladder import read_die


class Skills(NamedTuple):
    dice: dict[str, str]
    edges: list[str]  # Those that take a skill's place.
    renamed: dict[str, Names]


def _worth(die: str) -> tuple[int, int]:
    return read_die(die).sides, read_die(die).bonus


def convert_skills(way: Way, skills: Mapping[str, str], remarks: Remarks) -> Skills:
    """Where several become one, it is the highest of them."""
    old, new = way.source.character_type.skill_list, way.target.character_type.skill_list
    made, sources = Skills({}, [], {}), defaultdict(list)
    for name, die in skills.items():
        becomes = way.skill(name)
        if becomes is None:
            sources[name].append(name)
            if old.attribute(name) and not new.attribute(name):
                remarks.flag(f"{name} {die} is kept, but no skill of {way.to_name} is known to match it.")
            continue
        made.renamed[name] = becomes.skills
        for each in becomes.skills:
            sources[each].append(name)
        if becomes.edge:
            made.edges.append(becomes.edge)
            remarks.tell(f"{name} {die} becomes the Edge {becomes.edge}: roll {becomes.instead}.")
        elif not becomes.skills:
            remarks.tell(f"{name} {die} is gone: roll {becomes.instead}.")
    heirs = defaultdict(list)
    for name, origins in sources.items():
        made.dice[name] = max((skills[origin] for origin in origins), key=_worth)
        if origins != [name]:
            heirs[tuple(origins)].append(f"{name} {made.dice[name]}")
    for parents, names in heirs.items():
        verb = "become" if parents[1:] else "becomes"
        remarks.tell(f"{listed([f'{each} {skills[each]}' for each in parents])} {verb} {listed(names)}.")
    return made
