"""Attacks that make no attack roll, such as a swarm's."""

import re
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from campaigns.engine.ability_names import LONGEST
from campaigns.engine.bounds import DiceText
from campaigns.engine.dice import modifiers
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.events import EventType
from campaigns.engine.expressions import parse_expression
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Author, Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.blasts import Blast
from campaigns.games.savage.rules.conditions import IN_COVER
from campaigns.games.savage.rules.fight_terms import ENGULFS
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import strike, with_weight
from campaigns.games.savage.rules.terms import AREA, DAMAGE, NATURAL
from combat.rules.roster import MOST_FIGHTERS
from combat.rules.turns import TurnCommand
from combat.savage.rules.hold import act, foe_in
from combat.savage.rules.order import savage_in

RULE = "triggers#breaths-and-swarms"
ENGULFED = EventType("savage.engulfed", "attack", "{actor} is all over {others}.", rule=RULE)


def written_for(creature: Savage, switch: str) -> str:
    """All that the sheet says of the abilities that turn a switch on."""
    entries = {held.entry for held in creature.abilities if any(r.what == switch for r in held.row.rules)}
    return " ".join(text for _, text in creature.names() if text[:LONGEST] in entries)


def listed_damage(creature: Savage, switch: str) -> str:
    found = re.search(r"\b[1-9]d(?:4|6|8|10|12)(?:\+[0-9]{1,2})?\b", written_for(creature, switch))
    return found[0] if found else ""


@dataclass(kw_only=True)
class Unaimed(TurnCommand):
    who: CharacterId
    targets: Annotated[list[CharacterId], Meta(max_length=MOST_FIGHTERS)]
    damage: DiceText

    def permit(self, state: State, player: Author) -> None:
        raise NotAllowed("Only the referee can say who is in its way.")

    def begin(self, play: Play, ability: str, told: EventType) -> tuple[Savage, list[Savage]]:
        fight = self.clash(play, self.who, *self.targets)
        creature = savage_in(play, fight, self.who, "who")
        if not creature.switch(ability):
            raise Refused(f"{creature.name} has no such ability.")
        victims = [foe_in(play, fight, creature, id, "targets") for id in dict.fromkeys(self.targets)]
        if not victims:
            raise Refused("Choose who is in its way.", "targets")
        parse_expression(self.damage)
        act(play, fight, creature)
        play.log(told, creature, others=victims)
        return creature, victims

    def blast(self, creature: Savage, tag: str) -> Blast:
        written = parse_expression(self.damage)
        bonus, tags = modifiers(("", written.bonus)), with_weight(creature, [tag])
        return Blast(what=self.label, sides=list(written.sides), modifiers=bonus, tags=tags)


@dataclass(kw_only=True)
class Engulf(Unaimed):
    code = "savage.engulf"
    label = "Engulf"

    damage: DiceText = "2d4"

    def run(self, play: Play) -> None:
        creature, victims = self.begin(play, ENGULFS, ENGULFED)
        blast = self.blast(creature, NATURAL)
        for victim in victims:
            # Any Armor is a shelter from it, and lying down is none.
            blow = replace(blast.blow(victim, creature), at="weakest", cover=0)
            request = blast.damage_request(victim, creature, ())
            if lying := victim.switch(IN_COVER):
                shelter = victim.in_force("add", (DAMAGE,), (AREA,), whose="against")
                idle = [
                    each.modifier() for each in shelter if each.name == lying.name and AREA in each.rule.when
                ]
                request.modifiers = [each for each in request.modifiers if each not in idle]
            strike(play, victim, request, blow)
