"""Taking from a campaign what one reader knows of one character. Nothing else reaches a forecast."""

from copy import deepcopy

from campaigns.characters.rules.harm import CRISES
from campaigns.engine.characters import Character
from campaigns.engine.gametime import MINUTE
from campaigns.engine.prompts import question_of
from campaigns.engine.records import World
from campaigns.engine.state import State
from hazards.forecasts.rules.environment import add_exposure
from hazards.forecasts.rules.perils import add_perils
from hazards.forecasts.rules.radiation import Guesses, add_radiation
from hazards.forecasts.rules.situations import Situation

FIGHT_ENDS_IN = MINUTE


def situation_of(
    state: State, character: Character, party: list[Character], *, referee: bool, guesses: Guesses
) -> Situation:
    """For a referee, or his own player. `party` is those who may help, whose sheets that reader has."""
    world = World(
        clock=state.now,
        start=state.world.start,
        settings=dict(state.world.settings),
        tables=dict(state.world.tables),
    )
    situation = Situation(state.game, world, deepcopy(character), referee)
    for crisis, course in CRISES.of(state.game).items():
        if seconds := course(character):
            situation.face(crisis, seconds)
    company = [each for each in party if each.id != character.id]
    add_perils(situation, state, company)
    add_exposure(situation, state, company)
    add_radiation(situation, state, guesses)
    if state.in_fight(character):
        situation.assumptions.append("The fight is left out: nobody strikes a blow, and it ends in a minute.")
        for effect in situation.character.effects.values():
            if effect.ends == "fight" and effect.ends_at is None:
                effect.ends_at = state.now + FIGHT_ENDS_IN
    _add_prompts(situation, state)
    return situation


def _add_prompts(situation: Situation, state: State) -> None:
    """One with no foe, such as a Soak against fire, is played. Any other belongs to the fight."""
    character = situation.character
    for prompt in state.world.prompts:
        if prompt.who != character.id or question_of(state, prompt).ruling:
            continue
        if prompt.foe is None and prompt.kind in situation.answers:
            situation.world.prompts.append(prompt)
        else:
            situation.assumptions.append(f"What {character.name}'s open prompt leads to is left out.")
