"""What the manoeuvres share: taking the action, and an opposed roll."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.acting import spend_action
from campaigns.engine.bounds import Bonus, BonusLabel
from campaigns.engine.commands import Command
from campaigns.engine.dice import Modifier, Pool, RollRequest, modifiers
from campaigns.engine.errors import Missing, Refused
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Author, Play
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.games.savage.rules.attack_terms import against
from campaigns.games.savage.rules.blows import Blow, defence, with_ticks
from campaigns.games.savage.rules.conditions import openings
from campaigns.games.savage.rules.fight_terms import MULTI_ACTION
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import damage_roll, strike, with_weight
from campaigns.games.savage.rules.terms import ACTION, MELEE, OPPOSED_ROLL
from campaigns.games.savage.rules.traits import savage, trait_roll
from combat.rules.fights import Fight
from combat.rules.roster import MOST_FIGHTERS
from combat.rules.turns import TurnCommand
from combat.savage.rules.attempts import USUAL_RAISE_DIE
from combat.savage.rules.hold import act, foe_in
from combat.savage.rules.order import savage_in
from combat.savage.rules.situation import ExtraActions

Crowd = Annotated[list[CharacterId], Meta(max_length=MOST_FIGHTERS)]

ACTED_AGAINST: Registry[Callable[[Play, Savage, Savage], None]] = Registry("consequence of acting on a foe")


def acted_against(play: Play, actor: Savage, target: Savage) -> None:
    """Call it once the roll has been made for an action against the target, other than an attack."""
    for follow in ACTED_AGAINST.of(play.game).values():
        follow(play, actor, target)


@dataclass(kw_only=True)
class Manoeuvre(TurnCommand):
    """An action that is settled by a Trait roll of his. `ticks` can be his or his opponent's."""

    who: CharacterId
    extra_actions: ExtraActions = 0
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    ticks: list[Id] = field(default_factory=list)

    def begin(self, play: Play) -> Savage:
        fight = self.fight(play)
        actor = savage_in(play, fight, self.who, "who")
        act(play, fight, actor, 1 + self.extra_actions)
        return actor

    def begin_on(self, play: Play, id: int) -> tuple[Savage, Savage]:
        actor = self.begin(play)
        return actor, standing_foe(play, self.fight(play), actor, id)

    def own_roll(
        self,
        actor: Savage,
        trait: str,
        rival: Savage | None = None,
        extra: Sequence[Modifier] = (),
        *,
        also: Sequence[str] = (),
        tags: Sequence[str] = (),
        count: int = 1,
    ) -> RollRequest:
        """With a rival it is his half of an opposed roll."""
        given = modifiers(
            (MULTI_ACTION, -2 * self.extra_actions), (self.modifier_label or "Modifier", self.modifier)
        )
        if rival:
            tags = [*tags, OPPOSED_ROLL, against(rival.id)]
            theirs = rival.modifiers(*also, tags=tags, ticks=self.ticks, whose="against")
            extra = [*extra, *openings(rival), *theirs]
        request = trait_roll(
            actor,
            trait,
            also=[ACTION, *also],
            tags=tags,
            extra=[*extra, *given],
            ticks=self.ticks,
            count=count,
        )
        request.against = None if rival else request.against
        return request

    def resistance(self, rival: Savage, trait: str, *also: str, tags: Sequence[str] = ()) -> RollRequest:
        return trait_roll(rival, trait, also=also, tags=[OPPOSED_ROLL, *tags], ticks=self.ticks, against=None)

    def hurt(self, play: Play, actor: Savage, victim: Savage, *extra: Modifier, raised: bool = False) -> None:
        """Deal his Strength as damage."""
        die = actor.die("Strength")
        sides = [die.sides] if die else []
        if raised:
            sides.append(USUAL_RAISE_DIE)
        bonuses = [*modifiers(("Strength", die.bonus if die else 0)), *extra]
        tags = with_weight(actor, [MELEE], self.ticks)
        request = damage_roll(actor, victim, Pool(tuple(sides), aces=True), bonuses, tags, self.ticks)
        strike(play, victim, request, Blow(damage=0, tags=tags), self.ticks)


@dataclass(kw_only=True)
class AnytimeManoeuvre(Manoeuvre):
    """One that needs no fight. Outside one it is no action, and waits for no turn."""

    by_owner = True

    def in_turns(self, state: State) -> bool:
        actor = state.find(Savage, self.who)
        return self.turn is not None or bool(actor and state.in_fight(actor))

    def permit(self, state: State, player: Author) -> None:
        (TurnCommand if self.in_turns(state) else Command).permit(self, state, player)

    def begin(self, play: Play) -> Savage:
        if self.in_turns(play):
            return super().begin(play)
        actor = savage(play, self.who)
        spend_action(play, actor)
        return actor


def intangible(victim: Savage, actor: Savage, tags: list[str], ticks: Sequence[int]) -> bool:
    """Whether nothing of this kind touches him at all, whatever his Armor."""
    blow = with_ticks(Blow(damage=0, foe=actor.id, at="gap", tags=tags), victim, ticks)
    return defence(victim, blow).harmless


def standing_foe(play: Play, fight: Fight, actor: Savage, id: int) -> Savage:
    target = foe_in(play, fight, actor, id)
    if not target.up:
        raise Refused(f"{target.name} is {target.state}. Choose someone who is up.", "target")
    return target


def someone_else(play: Play, actor: Savage, id: int, field: str = "target") -> Savage:
    """In a fight or out of one. To a player, someone hidden is no different from nobody."""
    other = play.find(Savage, id)
    if other is None or not other.active or (other.unseen and not play.author.referee):
        raise Missing("That character is not here.", field)
    if other is actor:
        raise Refused(f"Choose someone other than {actor.name}.", field)
    return other


def crowd_in(play: Play, fight: Fight, ids: list[int]) -> list[Savage]:
    """Those under a template."""
    crowd = [savage_in(play, fight, id, "targets") for id in dict.fromkeys(ids)]
    if not crowd:
        raise Refused("Choose who is under it.", "targets")
    if dead := [each for each in crowd if each.state == "dead"]:
        raise Refused(f"{dead[0].name} is dead.", "targets")
    return crowd
