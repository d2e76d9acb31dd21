"""A people's traits are dice: “Vigor d6” is one step that he does not pay for."""

import re
from difflib import get_close_matches

from campaigns.characters.rules.building.people_tables import people_table
from campaigns.characters.rules.building.peoples import People, PeopleRules
from campaigns.engine.abilities import Kind
from campaigns.engine.ability_names import AbilityTable, key_of
from campaigns.engine.errors import Refused
from campaigns.games.savage.rules.building.prices import UNSKILLED, usual_rung
from campaigns.games.savage.rules.ladder import read_die, rung, stepped
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.skills import SkillList
from campaigns.games.savage.statblocks.block import ATTRIBUTES, SIDES, Die

# What a Mechanoid is spared takes the place of a human's free Edge.
USUAL = (People("Human", free=1), People("Mechanoid", body="mechanoid"))

_TRAIT = re.compile(r"([^\W\d].{0,70}?):? (d ?[0-9].*)", re.IGNORECASE)


class SavagePeoples(PeopleRules[Savage]):
    kinds = ("special", "edge", "hindrance")

    def __init__(self, edition: str, skills: SkillList) -> None:
        self.skills = skills
        self.spellings = {trait.casefold(): trait for trait in (*ATTRIBUTES, *skills.linked)}
        self.table = people_table(
            self, edition, USUAL, free="Free Edges", ability="Low Light Vision, Outsider", trait="Vigor d6"
        )

    def kind_of(self, table: AbilityTable, entry: str) -> Kind | None:
        """With a grade it is a Hindrance, even if a Special Ability has the same name."""
        held = table.match("hindrance" if key_of(entry).endswith((" min", " maj")) else "special", entry)
        return held.row.kind if held else None

    def read_trait(self, text: str) -> tuple[str, int]:
        trait, die = self.read_die(text)
        return trait, rung(die) - usual_rung(self.skills, trait)

    def read_die(self, text: str) -> tuple[str, Die]:
        if not (found := _TRAIT.fullmatch(text)):
            raise Refused(
                f"“{text[:40]}” is not a trait with its die. Write the like of Vigor d6, Notice d6."
            )
        family, bracket, subject = self.skills.name(found[1]).partition(" (")
        trait, die = self.spellings.get(family.casefold(), family) + bracket + subject, read_die(found[2])
        if die.bonus:
            raise Refused(f"{trait} can start at d4, d6, d8, d10 or d12. An ability can add to its rolls.")
        return trait, die

    def doubt(self, trait: str) -> str:
        if self.skills.attribute(trait):
            return ""
        near = get_close_matches(trait.casefold(), self.spellings, 1, 0.7)
        advice = f"Did you mean {self.spellings[near[0]]}?" if near else "It counts as a skill of your own."
        return f"“{trait}” is no trait of this edition. {advice}"

    def shift(self, sheet: Savage, trait: str, old: int, new: int) -> None:
        die, usual = sheet.written_die(trait), usual_rung(self.skills, trait)
        bought = max(0, (rung(die) if die else UNSKILLED) - usual - old)
        if (place := usual + new + bought) == UNSKILLED:
            sheet.skills.pop(trait, None)
        else:
            die = die or Die(SIDES[0], 0)
            sheet.write_die(trait, stepped(die, place - rung(die)))
