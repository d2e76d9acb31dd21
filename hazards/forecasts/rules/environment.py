"""Exposure in a forecast. A player knows all that he is exposed to."""

from dataclasses import replace
from math import inf

from campaigns.characters.rules.acting import why_no_action
from campaigns.engine.characters import Character
from campaigns.engine.commands import execute
from campaigns.engine.gametime import MINUTE, ROUND, span
from campaigns.engine.play import Play
from campaigns.engine.records import to_json
from campaigns.engine.state import State
from campaigns.engine.wording import listed
from hazards.environment.rules.air import draws_air
from hazards.environment.rules.exposure import Relieve
from hazards.environment.rules.protection import air_left, air_supplies, suits
from hazards.environment.rules.refills import RefillAir, ShareAir, air_wanted, spare_air
from hazards.environment.rules.state import Stay, surroundings_of
from hazards.environment.rules.stays import next_due
from hazards.environment.rules.suits import PatchSuit, patches
from hazards.environment.rules.table import HAZARD_ROWS, suffocation
from hazards.forecasts.rules.situations import LONGEST, Move, Situation

CHECKS_TO_SHOW = {"fatigue": 8, "wound": 20}  # About as many as it takes for the worst to come.
LAST_BREATHS = 5 * MINUTE


def add_exposure(situation: Situation, state: State, company: list[Character]) -> None:
    character = situation.character
    situation.world.tables.pop(HAZARD_ROWS.key, None)  # A row that nobody has met may be a secret.
    real = surroundings_of(state, character)
    if not real.stays:
        return
    stays = [replace(stay, scene=None, place=0) for stay in real.stays]
    if _in_vacuum(stays):
        # The one row that he may yet meet. His checks keep their order, before it and after it.
        place, row = suffocation(state)
        situation.world.tables[HAZARD_ROWS.key] = [to_json(row)]
        for stay, original in zip(stays, real.stays, strict=True):
            stay.place = int(original.place > place)
    situation.records.append(replace(real, stays=stays))
    for stay in stays:
        if (at := next_due(state, character, stay)) is not None:
            situation.face(f"exposed to {stay.row.name}", at - state.now + _course(stay))
    if (left := air_left(character)) and draws_air(character, real):
        after = max([LAST_BREATHS, *(_course(stay) for stay in stays if stay.row.uses_air)])
        situation.face(f"{span(left)} of air left", left + after)
    if _leaks(character, stays):
        able = [each for each in company if not why_no_action(each)]
        if helper := max(able, key=lambda each: bool(patches(each)), default=None):
            situation.enlist(PATCH.key, helper)
        carried = [patch for each in (character, *company) for patch in patches(each)]
        situation.enough_for[PATCH.key] = sum(patch.quantity for patch in carried)
    if _on_suit_air(state, character):
        _add_sharers(situation, [each for each in company if _on_suit_air(state, each)])


def _on_suit_air(state: State, character: Character) -> bool:
    return bool(air_supplies(character)) and draws_air(character, surroundings_of(state, character))


def _add_sharers(situation: Situation, others: list[Character]) -> None:
    """Only if sharing would move some air."""
    everyone = [situation.character, *others]
    least = min((air_left(each) for each in everyone if air_wanted(each)), default=inf)
    if max(map(air_left, everyone)) - least > ROUND:
        situation.sharers = [each.id for each in others]
        situation.records += [  # Nothing of theirs is played but their air.
            replace(each, role="npc", state="up", effects={}, fatigue_levels=[])
            for each in others
            if not situation.holds(each)
        ]


def _course(stay: Stay) -> int:
    checks = 3 if stay.row.check == "fails" else CHECKS_TO_SHOW[stay.row.harm]
    return checks * stay.row.every + (stay.row.dead_after or 0)


def _stays(situation: Situation) -> list[Stay]:
    return surroundings_of(situation.state, situation.character).stays


