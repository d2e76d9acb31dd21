"""The exchange: an attack, a parry, a riposte, and round again."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import msgspec

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.characters.rules.prompts import unless_lapsed
from campaigns.characters.rules.rolls import advantage_words
from campaigns.engine.characters import Item
from campaigns.engine.dice import Modifier, Pool, RollRequest, signed
from campaigns.engine.events import EventType
from campaigns.engine.gathering import naming
from campaigns.engine.options import Setting
from campaigns.engine.play import Play
from campaigns.engine.prompts import Option, Policy, Question
from campaigns.engine.records import Prompt
from campaigns.engine.state import State
from campaigns.games.nomad.rules.harm import take_damage
from campaigns.games.nomad.rules.sheet import Nomad, is_rapier
from campaigns.games.nomad.rules.throws import MELEE, RANGED, TARGET, UNARMED, throw, throw_dice
from combat.nomad.rules.blows import Blow, land, roll_damage, sunder
from combat.rules.fights import Fight

TARGET_NUMBER = Setting(
    "attack_target",
    "An attack needs",
    "eight",
    {"eight": "8", "combat": "8 + half the target's Combat, rounded up"},
    game="nomad",
)
CRITICAL = 12
STRIKING = ("all", "combat", "attack", "damage")  # What a rule can name to touch an attack.

_ATTACK, _PARRY, _RIPOSTE = "nomad#attacks", "nomad#parrying", "nomad#ripostes"


MISSED = EventType(
    "nomad.missed",
    "attack",
    "{actor} misses {target} with {weapon}.",
    "{how}",
    rule=_ATTACK,
)
HIT = EventType("nomad.hit", "attack", "{actor} hits {target} with {weapon}.", "{how}", rule=_ATTACK)
CRITICAL_HIT = EventType(
    "nomad.critical",
    "attack",
    "A critical hit! {actor} strikes {target} with {weapon}.",
    "{how}",
    rule="nomad#sundering",
    tone="good",
)
CUT_THROUGH = EventType(
    "nomad.cut_through", "attack", "{actor} cannot parry a Laser Rapier.", rule="nomad#laser-rapiers"
)
NO_PARRY = EventType("nomad.no_parry", "attack", "{actor} cannot parry.", "{why}", rule=_PARRY, tone="quiet")
DECLINED = EventType("nomad.parry_declined", "attack", "{actor} does not parry.", rule=_PARRY, tone="quiet")
PARRIED = EventType(
    "nomad.parried", "attack", "{actor} parries.", "{effort} effort.", rule=_PARRY, tone="good"
)
FAILED = EventType("nomad.parry_failed", "attack", "{actor} fails to parry.", "{effort} effort.", rule=_PARRY)
FUMBLED = EventType(
    "nomad.parry_fumbled",
    "attack",
    "{actor} fumbles the parry!",
    "{effort} effort.",
    rule="nomad#sundering",
    tone="bad",
)
BARE_HANDED = EventType(
    "nomad.bare_handed",
    "attack",
    "{actor} met a weapon with bare hands, and takes half of {damage}.",
    rule="nomad#martial-artists",
)
RIPOSTED = EventType("nomad.riposte", "attack", "{actor} ripostes!", rule=_RIPOSTE)
HELD_BACK = EventType(
    "nomad.riposte_declined", "attack", "{actor} does not riposte.", rule=_RIPOSTE, tone="quiet"
)


@dataclass(frozen=True)
class Effort:
    name: str
    cost: int
    dice: Pool
    fumbles_on: int


EFFORTS = {
    "low": Effort("Low", 1, Pool((6,)), fumbles_on=1),
    "high": Effort("High", 2, throw_dice(), fumbles_on=2),
    "epic": Effort("Epic", 3, throw_dice(1), fumbles_on=2),
}


def weapon_tags(weapon: Item | None) -> list[str]:
    if weapon is None:
        return [MELEE, UNARMED]
    return [RANGED if weapon.gear.ranged else MELEE, naming(weapon.name)]


def attack_throw(
    state: State,
    attacker: Nomad,
    target: Nomad,
    advantage: int = 0,
    extra: Sequence[Modifier] = (),
    ticks: Collection[int] = (),
    *,
    riposte: bool = False,
) -> RollRequest:
    tags = weapon_tags(_melee_weapon(attacker) if riposte else attacker.weapon)
    extra = [*extra, *target.modifiers("attack", tags=tags, ticks=ticks, whose="against")]
    request = throw(
        attacker,
        "Combat",
        "Attack",
        throw_dice(advantage),
        also="attack",
        tags=tags,
        extra=extra,
        ticks=ticks,
    )
    if state.setting(TARGET_NUMBER) == "combat":
        request.against, request.against_of = TARGET + (target.combat + 1) // 2, target.id
    return request


def circumstances(band: str = "", for_range: int = 0, added: int = 0) -> str:
    """An attack's range band and its Advantage or Disadvantage dice, for the log."""
    said = [f"{band.title()} range"] if band else []
    if for_range and added:
        said.append(f"{signed(for_range)}D for the range and {signed(added)}D besides")
    if net := for_range + added:
        said.append(advantage_words(net))
    return f"{', '.join(said)}." if said else ""


