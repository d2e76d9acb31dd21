"""What Adventure Edition fighters choose in a rehearsal."""

from random import Random

from campaigns.engine.play import Play
from campaigns.games.savage.rules.conditions import CANNOT_MOVE
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.swade.rules.holds import holds_on
from campaigns.games.savage.swade.rules.moods import RAGE
from campaigns.games.savage.swade.rules.states import IS_BOUND, IS_PRONE
from combat.rehearsal.rules.tactics import EVERYONE, TACTICS
from combat.rules.fights import Fight
from combat.savage.rules.manoeuvres.footwork import StandUp
from combat.savage.rules.tactics import RESTRAINT, SHOTS, SavageTactics
from combat.savage.swade.rules.conviction import KEEP_UP
from combat.savage.swade.rules.free_rolls import make_owed_rolls
from combat.savage.swade.rules.grapples import TRIED, Escape, better_struggle
from combat.savage.swade.rules.power_moments import WHO_IS_ADJACENT


class AdventureTactics(SavageTactics):
    stated = (
        *EVERYONE,
        SHOTS,
        "Abilities count, but no tick is ticked. Further Fighting dice and a second weapon are used where an "
        "Edge gives them for nothing. A grenade hits one target.",
        "Anyone on Hold acts at once. Nobody Holds again, Defends, Aims, Tests, Supports, spends Conviction, "
        "takes a second action or tries a manoeuvre.",
        "The Prone stand up if they can move. The Bound try to escape, and the Entangled fight on.",
        *RESTRAINT,
    )
    standing = SavageTactics.standing | {
        RAGE.kind: "resist",
        KEEP_UP.kind: "never",
        WHO_IS_ADJACENT.kind: "melee",
    }

    def settle_prompts(self, play: Play) -> None:
        super().settle_prompts(play)
        make_owed_rolls(play)

    def take_turn(
        self, play: Play, fight: Fight, character: Savage, foes: dict[int, Savage], random: Random
    ) -> None:
        if character.effects and character.up and self.can_act(character):
            if character.switch(IS_BOUND):
                if any(hold.note != TRIED for hold in holds_on(character)[:1]):
                    Escape(who=character.id, trait=better_struggle(character)).run(play)
                return
            if character.switch(IS_PRONE) and not character.switch(CANNOT_MOVE):
                StandUp(who=character.id).run(play)
        super().take_turn(play, fight, character, foes, random)


TACTICS.add(SWADE, AdventureTactics())
