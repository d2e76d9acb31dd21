"""An edition's skills, and the attribute that each rests on."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from campaigns.engine.registry import Registry
from campaigns.engine.wording import listed
from campaigns.games.savage.rules.terms import trait_target
from campaigns.games.savage.statblocks.block import ATTRIBUTES

SKILL_LISTS: Registry["SkillList"] = Registry("list of skills")


class SkillList:
    """Making one lets the edition's abilities name its skills."""

    def __init__(
        self,
        edition: str,
        by_attribute: Mapping[str, str],
        *,
        arcane: Sequence[str],
        optional: Sequence[str],
        throwing: str,
        core: Sequence[str] = (),
        example: str,
    ) -> None:
        """An `optional` skill is rolled only by someone who has it. Everyone has those of `core`.

        `example` is a skill that names its subject.
        """
        self.arcane, self.throwing, self.core, self.example = arcane, throwing, core, example
        self.linked = {skill: key for key, skills in by_attribute.items() for skill in skills.split(", ")}
        # Those that anyone can try unskilled.
        self.common = tuple(sorted(self.linked.keys() - {*arcane, *optional}))
        self._usual = {name.casefold(): name for name in (*ATTRIBUTES, *self.common)} | {"vigour": "Vigor"}
        self._families = {name.casefold(): name for name in self.linked}
        SKILL_LISTS.add(edition, self)
        self.targets = lru_cache(maxsize=512)(self._targets)
        for skill in (*self.common, *optional, *arcane):
            trait_target(skill.lower(), f"{skill} rolls", game=edition)
        for attribute in by_attribute:
            trait_target(f"{attribute.lower()}_skills", f"{attribute} skills", game=edition)

    @property
    def advice(self) -> str:
        """For the box in which a sheet's skills are typed."""
        core = f" {listed(list(self.core))} are d4 unless given." if self.core else ""
        return f"Such as Fighting d8, Notice d6, {self.example} d12+1.{core} Any other is unskilled."

    def name(self, text: str) -> str:
        """The usual spelling of a trait, where it has one."""
        name = " ".join(text.split())
        return self._usual.get(name.casefold(), name)

    def spelled(self, text: str) -> str:
        """The same for any skill of the list, with whatever subject follows it."""
        name = self.name(text)
        family, bracket, subject = name.partition("(")
        usual = self._families.get(family.strip().casefold())
        return f"{usual} {bracket}{subject}".strip() if usual else name

    def attribute(self, trait: str) -> str:
        """An attribute itself, or the one that a skill rests on. A skill of the table's own has none."""
        return trait if trait in ATTRIBUTES else self.linked.get(trait.partition(" (")[0], "")

    def _targets(self, trait: str) -> tuple[str, ...]:
        """Knowledge (Law) is also a Knowledge roll, and a roll of a Smarts skill."""
        family = trait.partition(" (")[0]
        skills = [f"{self.linked[family].lower()}_skills"] if family in self.linked else []
        return tuple(dict.fromkeys(["all", trait.lower(), family.lower(), *skills]))
