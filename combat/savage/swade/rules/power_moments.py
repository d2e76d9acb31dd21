"""What the Adventure Edition's powers do in a fight, besides being cast."""

from dataclasses import dataclass
from typing import Annotated

import msgspec
from msgspec import Meta

from campaigns.engine.dice import Pool, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.expressions import MOST_SIDES
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.prompts import Option, Policy, Question
from campaigns.engine.records import Prompt
from campaigns.engine.state import State
from campaigns.games.savage.rules.blows import Blow
from campaigns.games.savage.rules.damage import take_damage
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.powers.points import break_rest
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import DAMAGE, POWER
from campaigns.games.savage.swade.rules.powers.lingering import suffer_lingering
from campaigns.games.savage.swade.rules.powers.points import regain
from campaigns.games.savage.swade.rules.powers.terms import RULES, SEARS, SURGES
from campaigns.games.savage.swade.rules.powers.upkeep import run_out, shake_off
from combat.savage.rules.deck import JOKER
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.moments import CARD_DEALT, TURN_BEGINS, TURN_ENDS, Stage, Step

_RULE = f"{RULES}what-a-power-does"
SEARED = EventType("savage.seared", "attack", "The field around {actor} touches {others}.", rule=_RULE)
NOBODY_SEARED = EventType(
    "savage.nobody_seared",
    "attack",
    "The field around {actor} touches nobody{more}.",
    rule=_RULE,
    audience="referee",
    tone="quiet",
)


def _surge(play: Play, fight: SavageFight, caster: Savage) -> None:
    if caster.power_spent and fight.fighters[caster.id].card == JOKER and (surge := caster.switch(SURGES)):
        regain(play, caster, surge.value)


def _begin_turn(play: Play, fight: SavageFight, character: Savage) -> None:
    break_rest(play, character)
    if character.effects:
        suffer_lingering(play, character)


def _shake_off(play: Play, fight: SavageFight, character: Savage) -> None:
    if character.effects:
        shake_off(play, character)


def _run_out(play: Play, fight: SavageFight, character: Savage) -> None:
    run_out(play, character)


@dataclass
class Field:
    sides: Annotated[int, Meta(ge=2, le=MOST_SIDES)]
    done: list[CharacterId]  # Those whom the referee has named so far.


def _sear(play: Play, fight: SavageFight, bearer: Savage) -> None:
    if (field := bearer.switch(SEARS)) and field.value > 1:
        WHO_IS_ADJACENT.ask(play, bearer, bearer, Field(field.value, []))


def _around(state: State, prompt: Prompt) -> tuple[list[Savage], list[Savage]]:
    """Those who might be adjacent and, of them, those who are known to be in melee with him."""
    fight = state.find(SavageFight, state.world.fight)
    if fight is None or prompt.who not in fight.fighters:
        return [], []
    left = [id for id in fight.members if id != prompt.who and id not in prompt.data["done"]]
    near = [each for each in state.many(Savage, left) if each.active]

    def attacks(attacker: int, target: int) -> bool:
        return fight.fighters[attacker].target == target and not fight.fighters[attacker].band

    return near, [each for each in near if attacks(each.id, prompt.who) or attacks(prompt.who, each.id)]


def _options(state: State, prompt: Prompt) -> list[Option]:
    near, close = _around(state, prompt)
    answers = [(str(each.id), each.name) for each in sorted(near, key=lambda each: each not in close)]
    if close[1:]:
        answers.insert(0, ("melee", "All in melee with them"))
    options = [Option(*answer, str(n) if n < 10 else "") for n, answer in enumerate(answers, 1)]
    return [Option("no", "Nobody else" if prompt.data["done"] else "Nobody", "0"), *options]


def _touch(play: Play, prompt: Prompt, choice: str) -> None:
    """The harm is the power's own, so nothing that adds to its bearer's damage counts."""
    bearer, field = play.get(Savage, prompt.who), msgspec.convert(prompt.data, Field)
    if choice == "no":
        play.log(NOBODY_SEARED, bearer, more=" else" if field.done else "")
        return
    near, close = _around(play, prompt)
    victims = close if choice == "melee" else [each for each in near if str(each.id) == choice]
    play.log(SEARED, bearer, others=victims)
    pool = Pool((field.sides,) * 2, aces=True)
    requests = [
        RollRequest(
            "Damage", pool, bearer.id, each.modifiers(DAMAGE, tags=[POWER], whose="against"), note=each.name
        )
        for each in victims
    ]
    for victim, roll in zip(victims, play.roll_all(requests), strict=True):
        take_damage(play, victim, Blow(damage=roll.total, foe=bearer.id, tags=[POWER]), [roll])
    if len(near) > len(victims):
        WHO_IS_ADJACENT.ask(
            play, bearer, bearer, Field(field.sides, field.done + [each.id for each in victims])
        )


def _next_in_melee(state: State, prompt: Prompt) -> str:
    return next((str(each.id) for each in _around(state, prompt)[1]), "no")


WHO_IS_ADJACENT = Question(
    "damage_field",
    "Damage field",
    "Who is next to {who}? Each takes 2d{sides}.",
    _options,
    _touch,
    rule=_RULE,
    game=SWADE,
    data=Field,
    ruling=True,
    # For a rehearsal, which has no referee to ask. No sheet offers it.
    policies={"melee": Policy("Those in melee with them", _next_in_melee)},
    concerns=lambda character: False,
)

CARD_DEALT.add("power surge", _surge, SWADE)
TURN_BEGINS.add("powers", _begin_turn, SWADE)
TURN_ENDS.add("damage field", Step(Stage.RESISTING, _sear), SWADE)
TURN_ENDS.add("shaking off", Step(Stage.RESISTING, _shake_off), SWADE)
TURN_ENDS.add("durations", Step(Stage.DURATIONS, _run_out), SWADE)
