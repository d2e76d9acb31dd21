"""Conviction: a token from the referee, spent for a d6 on every total. Keeping it up is in combat/."""

from dataclasses import dataclass

from campaigns.characters.rules.effects import attach
from campaigns.engine.characters import Effect
from campaigns.engine.commands import Command, present
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.options import SETTINGS, Setting
from campaigns.engine.play import Play
from campaigns.engine.starter_abilities import turn_on
from campaigns.engine.state import State
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import BONUS_DIE
from campaigns.games.savage.swade.rules.sheet import MOST_CONVICTION, SwadeSheet

CONVINCED = "conviction"  # The effect's source.
CONVICTION_DIE = 6
RULE = "swade-rolls#conviction"

CONVICTION = Setting(
    "conviction",
    "Conviction",
    False,
    help="The referee can award a token, to be spent for a d6 on each Trait and damage total for a round.",
    game=SWADE,
)

AWARDED = EventType(
    "savage.conviction_awarded", "effect", "{actor} gains Conviction.", "{left} now.", rule=RULE, tone="good"
)
SPENT = EventType(
    "savage.conviction_spent",
    "effect",
    "{actor} spends Conviction, for a d6 on every total.",
    "{left} left.",
    rule=RULE,
    tone="good",
)


def tokens(state: State, character: SwadeSheet) -> int:
    """Those that count. A sheet keeps them while the setting is off."""
    return character.conviction if character.conviction and state.setting(CONVICTION) else 0


def may_spend(state: State, character: SwadeSheet) -> bool:
    return bool(character.active and tokens(state, character) and not character.under(CONVINCED))


def convince(play: Play, character: Savage) -> None:
    """The caller tells of it."""
    rules = [turn_on(BONUS_DIE, CONVICTION_DIE)]
    attach(play, character, Effect(name="Conviction", rules=rules, ends="turn", source=CONVINCED))


def _holder(play: Play, id: int) -> SwadeSheet:
    if not (CONVICTION.key in SETTINGS.of(play.game) and play.setting(CONVICTION)):
        raise Refused("This campaign does not use Conviction. It is a setting of the Adventure Edition.")
    character = play.get(SwadeSheet, present(play, id).id)
    if not character.active:
        raise Refused(f"{character.name} is dead.")
    return character


@dataclass(kw_only=True)
class GiveConviction(Command):
    code = "savage.give_conviction"
    label = "Award Conviction"
    waits = False
    aside = True

    who: CharacterId

    def run(self, play: Play) -> None:
        character = _holder(play, self.who)
        if not character.wild_card:
            raise Refused("Only a Wild Card can have Conviction.")
        if character.conviction >= MOST_CONVICTION:
            raise Refused(f"{character.name} already has {MOST_CONVICTION} Conviction, which is the most.")
        character.conviction += 1
        play.log(AWARDED, character, left=character.conviction, secret=character.npc)


@dataclass(kw_only=True)
class SpendConviction(Command):
    """It does not wait, so that it can help a Soak. It is no aside, so it helps no earlier roll."""

    code = "savage.spend_conviction"
    label = "Spend Conviction"
    waits = False
    by_owner = True

    who: CharacterId

    def run(self, play: Play) -> None:
        character = _holder(play, self.who)
        if character.under(CONVINCED):
            raise Stale(f"{character.name} has spent Conviction already, and it has not yet lapsed.")
        if not character.conviction:
            raise Refused(f"{character.name} has no Conviction to spend.")
        character.conviction -= 1
        convince(play, character)
        play.log(SPENT, character, left=character.conviction)
