"""Damage to everyone in an area. With no map, the referee says who is under one that has gone astray."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

import msgspec
from msgspec import Meta

from campaigns.engine.dice import Modifier, Pool, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.expressions import MOST_DICE, MOST_SIDES
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.prompts import Option, Question
from campaigns.engine.records import Name, Prompt
from campaigns.engine.state import State
from campaigns.games.savage.rules.areas import AREA_RULES, RULE, evade
from campaigns.games.savage.rules.blows import Blow, with_ticks
from campaigns.games.savage.rules.conditions import IN_COVER
from campaigns.games.savage.rules.damage import take_damage
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import sized_damage, strike
from campaigns.games.savage.rules.terms import AREA, DAMAGE

UNDER = EventType("savage.under_blast", "attack", "{what} comes down on {others}.", rule=RULE)
NOBODY_UNDER = EventType("savage.blast_over", "attack", "{what} catches nobody{more}.", rule=RULE)

Sides = Annotated[int, Meta(ge=2, le=MOST_SIDES)]


@dataclass(kw_only=True)
class Blast:
    """All that it does, as data, since it may have to wait for the referee."""

    what: Name
    sides: Annotated[list[Sides], Meta(max_length=2 * MOST_DICE)]  # Any die for a raise is among them.
    modifiers: list[Modifier] = field(default_factory=list)
    piercing: int = 0
    tags: list[str] = field(default_factory=list)  # Besides that it is an area attack.
    evadable: bool = False
    cover: int = 0  # The Armor that it is worth, to those who are in it.
    covered: list[CharacterId] = field(default_factory=list)

    def blow(self, victim: Savage, attacker: Savage | None) -> Blow:
        """All but its damage."""
        tags, rules = [*self.tags, AREA], AREA_RULES.for_game(victim)
        lying = victim.switch(IN_COVER, tags) if rules.lying_is_cover else None
        cover = max(self.cover if victim.id in self.covered else 0, lying.value if lying else 0)
        foe = attacker.id if attacker else None
        return Blow(damage=0, piercing=self.piercing, foe=foe, at=rules.meets, tags=tags, cover=cover)

    def damage_request(self, victim: Savage, attacker: Savage | None, ticks: Sequence[int]) -> RollRequest:
        pool, tags = Pool(tuple(self.sides), aces=True), [*self.tags, AREA]
        if attacker:
            return sized_damage(attacker, victim, self.sides, self.modifiers, tags, ticks)
        theirs = victim.modifiers(DAMAGE, tags=tags, ticks=ticks, whose="against")
        return RollRequest("Damage", pool, None, [*self.modifiers, *theirs])


def explode(
    play: Play,
    attacker: Savage | None,
    blast: Blast,
    victims: Sequence[Savage],
    ticks: Sequence[int] = (),
    cone: int | None = None,
) -> None:
    """Any rolls to get clear, and then damage for each who is left. `cone` is a cone's attack total."""
    for victim in evade(play, victims, cone, ticks, blast.tags) if blast.evadable else victims:
        request, blow = blast.damage_request(victim, attacker, ticks), blast.blow(victim, attacker)
        request.note = victim.name
        if attacker:
            strike(play, victim, request, blow, ticks)
        else:
            rolls = [play.roll(request)] if request.pool.sides else []
            blow.damage = rolls[0].total if rolls else request.bonus
            take_damage(play, victim, with_ticks(blow, victim, ticks), rolls)


@dataclass
class Astray:
    what: Name
    blast: Blast
    aimed: list[CharacterId]
    done: list[CharacterId]  # Those whom the referee has named so far.


def go_astray(
    play: Play, attacker: Savage, blast: Blast, aimed: Sequence[Savage], ticks: Sequence[int] = ()
) -> None:
    """Ask the referee who is under a blast that has deviated. What was ticked for its damage still counts."""
    tags = [*blast.tags, AREA]
    unticked = attacker.modifiers(DAMAGE, tags=tags)
    ticked = [each for each in attacker.modifiers(DAMAGE, tags=tags, ticks=ticks) if each not in unticked]
    blast = replace(blast, modifiers=[*blast.modifiers, *ticked])
    WHO_IS_UNDER.ask(play, attacker, attacker, Astray(blast.what, blast, [each.id for each in aimed], []))


def _within_reach(state: State, prompt: Prompt, astray: Astray) -> list[Savage]:
    """Those who were aimed at come first."""
    around = state.fight.members if state.fight else [prompt.who, *(each.id for each in state.party())]
    ids = [id for id in dict.fromkeys([*astray.aimed, *around]) if id not in astray.done]
    return [each for each in state.many(Savage, ids) if each.active]


def _options(state: State, prompt: Prompt) -> list[Option]:
    astray = msgspec.convert(prompt.data, Astray)
    near = _within_reach(state, prompt, astray)
    answers = [(str(each.id), each.name) for each in near]
    if sum(each.id in astray.aimed for each in near) > 1:
        answers.insert(0, ("aimed", "All who were aimed at"))
    options = [Option(*answer, str(n) if n < 10 else "") for n, answer in enumerate(answers, 1)]
    return [Option("no", "Nobody else" if astray.done else "Nobody", "0"), *options]


def _come_down(play: Play, prompt: Prompt, choice: str) -> None:
    attacker, astray = play.get(Savage, prompt.who), msgspec.convert(prompt.data, Astray)
    what = astray.what[:1].upper() + astray.what[1:]  # It opens a sentence.
    if choice == "no":
        play.log(NOBODY_UNDER, attacker, what=what, more=" else" if astray.done else "")
        return
    named = astray.aimed if choice == "aimed" else [int(choice)]
    victims = [each for each in _within_reach(play, prompt, astray) if each.id in named]
    play.log(UNDER, attacker, others=victims, what=what)
    explode(play, attacker, astray.blast, victims)
    astray.done += [victim.id for victim in victims]
    if _within_reach(play, prompt, astray):
        WHO_IS_UNDER.ask(play, attacker, attacker, astray)


WHO_IS_UNDER = Question(
    "blast",
    "Stray blast",
    "{who}'s {what} has gone astray. Who is under it? Name them one at a time.",
    _options,
    _come_down,
    rule=RULE,
    game="savage",
    data=Astray,
    ruling=True,
)
