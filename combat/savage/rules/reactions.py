"""Free attacks that an ability offers: on a foe who has missed, and on one who closes.

Both are one prompt, whose title names no ability. An attack that is to be met first waits inside it.
"""

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Annotated

import msgspec
from msgspec import Meta

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.engine.characters import Character
from campaigns.engine.commands import AFTER_COMMAND
from campaigns.engine.dice import Modifier
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.gathering import Applied
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.prompts import Option, Policy, Question
from campaigns.engine.records import Prompt, to_json
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.games.savage.rules.damage import SOAK
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ATTACK, DAMAGE, REACTION
from combat.savage.rules.attack import Aim, Attack, Begun, deliver, free_attack
from combat.savage.rules.fights import SavageFight, SavageFighter
from combat.savage.rules.moments import AFTER_ATTACK, Attacked

MOST_CHOICES = 9

_RULE = "triggers#free-attacks"
REACTED = EventType(
    "savage.free_attack", "attack", "{actor} gets a free attack on {target}.", aside="{why}.", rule=_RULE
)
PASSED = EventType(
    "savage.no_free_attack", "attack", "{actor} lets it pass.", rule=_RULE, audience="owner", tone="quiet"
)
STOPPED = EventType("savage.attack_stopped", "attack", "{actor}'s attack comes to nothing.", rule=_RULE)


@dataclass
class HeldAttack:
    attack: Attack
    ticks: list[Annotated[str, Meta(pattern=r"^[0-9]{1,19}\Z")]]  # Too large for a prompt's numbers.
    was_able: bool  # If not, the referee has let him attack all the same.
    aim: Aim = ""


@dataclass
class Chance:
    foes: list[CharacterId]
    first: bool  # They are closing. Otherwise they have missed.
    why: str = ""
    held: list[HeldAttack] = field(default_factory=list)
    taken: bool = False  # All that is left is for the held attacks to go on.
    struck: list[CharacterId] = field(default_factory=list)  # So far, if he can strike several of them.


class Reactions(ABC):
    """What gives free attacks in one edition, and how many. With `first`, it is those on a foe who closes."""

    switches: tuple[str, ...]  # All that give one.
    stopped_by: tuple[str, ...] = (CANNOT_ACT,)

    @abstractmethod
    def ability(self, character: Savage, first: bool) -> Applied | None: ...

    @abstractmethod
    def left(self, state: State, character: Savage, ability: Applied, first: bool) -> int | None:
        """How many more he has in this round, or None for no limit."""

    @abstractmethod
    def count(self, play: Play, character: Savage, first: bool) -> None:
        """He has made one."""

    def modifiers(self, ability: Applied) -> list[Modifier]:
        return []

    def why_no_withdrawal(self, character: Savage) -> str:
        return ""

    @abstractmethod
    def escape(self, play: Play, character: Savage, foes: list[Savage]) -> list[Savage]:
        """Those whose free attacks he escapes as he withdraws."""


REACTIONS: Registry[Reactions] = Registry("set of rules for free attacks")


def able(character: Savage) -> bool:
    if character.shaken or not (character.up and character.in_play):
        return False
    return not any(map(character.switch, REACTIONS.for_game(character).stopped_by))


def fighter_of(state: State, character: Savage) -> SavageFighter | None:
    fight = state.fight
    return fight.fighters.get(character.id) if isinstance(fight, SavageFight) else None


def strikes_first(character: Savage) -> Applied | None:
    return REACTIONS.for_game(character).ability(character, first=True)


def ready_ability(state: State, character: Savage, first: bool) -> Applied | None:
    """The one that would give him a free attack now."""
    rules = REACTIONS.for_game(character)
    ability = rules.ability(character, first)
    if ability is None or not able(character):
        return None
    if first and (fighter := fighter_of(state, character)) and fighter.surprised:
        return None
    return None if rules.left(state, character, ability, first) == 0 else ability


def offer(play: Play, character: Savage, chance: Chance) -> None:
    prompt = Prompt(
        id=play.new_id(), kind=FREE_ATTACK.kind, who=character.id, foe=chance.foes[0], data=to_json(chance)
    )
    play.world.prompts.append(prompt)


@AFTER_ATTACK.register
def offer_counterattack(play: Play, attacked: Attacked) -> None:
    """A group's misses make one prompt between them."""
    foe, target = attacked.attacker, attacked.target
    if not attacked.melee or attacked.free or all(attacked.results):
        return
    if not (ability := ready_ability(play, target, first=False)):
        return
    for prompt in play.world.prompts:
        if (prompt.kind, prompt.who) == (FREE_ATTACK.kind, target.id) and not prompt.data["first"]:
            prompt.data["foes"] = list(dict.fromkeys([*prompt.data["foes"], foe.id]))
            return
    offer(play, target, Chance([foe.id], False, f"{ability.name} gives one on a foe who has missed"))
    settle_free_attacks(play)


def _waits_for_a_soak(state: State, prompt: Prompt, chance: Chance) -> bool:
    """It can leave him Shaken, or stop the attack that he has struck first against."""
    prompts = state.world.prompts
    earlier = prompts[: prompts.index(prompt)]
    concerned = chance.foes if chance.taken else [prompt.who, *chance.struck]
    return any(other.kind == SOAK.kind and other.who in concerned for other in earlier)


