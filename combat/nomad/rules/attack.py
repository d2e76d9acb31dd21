from dataclasses import dataclass, field

from campaigns.characters.rules.inventory import fire
from campaigns.engine.bounds import Advantage, Bonus, BonusLabel, Word
from campaigns.engine.dice import RollRequest, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.nomad.rules.sheet import Nomad
from combat.nomad.rules.duel import attack_throw, circumstances, strike
from combat.rules.drawing import WeaponCommand
from combat.rules.turns import fighter_in, take_action


@dataclass(kw_only=True)
class Attack(WeaponCommand):
    code = "nomad.attack"
    label = "Attack"

    target: CharacterId
    band: Word = ""  # For a ranged weapon. By default, the nearest that it reaches.
    advantage: Advantage = 0
    sneak: bool = False
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    ticks: list[Id] = field(default_factory=list)

    def title(self, state: State) -> str:
        return f"{state.get(Nomad, self.who).name} attacks {state.get(Nomad, self.target).name}"

    def range(self, attacker: Nomad) -> tuple[str, int]:
        """The band, and the dice that it gives. A melee attack has neither."""
        weapon = attacker.weapon
        if not (weapon and (reach := weapon.gear.reach)):
            return "", 0
        band = self.band or next(iter(reach))
        if band not in reach:
            raise Refused(f"{weapon.name} cannot reach the {band.title()} band.", "band")
        return band, reach[band]

    def roll_request(self, state: State) -> RollRequest:
        attacker = state.get(Nomad, self.who)
        advantage = self.advantage + self.range(attacker)[1]
        extra = modifiers((self.modifier_label or "Modifier", self.modifier))
        return attack_throw(state, attacker, state.get(Nomad, self.target), advantage, extra, self.ticks)

    def run(self, play: Play) -> None:
        fight = self.clash(play, self.who, self.target)
        attacker = fighter_in(play, fight, Nomad, self.who, "who")
        target = fighter_in(play, fight, Nomad, self.target, "target")
        if target is attacker:
            raise Refused("Choose a target other than the attacker.", "target")
        if target.state == "dead":
            raise Refused(f"{target.name} is dead.", "target")
        take_action(play, fight, attacker)
        self.draw(play)
        fighter, weapon = fight.fighters[attacker.id], attacker.weapon
        fighter.target, fighter.band = target.id, self.band
        if weapon:
            fire(play, attacker, weapon)
        how = circumstances(*self.range(attacker), self.advantage)
        strike(
            play,
            attacker,
            target,
            weapon,
            self.roll_request(play),
            how=how,
            sneak=self.sneak,
            ticks=self.ticks,
        )
