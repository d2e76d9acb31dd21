"""Tests: a skill against the attribute that it rests on, to put a foe off."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from campaigns.characters.rules.conditions import impose
from campaigns.engine.dice import Roll, RollRequest, modifiers
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.options import Setting
from campaigns.engine.play import Author, Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.games.savage.rules.attack_terms import LIGHT_PENALTY, RANGE
from campaigns.games.savage.rules.conditions import PRONE
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.fear import FEARLESS
from campaigns.games.savage.rules.shaken import rattle
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import (
    RAISE,
    TARGET,
    close_rerolls,
    failed_critically,
    opposed_successes,
)
from campaigns.games.savage.statblocks.block import ATTRIBUTES
from campaigns.games.savage.swade.rules.contest_terms import (
    FEINTS,
    RESIST_TEST,
    RESISTING,
    RETORTS,
    ROUSES,
    TEST,
    WITH_THE_MIND,
)
from campaigns.games.savage.swade.rules.states import DISTRACTED
from campaigns.games.savage.swade.rules.support import skills_of
from combat.rules.fights import Fight
from combat.savage.rules.fights import Light, savage_fight
from combat.savage.rules.figures import figures_of
from combat.savage.rules.hold import act
from combat.savage.rules.manoeuvres.base import Crowd, Manoeuvre, standing_foe
from combat.savage.rules.order import savage_in
from combat.savage.rules.situation import Situation
from combat.savage.swade.rules.fights import Limit, take_limited
from combat.savage.swade.rules.shared_rolls import for_each
from combat.savage.swade.rules.states import warn_if_bound
from combat.savage.swade.rules.upsets import bolster, provoke

# Its key is that of Deluxe's setting for Tricks, which a copy to this edition keeps.
TEST_ATTRIBUTES = Setting(
    "trick_attributes",
    "A Test can use",
    "any",
    {"any": "a skill, or any of the five attributes", "classic": "a skill only"},
    game=SWADE,
)
JEERS = ("Taunt", "Intimidation")
MENTAL = ("Smarts", "Spirit")
REPEAT = -2

_RULE = "swade-states#tests"
TESTED = EventType("savage.tested", "attack", "{actor} Tests {target} with {skill}{how}.", rule=_RULE)
UNMOVED = EventType("savage.test_failed", "attack", "{target} is not put off.", aside="{why}", rule=_RULE)
TURNED = EventType(
    "savage.test_turned", "attack", "{target} turns it back on {actor}.", aside="{why}", rule=_RULE
)
RAISED = EventType(
    "savage.test_raised", "attack", "With the raise, the referee says what else befalls {target}.", rule=_RULE
)


def traits_for_tests(state: State, tester: Savage) -> list[str]:
    attributes = ATTRIBUTES if state.setting(TEST_ATTRIBUTES) == "any" else ()
    return [*skills_of(state, tester), *(name for name in attributes if tester.die(name))]


def tries_with(tester: Savage, skill: str) -> Limit:
    """His Tests with it in this fight. The table's own skills are counted together."""
    usual = skill.partition(" (")[0] if tester.skill_list.attribute(skill) else "another skill"
    return Limit(f"Test with {usual}", "fight")


