"""The odds that the casting form shows."""

from fractions import Fraction

from msgspec.structs import replace

from campaigns.engine.dice import RollRequest
from campaigns.engine.state import State
from campaigns.games.savage.rules.powers.deeds import blow_of, damage_request
from campaigns.games.savage.rules.powers.spells import Spell
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from combat.odds.previews import Figures, command_odds, worded
from combat.odds.sight import as_known, may_know, sees_numbers
from combat.savage.previews import hits_line
from combat.savage.rules.casting import Cast
from combat.savage.rules.casting_rolls import in_his_sights, is_willing
from combat.savage.rules.odds import blow_odds, opposed_chance, success_chance, volley_hits


@command_odds(Cast, game="savage")
def casting(viewer: Viewer, state: State, command: Cast, requests: list[RollRequest]) -> str:
    spell = command.spell(state)
    if spell.power.unrolled:
        return ""
    targets = command.aimed_at(state, spell)
    wanted = command.requests(state, spell, targets, in_his_sights(viewer.state, spell))
    requests = [as_known(viewer, request) for request in wanted]
    known = all(sees_numbers(viewer, target.id) for target in targets)
    hidden = not known and (spell.aimed or spell.power.does in ("heal", "mend", "dispel", "siphon"))
    leaves_out = ["what the target adds"] * hidden + spell.unforeseen
    proviso = f", before {' or '.join(leaves_out)}" if leaves_out else ""
    request = requests[0]
    if not sees_numbers(viewer, request.against_of):
        return ""
    if request.pool.apart:
        return hits_line(volley_hits([requests])) + proviso
    figures = {
        "Hit" if spell.aimed else "Success": success_chance(request),
        "Raise": success_chance(request, 1),
    }
    further = (
        _on_target(viewer, state, command, spell, targets, request) if known and len(targets) == 1 else {}
    )
    return "\n".join(filter(None, [worded(figures) + proviso, worded(further)]))


def _on_target(
    viewer: Viewer, state: State, command: Cast, spell: Spell, targets: list[Savage], request: RollRequest
) -> Figures:
    (target,) = targets
    if spell.aimed:
        damage = (damage_request(spell, target, 0), damage_request(spell, target, 1))
        odds = blow_odds(spell.caster, target, blow_of(spell), spell.ticks, request, damage)
        return {"Shaken or worse": odds.shaken, "Wound": odds.wounded} if odds else {}
    if wards := spell.wards(target, willing=is_willing(state, spell.caster, target)):
        request = replace(request, modifiers=request.modifiers + wards)
    plain, raised = (command.resistance(state, spell, targets, raises)[0][1] for raises in (0, 1))
    if not (plain and raised):
        return {"Takes effect": success_chance(request)} if wards else {}
    if not may_know(viewer, plain):
        return {}
    return {"Not resisted": _overcomes(state, request, plain, raised)}


def _overcomes(state: State, cast: RollRequest, plain: RollRequest, raised: RollRequest) -> Fraction:
    if plain.against is None:
        return opposed_chance(cast, plain, 0, state)
    well = success_chance(cast, 1)
    return (success_chance(cast) - well) * (1 - success_chance(plain)) + well * (1 - success_chance(raised))
