"""Which of the fallen Extras live, when the referee wants to know."""

from dataclasses import dataclass

from campaigns.characters.rules.effects import attach
from campaigns.engine.characters import Effect
from campaigns.engine.commands import Command
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, EncounterId
from campaigns.engine.play import Play
from campaigns.games.savage.rules.knockouts import KNOCKED_OUT
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import successes, trait_roll
from campaigns.games.savage.rules.wounds import HEALING_INJURY, fall, with_wound

SURVIVOR = "Will live"

_RULE = "swade-harm#extras-afterwards"
SURVIVED = EventType("savage.survived", "harm", "{actor} will live.", rule=_RULE, tone="good")
SUCCUMBED = EventType("savage.succumbed", "harm", "{actor} did not survive.", rule=_RULE, tone="bad")


def fate_unknown(character: Savage) -> bool:
    """Whether he is an Extra whom a Wound has felled, and who has not rolled for it."""
    if character.wild_card or character.state != "down" or character.fainted or character.under(KNOCKED_OUT):
        return False
    return all(effect.name != SURVIVOR for effect in character.effects.values())


@dataclass(kw_only=True)
class RollForSurvivors(Command):
    """It can follow the end of the fight, which archives its nameless foes."""

    code = "savage.survivors"
    label = "Roll for fallen Extras"

    encounter: EncounterId
    targets: list[CharacterId]

    def run(self, play: Play) -> None:
        encounter = play.get(Encounter, self.encounter)
        fallen = play.many(Savage, sorted(set(self.targets).intersection(encounter.members)))
        if not fallen:
            raise Refused("Choose who rolls, of those in the fight.", "targets")
        if others := [each.name for each in fallen if not fate_unknown(each)]:
            raise Refused(f"{others[0]} is not a fallen Extra whose fate is in doubt.", "targets")
        held = [max(0, min(each.wound_penalty, each.wounds - 1)) for each in fallen]
        requests = [
            trait_roll(each, "Vigor", "Vigor to live", wounds=n) for each, n in zip(fallen, held, strict=True)
        ]
        for extra, roll in zip(fallen, play.roll_all(requests), strict=True):
            if not successes(roll):
                fall(play, extra, "dead")
            if extra.state != "dead":
                attach(
                    play,
                    extra,
                    Effect(name=SURVIVOR, source=HEALING_INJURY, subject=with_wound(extra.wounds)),
                )
            play.log(
                SUCCUMBED if extra.state == "dead" else SURVIVED, extra, rolls=[roll], within=[encounter]
            )
