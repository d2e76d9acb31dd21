"""What a won Test can do besides: steady an ally, or draw a foe's anger."""

from collections.abc import Collection

from campaigns.characters.rules.effects import end_effects, gain
from campaigns.engine.characters import Effect
from campaigns.engine.dice import Modifier
from campaigns.engine.effects import AGAINST
from campaigns.engine.gametime import MINUTE
from campaigns.engine.play import Play
from campaigns.engine.starter_abilities import turn_on
from campaigns.engine.state import State
from campaigns.engine.terms import switch
from campaigns.games.savage.rules.attack_terms import against
from campaigns.games.savage.rules.conditions import HANDICAPS
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.swade.rules.contest_terms import BOLSTERS, PROVOKES
from campaigns.games.savage.swade.rules.states import IS_DISTRACTED, IS_VULNERABLE, PASSES, turns_on
from combat.rules.fights import Fight
from combat.savage.rules.deck import JOKER
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.moments import CARD_DEALT
from combat.savage.swade.rules.fights import Limit

PROVOKED = "provoked"  # The effect's source.
SCENE = 10 * MINUTE  # How long one lasts, if no fight comes to end it.
PROVOCATION = Limit("provocation", "turn")

IS_PROVOKED = switch("provoked", "{signed} against anyone but who provoked them", game=SWADE)


def unsteady_allies(state: State, fight: Fight, tester: Savage) -> list[tuple[Savage, Effect]]:
    """Each Distracted or Vulnerable that he could end, of the allies whom he knows to be there."""
    if not tester.switch(BOLSTERS) or tester.id not in fight.fighters:
        return []
    side, running = fight.fighters[tester.id].side, fight.status == "running"
    if running:
        allies = [each for each in state.many(Savage, fight.members) if fight.fighters[each.id].side == side]
    else:
        allies = [] if tester.npc else state.many(Savage, [each.id for each in state.party()])
    return [
        (ally, effect)
        for ally in allies
        if ally.id != tester.id and ally.up and (tester.npc or not ally.unseen)
        for effect in ally.effects.values()
        if turns_on(effect, PASSES) and effect.of is None
        if turns_on(effect, IS_DISTRACTED) or turns_on(effect, IS_VULNERABLE)
    ]


def bolster(play: Play, fight: Fight, tester: Savage, chosen: int | None) -> None:
    if found := unsteady_allies(play, fight, tester):
        ally, state = next((each for each in found if each[1].id == chosen), found[0])
        end_effects(play, ally, lambda effect: effect is state)


def provoke(play: Play, taunter: Savage, foe: Savage) -> None:
    if not (goad := taunter.switch(PROVOKES)) or PROVOCATION.used(play, taunter):
        return
    PROVOCATION.use(play, taunter)
    end_effects(play, foe, lambda effect: effect.source == PROVOKED)
    rules, until = [turn_on(IS_PROVOKED, goad.value)], None if play.in_fight(foe) else play.now + SCENE
    gain(
        play,
        foe,
        Effect(name="Provoked", rules=rules, by=taunter.id, ends="fight", ends_at=until, source=PROVOKED),
    )


def _fixation(character: Savage, tags: Collection[str]) -> list[Modifier]:
    """On a roll that is aimed at anyone else."""
    aimed = [tag for tag in tags if tag.startswith(AGAINST) and tag != against(character.id)]
    return [
        Modifier(effect.name, rule.value, effect.of)
        for effect in (character.effects.values() if aimed else ())
        for rule in effect.rules
        if rule.what == IS_PROVOKED and effect.by and against(effect.by) not in aimed
    ]


def _joker_cools_tempers(play: Play, fight: SavageFight, dealt: Savage) -> None:
    if fight.fighters[dealt.id].card == JOKER:
        for character in play.many(Savage, fight.members):
            end_effects(play, character, lambda effect: effect.source == PROVOKED)


HANDICAPS.add(IS_PROVOKED, _fixation, SWADE)
CARD_DEALT.add(PROVOKED, _joker_cools_tempers, SWADE)
