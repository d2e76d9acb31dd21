"""One Battle roll that Supports all whom a leader leads."""

from dataclasses import dataclass

from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import is_critical, successes
from campaigns.games.savage.swade.rules.contest_terms import SUPPORT
from campaigns.games.savage.swade.rules.round_terms import INSPIRES
from campaigns.games.savage.swade.rules.support import BUNGLED, MOST_EACH, lend_support, wariness
from combat.rules.fights import running_fight
from combat.savage.rules.fights import savage_fight
from combat.savage.rules.leaders import leads
from combat.savage.rules.manoeuvres.base import Manoeuvre
from combat.savage.swade.rules.fights import take_limited

BATTLE = "Battle"

_RULE = "swade-round#leaders"
RALLYING = EventType(
    "savage.inspiring", "roll", "{actor} calls on the others for their best {trait}.", rule=_RULE
)
INSPIRED = EventType("savage.inspired", "effect", "{bonus:signed} to {trait}: {others}.", rule=_RULE)


def followers(state: State, leader: Savage) -> list[Savage]:
    fight = savage_fight(running_fight(state))
    return [ally for ally in state.many(Savage, sorted(fight.members)) if leads(fight, leader, ally)]


@dataclass(kw_only=True)
class Inspire(Manoeuvre):
    """A limited action. What hinders the Support of one follower counts for him alone."""

    code = "savage.inspire"
    label = "Inspire"

    trait: Name  # Theirs.

    def run(self, play: Play) -> None:
        leader = self.begin(play)
        if not leader.switch(INSPIRES):
            raise Refused(f"{leader.name} has no ability that Supports a whole side.")
        if not leader.skill_list.attribute(trait := leader.skill_list.name(self.trait)):
            raise Refused(f"There is no “{trait}” to Support.", "trait")
        allies = followers(play, leader)
        if not any(play.author.referee or not ally.unseen for ally in allies):
            raise Refused(f"{leader.name} has nobody in range to lead.")
        take_limited(play, leader)
        roll = play.roll(self.own_roll(leader, BATTLE, also=[SUPPORT]))
        bungled = is_critical(play, roll)
        play.log(RALLYING, leader, rolls=[roll], trait=trait)
        by_bonus: dict[int, list[Savage]] = {}
        for ally in allies:
            hindrance = sum(each.value for each in wariness(ally, self.ticks))
            if bonus := BUNGLED if bungled else min(successes(roll, hindrance), MOST_EACH):
                by_bonus.setdefault(bonus, []).append(ally)
        for bonus, alike in by_bonus.items():
            for ally in alike:
                lend_support(play, ally, trait, bonus)
            play.log(INSPIRED, others=alike, trait=trait, bonus=bonus)
