"""The steps of an attack at which the editions differ by more than a figure."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar

from campaigns.engine.dice import Modifier, Roll, RollRequest
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry, Scoped
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Savage
from combat.rules.fights import Fight
from combat.savage.rules.weapons import Armed

if TYPE_CHECKING:
    from combat.savage.rules.attempts import Attempt
    from combat.savage.rules.styles import Style, StyleName

Ready = Callable[[], list[Armed]]  # Draws any weapon that he named, and gives the hands that he uses.


@dataclass
class Moment:
    """What has gone before in the fight, as far as it bears on one fighter's next attack."""

    first_action: bool = False
    aimed_at: int | None = None
    second_shot: bool = False  # His other hand's comes just before it.
    wild: bool = False  # His melee attacks are Wild, whatever he chooses.
    surprised: Collection[int] = ()
    unused: list[str] = field(default_factory=list)  # The tags of what only one of his hits can have.


class AttackRules(ABC):
    """A step that is not abstract does nothing in an edition that has no such rule."""

    styles: ClassVar[Mapping["StyleName", "Style"]]
    # For the ticks that a form offers: its own switches, and its tags that the form cannot yet know.
    attackers_switches: ClassVar[tuple[str, ...]] = ()
    defenders_switches: ClassVar[tuple[str, ...]] = ()
    uncertain_tags: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def several_dice(self, armed: Armed) -> "Style":
        """What he does by aiming further dice, with no other style named."""

    def is_spent(self, state: State, attacker: Savage, style: "Style") -> bool:
        """Whether he has had his use of it for this turn."""
        return False

    def has_off_hand(self, attacker: Savage) -> bool:
        """Whether he can attack with it."""
        return bool(attacker.second_weapon)

    @abstractmethod
    def pairs_freely(self, both: list[Armed], state: State | None) -> bool:
        """Whether attacking with both hands costs him no more than with one."""

    @abstractmethod
    def hands_penalty(self, both: list[Armed], extra_actions: int) -> list[Modifier]:
        """What attacking with both adds to each roll."""

    @abstractmethod
    def take_turn(self, play: Play, fight: Fight, attacker: Savage, ready: Ready, extra_actions: int) -> None:
        """Count an attack against his turn."""

    def moment(self, state: State, attacker: Savage, free: bool = False) -> Moment:
        """Ask before the attack is counted against his turn."""
        return Moment()

    def spent_ticks(self, state: State, character: Savage) -> list[int]:
        """Those of his that he has had his use of."""
        return []

    def settle(self, attempt: "Attempt") -> None:
        """Refuse what cannot be done, and put right what does not go together."""
        return

    def tags(self, attempt: "Attempt", target: Savage) -> list[str]:
        """The edition's own."""
        return []

    def unused_tags(self, attempt: "Attempt") -> list[str]:
        """Those of its moment's that this kind of attack can have."""
        return attempt.moment.unused

    @abstractmethod
    def modifiers(self, attempt: "Attempt", target: Savage | None, tags: list[str]) -> list[Modifier]:
        """The edition's own, on the attack roll. With no target, it is at a place."""

    def adjust(
        self, attempt: "Attempt", target: Savage | None, tags: list[str], request: RollRequest
    ) -> None:
        """Whatever can be worked out only from the whole of the roll."""
        return

    def natural_dice(self, attempt: "Attempt", sides: list[int], tags: list[str]) -> list[int]:
        """What his abilities make of the dice of his bare hands or his claws."""
        return sides

    @abstractmethod
    def pay(self, play: Play, attempt: "Attempt") -> None:
        """What it costs him besides ammunition, hit or miss."""

    def may_reconsider(self, attempt: "Attempt") -> bool:
        """Whether an ability could have its roll thrown again."""
        return False

    def reconsider(self, play: Play, attempt: "Attempt", roll: Roll) -> Roll:
        """The roll that stands, once any ability has had it thrown again."""
        return roll

    def use_up(self, play: Play, attempt: "Attempt", tags: list[str]) -> None:
        """Whatever only one hit can have, and a hit with these tags has had."""
        return

    def after_miss(self, play: Play, attempt: "Attempt", target: Savage, roll: Roll) -> None:
        """Of one die."""
        return


ATTACK_RULES: Registry[AttackRules] = Registry("edition's rules of attack")


def attack_rules(game: Scoped) -> AttackRules:
    """Of a game, or of a character's."""
    return ATTACK_RULES.for_game(game)
