"""A caster's Power Points and the powers that he has at work, on his sheet and in a fight."""

from math import ceil

from campaigns.engine.formulas import row_formula
from campaigns.engine.gametime import MINUTE, ROUND
from campaigns.engine.records import Json
from campaigns.engine.state import State
from campaigns.games.savage.rules.powers.casters import arcane_skill, is_caster, known_powers
from campaigns.games.savage.rules.powers.points import next_recharge, pools
from campaigns.games.savage.rules.powers.procedure import Recharge
from campaigns.games.savage.rules.powers.spells import counts_points
from campaigns.games.savage.rules.powers.upkeep import at_work, borne, upkeep_of
from campaigns.games.savage.rules.sheet import OWN_POINTS, Casting, Savage
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import labels
from campaigns.web.panels import panel
from combat.rules.fights import Fight, rules_of, running_fight


def _until(state: State, caster: Savage, casting: Casting) -> str:
    left = casting.until - state.now
    if not state.in_fight(caster) or left > MINUTE:
        return f"until {state.when(casting.until)}"
    return "for this round" if left <= ROUND else f"for {ceil(left / ROUND)} rounds"


def _at_work(viewer: Viewer, caster: Savage) -> list[Json]:
    state, rows = viewer.state, []
    for casting in at_work(state, caster):
        bearers = {bearer.id: bearer for bearer, _ in borne(state, caster, casting) if bearer is not caster}
        on = [label.name for label in labels(bearers.values(), viewer)]
        until, upkeep = _until(state, caster, casting), upkeep_of(state, caster, casting)
        rows.append({"caster": caster, "casting": casting, "on": on, "until": until, "upkeep": upkeep})
    return rows


def _returning(state: State, caster: Savage, recharge: Recharge) -> str:
    points = min(recharge.points, max(caster.power_spent.values()))
    return f"{'A point returns' if points == 1 else f'{points} points return'} on {state.when(recharge.at)}."


@panel("combat/savage/_powers.html", "build", order=55, game="savage")
def on_the_sheet(viewer: Viewer, caster: Savage) -> Json | None:
    if not is_caster(caster):
        return None
    left, returns, known = pools(caster), next_recharge(viewer.state, caster), known_powers(caster)
    skills = dict.fromkeys(arcane_skill(caster, name) for name in known or [""])
    fighting = viewer.state.in_fight(caster)
    acting = rules_of(viewer.state).acting(running_fight(viewer.state)) if fighting else []
    waiting = fighting and not viewer.referee and caster.id not in acting
    return {
        "caster": caster,
        "left": left.get(OWN_POINTS) if counts_points(viewer.state, caster) else None,
        "known": [(name, row_formula(row, viewer.game), left.get(name)) for name, row in known.items()],
        "fighting": fighting,
        "waiting": waiting and not viewer.read_only,
        "may_cast": caster.in_play and caster.up and not viewer.read_only and not waiting,
        "skills": [f"{skill} {caster.die(skill) or '(unskilled)'}" for skill in skills],
        "returns": _returning(viewer.state, caster, returns) if returns and caster.active else "",
        "working": _at_work(viewer, caster),
    }


@panel("combat/savage/_powers_at_work.html", "fight", order=55, game="savage")
def in_the_fight(viewer: Viewer, fight: Fight) -> Json | None:
    fighters = viewer.state.many(Savage, filter(viewer.controls, fight.members))
    working = [row for fighter in fighters if fighter.castings for row in _at_work(viewer, fighter)]
    return {"working": working} if working else None
