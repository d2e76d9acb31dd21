"""Supporting an ally's next roll. In a fight it is an action."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from campaigns.engine.dice import RollRequest
from campaigns.engine.errors import Refused
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.games.savage.rules.bursts import shots
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import is_critical
from campaigns.games.savage.swade.rules.contest_terms import SUPPORT, WORKS_THE_ROOM
from campaigns.games.savage.swade.rules.support import (
    BUNGLED,
    MOST_EACH,
    give_support,
    supporting_skill,
    wariness,
)
from combat.savage.rules.manoeuvres.base import AnytimeManoeuvre, someone_else
from combat.savage.swade.rules.fights import take_limited
from combat.savage.swade.rules.shared_rolls import for_each
from combat.savage.swade.rules.states import warn_if_bound

WORKING_THE_ROOM = ("Persuasion", "Performance")
MOST_OTHERS = 4


@dataclass(kw_only=True)
class AlsoSupported:
    target: CharacterId
    trait: Name


def room_for(supporter: Savage) -> int:
    """How many more allies than one he can Support at once."""
    works = supporter.switch(WORKS_THE_ROOM)
    return max(0, min(works.value - 1, MOST_OTHERS)) if works else 0


@dataclass(kw_only=True)
class Support(AnytimeManoeuvre):
    code = "savage.support"
    label = "Support"

    target: CharacterId
    trait: Name  # The ally's.
    skill: Name = ""  # His own, if it is not the same.
    others: Annotated[list[AlsoSupported], Meta(max_length=MOST_OTHERS)] = field(default_factory=list)

    def run(self, play: Play) -> None:
        supporter = self.begin(play)
        named = [AlsoSupported(target=self.target, trait=self.trait), *self.others]
        allies = [someone_else(play, supporter, each.target) for each in named]
        traits = [_trait_of(play, ally, each.trait) for ally, each in zip(allies, named, strict=True)]
        skill = supporting_skill(play, supporter, self.skill, traits[0])
        if self.others:
            self._work_the_room(play, supporter, skill, allies)
        warn_if_bound(play, supporter, skill)
        requests = [self._request(supporter, skill, ally, len(allies)) for ally in allies]
        if self.others:
            requests[0].harder = [requests[0].bonus - request.bonus for request in requests]
        roll = play.roll(replace(requests[0]))
        bungled = is_critical(play, roll)
        for ally, trait, shot in zip(allies, traits, shots(roll, for_each(roll, requests)), strict=True):
            give_support(play, ally, trait, shot.roll, BUNGLED if bungled else min(shot.result, MOST_EACH))

    def _request(self, supporter: Savage, skill: str, ally: Savage, dice: int) -> RollRequest:
        return self.own_roll(supporter, skill, extra=wariness(ally, self.ticks), also=[SUPPORT], count=dice)

    def _work_the_room(self, play: Play, supporter: Savage, skill: str, allies: list[Savage]) -> None:
        if len(self.others) > (room := room_for(supporter)):
            most = f"{room + 1} allies" if room else "one ally"
            raise Refused(f"{supporter.name} can Support only {most} at once.")
        if skill not in WORKING_THE_ROOM:
            raise Refused("Supporting several allies takes Persuasion or Performance.", "skill")
        if len({ally.id for ally in allies}) < len(allies):
            raise Refused("Each die is for a different ally.")
        take_limited(play, supporter)


def _trait_of(play: Play, ally: Savage, typed: str) -> str:
    """Any skill of the edition's will do, so that a refusal says nothing of an NPC's sheet."""
    trait = ally.skill_list.name(typed)
    readable = play.author.referee or not ally.npc
    if ally.skill_list.attribute(trait) or (readable and trait in ally.skills):
        return trait
    raise Refused(f"There is no “{trait}” to Support.", "trait")
