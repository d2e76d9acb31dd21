"""A cooperative roll in a fight: helping is an action, and the ally's next roll has the bonus."""

from dataclasses import dataclass

from campaigns.characters.rules.effects import attach
from campaigns.engine.characters import Effect
from campaigns.engine.errors import Refused
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.games.savage.deluxe.rules.cooperation import HELP, check_helper, lend
from combat.savage.rules.manoeuvres.base import Manoeuvre


@dataclass(kw_only=True)
class Help(Manoeuvre):
    code = "savage.help"
    label = "Help"

    target: CharacterId
    trait: Name

    def run(self, play: Play) -> None:
        helper, ally = self.begin_on(play, self.target)
        trait = helper.skill_list.name(self.trait)
        if trait not in play.game.traits_of(helper):
            raise Refused(f"{helper.name} has no “{trait}” to roll.", "trait")
        check_helper(play, helper, trait)
        rolled = trait.lower()
        given = (e for e in ally.effects.values() if e.source.startswith(HELP) and rolled in e.modifiers)
        earlier = next(given, None)
        so_far = earlier.modifiers[rolled] if earlier else 0
        total = lend(play, ally, trait, play.roll(self.own_roll(helper, trait)), so_far)
        if earlier:
            earlier.modifiers[rolled], earlier.source = total, HELP
        elif total:
            name = f"Help with {trait}"[:80]
            attach(
                play, ally, Effect(name=name, modifiers={rolled: total}, once=True, ends="fight", source=HELP)
            )
