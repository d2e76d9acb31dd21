from dataclasses import dataclass

from campaigns.characters.rules.acting import require_able
from campaigns.characters.rules.inventory import put
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.games.nomad.rules.sheet import Nomad, is_rapier

LIT = EventType("nomad.rapier_lit", "gear", "{actor} lights a Laser Rapier.", rule="nomad#laser-rapiers")
PUT_OUT = EventType(
    "nomad.rapier_off", "gear", "{actor}'s Laser Rapier goes dark.", rule="nomad#laser-rapiers"
)


@dataclass(kw_only=True)
class LightRapier(Command):
    """Draws it too, if need be."""

    code = "nomad.light_rapier"
    label = "Light or put out a rapier"
    by_owner = True

    who: CharacterId
    lit: bool = True

    def run(self, play: Play) -> None:
        character = play.get(Nomad, self.who)
        rapiers = [i for i in character.items.values() if is_rapier(i) and i.place != "confiscated"]
        if not rapiers:
            raise Refused(f"{character.name} has no Laser Rapier.")
        rapier = min(rapiers, key=lambda item: (item.broken, item.place != "hand"))
        if self.lit and not character.space_monk:
            raise Refused(f"Only a Space Monk can light a Laser Rapier, and {character.name} is not one.")
        if self.lit:
            require_able(character)
        if rapier.broken:
            raise Refused(f"{character.name}'s Laser Rapier is broken.")
        if rapier.lit == self.lit:
            raise Stale(f"The rapier is already {'lit' if self.lit else 'off'}.")
        put(play, character, rapier, "hand")
        rapier.lit = self.lit
        play.log(LIT if self.lit else PUT_OUT, character)
