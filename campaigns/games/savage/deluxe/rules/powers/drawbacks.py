"""What each Arcane Background risks: backlash, brainburn, a malfunction, or sin."""

from dataclasses import dataclass
from typing import Literal

from campaigns.characters.rules.effects import GAINED, attach
from campaigns.engine.characters import Effect
from campaigns.engine.commands import Command
from campaigns.engine.dice import Pool, Roll, RollRequest
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.gametime import HOUR, MINUTE, ROUND, WEEK, span
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.starter_abilities import add, turn_on
from campaigns.engine.terms import switch
from campaigns.games.savage.rules.blows import HARDY, Blow
from campaigns.games.savage.rules.damage import inflict, take_damage
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.powers import terms
from campaigns.games.savage.rules.shaken import rattle
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import AREA
from campaigns.games.savage.rules.traits import failed_critically, savage, shows_a_one

BACKLASH = switch("backlash", "is Shaken by a casting die of 1", game=DELUXE)
BRAINBURN = switch("brainburn", "a critical failure at casting can Shake allies", game=DELUXE)
MALFUNCTION = switch("malfunction", "a casting die of 1 is a malfunction", game=DELUXE)
SINS = switch("sins", "sin weakens or ends their powers", game=DELUXE)

BROKEN = "malfunction"  # The effect's source. Its subject is the power.
SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
# How long a device is out of action, and whether that time is a repair's.
OUT_OF_ACTION = {
    "Diamonds": (Pool((6, 6)), HOUR, True),
    "Hearts": (Pool((6,)), MINUTE, True),
    "Spades": (Pool((6,)), ROUND, False),
}

_RULE = f"{terms.RULES}backlash"
RECOILED = EventType("savage.backlash", "harm", "The power recoils on {actor}.", rule=_RULE, tone="bad")
SPILLED = EventType(
    "savage.backlash_spills",
    "harm",
    "It spreads from {actor} over a large template.",
    aside="{call}",
    rule=_RULE,
    tone="bad",
)
MALFUNCTIONED = EventType(
    "savage.malfunction", "harm", "{actor}'s device malfunctions.", "{suit}: {fault}.", rule=_RULE, tone="bad"
)


def why_broken(caster: Savage, power: str) -> str:
    broken = any(e.source == BROKEN and e.subject == power for e in caster.effects.values())
    return f"The device for {power} is out of action." if broken else ""


def misfires(caster: Savage, roll: Roll) -> bool:
    """Whether the power fails, whatever the Wild Die shows."""
    return shows_a_one(roll) and bool(caster.switch(MALFUNCTION))


def backlash(play: Play, caster: Savage, power: str, roll: Roll) -> None:
    if misfires(caster, roll):
        _malfunction(play, caster, power)
    elif shows_a_one(roll) and caster.switch(BACKLASH):
        play.log(RECOILED, caster)
        if caster.shaken and not caster.switch(HARDY):
            inflict(play, caster, Blow(damage=0), 1)
        else:
            rattle(play, caster)
    if failed_critically(roll) and caster.switch(BRAINBURN):
        call = "Call for Spirit from the allies under it. Failure Shakes, and wounds one who is Shaken."
        play.log(SPILLED, caster, call=call)


def _malfunction(play: Play, caster: Savage, power: str) -> None:
    suit = SUITS[play.pick("Malfunction", len(SUITS))]
    if suit not in OUT_OF_ACTION:
        play.log(MALFUNCTIONED, caster, suit=suit, fault="it explodes")
        roll = play.roll(RollRequest("Damage", Pool((6, 6), aces=True), caster.id))
        take_damage(play, caster, Blow(damage=roll.total, at="sealed", tags=[AREA]), [roll])
        play.log(SPILLED, caster, call="Deal 2d6 damage to anyone else under it.")
        return
    pool, unit, repaired = OUT_OF_ACTION[suit]
    roll = play.roll(RollRequest("Time out of action", pool, caster.id))
    time = span(roll.total * unit)
    fault = f"it needs a Repair roll and {time} of work" if repaired else f"it is dead for {time}"
    broken = Effect(name=f"Broken: {power}"[:80], subject=power, of=caster.id, source=BROKEN)
    broken.note = f"{fault.capitalize().replace('repair', 'Repair')}."
    if not repaired:
        broken.ends, broken.ends_at = "time", play.now + roll.total * unit
    attach(play, caster, broken)
    play.log(MALFUNCTIONED, caster, rolls=[roll], suit=suit, fault=fault)


@dataclass(kw_only=True)
class Sin(Command):
    code = "savage.sin"
    label = "Sin"
    waits = False

    who: CharacterId
    gravity: Literal["minor", "major", "mortal"]

    def run(self, play: Play) -> None:
        sinner = savage(play, self.who)
        if not sinner.switch(SINS):
            raise Refused(f"{sinner.name}'s powers do not depend on virtue.")
        rule = add(-2, "faith") if self.gravity == "minor" else turn_on(terms.CANNOT_CAST)
        effect = Effect(name=f"{self.gravity.title()} sin", rules=[rule], of=sinner.id)
        if self.gravity != "mortal":
            effect.ends, effect.ends_at = "time", play.now + WEEK
        sinner.effects = {id: e for id, e in sinner.effects.items() if e.name != effect.name}
        attach(play, sinner, effect)
        play.log(GAINED, sinner, effect=effect.name, secret=sinner.npc)
