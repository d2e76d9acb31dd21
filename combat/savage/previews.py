"""The odds that Savage Worlds' forms and prompts show."""

from collections.abc import Callable
from fractions import Fraction

from campaigns.characters.rules.rolls import RollTrait
from campaigns.engine.commands import Command
from campaigns.engine.dice import RollRequest
from campaigns.engine.records import Prompt
from campaigns.engine.state import State
from campaigns.games.savage.rules.damage import SOAK
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import RollOpposed
from campaigns.store.viewer import Viewer
from combat.odds.previews import Figures, answer_odds, command_odds, worded
from combat.odds.sight import as_known, may_know, sees_numbers
from combat.savage.rules.attack import Attack, GroupAttack
from combat.savage.rules.attack_rules import attack_rules
from combat.savage.rules.attempts import Attempt
from combat.savage.rules.hold import Interrupt
from combat.savage.rules.odds import harm_odds, opposed_chance, success_chance, volley_hits


def hits_line(counts: list[Fraction]) -> str:
    tenths = int(10 * sum(hits * chance for hits, chance in enumerate(counts)) + Fraction(1, 2))
    figures = {"At least one hit": 1 - counts[0], f"All {len(counts) - 1} hit": counts[-1]}
    return f"{worded(figures)} · {tenths / 10} hits on average"


@command_odds(RollTrait, game="savage")
def trait_roll(viewer: Viewer, state: State, command: Command, requests: list[RollRequest]) -> str:
    (request,) = requests
    return worded({"Success": success_chance(request), "Raise": success_chance(request, 1)})


def attempts_of(viewer: Viewer, state: State, attack: Attack) -> list[Attempt]:
    """In `state` it has already been counted against his turn, and has spent any Aim."""
    before = viewer.state
    return attack.attempts(state, attack_rules(state.game).moment(before, before.get(Savage, attack.who)))


def proviso(viewer: Viewer, attempts: list[Attempt]) -> str:
    """What their odds leave out."""
    rerolled = any(attempt.rules.may_reconsider(attempt) for attempt in attempts)
    return ", before any reroll" * rerolled + ", as far as you know" * (not _known(viewer, attempts))


def _known(viewer: Viewer, attempts: list[Attempt]) -> bool:
    return all(sees_numbers(viewer, target.id) for attempt in attempts for target in attempt.targets)


@command_odds(Attack, game="savage")
def attack(viewer: Viewer, state: State, command: Attack, requests: list[RollRequest]) -> str:
    return attack_lines(viewer, state, command, harm_figures)


def harm_figures(state: State, attempt: Attempt, request: RollRequest) -> Figures:
    odds = harm_odds(attempt, request)
    return {"Shaken or worse": odds.shaken, "Wound": odds.wounded} if odds else {}


def attack_lines(
    viewer: Viewer, state: State, command: Attack, harm: Callable[[State, Attempt, RollRequest], Figures]
) -> str:
    attempts = attempts_of(viewer, state, command)
    rolls = [[as_known(viewer, request) for request in attempt.to_land()] for attempt in attempts]
    if not all(may_know(viewer, *each) for each in rolls):
        return ""
    if rolls[1:] or rolls[0][1:]:
        return hits_line(volley_hits(rolls)) + proviso(viewer, attempts)
    (attempt,), ((landing,),) = attempts, rolls
    request = as_known(viewer, attempt.requests()[0])
    hits = {"Hit": success_chance(request), "Raise": success_chance(request, 1)}
    if attempt.situation.obstacle:
        hits["Through the obstacle"] = success_chance(landing) - hits["Hit"]
    figures = harm(state, attempt, request) if _known(viewer, attempts) and not attempt.harmless else {}
    return "\n".join(filter(None, [worded(hits) + proviso(viewer, attempts), worded(figures)]))


@command_odds(GroupAttack, game="savage")
def group_attack(viewer: Viewer, state: State, command: GroupAttack, requests: list[RollRequest]) -> str:
    attempts = [
        each for attack in command.attacks(viewer.state) for each in attempts_of(viewer, state, attack)
    ]
    counts = volley_hits([each.to_land() for each in attempts])
    return (hits_line(counts) if len(counts) > 2 else worded({"Hit": counts[1]})) + proviso(viewer, attempts)


@command_odds(RollOpposed, game="savage")
def opposed_roll(viewer: Viewer, state: State, command: RollOpposed, requests: list[RollRequest]) -> str:
    actor, rival = requests
    return worded(
        {"Wins": opposed_chance(actor, rival, 0, state), "Raise": opposed_chance(actor, rival, 1, state)}
    )


@command_odds(Interrupt, game="savage")
def interruption(viewer: Viewer, state: State, command: Interrupt, requests: list[RollRequest]) -> str:
    holder, rival = requests
    return worded({"Wins": opposed_chance(holder, rival, 0, state)})


@answer_odds(SOAK)
def soak(state: State, prompt: Prompt, requests: list[RollRequest]) -> Figures:
    (request,), wounds = requests, prompt.data["wounds"]
    figures = {"Soaks all": success_chance(request, wounds - 1)}
    return figures | {"At least one": success_chance(request)} if wounds > 1 else figures
