"""What duellists choose in a rehearsal."""

from campaigns.engine.characters import Item
from campaigns.engine.play import Play
from campaigns.games.nomad.rules.rapiers import LightRapier
from campaigns.games.nomad.rules.sheet import Nomad, is_rapier
from campaigns.games.nomad.rules.starters import MINOR
from combat.nomad.rules.attack import Attack
from combat.rehearsal.rules.tactics import EVERYONE, TACTICS, Tactics, average_damage
from combat.rules.fights import Fight


class DuelTactics(Tactics[Nomad]):
    stated = (
        *EVERYONE,
        "A gun is fired at the range last used, or else at its best. A Space Monk lights the rapier.",
        "A Martial Artist draws only a weapon that does more damage than bare hands.",
        "Standing answers are kept. Those with none parry by “best odds”, and always riposte.",
    )
    standing = MINOR
    risks = {"Loses gear": "loses_gear"}

    def wields(self, character: Nomad, item: Item) -> bool:
        if not super().wields(character, item) or (is_rapier(item) and not character.space_monk):
            return False
        if item.place == "hand" or not character.martial_artist:
            return True
        return average_damage(item.gear.damage) > average_damage(character.unarmed_damage)

    def attack(self, play: Play, fight: Fight, character: Nomad, target: Nomad) -> None:
        held, band = character.in_hand, fight.fighters[character.id].band
        if held and is_rapier(held) and not (held.lit or held.broken):
            LightRapier(who=character.id).run(play)
        reach = held.gear.reach if held and held.gear.ranged else {}
        if band not in reach:
            band = max(reach, key=reach.__getitem__, default="")
        Attack(who=character.id, target=target.id, band=band).run(play)


TACTICS.add("nomad", DuelTactics())
