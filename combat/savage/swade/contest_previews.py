"""The odds that the forms for Tests, Support and grappling show."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from campaigns.engine.chances import NEVER, percent
from campaigns.engine.commands import Command
from campaigns.engine.dice import RollRequest, signed
from campaigns.engine.errors import Refused
from campaigns.engine.state import State
from campaigns.engine.trials import first_rolls
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import TARGET, trait_dice
from campaigns.games.savage.swade.rules.holds import holds_on
from campaigns.games.savage.swade.rules.states import IS_BOUND, turns_on
from campaigns.store.viewer import Viewer
from campaigns.visibility.lines import known_modifiers
from combat.odds.previews import COMMAND_ODDS, command_odds, worded
from combat.odds.sight import as_known, may_know, sees_numbers
from combat.savage.rules.odds import burst_hits, opposed_chance, success_chance
from combat.savage.swade.rules.grapples import Escape, Grapple
from combat.savage.swade.rules.supporting import Support
from combat.savage.swade.rules.tests import MakeTest

SUPPOSED = (6, 8, 10)  # The dice of an Extra, for a player who cannot know what he is up against.

# What a success is called, and a raise if that does more; and whether it is hopeless.
Outcomes = Callable[[State, Any], tuple[tuple[str, ...], object]]


def _test(state: State, test: MakeTest) -> tuple[tuple[str, ...], object]:
    raised = {"Shaken": "Shakes", "Prone": "Knocks prone", "other": "Raise"}[test.raised]
    return ("Works", raised), test.immunity(state.get(Savage, test.target))


def _grapple(state: State, grapple: Grapple) -> tuple[tuple[str, ...], object]:
    held = holds_on(state.get(Savage, grapple.target))
    return ("Binds",) if held else ("Holds", "Binds"), grapple.futile(state)


def _escape(state: State, escape: Escape) -> tuple[tuple[str, ...], object]:
    bound = turns_on(escape.hold_on(state.get(Savage, escape.who)), IS_BOUND)
    return ("Loosens it", "Breaks free") if bound else ("Breaks free",), False


def _sum(viewer: Viewer, request: RollRequest) -> str:
    terms = "".join(f" {signed(m.value)} {m.label}" for m in known_modifiers(request.modifiers, viewer))
    return f"{request.purpose} {request.pool}{terms}"


def contest(outcomes: Outcomes) -> Callable[[Viewer, Command], str]:
    def line(viewer: Viewer, command: Command) -> str:
        try:
            requests, state = first_rolls(viewer.state, command, viewer.author)
        except Refused:
            return ""
        if not requests or requests[0].who != command.actor:  # A free roll comes first, as he leaves Hold.
            return ""
        own, theirs = as_known(viewer, requests[0]), next(iter(requests[1:]), None)
        names, hopeless = outcomes(state, command)
        if theirs is None:
            return worded({name: success_chance(own, raises) for raises, name in enumerate(names)})
        if may_know(viewer, own, theirs):
            odds = {
                name: NEVER if hopeless else opposed_chance(own, theirs, n) for n, name in enumerate(names)
            }
            return f"{_sum(viewer, own)}, against {_sum(viewer, theirs)}. {worded(odds)}"
        supposed = [(n, RollRequest("", trait_dice(n, False))) for n in SUPPOSED]
        chances = " · ".join(f"d{n} {percent(opposed_chance(own, each))}" for n, each in supposed)
        return f"{_sum(viewer, own)}. {names[0]} against an Extra's {chances}"

    return line


for _command, _outcomes in ((MakeTest, _test), (Grapple, _grapple), (Escape, _escape)):
    COMMAND_ODDS.add(_command.code, contest(_outcomes), SWADE)


@command_odds(Support, game=SWADE)
def support(viewer: Viewer, state: State, command: Support, requests: list[RollRequest]) -> str:
    own = requests[0]
    if own.harder:
        allies = [command.target, *(each.target for each in command.others)]
        known = all(sees_numbers(viewer, id) for id in allies)
        counts = burst_hits([replace(own, against=TARGET + known * more) for more in own.harder])
        odds = {"Helps at least one": 1 - counts[0], "Helps them all": counts[-1]}
    else:
        odds = {"Helps": success_chance(own), "Raise": success_chance(own, 1)}
    return f"{_sum(viewer, own)}. {worded(odds)}"
