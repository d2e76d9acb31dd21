"""A rage in an Adventure Edition fight: a Critical Failure sends a blow astray, and calming down is free."""

from dataclasses import dataclass
from functools import partial

from campaigns.characters.rules.acting import why_no_action
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.moods import rage_of, try_to_calm
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import is_critical, savage
from combat.savage.rules.moments import AFTER_ATTACK
from combat.savage.rules.rages import swing_blindly
from combat.savage.swade.rules.fights import Limit, SwadeFight

CALMING = Limit("calming down", "turn")


@dataclass(kw_only=True)
class EndRage(Command):
    """A free action, once on each of his turns."""

    code = "savage.end_rage"
    label = "Try to calm down"
    by_owner = True

    who: CharacterId

    def run(self, play: Play) -> None:
        character = savage(play, self.who)
        rage_of(character)
        if refusal := why_no_action(character):
            raise Refused(refusal)
        if objection := _why_not_now(play, character):
            if not play.author.referee:
                raise Refused(objection)
            play.warn(objection)
        CALMING.use(play, character)
        try_to_calm(play, character)


def _why_not_now(play: Play, character: Savage) -> str:
    fight = play.find(SwadeFight, play.world.fight)
    if fight and character.id in fight.fighters and not fight.fighters[character.id].in_turn:
        return f"It is not {character.name}'s turn."
    tried = CALMING.used(play, character)
    return f"{character.name} has already tried to calm down this turn." if tried else ""


AFTER_ATTACK.add("swing_blindly", partial(swing_blindly, is_critical), SWADE)
