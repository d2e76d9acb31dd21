"""Fear checks, and the abilities that touch them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from campaigns.characters.rules.calls import CALLED, answer_call
from campaigns.engine.bounds import Bonus
from campaigns.engine.commands import Command
from campaigns.engine.dice import Roll, RollRequest, modifiers, signed
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.engine.starter_abilities import stock, turn_on
from campaigns.engine.terms import switch
from campaigns.games.savage.rules.fright import RULE, Dread
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.shorthand import special
from campaigns.games.savage.rules.terms import trait_target
from campaigns.games.savage.rules.traits import savage, trait_roll

FEAR_CHECKS = trait_target("fear", "Fear checks")
FEARLESS = switch("fearless", "is immune to Fear and Intimidation", game="savage")
FEARSOME = switch("fearsome", "the sight of it calls for a Fear check at {signed}", game="savage")

UNAFRAID = EventType(
    "savage.unafraid", "roll", "{actor} is unafraid.", aside="{ability}: no roll.", rule=RULE, tone="good"
)

stock(
    "savage",
    special("Fear", turn_on(FEARSOME, 1, by_number=True)),
    special("Fearless", turn_on(FEARLESS)),
)


@dataclass(frozen=True)
class Horror:
    """What a check is made against."""

    terror: bool  # Or else nausea.
    penalty: int  # Its size, which is added on the Fear table.
    dread: str


# By edition: what becomes of someone who has failed with this roll.
FAILED_FEAR: Registry[Callable[[Play, Savage, Roll, Horror], None]] = Registry("rule of a failed Fear check")


def fear_roll(
    character: Savage, modifier: int = 0, tags: Collection[str] = (), ticks: Collection[int] = ()
) -> RollRequest:
    # A plain label, since the figure may be a creature's.
    extra = modifiers(("Modifier", modifier))
    return trait_roll(
        character, "Spirit", "Fear check", also=[FEAR_CHECKS], tags=tags, extra=extra, ticks=ticks
    )


def check_fear(
    play: Play,
    characters: Sequence[Savage],
    modifier: int = 0,
    *,
    terror: bool = True,
    dread: str = "",
    tags: Collection[str] = (),
    ticks: Collection[int] = (),
) -> set[int]:
    """Each who is up rolls, and suffers the result. Returns who failed. `dread` is for a Phobia's name."""
    if not (awake := [character for character in characters if character.up]):
        return set()
    play.log(CALLED, others=awake, call=f"a Fear check{f' at {signed(modifier)}' if modifier else ''}")
    requests = []
    for character in awake:
        if immune := character.switch(FEARLESS, tags, ticks):
            play.log(UNAFRAID, character, ability=immune.name)
        else:
            requests.append(fear_roll(character, modifier, tags, ticks))
    horror = Horror(terror, max(0, -modifier), dread)
    failures = answer_call(play, requests, "Spirit")
    for failed, roll in failures:
        FAILED_FEAR.for_game(play.game)(play, play.get(Savage, failed.id), roll, horror)
    return {failed.id for failed, _ in failures}


@dataclass(kw_only=True)
class FearCheck(Command):
    code = "savage.fear_check"
    label = "Fear check"

    targets: list[CharacterId]
    modifier: Bonus = 0
    terror: bool = True  # Or else nausea.
    dread: Dread = ""
    ticks: list[Id] = field(default_factory=list)

    def run(self, play: Play) -> None:
        named = [savage(play, id) for id in dict.fromkeys(self.targets)]
        if not any(character.up for character in named):
            raise Refused("Choose someone who is up.", "targets")
        if fallen := [character.name for character in named if not character.up]:
            play.warn(f"Left out, as not up: {', '.join(fallen)}.")
        check_fear(play, named, self.modifier, terror=self.terror, dread=self.dread, ticks=self.ticks)
