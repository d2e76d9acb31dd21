"""What an export says, as it says it. rules/fitting.py then takes out what a sheet would count again."""

import re
from collections.abc import Iterator

from campaigns.engine.ability_names import LONGEST, key_of
from campaigns.engine.errors import Refused
from campaigns.engine.expressions import plain_minus
from campaigns.engine.validation.values import quoted
from campaigns.games.savage.statblocks.amounts import read_money, write_money
from campaigns.games.savage.statblocks.block import ATTRIBUTES, SIDES, Die, StatBlock
from campaigns.games.savage.statblocks.gear import Catalogue
from campaigns.games.savage.statblocks.savaged_us.gear import read_possessions
from campaigns.games.savage.statblocks.savaged_us.schema import MOST_ENTRIES, Export, Hindrance, Power, Trait

_MOST_BEYOND = 99
_DIE = re.compile(r"1?d ?([0-9]{1,2})(?: ?([+-]) ?([0-9]{1,2}))?", re.IGNORECASE)
_GRADE = re.compile(r"\b(?:minor|major)\b", re.IGNORECASE)
_BRACKET = re.compile(r"[()\[\]]")
_FREE_EDGE = ("Adaptable", "Extra Edge")  # The site's names for it. The Edge itself is among the Edges.


def block_from(export: Export, catalogue: Catalogue) -> StatBlock:
    block = StatBlock(
        name=export.name[:LONGEST].strip(),
        description=export.background,
        wild_card=export.player_character if export.wildcard is None else export.wildcard,
        race=export.race[:LONGEST].strip(),
        mechanoid=export.race.casefold() == "mechanoid",
        edition="Adventure" if export.swade else "Deluxe",
        charisma=None if export.swade else int(export.charisma),
        pace=_whole(export.pace_total),
        parry=_whole(export.parry_total) or None,  # It is 0 in a setting with no Fighting skill.
        toughness=_whole(export.toughness_total),
        armor=_whole(export.armor_value) or 0,
        bennies=_whole(export.bennies_max),
        edges=_edges(export),
    )
    _read_traits(export, block)
    block.hindrances = [_hindrance(each, block) for each in export.hindrances if entry(each.name)]
    _read_powers(export, block)
    _read_abilities(export, block)
    read_possessions(export, block, catalogue)
    _read_money(export, block)
    block.unread += _left_behind(export)
    return block


def traits_of(export: Export) -> Iterator[tuple[str, Trait]]:
    """Each by the name that a sheet gives it. “(Unskilled)” and untrained skills are no traits."""
    for trait in export.attributes:
        if (name := trait.name.title()) in ATTRIBUTES:
            yield name, trait
    for trait in export.skills:
        name = entry(trait.name)
        if name.title() not in ATTRIBUTES and key_of(name) != "unskilled" and name and trait.die_value != 0:
            yield name, trait


def written_bonus(trait: Trait) -> int:
    found = _DIE.fullmatch(plain_minus(trait.value))
    return int(found[2] + found[3]) if found and found[2] else 0


def entry(name: str, *details: str) -> str:
    """A name with at most one pair of brackets, which are closed, and no comma outside them."""
    head, *inside = _BRACKET.split(name)
    parts = [part.strip(" -–:") for each in (*details, *inside) for part in re.split("[,;]", each)]
    head, *parts = filter(None, [" ".join(re.sub("[,;]", " ", head).split()), *parts, " "])
    rest = ", ".join(parts[:-1])[: max(0, LONGEST - len(head) - 3)].strip(" ,")
    return f"{head} ({rest})" if rest else head[:LONGEST].strip()


def _whole(figure: float | None) -> int | None:
    return None if figure is None else max(0, int(figure))