def strike(
    play: Play,
    attacker: Nomad,
    target: Nomad,
    weapon: Item | None,
    request: RollRequest,
    *,
    how: str = "",
    sneak: bool = False,
    ticks: Collection[int] = (),
) -> None:
    roll = play.roll(request)
    critical = roll.natural == CRITICAL
    hits = critical or roll.total >= (request.against or TARGET)
    event_type = CRITICAL_HIT if critical else HIT if hits else MISSED
    play.log(
        event_type, attacker, target, rolls=[roll], weapon=weapon.name if weapon else "bare hands", how=how
    )
    if hits:
        blow = Blow(
            attacker=attacker.id,
            target=target.id,
            total=roll.total,
            damage=(weapon.gear.damage or "0") if weapon else attacker.unarmed_damage,
            bonuses=attacker.modifiers("damage", ticks=ticks, tags=weapon_tags(weapon)),
            critical=critical,
            ranged=weapon is not None and weapon.gear.ranged,
            unarmed=weapon is None,
            rapier=is_rapier(weapon),
            sneak=sneak,
        )
        _hit(play, attacker, target, blow)


def _hit(play: Play, attacker: Nomad, target: Nomad, blow: Blow) -> None:
    if blow.rapier and not target.wields_rapier:
        play.log(CUT_THROUGH, target)
        sunder(play, target)
        land(play, blow)
    elif blow.critical and not blow.ranged and sunder(play, target) not in ("shield", "unbreakable"):
        land(play, blow)
    elif why := _why_no_parry(play, target, blow):
        if target.up and (target.wields_rapier or not blow.ranged):
            play.log(NO_PARRY, target, why=why)
        land(play, blow)
    else:
        PARRY.ask(play, target, attacker, blow)


def _why_no_parry(state: State, defender: Nomad, blow: Blow) -> str:
    if not defender.up:
        return f"Not while {defender.state}."
    if defender.switch(CANNOT_ACT):
        return "Not while unable to act."
    if (blow.ranged or blow.rapier) and not defender.wields_rapier:
        return "Only a lit Laser Rapier can meet this."
    fight = state.find(Fight, state.world.fight)
    if fight and fight.fighters[defender.id].surprised:
        return "Surprised."
    if blow.sneak:
        return "A sneak attack."
    if not (defender.weapon or defender.shield or defender.martial_artist):
        return "Unarmed."
    return "" if defender.parry_dice else "No Parry Dice left."


def blow_of(prompt: Prompt) -> Blow:
    return msgspec.convert(prompt.data, Blow)


def parry_throw(defender: Nomad, blow: Blow, effort: Effort, ticks: Collection[int] = ()) -> RollRequest:
    held = [naming(item.name) for item in (defender.weapon, defender.shield) if item]
    tags = [RANGED if blow.ranged else MELEE, *(held or [UNARMED])]
    return throw(
        defender, "Combat", "Parry", effort.dice, also="parry", tags=tags, ticks=ticks, against=blow.total
    )


def _parry_options(state: State, prompt: Prompt) -> list[Option]:
    defender = state.get(Nomad, prompt.who)
    why = _why_no_parry(state, defender, blow_of(prompt))
    options = []
    for value, effort in EFFORTS.items():
        short = defender.parry_dice < effort.cost
        why_not = why or (f"Needs {effort.cost} Parry Dice; has {defender.parry_dice}." if short else "")
        hint = f"{effort.cost} {'die' if effort.cost == 1 else 'dice'}: {effort.dice}"
        options.append(Option(value, effort.name, str(effort.cost), hint, why_not))
    return [*options, Option("none", "Take the hit", "0")]


