"""What an Advance buys in Savage Worlds. Each edition has a subclass."""

import re
from copy import copy
from dataclasses import replace

from campaigns.characters.rules.advances.ways import AdvancementRules, Improvement, Option, Way, in_hand
from campaigns.characters.rules.building.lasting import lasting_sheet
from campaigns.engine.abilities import Kind
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.careers import Alteration
from campaigns.engine.errors import Refused
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.advances import traits
from campaigns.games.savage.rules.advances.edges import EDGE, FIGURES, buy_edge, edge_choices
from campaigns.games.savage.rules.advances.hindrances import HINDRANCE, shed, shedding_options
from campaigns.games.savage.rules.advances.traits import ATTRIBUTE, NEW_SKILL, SKILL, SKILLS
from campaigns.games.savage.rules.bennies import MOST_BENNIES
from campaigns.games.savage.rules.building.languages import free_languages, languages_owed
from campaigns.games.savage.rules.ladder import DIE_PATTERN, read_die
from campaigns.games.savage.rules.ranks import rank_at
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.statblocks.block import ATTRIBUTES


class SavageAdvancement(AdvancementRules[Savage]):
    """In an edition where a new skill does not take a whole Advance, it can be one of the two."""

    owed_kind = "power"

    def rank(self, number: int) -> str:
        return rank_at(number)

    def follow(self, play: Play, sheet: Savage, before: Savage, back: bool) -> list[str]:
        bennies = in_hand(before.bennies, sheet.full_bennies - before.full_bennies, back)
        sheet.bennies = max(0, min(bennies, max(before.bennies, MOST_BENNIES)))
        if not back:
            if not free_languages(lasting_sheet(play, before)):
                for words in languages_owed(free_languages(lasting_sheet(play, sheet))):
                    play.warn(f"{words} Write each among the sheet's skills.")
            return []
        spent = max(before.power_spent.values(), default=0)
        used = {
            "has spent the Benny that it gave": bennies < 0,
            "has spent Power Points that it gave": sheet.full_power_points
            < min(spent, before.full_power_points),
            "has more Wounds than can be held without it": before.wounds > sheet.most_wounds,
        }
        return [f"{sheet.name} {what}." for what, true in used.items() if true]

    def ways(self, state: State, sheet: Savage, number: int, table: AbilityTable) -> list[Way]:
        def steps(names: list[str]) -> list[Option]:
            return [traits.step_of(state, sheet, name) for name in names]

        lasting, alone = lasting_sheet(state, sheet), NEW_SKILL in self.kinds
        dear = [name for name in sheet.skills if traits.is_dear(lasting, name)]
        cheap = [name for name in sheet.skills if name not in dear]
        new, example = traits.unknown_skills(lasting), sheet.skill_list.example
        ways = [
            Way(EDGE, "An Edge", choices=edge_choices(state, sheet, number, table), sought="Edges"),
            Way(
                ATTRIBUTE,
                "An attribute",
                "Once a Rank.",
                [_as_rolled(lasting, step) for step in steps(traits.attributes(sheet))],
                closed=traits.attribute_too_soon(sheet, number),
            ),
            Way(
                SKILLS,
                "Two skills",
                f"Each below its attribute{'' if alone else ', or new'}.",
                steps(cheap if alone else cheap + new),
                picks=2,
                typed="" if alone else example,
                closed="There are not two skills below their attributes." if alone and len(cheap) < 2 else "",
            ),
            Way(
                SKILL,
                "One skill",
                "At or above its attribute.",
                steps(dear),
                closed="" if dear else "No skill is as high as its attribute.",
            ),
            Way(NEW_SKILL, "A new skill", "At d4.", steps(new), typed=example),
        ]
        if HINDRANCE in self.kinds and sheet.hindrances:
            ways.append(Way(HINDRANCE, "Shed a Hindrance", options=shedding_options(state, sheet, table)))
        return [way for way in ways if way.kind in self.kinds]

    def improvement(
        self, state: State, sheet: Savage, number: int, table: AbilityTable, kind: str, chosen: list[str]
    ) -> Improvement:
        if len(chosen) != (2 if kind == SKILLS else 1):
            raise Refused("Choose two different skills." if kind == SKILLS else "Choose one thing to buy.")
        if kind == EDGE:
            return buy_edge(state, sheet, number, table, chosen[0])
        if kind == HINDRANCE:
            return shed(state, sheet, table, chosen[0])
        if kind == ATTRIBUTE:
            if chosen[0] not in traits.attributes(sheet):
                raise Refused(f"{sheet.name} has no attribute called “{chosen[0]}”.")
            return traits.raise_traits(state, sheet, chosen, [traits.attribute_too_soon(sheet, number)])
        skills = [traits.skill_named(sheet, name) for name in chosen]
        if len({name.casefold() for name in skills}) < len(skills):
            raise Refused("Choose two different skills.")
        lasting = lasting_sheet(state, sheet)
        return traits.raise_traits(
            state, sheet, skills, [self._fault(lasting, kind, each) for each in skills]
        )

    def _fault(self, sheet: Savage, kind: str, skill: str) -> str:
        if skill not in sheet.skills:
            if kind != (NEW_SKILL if NEW_SKILL in self.kinds else SKILLS):
                how = "takes a whole Advance" if NEW_SKILL in self.kinds else "is one of two skills"
                return f"{skill} is new, and a new skill {how}."
            return traits.cannot_learn(sheet, skill)
        if kind == NEW_SKILL:
            return f"{sheet.name} already has {skill}."
        if traits.is_dear(sheet, skill):
            linked = sheet.linked_attribute(skill)
            return "" if kind == SKILL else f"{skill} is not below {linked}, so it takes a whole Advance."
        return "" if kind == SKILLS else f"{skill} is below its attribute, so it is one of two skills."

    def value(self, sheet: Savage, change: Alteration) -> str:
        if change.of == "trait":
            return str(sheet.written_die(change.name) or "")
        number = getattr(sheet, FIGURES[change.name].field)
        return "" if number is None else str(number)

    def set_value(self, sheet: Savage, change: Alteration, value: str) -> None:
        if change.of == "figure":
            setattr(sheet, FIGURES[change.name].field, int(value))
        elif value:
            sheet.write_die(change.name, read_die(value))
        else:
            del sheet.skills[change.name]
        sheet.skills = dict(sorted(sheet.skills.items()))

    def entries(self, sheet: Savage, kind: Kind) -> list[str]:
        return {"edge": sheet.edges, "hindrance": sheet.hindrances, "power": sheet.powers}[kind]

    def could_buy(self, change: Alteration) -> bool:
        before, after = change.before, change.after
        if change.of == "trait":
            readable = re.fullmatch(DIE_PATTERN, before) if before else change.name not in ATTRIBUTES
            return bool(readable) and after == str(traits.step_up(read_die(before) if before else None))
        if change.of == "figure":
            most = FIGURES[change.name].most if change.name in FIGURES else -1
            return all(re.fullmatch("[0-9]{1,4}", n) and int(n) <= most for n in (before, after))
        if change.of == "hindrance":
            return HINDRANCE in self.kinds and bool(before)
        return change.of in ("edge", "power") and bool(after) and not before


def _as_rolled(lasting: Savage, step: Option) -> Option:
    """An ability may move the die that he rolls, so far that a step changes nothing."""
    raised, written = copy(lasting), traits.step_up(lasting.written_die(step.name))
    raised.write_die(step.name, written)
    rolled = raised.die(step.name)
    return step if rolled == written else replace(step, change=f"{step.change}, rolled as {rolled}")
