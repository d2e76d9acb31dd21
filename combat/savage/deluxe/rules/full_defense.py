"""Full Defense: a Fighting roll that stands in for Parry."""

from dataclasses import dataclass, field

from campaigns.characters.rules.effects import attach
from campaigns.engine.bounds import Bonus, BonusLabel
from campaigns.engine.characters import Effect
from campaigns.engine.dice import modifiers
from campaigns.engine.errors import Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.games.savage.rules.sheet import PARRY
from campaigns.games.savage.rules.terms import ACTION
from campaigns.games.savage.rules.traits import failed_critically, trait_roll
from combat.rules.turns import TurnCommand
from combat.savage.rules.hold import DEFENDING, RAN, act
from combat.savage.rules.order import savage_in

FULL_DEFENSE = 2

DUG_IN = EventType(
    "savage.full_defense",
    "attack",
    "{actor} is on Full Defense.",
    "Parry {before} → {after}.",
    rule="manoeuvres#full-defense",
)


@dataclass(kw_only=True)
class FullDefense(TurnCommand):
    code = "savage.full_defense"
    label = "Full Defense"

    who: CharacterId
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    ticks: list[Id] = field(default_factory=list)

    def run(self, play: Play) -> None:
        fight = self.fight(play)
        defender = savage_in(play, fight, self.who, "who")
        act(play, fight, defender)
        if defender.under(DEFENDING):
            raise Stale(f"{defender.name} is already Defending.")
        if defender.under(RAN):
            play.warn(f"{defender.name} took Full Defense after running.")
        extra = modifiers((self.label, FULL_DEFENSE), (self.modifier_label or "Modifier", self.modifier))
        request = trait_roll(defender, "Fighting", also=[ACTION], extra=extra, ticks=self.ticks, against=None)
        request.secret = defender.npc and play.author.referee  # Its total would be his Parry.
        roll, before = play.roll(request), defender.parry
        gain = 0 if failed_critically(roll) else max(0, roll.total - before)
        guard = Effect(
            name=self.label, modifiers={PARRY: gain} if gain else {}, ends="turn", source=DEFENDING
        )
        attach(play, defender, guard)
        play.log(DUG_IN, defender, rolls=[roll], before=before, after=defender.parry)
