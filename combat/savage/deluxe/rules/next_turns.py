"""A surge of adrenaline, and an ally's help, last through the next turn that he takes."""

from campaigns.characters.rules.effects import end_effects
from campaigns.engine.play import Play
from campaigns.games.savage.deluxe.rules.cooperation import HELP
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.fright import SURGE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.wounds import HOLD
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.moments import AFTER_ATTACK, TURN_BEGINS, Attacked

# What each effect's source becomes, once that turn has begun.
IN_USE = {source: f"{source} in use" for source in (SURGE, HELP)}


def _use(character: Savage) -> None:
    for effect in character.effects.values():
        effect.source = IN_USE.get(effect.source, effect.source)


def _turn_begins(play: Play, fight: SavageFight, character: Savage) -> None:
    if character.id == fight.turn:  # Once for a whole group.
        for fighter in play.many(Savage, fight.members):
            if fighter.effects and not fighter.under(HOLD):
                end_effects(play, fighter, lambda effect: effect.source in IN_USE.values())
    _use(character)


def _attacked(play: Play, attack: Attacked) -> None:
    if not attack.free:
        _use(attack.attacker)


TURN_BEGINS.add("next turns", _turn_begins, DELUXE)
AFTER_ATTACK.add("next turns", _attacked, DELUXE)