def _read_traits(export: Export, block: StatBlock) -> None:
    seen = set()
    for name, trait in traits_of(export):
        written = _DIE.fullmatch(trait.value)
        sides = int(written[1]) if written and trait.die_value is None else trait.die_value or 0
        if name.casefold() in seen:
            block.unread.append(f"A second {name}")
        elif sides in SIDES or sides in range(SIDES[-1], SIDES[-1] + _MOST_BEYOND):
            die = Die(min(int(sides), SIDES[-1]), max(0, int(sides) - SIDES[-1]))
            if name in ATTRIBUTES:
                block.attributes[name] = die
            else:
                block.skills[name] = die
            seen.add(name.casefold())
        elif name in ATTRIBUTES or sides:
            raise Refused(f"This savaged.us export gives {name} a d{sides:g}, which is not a trait die.")
    if not block.attributes:
        raise Refused("This savaged.us export has no attributes. Export the character again.")


def _edges(export: Export) -> list[str]:
    """The site adds “Arcane Background (Magic)” even where the Edge is there under another spelling."""
    names = [name for edge in export.edges if (name := entry(edge.name))]
    for background in export.abs:
        if (usual := f"Arcane Background ({background.name})") in names:
            same = {key_of(usual), key_of("Arcane Background")}
            names = [name for name in names if name == usual or key_of(name) not in same]
    return names


def _hindrance(hindrance: Hindrance, block: StatBlock) -> str:
    head, bracket, rest = hindrance.name.partition("(")
    written = {grade.title() for grade in _GRADE.findall(rest)}
    flagged = "Major" if hindrance.major else "Minor"
    grade = written.pop() if hindrance.major is None and len(written) == 1 else flagged
    details = [part for part in re.split(r"[()\[\],;:/]", rest) if not _GRADE.fullmatch(part.strip())]
    name = entry(head, grade, *details) if head.strip() else entry(hindrance.name, grade)
    if bracket and written and grade not in written:
        block.doubt("hindrances", f"{name} is marked {grade}, though its name says {min(written)}.")
    return name


def _power(power: Power) -> str:
    """One that its owner has renamed is known by the book's name, and keeps his in brackets."""
    return entry(power.original_name or power.name, _BRACKET.sub(" ", power.custom_name))


def _read_powers(export: Export, block: StatBlock) -> None:
    powers = [name for each in export.abs for power in each.known if (name := _power(power))]
    if len(powers) > MOST_ENTRIES:
        raise Refused(f"This export has {len(powers):,} powers, and a sheet holds {MOST_ENTRIES} at most.")
    block.powers = list(dict.fromkeys(powers))
    pools = [int(each.power_points_max) for each in export.abs if each.power_points_max >= 1]
    block.power_points = max(pools, default=None)
    if pools[1:]:
        block.doubt("power_points", f"A sheet has one pool, so this is the largest of {len(pools)}.")


def _read_abilities(export: Export, block: StatBlock) -> None:
    """The site lists an Arcane Background here too, and any Edge or Hindrance that a race gives."""
    backgrounds = [form.format(each.name) for each in export.abs for form in ("{}", "Arcane Background {}")]
    hindrances = [each.partition(" (")[0] for each in block.hindrances]
    listed = set(map(key_of, [*block.edges, *block.hindrances, *hindrances, *backgrounds, *_FREE_EDGE]))
    names = [entry(each.name) for each in (*export.abilities, *export.cyberware)]
    block.special_abilities = [name for name in dict.fromkeys(names) if name and key_of(name) not in listed]


def _read_money(export: Export, block: StatBlock) -> None:
    if export.wealth is None:
        block.doubt("money", "The export gives no sum of money.")
        return
    block.money = max(0.0, round(export.wealth, 2))
    if export.wealth < 0:
        block.doubt("money", f"The export is {write_money(-export.wealth)} overspent.")
        return
    try:
        shown = read_money(export.wealth_formatted)
    except Refused:
        shown = None
    if export.wealth_formatted and shown != block.money:
        block.doubt("money", f"The export also gives it as {quoted(export.wealth_formatted)}.")


def _left_behind(export: Export) -> Iterator[str]:
    for label, level in (("Wounds", export.wounds), ("Fatigue", export.fatigue)):
        if level > 0:
            yield f"{label}: {level:g}"
    for label, things in (("Vehicle", export.vehicles), ("Ally", export.allied_extras)):
        yield from (f"{label}: {entry(each.name)}" for each in things)