@dataclass(kw_only=True)
class MakeTest(Manoeuvre):
    code = "savage.test"
    label = "Test"

    target: CharacterId
    skill: Name
    effect: Literal["Distracted", "Vulnerable"] = "Distracted"
    raised: Literal["Shaken", "Prone", "other"] = "Shaken"
    description: Annotated[str, Meta(max_length=300)] = ""
    feint: bool = False  # It counts only with Fighting.
    resisted_by: Literal["", "Agility", "Smarts", "Spirit", "Strength", "Vigor"] = ""  # If not as usual.
    range: Literal["short", "medium", "long"] = "short"
    cover: Literal["", "light", "medium", "heavy", "near total"] = ""
    light: Light | None = None  # With none, the fight's counts against an Agility skill.
    repeated: bool = False
    others: Crowd = field(default_factory=list)  # The rest of those in a Medium Burst.
    bolster: Id | None = None  # The ally's condition to end, if not the first.

    def permit(self, state: State, player: Author) -> None:
        super().permit(state, player)
        if self.raised != "Shaken" or self.resisted_by:
            raise NotAllowed("Only the referee can change what a raise does, or what resists a Test.")

    def run(self, play: Play) -> None:
        fight = self.clash(play, self.who, self.target, *self.others)
        actor = savage_in(play, fight, self.who, "who")
        foes = [standing_foe(play, fight, actor, id) for id in dict.fromkeys([self.target, *self.others])]
        skill = self._skill(play, actor, crowd=len(foes) > 1)
        act(play, fight, actor, 1 + self.extra_actions)
        if foes[1:]:
            take_limited(play, actor)
        warn_if_bound(play, actor, skill)
        tries_with(actor, skill).use(play, actor)
        ours = [self._own(fight, actor, skill, foe) for foe in foes]
        roll, *theirs = play.roll_all([replace(ours[0]), *(self._resisting(skill, foe) for foe in foes)])
        close_rerolls(roll, theirs)
        rolls = [roll, *(_judged_by(roll, request) for request in for_each(roll, ours)[1:])]
        won = [self._settle(play, skill, *each) for each in zip(rolls, theirs, strict=True)]
        if any(won):
            bolster(play, fight, actor, self.bolster)

    def _skill(self, state: State, actor: Savage, *, crowd: bool) -> str:
        skill = actor.skill_list.name(self.skill)
        if skill not in traits_for_tests(state, actor):
            if skill in ATTRIBUTES and actor.die(skill):
                raise Refused(f"A Test here takes a skill, and {skill} is an attribute.", "skill")
            raise Refused(f"{actor.name} has no “{skill}” to roll.", "skill")
        if self.feint and not actor.switch(FEINTS):
            raise Refused(f"{actor.name} cannot Test with Fighting against Smarts.", "feint")
        if crowd and not actor.switch(ROUSES):
            raise Refused(f"{actor.name} can Test only one foe at once.", "others")
        if crowd and skill not in JEERS:
            raise Refused("Testing several foes takes Taunt or Intimidation.", "skill")
        return skill

    def _own(self, fight: Fight, actor: Savage, skill: str, foe: Savage) -> RollRequest:
        figures, light = figures_of(actor), self.light
        if light is None:
            light = savage_fight(fight).light if actor.skill_list.attribute(skill) == "Agility" else ""
        extra = modifiers(
            (RANGE, figures.ranges[self.range]),
            ("Cover", figures.cover[self.cover]),
            (LIGHT_PENALTY, figures.light[light]),
            ("Repeated", REPEAT * self.repeated),
        )
        return self.own_roll(actor, skill, foe, extra, also=[TEST], tags=Situation(light=light).tags)

    def _resisting(self, skill: str, foe: Savage) -> RollRequest:
        """A skill of the table's own rests on no attribute, and so meets Smarts."""
        usual = "" if self.feint and skill == "Fighting" else foe.linked_attribute(skill)
        attribute = self.resisted_by or usual or "Smarts"
        tags = [RESISTING[skill]] if skill in RESISTING else []
        if attribute in MENTAL:
            tags.append(WITH_THE_MIND)
        return self.resistance(foe, attribute, RESIST_TEST, tags=tags)

    def immunity(self, foe: Savage) -> str:
        """The name of whatever makes it hopeless."""
        threat = foe.skill_list.name(self.skill) == "Intimidation"
        fearless = threat and foe.switch(FEARLESS, ticks=self.ticks)
        return fearless.name if fearless else ""

    def _settle(self, play: Play, skill: str, ours: Roll, theirs: Roll) -> bool:
        """Against one foe. Returns whether it worked."""
        actor, foe = (play.get(Savage, roll.request.who) for roll in (ours, theirs))
        immunity, result = self.immunity(foe), opposed_successes(ours, theirs)
        how = f" (“{self.description}”)" if self.description else ""
        play.log(TESTED, actor, foe, rolls=[ours, theirs], skill=skill, how=how)
        if result and not immunity:
            impose(play, foe, self.effect)
            if result > 1:
                self._raise(play, actor, foe, skill)
            return True
        if skill in JEERS and _turns_the_tables(theirs, ours) and (retort := foe.switch(RETORTS)):
            play.log(TURNED, actor, foe, why=f"{retort.name}.")
            impose(play, actor, DISTRACTED)
        else:
            play.log(UNMOVED, actor, foe, why=immunity and f"{immunity}.")
        return False

    def _raise(self, play: Play, actor: Savage, foe: Savage, skill: str) -> None:
        if self.raised == "Shaken":
            rattle(play, foe)
        elif self.raised == PRONE:
            impose(play, foe, PRONE)
        else:
            play.log(RAISED, actor, foe)
        if skill == "Taunt":
            provoke(play, actor, foe)


def _judged_by(roll: Roll, request: RollRequest) -> Roll:
    return Roll(request, roll.faces, roll.natural, roll.natural + request.bonus, check=roll.check)


def _turns_the_tables(resistance: Roll, attempt: Roll) -> bool:
    """Whether the one who resists wins with a raise."""
    return not failed_critically(resistance) and resistance.total >= max(TARGET, attempt.total + RAISE)
