"""Aim: a turn spent on one target, and what it then does for a shot."""

from dataclasses import dataclass

from campaigns.characters.rules.effects import attach, end_effects
from campaigns.engine.characters import Effect
from campaigns.engine.dice import Modifier, RollRequest
from campaigns.engine.effects import AGAINST
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.starter_abilities import turn_on
from campaigns.games.savage.rules import attack_terms as terms
from campaigns.games.savage.rules.blows import AFTER_HARM
from campaigns.games.savage.rules.conditions import IN_COVER
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.powers.casters import known_powers
from campaigns.games.savage.rules.powers.shaping import ShapedPower
from campaigns.games.savage.rules.shaken import ON_SHAKEN
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION, ATTACK
from campaigns.games.savage.swade.rules.attack_terms import AIMING
from campaigns.games.savage.swade.rules.states import ON_STUNNED
from combat.rules.turns import TurnCommand
from combat.savage.rules.attack_ticks import ways_to_attack
from combat.savage.rules.attempts import Attempt
from combat.savage.rules.casting_rolls import AIMED_POWERS, RangedRoll
from combat.savage.rules.hold import RAN, act, foe_in
from combat.savage.rules.manoeuvres.base import ACTED_AGAINST
from combat.savage.rules.order import savage_in
from combat.savage.rules.situation import AIM, CALLED, SHELTER, SPEED
from combat.savage.swade.rules.fights import swade_fight

AIMED = "aim"  # The effect's source.
SCALE = "Scale"

TOOK_AIM = EventType("savage.aimed", "attack", "{actor} takes aim at {target}.", rule="swade-attacks#aim")


def can_aim(character: Savage) -> bool:
    if any(not armed.melee for armed in ways_to_attack(character)):
        return True
    rows = known_powers(character).values()
    return any(row.power and ShapedPower(character, row, row.power).aimed for row in rows)


@dataclass(kw_only=True)
class TakeAim(TurnCommand):
    code = "savage.take_aim"
    label = "Aim"

    who: CharacterId
    target: CharacterId

    def run(self, play: Play) -> None:
        fight = swade_fight(self.fight(play))
        aimer = savage_in(play, fight, self.who, "who")
        target, fighter = foe_in(play, fight, aimer, self.target), fight.fighters[aimer.id]
        if not can_aim(aimer):
            raise Refused(f"{aimer.name} has no ranged weapon in hand, and no power to aim.")
        if aimer.under(RAN):
            play.warn(f"{aimer.name} aimed after running.")
        fighter.declared = 1  # It is his whole turn, so any other action is one too many.
        act(play, fight, aimer)
        aimer.effects = {id: effect for id, effect in aimer.effects.items() if effect.source != AIMED}
        rule = turn_on(AIMING, 0, terms.against(target.id))
        attach(play, aimer, Effect(name="Aiming", rules=[rule], ends="next turn", source=AIMED))
        fighter.target, fighter.band = target.id, fighter.band or "short"
        play.log(TOOK_AIM, aimer, target)


def aimed_at(character: Savage) -> int | None:
    """Whom he has in his sights, once the turn after his Aim has begun."""
    for effect in character.effects.values():
        if effect.source == AIMED and effect.ends == "this turn":
            ids = [tag.removeprefix(AGAINST) for rule in effect.rules for tag in rule.when]
            return next((int(id) for id in ids if id.isdecimal()), None)
    return None


def lose_aim(play: Play, character: Savage, *_: object) -> None:
    if character.effects:
        end_effects(play, character, lambda effect: effect.source == AIMED)


AFTER_HARM.add("aim", lose_aim, SWADE)
ON_SHAKEN.add("aim", lose_aim, SWADE)
ON_STUNNED.add("aim", lose_aim, SWADE)


def has_aim(attempt: Attempt, target: Savage | None) -> bool:
    """With no target it is a shot at a place, which is taken to be where he aimed."""
    if attempt.moment.second_shot:
        return False
    at = attempt.moment.aimed_at
    return attempt.situation.aim or (at is not None and (target is None or at == target.id))


def steadying(
    attempt: Attempt, target: Savage | None, tags: list[str], request: RollRequest
) -> list[Modifier]:
    """What Aim, or an ability that does half as much, adds to a ranged attack."""
    attacker, ticks = attempt.armed.attacker, attempt.situation.ticks
    if attempt.situation.range == "extreme" or attempt.moment.second_shot:
        return []
    shot = RangedRoll(attacker, attempt.armed.trait, target, tags, ticks, request)
    if has_aim(attempt, target):
        return _with_aim(shot)
    single = not (attempt.targets[1:] or attempt.style.label == terms.RECOIL)
    if single and attempt.moment.first_action and (marksman := attacker.switch(terms.AIMS, tags, ticks)):
        return _best_use(marksman.modifier(AIM // 2), shot)
    return []


def _with_aim(shot: RangedRoll) -> list[Modifier]:
    return _best_use(Modifier("Aim", AIM), shot)


def _best_use(flat: Modifier, shot: RangedRoll) -> list[Modifier]:
    """The bonus, or twice as much off the penalties. What the target's sheet decides stands apart."""
    _, _, target, tags, ticks, request = shot
    theirs = target.id if target else 0
    lying, dodging = (target.switch(key, tags, ticks) if target else None for key in (IN_COVER, terms.DODGES))
    covers = {SHELTER, *([lying.name] if lying else [])}
    ours = [each for each in request.modifiers if each.label in {terms.RANGE, CALLED, SCALE, SPEED, *covers}]
    eased = _eased(shot, request.modifiers)
    eased -= _eased(shot, [each for each in request.modifiers if each not in ours])

    def worth(counted: list[Modifier], futile: int = 0) -> int:
        size = sum([each.value for each in counted if each.label in (CALLED, SCALE)])
        rest = sum([each.value for each in counted]) - size
        return max(flat.value, min(2 * flat.value, max(0, -size) - rest - eased - futile))

    seen, whole = worth([each for each in ours if each.of != theirs]), worth(ours)
    found = [Modifier(flat.label, seen, flat.of), Modifier(flat.label, whole - seen, theirs)]
    if dodging:  # His dodging takes the place of any cover that is cancelled.
        cover = -sum([each.value for each in ours if each.label in covers])
        found.append(dodging.modifier(worth(ours, min(cover, dodging.value)) - whole))
    return [each for each in found if each.value]


def _eased(shot: RangedRoll, penalties: list[Modifier]) -> int:
    """How much of these his abilities have already given back."""
    targets = (*shot.attacker.roll_targets(shot.trait), ATTACK, ACTION)
    return sum([each.value for each in shot.attacker.reliefs(penalties, targets, shot.tags, shot.ticks)])


def _spend_aim(play: Play, caster: Savage, target: Savage) -> None:
    if aimed_at(caster) is not None:
        lose_aim(play, caster)


AIMED_POWERS.add(SWADE, _with_aim)
ACTED_AGAINST.add("aim", _spend_aim, SWADE)
