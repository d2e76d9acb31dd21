"""A people's traits are skill levels: “Physical 1” is one point that he does not pay."""

import re
from difflib import get_close_matches

from campaigns.characters.rules.building.people_tables import people_table
from campaigns.characters.rules.building.peoples import PEOPLES, People, PeopleRules
from campaigns.engine.errors import Refused
from campaigns.engine.wording import listed
from campaigns.games.nomad.rules.sheet import HIGHEST_SKILL, SKILLS, Nomad

USUAL = (People("Human", free=1), People("Mechanoid", free=1, body="mechanoid"))

_TRAIT = re.compile(r"([^\W\d]+)[ :+]*([1-9])")


class NomadPeoples(PeopleRules[Nomad]):
    kinds = ("talent",)

    def __init__(self) -> None:
        self.table = people_table(
            self, "nomad", USUAL, free="Free Talents", ability="Hazard Immunity (Cold)", trait="Physical 1"
        )

    def read_trait(self, text: str) -> tuple[str, int]:
        if not (found := _TRAIT.fullmatch(text)):
            raise Refused(f"“{text[:40]}” is not a skill with a level from 1 to 9, such as Physical 1.")
        if (skill := found[1].title()) not in SKILLS:
            near = get_close_matches(skill, SKILLS, 1)
            advice = f"Did you mean {near[0]}?" if near else f"The skills are {listed(list(SKILLS))}."
            raise Refused(f"“{found[1][:40]}” is no skill. {advice}")
        return skill, int(found[2])

    def shift(self, sheet: Nomad, trait: str, old: int, new: int) -> None:
        setattr(sheet, trait.lower(), min(HIGHEST_SKILL, new + max(0, sheet.skill(trait) - old)))


PEOPLES.add("nomad", NomadPeoples())
