"""What a hero's dice cost at creation. A place is a die's on the ladder: 0 for a d4."""

from collections.abc import Mapping
from dataclasses import dataclass

from campaigns.games.savage.rules.ladder import rung, stepped
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.skills import SkillList
from campaigns.games.savage.statblocks.block import ATTRIBUTES, SIDES, Die

UNSKILLED = -1  # The place below a d4.
D12 = len(SIDES) - 1


def die_at(place: int) -> str:
    return "" if place == UNSKILLED else str(stepped(Die(SIDES[0], 0), place))


def usual_rung(skills: SkillList, trait: str) -> int:
    """Where anyone has it, before his people's steps and his points."""
    return 0 if trait in ATTRIBUTES or trait in skills.core else UNSKILLED


@dataclass(frozen=True)
class Prices:
    sheet: Savage
    head_starts: Mapping[str, int]  # The steps that his people gives.
    given: Mapping[str, int]  # The place that he has for nothing in a skill, such as his own Language.

    def place(self, trait: str) -> int:
        die = self.sheet.written_die(trait)
        return rung(die) if die else UNSKILLED

    def start(self, trait: str) -> int:
        """Where he has it with nothing spent."""
        return usual_rung(self.sheet.skill_list, trait) + self.head_starts.get(trait, 0)

    def free(self, trait: str) -> int:
        return max(self.start(trait), self.given.get(trait, UNSKILLED))

    def cap(self, trait: str) -> int:
        """A trait stops at d12, or as far above that as his people starts it above d4."""
        return D12 + max(0, self.start(trait))

    def cheap_to(self, skill: str) -> int:
        """The last place that costs 1 point. A skill with no attribute is never above it."""
        attribute = self.sheet.linked_attribute(skill)
        return self.place(attribute) if attribute else max(self.cap(skill), self.place(skill))

    def cost(self, trait: str) -> int:
        steps = range(self.free(trait) + 1, self.place(trait) + 1)
        if trait in ATTRIBUTES:
            return len(steps)
        cheap_to = self.cheap_to(trait)
        return sum(1 if step <= cheap_to else 2 for step in steps)

    @property
    def attributes(self) -> int:
        return sum(map(self.cost, ATTRIBUTES))

    @property
    def skill_names(self) -> list[str]:
        return [name for name in self.sheet.skills if name not in ATTRIBUTES]

    def skills(self, linked_to: str = "") -> int:
        names = [name for name in self.skill_names if linked_to in ("", self.sheet.linked_attribute(name))]
        return sum(map(self.cost, names))
