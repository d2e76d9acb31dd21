"""The air in a suit: how the clock uses it, and what follows when it is gone."""

from collections.abc import Iterator

from campaigns.characters.rules.inventory import single_out
from campaigns.engine.characters import Character
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.commands import AFTER_COMMAND
from campaigns.engine.events import EventType
from campaigns.engine.gametime import HOUR, MINUTE, span
from campaigns.engine.play import Play
from campaigns.engine.state import State
from hazards.core.rules.checks import few
from hazards.environment.rules.protection import air_left, air_supplies, breathes
from hazards.environment.rules.state import Stay, Surroundings, exposed, forget_the_departed
from hazards.environment.rules.stays import begin_stay, check_at_once, end_stay, first_check, logs_of
from hazards.environment.rules.table import suffocation

WARNINGS = (HOUR, 10 * MINUTE, 0)
RULE = "environment#suits-and-air"

LOW = EventType(
    "air.low", "hazard", "{actor} has {left:span} of air left.", rule=RULE, audience="owner", tone="bad"
)
GONE = EventType("air.gone", "hazard", "{actor}'s air is gone.", rule=RULE, audience="owner", tone="bad")
STIFLED = EventType("air.stifled", "hazard", "{actor} is exposed to {hazard}.", rule=RULE, tone="bad")
BREATHES = EventType("air.breathes", "hazard", "{actor} can breathe again.", rule=RULE, tone="good")


def draws_air(character: Character, surroundings: Surroundings) -> bool:
    """Whether he would be using it, if he had any."""
    return any(stay.row.uses_air for stay in surroundings.stays) and breathes(character)


def _drawing(state: State) -> Iterator[tuple[Character, Surroundings, int]]:
    """Each who is using air, and how much he has."""
    for character, surroundings in exposed(state):
        if (left := air_left(character)) and draws_air(character, surroundings):
            yield character, surroundings, left


def _use(play: Play, seconds: int) -> None:
    forget_the_departed(play)
    for character, surroundings, left in list(_drawing(play)):
        wanted = min(seconds, left)
        for supply in air_supplies(character):
            if used := min(wanted, supply.air_left):
                single_out(play, character, supply)
                supply.air_used, wanted = supply.air_used + used, wanted - used
        if left - seconds in WARNINGS:
            surroundings.warning_due = True


def _dues(state: State) -> Iterator[Due]:
    for character, surroundings in exposed(state):
        left = air_left(character)
        # The second is for someone who has only now come to need air, as when a power ends.
        if surroundings.warning_due or (not left and _begins_to_stifle(state, character, surroundings)):
            mark = left
        elif left and draws_air(character, surroundings):
            mark = next(mark for mark in WARNINGS if mark < left)
        else:
            continue
        what = f"Air warning ({span(mark)} left)" if mark else "Air runs out"
        yield Due(state.now + left - mark, what, character.id, surroundings.id, "owner")


def _warn(play: Play, due: Due) -> None:
    character, surroundings = play.get(Character, due.who), play.get(Surroundings, due.ref)
    left, surroundings.warning_due = air_left(character), False
    scenes = [scene for stay in surroundings.stays if stay.row.uses_air for scene in logs_of(play, stay)]
    play.log(LOW if left else GONE, character, within=scenes[:1], touching=[surroundings], left=left)
    if play.author.referee or character.id in play.author.characters:
        words = f"has {span(left)} of air left" if left else "has no air left"
        play.warn(f"At {play.when(play.now)}, {character.name} {words}.")
    review(play, character, surroundings)


def review(play: Play, character: Character, surroundings: Surroundings) -> None:
    """His air, his suit or his surroundings may have changed. Begin and end what follows from them."""
    supplied = bool(air_left(character))
    for stay in surroundings.stays:
        if stay.supplied and not supplied and stay.row.first is None:
            stay.next_check = first_check(play, character, stay.row)
        stay.supplied = supplied
    vacuum = _vacuum(surroundings)
    stifling = next((stay for stay in surroundings.stays if stay.for_want_of_air), None)
    if stifling and (supplied or not vacuum):
        end_stay(play, character, surroundings, stifling)
        if character.active:
            play.log(BREATHES, character, within=logs_of(play, stifling), touching=[surroundings])
    elif vacuum and _begins_to_stifle(play, character, surroundings):
        place, row = suffocation(play)
        stay = Stay(row=row, place=place, scene=vacuum.scene, for_want_of_air=True)
        begin_stay(play, character, surroundings, stay)
        play.log(STIFLED, character, within=logs_of(play, stay), touching=[surroundings], hazard=row.name)
        check_at_once(play, [(character, surroundings, stay)])


def _vacuum(surroundings: Surroundings) -> Stay | None:
    return next((stay for stay in surroundings.stays if stay.row.protection == "pressure"), None)


def _begins_to_stifle(state: State, character: Character, surroundings: Surroundings) -> bool:
    """Whether he is in vacuum with an empty suit, and is not yet exposed to what follows from that."""
    if not (character.active and air_supplies(character) and _vacuum(surroundings)) or air_left(character):
        return False
    if not breathes(character) or any(stay.for_want_of_air for stay in surroundings.stays):
        return False
    return surroundings.stay_in(suffocation(state)[1].key) is None


def _air_may_have_changed(play: Play, character: Character) -> bool:
    """Most commands touch nobody's air, and then nothing more is loaded."""
    loaded = play.tracker.before.get(character.id) if play.tracker else None
    if loaded is None:
        return bool(air_supplies(character))
    had = {
        int(id): (
            item["place"],
            item["broken"],
            item["air_used"],
            item["gear"]["sealed"],
            item["gear"]["air"],
        )
        for id, item in loaded["items"].items()
        if item["gear"]["sealed"] or item["gear"]["air"]
    }
    return had != {
        id: (item.place, item.broken, item.air_used, item.gear.sealed, item.gear.air)
        for id, item in character.items.items()
        if item.gear.sealed or item.gear.air
    }


def _after_command(play: Play) -> None:
    """There are many ways to gain or lose a suit, so what follows is found here rather than by each."""
    characters = [record for record in play.records.values() if isinstance(record, Character)]
    if any(_air_may_have_changed(play, character) for character in characters):
        for character, surroundings in list(exposed(play)):
            review(play, character, surroundings)


def _caution(state: State, until: int) -> str:
    short = sorted(
        (left, character.name) for character, _, left in _drawing(state) if state.now + left <= until
    )
    names = [f"{name} in {span(left)}" for left, name in short]
    return f"Air runs out on the way: {few(names)}." if names else ""


AFTER_COMMAND.add("air", _after_command)
Timer("air", Order.AIR, _dues, _warn, _caution, elapse=_use)
