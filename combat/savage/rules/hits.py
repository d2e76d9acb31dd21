"""Rolling attacks, and dealing the damage of those that hit."""

from collections.abc import Sequence

from msgspec.structs import replace

from campaigns.characters.rules.inventory import use_up
from campaigns.engine.dice import Roll, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.games.savage.rules.blows import AFTER_HIT, defence, with_ticks
from campaigns.games.savage.rules.bursts import Shot, shots
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import strike
from campaigns.games.savage.rules.traits import (
    failed_critically,
    is_critical,
    margin,
    successes,
)
from combat.savage.rules.attempts import Attempt
from combat.savage.rules.moments import AFTER_ATTACK, Attacked

_RULE = "savage#attacks"
MISSED = EventType("savage.missed", "attack", "{actor} misses {target} with {weapon}.", "{how}", rule=_RULE)
FUMBLED = EventType(
    "savage.fumbled",
    "attack",
    "A critical failure! {actor} misses {target} with {weapon}.",
    "{how}",
    rule=_RULE,
    tone="bad",
)
HIT = EventType("savage.hit", "attack", "{actor} hits {target} with {weapon}.", "{how}", rule=_RULE)
RAISED = EventType(
    "savage.hit_raise", "attack", "{actor} hits {target} with {weapon}, with a raise!", "{how}", rule=_RULE
)
HIT_THROUGH = EventType(
    "savage.hit_through",
    "attack",
    "{actor} hits {target} with {weapon}, through the obstacle.",
    "{how}",
    rule="swade-attacks#obstacles",
)


def carry_out(play: Play, attempts: list[Attempt]) -> list[Attacked]:
    """Every attack roll, then each one's damage, and only then whatever reacts to them."""
    wanted = [attempt.requests() for attempt in attempts]
    rolls = play.roll_all([replace(requests[0]) for requests in wanted])
    made: list[Attacked] = []
    for attempt, requests, roll in zip(attempts, wanted, rolls, strict=True):
        if attempt.armed.weapon and attempt.armed.used_up:
            use_up(play, attempt.armed.attacker, attempt.armed.weapon)
        made += _resolve(play, attempt, requests, attempt.rules.reconsider(play, attempt, roll))
    for attacked in made:
        for follow in AFTER_ATTACK.of(play.game).values():
            follow(play, attacked)
    return made


def judge(roll: Roll, requests: list[RollRequest], slack: Sequence[int] = ()) -> list[Shot]:
    """The roll as it falls on each target."""
    if len(requests) == 1:
        return shots(roll)
    late = roll.request.modifiers[len(requests[0].modifiers) :]  # Such as came with a reroll.
    requests = [replace(request, modifiers=request.modifiers + late, harder=[]) for request in requests]
    if roll.request.pool.apart:
        return shots(roll, requests, slack)
    named = [
        replace(each, name=roll.request.name, rerollable=roll.request.rerollable and not n)
        for n, each in enumerate(requests)
    ]
    each = [replace(roll, request=request, total=roll.natural + request.bonus) for request in named]
    return [Shot(own, successes(own)) for own in each]


def _resolve(play: Play, attempt: Attempt, requests: list[RollRequest], whole: Roll) -> list[Attacked]:
    armed, made = attempt.armed, dict[int, Attacked]()
    judged, through = _outcomes(attempt, requests, whole)
    # An Extra's 1 needs checking only if it would land.
    if (any(through) or any(shot.result for shot in judged)) and is_critical(play, whole):
        judged, through = _outcomes(attempt, requests, whole)
    for target, (roll, result), obstructed in zip(attempt.targets, judged, through, strict=True):
        event_type = (HIT, RAISED)[result > 1] if result else FUMBLED if failed_critically(whole) else MISSED
        if obstructed:
            event_type, result = HIT_THROUGH, 1
        play.log(event_type, armed.attacker, target, rolls=[roll], weapon=armed.name, how=_how(attempt))
        repeats = attempt.style.one_roll and bool(made)
        first = Attacked(
            attacker=armed.attacker, target=target, melee=armed.melee, free=attempt.free, repeats=repeats
        )
        attacked = made.setdefault(target.id, first)
        attacked.results.append(result)
        attacked.rolls.append(roll)
        if not result:
            attempt.rules.after_miss(play, attempt, target, roll)
        elif target.state == "dead":
            continue
        elif attempt.style.harmless:
            _touch(play, attempt, target)
        elif not attempt.harmless:
            attacked.damage.append(_harm(play, attempt, target, result > 1, obstructed))
    return list(made.values())


def _outcomes(attempt: Attempt, requests: list[RollRequest], roll: Roll) -> tuple[list[Shot], list[bool]]:
    """Each die's, and whether it misses by so little that it hits through the obstacle."""
    if not attempt.situation.obstacle or failed_critically(roll):
        return judge(roll, requests), [False] * len(requests)
    slack = [bare.bonus - each.bonus for each, bare in zip(requests, attempt.to_land(), strict=True)]
    judged = judge(roll, requests, slack)
    return judged, [
        not shot.result and bool(margin(request, shot.roll.total + more))
        for shot, request, more in zip(judged, requests, slack, strict=True)
    ]


def struck_by(attempt: Attempt, roll: Roll) -> list[Savage]:
    """Those whom it would hit, cleanly or through the obstacle."""
    outcomes = zip(attempt.targets, *_outcomes(attempt, attempt.requests(), roll), strict=True)
    return [target for target, shot, through in outcomes if shot.result or through]


def _touch(play: Play, attempt: Attempt, target: Savage) -> None:
    """It does no damage, but is a hit all the same."""
    blow = with_ticks(attempt.blow(target), target, attempt.situation.ticks)
    for follow in () if defence(target, blow).harmless else AFTER_HIT.of(play.game).values():
        follow(play, target, blow)


def _harm(play: Play, attempt: Attempt, target: Savage, raised: bool, through: bool) -> int:
    request, blow = attempt.damage_request(target, raised), attempt.blow(target, through)
    if attempt.moment.unused:
        attempt.rules.use_up(play, attempt, blow.tags)
    return strike(play, target, request, blow, attempt.situation.ticks)


def _how(attempt: Attempt) -> str:
    """What the sum does not show."""
    situation, style, melee = attempt.situation, attempt.style, attempt.armed.melee
    notes = [
        "" if melee else f"{situation.range.title()} range.",
        f"{style.label}."
        if style.label and (style.harmless or not (style.to_hit or style.automatic))
        else "",
        "Nonlethal." if melee and situation.nonlethal else "",
    ]
    return " ".join(filter(None, notes))
