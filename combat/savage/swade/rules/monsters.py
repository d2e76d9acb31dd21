"""A creature's own attacks on an area: its breath, and a giant's stomp. Both are rolled with Athletics."""

import re
from dataclasses import dataclass
from typing import ClassVar

from campaigns.engine.bounds import DiceText
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.gathering import naming
from campaigns.engine.play import Author, Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.games.savage.rules.blasts import explode
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import MUSCLE, RANGED
from campaigns.games.savage.rules.traits import successes
from campaigns.games.savage.swade.rules.manoeuvre_terms import HAS_BREATH, TRAMPLES
from combat.savage.rules.attack_rules import Moment
from combat.savage.rules.manoeuvres.places import AreaAttempt, Blasting, typed_damage
from combat.savage.rules.monsters import listed_damage, written_for
from combat.savage.rules.styles import PLAIN, Style
from combat.savage.rules.weapons import THROWING, Armed

USUAL_BREATH = "3d6"
# How a stat block may put it. With none of these, it is fire.
_CAUSES = {
    "fire": r"fire|fiery|flam\w+",
    "cold": r"cold|frost\w*|ic[ey]|freez\w+",
    "acid": r"acid\w*",
    "electricity": r"lightning|electri\w+",
    "poison": r"poison\w*|toxic",
}


def breath_of(creature: Savage) -> tuple[str, str]:
    """Its damage and what it is made of, as far as the sheet says."""
    text = written_for(creature, HAS_BREATH).lower()
    found = {
        m.start(): cause for cause, words in _CAUSES.items() if (m := re.search(rf"\b(?:{words})\b", text))
    }
    return listed_damage(creature, HAS_BREATH) or USUAL_BREATH, found[min(found)] if found else "fire"


@dataclass(kw_only=True)
class BodilyAttack(Blasting):
    """A miss does nothing."""

    ability: ClassVar[str]
    what: ClassVar[str]

    def manner(self, creature: Savage) -> tuple[Style, list[str]]:
        """Its damage, if that is not Strength, and its tags."""
        raise NotImplementedError

    def attempt(self, state: State, moment: Moment | None = None) -> AreaAttempt:
        creature = state.get(Savage, self.who)
        if not creature.switch(self.ability):
            raise Refused(f"{creature.name} has no such ability.")
        style, tags = self.manner(creature)
        attempt = self.attempt_with(state, Armed(creature, THROWING, None), moment, style, ranged=False)
        attempt.more_tags = tags
        return attempt

    def run(self, play: Play) -> None:
        attempt, crowd = self.begin(play)
        creature = attempt.armed.attacker
        if creature in crowd:
            raise Refused(f"{creature.name} cannot be in the way of that.", "targets")
        roll, blast = self.roll(play, attempt, crowd, self.what)
        if successes(roll):
            explode(play, creature, blast, crowd, self.situation.ticks)


@dataclass(kw_only=True)
class Breathe(BodilyAttack):
    code = "savage.breath_attack"
    label = "Breathe"
    ability = HAS_BREATH
    what = "a breath"

    # Left blank, these are what the sheet says.
    damage: DiceText = ""
    cause: Name = ""  # For an immunity or a weakness that names it.

    def permit(self, state: State, player: Author) -> None:
        super().permit(state, player)
        if self.damage or self.cause:
            raise NotAllowed("Only the referee can change what a breath does.")

    def manner(self, creature: Savage) -> tuple[Style, list[str]]:
        damage, cause = breath_of(creature)
        return Style(damage=str(typed_damage(self.damage or damage))), [RANGED, naming(self.cause or cause)]


@dataclass(kw_only=True)
class Stomp(BodilyAttack):
    code = "savage.stomp"
    label = "Stomp"
    ability = TRAMPLES
    what = "a stomp"

    def manner(self, creature: Savage) -> tuple[Style, list[str]]:
        return PLAIN, [MUSCLE]
