"""A people's gifts are converted as they would be on a sheet, so that the two still agree."""

from dataclasses import replace

from campaigns.characters.rules.building.peoples import PEOPLES, People, entries
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.conversions import Conversion, Remarks, convert
from campaigns.engine.starter_abilities import starter_table
from campaigns.games.savage.conversion.skills import convert_skills
from campaigns.games.savage.conversion.way import Way
from campaigns.games.savage.rules.building.peoples import SavagePeoples
from campaigns.games.savage.rules.sheet import LISTS, Savage


@convert.register
def _people(people: People, way: Conversion, table: AbilityTable, remarks: Remarks) -> People:
    assert isinstance(way, Way)
    rules, starters = PEOPLES.for_game(way.source), starter_table(way.source)
    assert isinstance(rules, SavagePeoples)
    dice = {trait: str(die) for trait, die in map(rules.read_die, entries(people.traits))}
    old: Savage = way.source.character_type(skills=dice)
    for entry in entries(people.abilities):
        kind = rules.kind_of(starters, entry) or rules.kind_of(table, entry) or rules.kinds[0]
        getattr(old, LISTS[kind]).append(entry)
        old.abilities += filter(None, [starters.match(kind, entry)])
    names = [entry for _, entry in way.sheet(old, table, Remarks()).names()]
    said = Remarks()
    traits = convert_skills(way, dice, said).dice
    new = replace(people, traits=", ".join(f"{trait} {die}" for trait, die in traits.items()))
    if sorted(names) != sorted(entries(people.abilities)):
        new = replace(new, abilities=", ".join(names))
        said.tell(f"The abilities are now {new.abilities or 'none'}.")
    for entry in names:
        if rules.kind_of(starters, entry) and not rules.kind_of(table, entry):
            said.flag(f"{entry} is not in {way.to_name}. It is kept, and not automated.")
    for text in said.changes:
        remarks.tell(f"{people.name}: {text}")
    for text in said.checks:
        remarks.flag(f"{people.name}: {text}")
    return new
