"""A new Nomad has 5 skill points, one Archetype and one Talent."""

from campaigns.characters.rules.building.creation import CREATION, CreationRules
from campaigns.characters.rules.building.peoples import head_starts, innate
from campaigns.characters.rules.building.requirements import choices_for
from campaigns.characters.rules.building.review import Review
from campaigns.characters.rules.building.steps import Ladder, Picker, Step
from campaigns.engine.abilities import Kind
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.errors import Refused
from campaigns.engine.records import Json
from campaigns.engine.state import State
from campaigns.games.nomad.rules.review import CALLING, SKILL_STEP, review_nomad
from campaigns.games.nomad.rules.settings import FUNDS, SKILL_ALLOWANCE, STARTING_ADVANCES
from campaigns.games.nomad.rules.sheet import HIGHEST_SKILL, SKILLS, Nomad
from campaigns.games.nomad.rules.talents import talents_for

PATH, PATHS = "Path", ("Not Dark", "Dark")

_LEVELS = [str(level) for level in range(HIGHEST_SKILL + 1)]
_USUAL_TOP = SKILL_ALLOWANCE.default


class NomadCreation(CreationRules[Nomad]):
    built_fields = ("archetype", "dark", "talents", *(skill.lower() for skill in SKILLS))

    def blank(self, state: State) -> Json:
        return {}

    def steps(self, state: State, sheet: Nomad, table: AbilityTable) -> list[Step]:
        given = head_starts(state, sheet)
        archetype = Picker(
            "archetype",
            "Archetype",
            [sheet.archetype] if sheet.archetype else [],
            choices_for(state, sheet, table, "archetype"),
            single=True,
            typed="Smuggler",
        )
        talents = Picker(
            "talent",
            "Talents",
            sheet.talents,
            talents_for(state, sheet, table),
            given=[entry for _, entry in innate(state, sheet)],
            typed="Card Sharp",
        )
        return [
            Step(
                SKILL_STEP,
                "Skills",
                "Each level costs one point. Combat gives Parry Dice, and Physical gives Stamina.",
                ladders=[_ladder(sheet, skill, given.get(skill, 0)) for skill in SKILLS],
            ),
            Step(
                CALLING,
                "Archetype and Talent",
                "Any name will do. One that is not listed is played at the table.",
                ladders=[Ladder(PATH, PATHS, PATHS[sheet.dark])] if sheet.space_monk else [],
                pickers=[archetype, talents],
            ),
        ]

    def set_trait(self, sheet: Nomad, name: str, rung: str) -> None:
        if name == PATH and rung in PATHS:
            sheet.dark = bool(PATHS.index(rung))
        elif name not in SKILLS:
            raise Refused(f"There is no skill called “{name[:80]}”.")
        elif rung not in _LEVELS:
            raise Refused(f"{name} is a whole number from 0 to {HIGHEST_SKILL}.")
        else:
            setattr(sheet, name.lower(), int(rung))

    def set_names(self, sheet: Nomad, kind: Kind, entries: list[str]) -> None:
        if kind == "talent":
            sheet.talents = list(entries)
        elif kind == "archetype":
            sheet.archetype = entries[-1] if entries else ""
        else:
            raise Refused("A Nomad has only an Archetype and Talents.")

    def starting_funds(self, state: State, sheet: Nomad, points: int = 0) -> float:
        return float(state.setting(FUNDS))

    def start(self, state: State, sheet: Nomad) -> None:
        sheet.advances_left = state.setting(STARTING_ADVANCES)

    def review(self, state: State, sheet: Nomad) -> Review:
        return review_nomad(state, sheet)


def _ladder(sheet: Nomad, skill: str, given: int) -> Ladder:
    """No level is too high, so there is always one more."""
    level = sheet.skill(skill)
    return Ladder(skill, _LEVELS[min(given, level) : max(_USUAL_TOP, level + 1) + 1], str(level))


CREATION.add("nomad", NomadCreation())
