"""What a Talent or an Archetype can require besides another: a level in a skill, such as Combat 2."""

import re

from campaigns.characters.rules.building.needs import NEED_RULES, NeedRules
from campaigns.engine.abilities import Held
from campaigns.engine.ability_faults import SHEET_REQUIREMENTS
from campaigns.games.nomad.rules.sheet import SKILLS, Nomad

_LEVEL = re.compile(rf"({'|'.join(SKILLS)})[ -]([0-9]{{1,2}})\+?", re.IGNORECASE | re.ASCII)


class NomadNeeds(NeedRules[Nomad]):
    def short_by(self, sheet: Nomad, need: str, held: Held) -> int | None:
        found = _LEVEL.fullmatch(need)
        return max(0, int(found[2]) - sheet.skill(found[1])) if found else None


NEED_RULES.add("nomad", NomadNeeds())
SHEET_REQUIREMENTS.add("skill_level", lambda text: bool(_LEVEL.fullmatch(text)), "nomad")
