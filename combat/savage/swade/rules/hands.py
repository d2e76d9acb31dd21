"""An attack with each hand. It is two actions, unless an ability makes it one."""

from campaigns.engine.play import Play
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.swade.rules.attack_terms import PAIRS_BLOWS, PAIRS_SHOTS
from combat.rules.fights import Fight
from combat.savage.rules.hold import act
from combat.savage.rules.weapons import Armed, arm
from combat.savage.swade.rules.fights import Limit, swade_fight

PAIRED = Limit("both hands", "turn")
# By whether it is the off hand: that it has made an attack which the other hand's can be paired with.
_LED = {False: Limit("main hand", "turn"), True: Limit("off hand", "turn")}


def _can_pair(armed: Armed) -> bool:
    return bool(armed.attacker.switch(PAIRS_BLOWS if armed.melee else PAIRS_SHOTS))


def pair_freely(hands: list[Armed]) -> bool:
    return all(map(_can_pair, hands))


def both_fists(attacker: Savage) -> bool:
    """Whether his hands are empty, and an ability makes the second worth using."""
    return not (attacker.weapon or attacker.shield) and _can_pair(arm(attacker))


def take_turn(play: Play, fight: Fight, hands: list[Armed], extra_actions: int) -> None:
    attacker = hands[0].attacker
    fighter = swade_fight(fight).fighters[attacker.id]
    free = pair_freely(hands) and not PAIRED.used(play, attacker)
    if free and not hands[1:] and fighter.in_turn and _LED[not hands[0].off_hand].used(play, attacker):
        PAIRED.use(play, attacker)
        return
    actions = 1 if free else len(hands)
    act(play, fight, attacker, max(actions, 1 + extra_actions))
    if free:
        (PAIRED if hands[1:] else _LED[hands[0].off_hand]).use(play, attacker)
    elif hands[1:]:
        if fighter.in_turn and fighter.actions == fighter.declared:
            play.warn(f"{attacker.name} had only one action left, and an attack with each hand is two.")
        fighter.actions = min(fighter.actions + 1, 99)