def _choices(state: State, character: Savage, chance: Chance) -> dict[str, list[Savage]]:
    """Whom each answer but "no" strikes."""
    ability = None if chance.taken else ready_ability(state, character, chance.first)
    foes = [foe for foe in state.many(Savage, chance.foes) if foe.up and foe.in_play]
    foes = [foe for foe in foes if foe.id not in chance.struck]
    if not (ability and foes):
        return {}
    left = REACTIONS.for_game(character).left(state, character, ability, chance.first)
    if left is None:
        return {"yes": foes}
    answers = [foes[:left]] if left > 1 and foes[1:] else []
    answers += [[foe] for foe in foes]
    return {f"foe{n}" if n > 1 else "yes": each for n, each in enumerate(answers[:MOST_CHOICES], 1)}


def _options(state: State, prompt: Prompt) -> list[Option]:
    chance = msgspec.convert(prompt.data, Chance)
    wait = "The Soak comes first." if _waits_for_a_soak(state, prompt, chance) else ""
    if chance.taken:
        return [Option("no", "Go on", "0", why_not=wait)]
    options, choices = [], _choices(state, state.get(Savage, prompt.who), chance)
    everyone = {foe.id for foes in choices.values() for foe in foes}
    for key, (value, foes) in enumerate(choices.items(), 1):
        several = f"{'all' if len(foes) == len(everyone) else 'the first'} {len(foes)}"
        whom = several if foes[1:] else "the unseen foe" if foes[0].unseen else foes[0].name
        options.append(Option(value, f"Strike {whom}", str(key), why_not=wait))
    hint = "and keep it for later in the round"
    return [*options, Option("no", "Let it pass", "0", hint, wait if chance.struck else "")]


def _answer(play: Play, prompt: Prompt, choice: str) -> None:
    character, chance = play.get(Savage, prompt.who), msgspec.convert(prompt.data, Chance)
    if choice == "no":
        play.log(PASSED, character, secret=character.npc)
    _react(play, character, chance, choice)
    settle_free_attacks(play)


def _react(play: Play, character: Savage, chance: Chance, choice: str) -> None:
    foes = _choices(play, character, chance).get(choice)
    if not (foes and (ability := ready_ability(play, character, chance.first))):
        _resume(play, chance.held)
        return
    rules = REACTIONS.for_game(character)
    for foe in foes:
        rules.count(play, character, chance.first)
        play.log(REACTED, character, foe, why=ability.name)
        free_attack(play, character, foe, rules.modifiers(ability))
    rest = replace(chance, struck=[*chance.struck, *(foe.id for foe in foes)])
    if _choices(play, character, rest):
        offer(play, character, rest)
    elif chance.held:
        offer(play, character, replace(chance, why="The attack on the striker is still to come", taken=True))


def _resume(play: Play, held: list[HeldAttack]) -> None:
    going = []
    for each in held:
        attacker, attempts = play.get(Savage, each.attack.who), None
        attack = replace(each.attack, situation=replace(each.attack.situation, ticks=[*map(int, each.ticks)]))
        if able(attacker) or (attacker.up and not each.was_able):
            with suppress(Refused):  # What he has in hand may have changed meanwhile.
                attempts = attack.attempts(play)
        if attempts:
            going.append(Begun(attack, attempts, each.aim))
        else:
            play.log(STOPPED, attacker)
    deliver(play, going)


def _settled(state: State, prompt: Prompt) -> str:
    """Its answer, if there is nothing to decide or a standing answer decides it."""
    character, chance = state.get(Savage, prompt.who), msgspec.convert(prompt.data, Chance)
    if _waits_for_a_soak(state, prompt, chance):
        return ""
    if not _choices(state, character, chance):
        return "no"
    policy = FREE_ATTACK.policies.get(character.standing.get(prompt.kind, ""))
    return policy.choose(state, prompt) if policy else ""


def settle_free_attacks(play: Play) -> None:
    prompts = play.world.prompts
    while prompt := next((p for p in prompts if p.kind == FREE_ATTACK.kind and _settled(play, p)), None):
        choice, play.ticks = _settled(play, prompt), ()
        prompts.remove(prompt)
        _react(play, play.get(Savage, prompt.who), msgspec.convert(prompt.data, Chance), choice)


def _has_any(character: Character) -> bool:
    return isinstance(character, Savage) and any(character.rules_on(REACTIONS.for_game(character).switches))


FREE_ATTACK = Question(
    "free_attack",
    "Free attack",
    "{why}.",
    _options,
    _answer,
    rule=_RULE,
    game="savage",
    data=Chance,
    roll="Fighting",
    effect_targets=("all", "fighting", "agility_skills", ATTACK, REACTION, DAMAGE),
    policies={"always": Policy("Always", lambda *_: "yes"), "never": Policy("Never", lambda *_: "no")},
    concerns=_has_any,
)

AFTER_COMMAND.add("free attacks", settle_free_attacks, "savage")
