"""Fire and poison in a forecast. Both are on a character's own sheet."""

from fractions import Fraction

from campaigns.characters.rules.acting import why_no_action
from campaigns.characters.rules.ailments import ailments_of
from campaigns.engine.chances import at_least
from campaigns.engine.characters import Character
from campaigns.engine.commands import execute
from campaigns.engine.gametime import MINUTE, ROUND
from campaigns.engine.play import Play
from campaigns.engine.prompts import QUESTIONS
from campaigns.engine.state import State
from hazards.forecasts.rules.situations import Move, Situation
from hazards.perils.rules.fire import PutOutFire, fire_on
from hazards.perils.rules.poison import TreatPoison, kills_at
from hazards.perils.rules.tables import FALLS, FIRES, GRAVITY_TABLE, POISONS


def add_perils(situation: Situation, state: State, company: list[Character]) -> None:
    character, game = situation.character, state.game
    for table in (FALLS, FIRES, GRAVITY_TABLE, POISONS):  # What he has caught carries its own figures.
        situation.world.tables.pop(table.key, None)
    able = [each for each in company if not why_no_action(each)]
    if fire_on(character):
        situation.face("on fire", 3 * MINUTE)
        if helper := _best(state, able, game.nimbleness):
            situation.enlist(PUT_OUT.key, helper)
        if (soak := QUESTIONS.of(game).get("soak")) and (
            policy := soak.policies.get(situation.answers["soak"])
        ):
            situation.assumptions.append(
                f"{character.name}'s answer to a Soak, for a Benny: {policy.label.lower()}."
            )
    for dose in ailments_of(character):
        situation.face(dose.name, (kills_at(dose) or dose.ends_at or state.now) - state.now + ROUND)
    himself = [] if why_no_action(character) else [character]
    if ailments_of(character) and (medic := _best(state, able + himself, game.medicine)):
        situation.enlist(TREAT.key, medic)


def _best(state: State, characters: list[Character], trait: str) -> Character | None:
    def chance(character: Character) -> Fraction:
        request = state.game.roll_request(state, character, trait)
        return at_least(request.pool, (request.against or 0) - request.bonus)

    return max(characters, key=chance, default=None)


class PutOut(Move):
    key, name = "douse", "Beating out the fire"

    def fits(self, situation: Situation) -> bool:
        return bool(fire_on(situation.character) and situation.able(situation.state, self.key))

    def delays(self, situation: Situation) -> list[int]:
        return [0, 2 * ROUND]

    def assumption(self, situation: Situation) -> str:
        steps_in = situation.who_steps_in(self.key, "takes over")
        return f"{situation.character.name} tries once a round to put the fire out. {steps_in}".strip()

    def make(self, play: Play, character: Character, situation: Situation) -> int | None:
        if fire_on(character) and (able := situation.able(play, self.key)):
            execute(PutOutFire(who=able[0].id, target=character.id), play)
        return ROUND if fire_on(character) else None


class Treat(Move):
    key, name = "treat", "Treatment"

    def fits(self, situation: Situation) -> bool:
        return self.key in situation.helpers

    def assumption(self, situation: Situation) -> str:
        medic = situation.state.get(Character, situation.helpers[self.key])
        return f"{medic.name} has one try at each poison or disease of {situation.character.name}'s."

    def make(self, play: Play, character: Character, situation: Situation) -> None:
        for dose in {each.name: each for each in ailments_of(character)}.values():
            execute(TreatPoison(who=situation.helpers[self.key], target=character.id, effect=dose.id), play)


PUT_OUT, TREAT = PutOut(), Treat()
MOVES = (PUT_OUT, TREAT)
