"""What a fall, a fire or a poison will do, on its form before it is sent."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction

from campaigns.characters.rules.resistance import immunity
from campaigns.engine.chances import percent, reaches
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.dice import RollRequest
from campaigns.engine.state import State
from campaigns.engine.trials import first_rolls
from campaigns.engine.wording import count_of, listed
from campaigns.store.viewer import Viewer
from campaigns.web.forms import PREVIEWS
from hazards.core.rules.people import living
from hazards.perils.rules.falls import FALLING, Fall
from hazards.perils.rules.fire import FLAMES, PutOutFire, SetOnFire
from hazards.perils.rules.gravity import gravity_words
from hazards.perils.rules.poison import Poison, TreatPoison, proof_against, resistance
from hazards.perils.rules.tables import FIRES, POISONS, RESULTS, row_named
from hazards.perils.rules.victims import Peril


def chance(request: RollRequest) -> Fraction:
    return reaches(request, request.against or 0)


def _lines(state: State, peril: Peril, outlook: Callable[[Character], str]) -> list[str]:
    """One for each group who fare alike."""
    alike = defaultdict(list)
    for victim in living(state, peril.targets):
        alike[outlook(victim)].append(victim.name)
    return [f"{listed(names)}: {words}." for words, names in alike.items()]


def _fall(state: State, fall: Fall) -> list[str]:
    def outlook(victim: Character) -> str:
        gravity = fall.gravity_for(state, victim)
        where = f"{fall.height} m in {gravity_words(gravity)}"
        if (damage := fall.damage_in(state, gravity)) is None:
            return f"{where} does no harm"
        if ability := immunity(state.game, victim, FALLING.words):
            return f"unharmed, by {ability}"
        return f"{where} does {damage}, and Armor does not count"

    return _lines(state, fall, outlook)


def _fire(state: State, fire: SetOnFire) -> list[str]:
    def outlook(victim: Character) -> str:
        if ability := immunity(state.game, victim, FLAMES.words):
            return f"unharmed, by {ability}"
        return f"{row_named(state, FIRES, fire.kind).damage} now and each round, and Armor counts"

    return _lines(state, fire, outlook)


def _poison(state: State, poison: Poison) -> list[str]:
    row = row_named(state, POISONS, poison.kind)

    def outlook(victim: Character) -> str:
        if ability := proof_against(state, victim, row):
            return f"unharmed, by {ability}"
        return f"{percent(chance(resistance(state, victim, row, poison.modifier, poison.ticks)))} to resist"

    wounds = f"{count_of(row.wounds, 'wound')}, and " if row.wounds else ""
    return [f"On a failure: {wounds}{RESULTS[row.result]} {row.time}.", *_lines(state, poison, outlook)]


@PREVIEWS.register
def peril_lines(viewer: Viewer, command: Command) -> str:
    if not viewer.referee:
        return ""
    match command:
        case Fall():
            return "\n".join(_fall(viewer.state, command))
        case SetOnFire():
            return "\n".join(_fire(viewer.state, command))
        case Poison():
            return "\n".join(_poison(viewer.state, command))
        case PutOutFire() | TreatPoison():
            (request, *_), _ = first_rolls(viewer.state, command, viewer.author)
            return f"Success {percent(chance(request))}"
    return ""