def _in_vacuum(stays: list[Stay]) -> bool:
    return any(stay.row.protection == "pressure" for stay in stays)


def _leaks(character: Character, stays: list[Stay]) -> bool:
    return _in_vacuum(stays) and any(suit.holed for suit in suits(character))


class Patch(Move):
    key, name = "patch", "A patch"

    def fits(self, situation: Situation) -> bool:
        character = situation.character
        return _leaks(character, _stays(situation)) and bool(
            self._patcher(situation.state, character, situation)
        )

    def delays(self, situation: Situation) -> list[int]:
        return [0, 3 * ROUND]

    def assumption(self, situation: Situation) -> str:
        return situation.who_steps_in(self.key, "patches the suit")

    def make(self, play: Play, character: Character, situation: Situation) -> None:
        if patcher := self._patcher(play, character, situation):
            execute(PatchSuit(who=patcher.id, target=character.id), play)

    def _patcher(self, state: State, wearer: Character, situation: Situation) -> Character | None:
        able = situation.able(state, self.key)
        return next((each for each in able if patches(each) or patches(wearer)), None)


class GetOut(Move):
    key, name = "out", "Out of it"

    def fits(self, situation: Situation) -> bool:
        return bool(_stays(situation))

    def delays(self, situation: Situation) -> list[int]:
        """After a few checks, and after twice as many. On his air, as it runs out and a little after."""
        state, character = situation.state, situation.character
        dues = [
            (at, stay.row.every)
            for stay in _stays(situation)
            if (at := next_due(state, character, stay)) is not None
        ]
        times = [[at - state.now + n * every for n in (2, 5)] for at, every in dues]
        if (left := air_left(character)) and draws_air(character, surroundings_of(state, character)):
            every = min(stay.row.every for stay in _stays(situation) if stay.row.uses_air)
            times.append([left, left + max(2 * MINUTE, 3 * every)])
        return [delay for delay in [*min(times, default=[]), 0] if delay <= LONGEST]

    def title(self, situation: Situation, delay: int) -> str:
        names = [stay.row.name for stay in _stays(situation) if not stay.for_want_of_air]
        return f"Out of {listed(names) if len(names) < 3 else 'all exposure'} {self.when(delay)}"

    def make(self, play: Play, character: Character, situation: Situation) -> None:
        execute(Relieve(targets=[character.id]), play)


class SpareAir(Move):
    key, name = "air", "Spare air"

    def fits(self, situation: Situation) -> bool:
        return _on_suit_air(situation.state, situation.character) and bool(spare_air(situation.character))

    def title(self, situation: Situation, delay: int) -> str:
        return super().title(situation, delay) if delay else "Using the spare air"

    def assumption(self, situation: Situation) -> str:
        return "Whoever carries spare air uses it just before the suit's runs out."

    def make(self, play: Play, character: Character, situation: Situation) -> int | None:
        if not _on_suit_air(play, character):
            return None
        if air_left(character) <= ROUND:
            execute(RefillAir(targets=[character.id], who=character.id), play)
        return max(ROUND, air_left(character) - ROUND) if spare_air(character) else None


class SharedAir(Move):
    key, name = "share", "Sharing air"
    joint = True

    def fits(self, situation: Situation) -> bool:
        return bool(situation.sharers)

    def title(self, situation: Situation, delay: int) -> str:
        return self.name

    def assumption(self, situation: Situation) -> str:
        sharers = situation.state.many(Character, sorted([situation.character.id, *situation.sharers]))
        return f"{listed([each.name for each in sharers])} share the air in their suits evenly, now."

    def make(self, play: Play, character: Character, situation: Situation) -> None:
        execute(ShareAir(who=character.id, targets=situation.sharers), play)


PATCH = Patch()
# Air is shared before any is refilled, since only his own refill would be seen.
MOVES = (PATCH, SharedAir(), SpareAir(), GetOut())