def _parry(play: Play, prompt: Prompt, choice: str) -> None:
    defender, blow = play.get(Nomad, prompt.who), blow_of(prompt)
    if choice == "none":
        play.log(DECLINED, defender)
        land(play, blow)
        return
    effort = EFFORTS[choice]
    defender.parry_dice -= effort.cost
    roll = play.roll(parry_throw(defender, blow, effort, play.ticks))
    if roll.natural == effort.fumbles_on:
        play.log(FUMBLED, defender, rolls=[roll], effort=effort.name)
        sunder(play, defender)
        land(play, blow)
    elif roll.total < blow.total:
        play.log(FAILED, defender, rolls=[roll], effort=effort.name)
        land(play, blow)
    else:
        play.log(PARRIED, defender, rolls=[roll], effort=effort.name)
        _turn_aside(play, defender, blow)


def _turn_aside(play: Play, defender: Nomad, blow: Blow) -> None:
    attacker = play.get(Nomad, blow.attacker)
    if not (defender.weapon or defender.shield or blow.unarmed):
        damage, rolls = roll_damage(play, blow)
        play.log(BARE_HANDED, defender, rolls=rolls, damage=damage)
        take_damage(play, defender, damage // 2, foe=attacker, tags=blow.tags)
    if not blow.ranged and not _why_no_riposte(defender, attacker):
        RIPOSTE.ask(play, defender, attacker, {})


def _melee_weapon(character: Nomad) -> Item | None:
    weapon = character.weapon
    return weapon if weapon and not weapon.gear.ranged else None


def _why_no_riposte(defender: Nomad, foe: Nomad) -> str:
    if not defender.up:
        return f"Not while {defender.state}."
    if defender.switch(CANNOT_ACT):
        return "Not while unable to act."
    if foe.state == "dead":
        return "The foe is dead."
    if not foe.in_play:
        return "The foe has gone."
    if not (_melee_weapon(defender) or defender.martial_artist):
        return "Needs a melee weapon in hand."
    return "" if defender.parry_dice else "No Parry Dice left."


def _riposte_options(state: State, prompt: Prompt) -> list[Option]:
    why_not = _why_no_riposte(state.get(Nomad, prompt.who), state.get(Nomad, prompt.foe))
    return [Option("yes", "Riposte", "1", "1 die: a free attack", why_not), Option("no", "Hold back", "0")]


def _riposte(play: Play, prompt: Prompt, choice: str) -> None:
    defender, foe = play.get(Nomad, prompt.who), play.get(Nomad, prompt.foe)
    if choice == "no":
        play.log(HELD_BACK, defender)
        return
    defender.parry_dice -= 1
    play.log(RIPOSTED, defender, foe)
    request = attack_throw(play, defender, foe, ticks=play.ticks, riposte=True)
    strike(play, defender, foe, _melee_weapon(defender), request, ticks=play.ticks)


def _up_to(most: int) -> Policy:
    def choose(state: State, prompt: Prompt) -> str:
        return list(EFFORTS)[min(most, state.get(Nomad, prompt.who).parry_dice) - 1]

    return Policy(["Low effort", "High effort, if possible", "As hard as possible"][most - 1], choose)


PARRY = Question(
    "parry",
    "Parry",
    "{foe} hits {who} with a total of {total}.",
    _parry_options,
    unless_lapsed(_parry),
    rule=_PARRY,
    game="nomad",
    data=Blow,
    roll="Parry",
    effect_targets=("all", "combat", "parry"),
    policies={
        "hardest": _up_to(3),
        "high": _up_to(2),
        "low": _up_to(1),
        "never": Policy("Never", lambda *_: "none"),
    },
)
RIPOSTE = Question(
    "riposte",
    "Riposte",
    "{who} has parried {foe}, and can strike back.",
    _riposte_options,
    unless_lapsed(_riposte),
    rule=_RIPOSTE,
    game="nomad",
    roll="Attack",
    effect_targets=STRIKING,
    policies={"always": Policy("Always", lambda *_: "yes"), "never": Policy("Never", lambda *_: "no")},
    needs=lambda defender, foe: defender.up and foe.active,
)
