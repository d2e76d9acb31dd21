"""What differs between the two ways of converting."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from campaigns.engine.abilities import Kind
from campaigns.engine.conversions import Conversion, Remarks
from campaigns.engine.records import Json
from campaigns.games.savage.rules.sheet import Savage

Names = tuple[str, ...]


class Becomes(NamedTuple):
    """What is made of a skill that the other edition lacks."""

    skills: Names = ()
    edge: str = ""
    instead: str = ""  # What is rolled, where no skill takes its place.


class Way(Conversion, ABC):
    skills: ClassVar[Mapping[str, Becomes]]
    # What a rule's target becomes, and the tick that keeps it as narrow as it was.
    targets: ClassVar[Mapping[str, tuple[Names, str]]]
    renamed: ClassVar[Mapping[tuple[Kind, str], Names]]  # By its name as typed, or else its row's.
    nearest: ClassVar[Mapping[str, str]]  # To suggest, for an ability that is kept with no rule.
    effects: ClassVar[Mapping[str, str]]  # Conditions and injuries that have another name.

    def skill(self, name: str) -> Becomes | None:
        """None leaves it as it is."""
        return self.skills.get(name.partition(" (")[0].title())

    @abstractmethod
    def own_fields(self, old: Savage, skills: Mapping[str, str], remarks: Remarks) -> Json:
        """The new sheet's values for what only one of the editions has."""

    @abstractmethod
    def resize(self, old: Savage, new: Savage, remarks: Remarks) -> None:
        """Write among the new sheet's Special Abilities how large he is."""

    @abstractmethod
    def fit_injuries(self, new: Savage) -> None:
        """Give them the rules that they have there."""
