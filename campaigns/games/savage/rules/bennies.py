"""Bennies: a character's own, and the referee's pool."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from campaigns.engine.characters import IN_PLAY
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.records import Record
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import savage

MOST_BENNIES = 99

_RULE = "savage#bennies"
GIVEN = EventType(
    "savage.benny_given", "effect", "{actor} now has {left:Benny}.", rule=_RULE, audience="owner"
)
AWARDED = EventType(
    "savage.benny_awarded", "effect", "{actor} gets a Benny.", "{left} now.", rule=_RULE, tone="good"
)
SPENT = EventType(
    "savage.benny_spent", "effect", "{actor} spends a Benny{use}.", "{left} left{purse}.", rule=_RULE
)
POOLED = EventType(
    "savage.pool", "effect", "The referee's pool has {left:Benny}.", rule=_RULE, audience="referee"
)


@dataclass(kw_only=True)
class BennyPool(Record):
    """Kept as a difference from one for each player character, so that it follows the party's size."""

    kind = "savage.pool"

    spent: int = 0


def pool(state: State) -> int:
    return max(0, len(state.party()) - sum(record.spent for record in state.all(BennyPool)))


def _set_pool(play: Play, count: int) -> None:
    record = next(iter(play.all(BennyPool)), None) or play.add(BennyPool())
    record.spent = len(play.party()) - count


def purse(state: State, character: Savage) -> str:
    """Where his next Benny would come from: "own", "pool" or nowhere."""
    return "own" if character.bennies else "pool" if character.npc and pool(state) else ""


def spend(play: Play, character: Savage, use: str) -> None:
    match purse(play, character):
        case "own":
            character.bennies -= 1
            play.log(SPENT, character, use=use, left=character.bennies, purse="")
        case "pool":
            _set_pool(play, pool(play) - 1)
            where = " in the referee's pool"
            play.log(SPENT, character, touching=play.all(BennyPool), use=use, left=pool(play), purse=where)
        case _:
            raise Refused(f"{character.name} has no Benny to spend.")


def draw_from_pool(play: Play) -> None:
    """For a use that is told as if the Benny were his own."""
    _set_pool(play, pool(play) - 1)
    play.log(POOLED, touching=play.all(BennyPool), left=pool(play))


def new_night(play: Play) -> None:
    for character in play.all(Savage, *IN_PLAY):
        if character.bennies != character.full_bennies and character.state != "dead":
            character.bennies = character.full_bennies
            play.log(GIVEN, character, left=character.bennies, secret=character.npc)
    if any(record.spent for record in play.all(BennyPool)):
        _set_pool(play, len(play.party()))
        play.log(POOLED, touching=play.all(BennyPool), left=pool(play))


@dataclass(kw_only=True)
class GiveBenny(Command):
    code = "savage.give_benny"
    label = "Give a Benny"
    waits = False
    aside = True

    who: CharacterId

    def run(self, play: Play) -> None:
        character = savage(play, self.who)
        if character.bennies >= MOST_BENNIES:
            raise Refused(f"{character.name} already has {MOST_BENNIES} Bennies, which is the most.")
        character.bennies += 1
        play.log(AWARDED, character, left=character.bennies, secret=character.npc)


@dataclass(kw_only=True)
class SpendBenny(Command):
    """On something that the table settles for itself."""

    code = "savage.spend_benny"
    label = "Spend a Benny"
    waits = False
    aside = True
    by_owner = True

    who: CharacterId

    def run(self, play: Play) -> None:
        character = savage(play, self.who)
        if not character.bennies:
            raise Refused(f"{character.name} has no Benny to spend.")
        spend(play, character, "")


@dataclass(kw_only=True)
class ShakeOff(Command):
    code = "savage.shake_off"
    label = "Spend a Benny on Shaken"
    by_owner = True

    who: CharacterId

    def run(self, play: Play) -> None:
        character = savage(play, self.who)
        if not character.shaken:
            raise Stale(f"{character.name} is not Shaken.")
        character.shaken = False
        spend(play, character, ", and is no longer Shaken")


@dataclass(kw_only=True)
class ChangePool(Command):
    code = "savage.change_pool"
    label = "Change the referee's Bennies"
    waits = False
    aside = True

    by: Annotated[int, Meta(ge=-MOST_BENNIES, le=MOST_BENNIES)]

    def run(self, play: Play) -> None:
        count = pool(play) + self.by
        if not 0 <= count <= MOST_BENNIES:
            raise Refused(f"The pool holds from 0 to {MOST_BENNIES} Bennies.")
        _set_pool(play, count)
        play.log(POOLED, touching=play.all(BennyPool), left=count)
