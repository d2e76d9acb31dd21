"""Odds at the moment of choice: a line on a form, and a note under each answer to a prompt."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Any

from campaigns.characters.rules.rolls import RollTrait
from campaigns.engine.chances import percent, reaches
from campaigns.engine.commands import Command
from campaigns.engine.dice import RollRequest
from campaigns.engine.errors import Refused
from campaigns.engine.prompts import Answer, question_of
from campaigns.engine.records import Prompt
from campaigns.engine.state import State
from campaigns.engine.trials import first_rolls
from campaigns.games.nomad.rules import harm
from campaigns.games.nomad.rules.throws import TARGET
from campaigns.games.savage.rules import healing
from campaigns.games.savage.rules.damage import SOAK
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import RollOpposed
from campaigns.store.viewer import Viewer
from campaigns.visibility.waiting import ANSWER_NOTES
from campaigns.web.forms import PREVIEWS
from combat.nomad.rules import attack as nomad_attack
from combat.nomad.rules.duel import EFFORTS, PARRY, RIPOSTE
from combat.odds.rules import nomad, savage
from combat.odds.sight import gets_odds, may_know, sees_numbers
from combat.savage.rules.attack import Attack, GroupAttack
from combat.savage.rules.hold import Interrupt
from combat.savage.rules.tricks import RULING, TRICKED, Trick

Figures = dict[str, Fraction]


def _worded(figures: Figures, between: str = " · ") -> str:
    return between.join(f"{label} {percent(chance)}" for label, chance in figures.items())


def _swing(request: RollRequest) -> Figures:
    return {"Hit": nomad.hit_chance(request), "Critical": nomad.critical_chance(request)}


def _trick(state: State, actor: RollRequest, target: RollRequest) -> Figures:
    if state.get(Savage, target.who).under(TRICKED):
        return {}
    return {"Works": savage.opposed_chance(actor, target), "Shakes": savage.opposed_chance(actor, target, 1)}


def _hits(counts: list[Fraction]) -> str:
    tenths = int(10 * sum(hits * chance for hits, chance in enumerate(counts)) + Fraction(1, 2))
    figures = {"At least one hit": 1 - counts[0], f"All {len(counts) - 1} hit": counts[-1]}
    return f"{_worded(figures)} · {tenths / 10} hits on average"


def _plain_roll(viewer: Viewer, state: State, command: Command, requests: list[RollRequest]) -> str:
    (request,) = requests
    if not request.pool.aces:
        return _worded({"Success": reaches(request, request.against or TARGET)})
    return _worded({"Success": savage.success_chance(request), "Raise": savage.success_chance(request, 1)})


def _savage_attack(viewer: Viewer, state: State, attack: Attack, requests: list[RollRequest]) -> str:
    (request,) = requests
    if attack.burst:
        return _hits(savage.burst_hits(request))
    figures = {"Hit": savage.success_chance(request), "Raise": savage.success_chance(request, 1)}
    if sees_numbers(viewer, attack.target) and (odds := savage.harm_odds(state, attack, request)):
        return f"{_worded(figures)}\n{_worded({'Shaken or worse': odds.shaken, 'Wound': odds.wounded})}"
    return _worded(figures)


def _group_attack(viewer: Viewer, state: State, command: Command, requests: list[RollRequest]) -> str:
    counts = savage.volley_hits(requests)
    return _hits(counts) if len(counts) > 2 else _worded({"Hit": counts[1]})


def _opposed(viewer: Viewer, state: State, command: Command, requests: list[RollRequest]) -> str:
    actor, rival = requests
    return _worded(
        {"Wins": savage.opposed_chance(actor, rival), "Raise": savage.opposed_chance(actor, rival, 1)}
    )


def _interruption(viewer: Viewer, state: State, command: Command, requests: list[RollRequest]) -> str:
    holder, rival = requests
    return _worded({"Wins": savage.opposed_chance(holder, rival)})


LINES: dict[type[Command], Callable[[Viewer, State, Any, list[RollRequest]], str]] = {
    RollTrait: _plain_roll,
    harm.Treat: _plain_roll,
    healing.Treat: _plain_roll,
    nomad_attack.Attack: lambda viewer, state, attack, requests: _worded(_swing(*requests)),
    Attack: _savage_attack,
    GroupAttack: _group_attack,
    Trick: lambda viewer, state, trick, requests: _worded(_trick(state, *requests)),
    RollOpposed: _opposed,
    Interrupt: _interruption,
}


def _foreseen(viewer: Viewer, command: Command) -> tuple[list[RollRequest], State]:
    """The command's own first rolls, if the viewer could give it and may know all that goes into them."""
    try:
        requests, state = first_rolls(viewer.state, command, viewer.author)
    except Refused:
        return [], viewer.state
    return requests if may_know(viewer, *requests) else [], state


@PREVIEWS.register
def form_odds(viewer: Viewer, command: Command) -> str:
    line = LINES.get(type(command))
    if line is None or not gets_odds(viewer):
        return ""
    if isinstance(command, Trick):
        command = replace(command, description=command.description or "Not yet described")
    requests, state = _foreseen(viewer, command)
    return line(viewer, state, command, requests) if requests else ""


def _parry_advice(viewer: Viewer, prompt: Prompt) -> dict[str, str]:
    natural = nomad.natural_to_parry(viewer.state, prompt)
    odds = {value: nomad.parry_odds(value, natural) for value in EFFORTS}
    return {value: _worded({"Parry": o.parry, "Fumble": o.fumble}, "\n") for value, o in odds.items()}


def _soak(prompt: Prompt, request: RollRequest) -> Figures:
    wounds = prompt.data["wounds"]
    figures = {"Soaks all": savage.success_chance(request, wounds - 1)}
    return figures | {"At least one": savage.success_chance(request)} if wounds > 1 else figures


ANSWERS: dict[str, Callable[[State, Prompt, list[RollRequest]], Figures]] = {
    RIPOSTE.kind: lambda state, prompt, requests: _swing(*requests),
    SOAK.kind: lambda state, prompt, requests: _soak(prompt, *requests),
    RULING.kind: lambda state, prompt, requests: _trick(state, *requests),
}


@ANSWER_NOTES.register
def prompt_odds(viewer: Viewer, prompt: Prompt) -> dict[str, str]:
    if not (viewer.controls(prompt.who) and gets_odds(viewer)):
        return {}
    if prompt.kind == PARRY.kind:
        return _parry_advice(viewer, prompt)
    advice = {}
    for option in (
        question_of(viewer.state, prompt).options(viewer.state, prompt) if prompt.kind in ANSWERS else ()
    ):
        if option.value != "no":
            requests, state = _foreseen(viewer, Answer(prompt=prompt.id, choice=option.value))
            advice[option.value] = (
                _worded(ANSWERS[prompt.kind](state, prompt, requests), "\n") if requests else ""
            )
    return advice
