"""One conversion of a sheet, for either way. A file, a stat block and a copied campaign all go through it."""

from copy import deepcopy
from dataclasses import fields, replace

from campaigns.characters.rules.abilities import not_automated, settle_abilities
from campaigns.characters.rules.copies import between_fights
from campaigns.engine.abilities import Ability, Held
from campaigns.engine.ability_names import LONGEST, AbilityTable, key_of
from campaigns.engine.conversions import Remarks
from campaigns.engine.prompts import QUESTIONS
from campaigns.engine.state import State
from campaigns.engine.wording import listed
from campaigns.games.savage.conversion import names
from campaigns.games.savage.conversion.careers import convert_career
from campaigns.games.savage.conversion.effects import convert_effects
from campaigns.games.savage.conversion.rows import convert_modifiers, convert_row
from campaigns.games.savage.conversion.skills import convert_skills
from campaigns.games.savage.conversion.way import Way
from campaigns.games.savage.rules.powers.terms import POINTS_EACH
from campaigns.games.savage.rules.sheet import OWN_POINTS, PACE, Savage
from campaigns.games.savage.rules.stray_skills import stray_skills

_FIGURES = {
    "parry": "Parry",
    "toughness": "Toughness",
    "pace": "Pace",
    "full_power_points": "Power Points",
    "full_bennies": "Bennies each game night",
}


class SheetConversion(Way):
    def sheet(self, character: Savage, table: AbilityTable, remarks: Remarks) -> Savage:
        old = between_fights(State(self.source), character)
        assert isinstance(old, Savage)
        if passed := [each.name for id, each in character.effects.items() if id not in old.effects]:
            remarks.tell(f"What would have passed within a round or a fight is over: {listed(passed)}.")
        new = self._rewritten(old, table, remarks)
        self.resize(old, new, remarks)
        lost = names.link(self, old, new, table, remarks)
        self.fit_injuries(new)
        _allow_for(lost, old, new)
        self._count_once(old, new)
        _settle_counts(old, new, remarks)
        convert_career(self, old, new, remarks)
        new.standing = self._standing(old, remarks)
        for figure, label in _FIGURES.items():
            if (was := getattr(old, figure)) != (now := getattr(new, figure)):
                remarks.tell(f"{label} goes from {was} to {now}.")
        known = self.source.cautions(old) + stray_skills(new)  # Those that are kept have been flagged.
        for caution in self.target.cautions(new):
            if caution not in known:
                remarks.flag(caution)
        return new

    def row(self, ability: Ability, remarks: Remarks) -> Ability:
        return convert_row(self, ability, remarks)

    def modifiers(self, modifiers: dict[str, int], of: str, remarks: Remarks) -> dict[str, int]:
        return convert_modifiers(self, modifiers, of, remarks)

    def _rewritten(self, old: Savage, table: AbilityTable, remarks: Remarks) -> Savage:
        skills = convert_skills(self, old.skills, remarks)
        lists = names.rename(self, old, skills.renamed, remarks)
        lists["edges"] += [edge for edge in skills.edges if key_of(edge) not in map(key_of, old.edges)]
        values = {each.name: deepcopy(getattr(old, each.name)) for each in fields(Savage)} | lists
        values |= {"skills": skills.dice, "abilities": [], "castings": []}
        values |= {"effects": convert_effects(self, old, table, remarks)}
        new: Savage = self.target.character_type(**values | self.own_fields(old, skills.dice, remarks))
        if free := [name for name in new.skills if name not in skills.dice]:
            remarks.tell(f"Core skills at d4: {listed(free)}.")
        return new

    def _count_once(self, old: Savage, new: Savage) -> None:
        """His sheet may have allowed for an entry that had no rule, and has one now."""
        idle = {text[:LONGEST] for text in not_automated(old)}
        self.target.take_off_allowances(new, _without(new, [h for h in new.abilities if h.entry in idle]))

    def _standing(self, old: Savage, remarks: Remarks) -> dict[str, str]:
        questions = QUESTIONS.of(self.target)
        kept = {
            kind: answer
            for kind, answer in old.standing.items()
            if kind in questions and answer in questions[kind].policies
        }
        if any(answer and kind not in kept for kind, answer in old.standing.items()):
            remarks.tell(f"Standing answers to what {self.to_name} does not ask are cleared.")
        return kept


def _without(sheet: Savage, gone: list[Held]) -> Savage:
    rest = replace(sheet, abilities=[replace(held) for held in sheet.abilities if held not in gone])
    settle_abilities(rest)
    return rest


def _allow_for(lost: list[Held], old: Savage, new: Savage) -> None:
    """What an ability that is no longer automated did to his figures goes into the sheet's adjustments."""
    rest = _without(old, lost)
    new.parry_adjustment += old.parry - rest.parry
    new.toughness_adjustment += old.bare_toughness() - rest.bare_toughness()
    new.base_pace = max(0, new.base_pace + old.bonus(PACE) - rest.bonus(PACE))
    if old.full_power_points != rest.full_power_points:
        new.power_points = old.full_power_points


def _settle_counts(old: Savage, new: Savage, remarks: Remarks) -> None:
    if old.bennies == old.full_bennies:
        new.bennies = new.full_bennies
    spent = min(sum(old.power_spent.values()), new.full_power_points)
    new.power_spent = {OWN_POINTS: spent} if spent and not new.switch(POINTS_EACH) else {}
    if not new.power_spent:
        new.recharging_since = None
    if new.power_spent != old.power_spent:
        remarks.tell(f"Power Points spent: {new.power_spent.get(OWN_POINTS, 0)} in all.")
    if old.wounds > new.wounds_held and (old.up or old.wounds > new.most_wounds):
        new.wounds = min(old.wounds, new.most_wounds)
        new.wounded_at = new.wounded_at[-new.wounds :]
        if old.wounds_held > new.wounds_held:
            remarks.flag(f"Had {old.wounds} of {old.wounds_held} wounds, and now holds {new.wounds_held}.")
