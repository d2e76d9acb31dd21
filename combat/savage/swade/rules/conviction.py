"""Keeping Conviction up, for a Benny, as its holder's turn begins."""

from campaigns.characters.rules.effects import CLEANUPS
from campaigns.characters.rules.prompts import unless_lapsed
from campaigns.engine.characters import Character, Effect
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.prompts import Option, Policy, Question
from campaigns.engine.records import Prompt
from campaigns.engine.state import State
from campaigns.games.savage.rules.bennies import purse, spend
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.swade.rules.conviction import CONVINCED, RULE, convince
from campaigns.games.savage.swade.rules.sheet import SwadeSheet
from combat.rules.fights import rules_of
from combat.savage.swade.rules.fights import SwadeFight


def _lapsed(play: Play, character: Character, effect: Effect) -> None:
    """Only the lapse that comes as his turn is about to begin can be bought off."""
    if not (isinstance(fight := play.fight, SwadeFight) and character.id in rules_of(play).acting(fight)):
        return
    holder, fighter = play.get(Savage, character.id), fight.fighters[character.id]
    if (fighter.put_back or not fighter.in_turn) and purse(play, holder):
        KEEP_UP.ask(play, holder, holder, {})


def _options(state: State, prompt: Prompt) -> list[Option]:
    why_not = "" if purse(state, state.get(Savage, prompt.who)) else "No Bennies left."
    return [
        Option("yes", "Keep it up", "1", "a Benny, for one more round", why_not),
        Option("no", "Let it go", "0"),
    ]


def _answer(play: Play, prompt: Prompt, choice: str) -> None:
    holder = play.get(Savage, prompt.who)
    if choice == "yes":
        convince(play, holder)
        spend(play, holder, " to keep Conviction up")
    else:
        play.log(LET_GO, holder)


def _is_without(holder: Character, _: Character) -> bool:
    """He can have it again by another token, or by his turn being put back."""
    return isinstance(holder, Savage) and not holder.under(CONVINCED)


def _has_conviction(character: Character) -> bool:
    return isinstance(character, SwadeSheet) and bool(character.conviction or character.under(CONVINCED))


LET_GO = EventType(
    "savage.conviction_let_go",
    "effect",
    "{actor} lets Conviction go.",
    rule=RULE,
    audience="owner",
    tone="quiet",
)
KEEP_UP = Question(
    "conviction",
    "Conviction",
    "{who}'s Conviction lapses as the turn begins.",
    _options,
    unless_lapsed(_answer),
    rule=RULE,
    game=SWADE,
    policies={
        "always": Policy("Keep it up", lambda *_: "yes"),
        "never": Policy("Let it go", lambda *_: "no"),
    },
    needs=_is_without,
    concerns=_has_conviction,
)

CLEANUPS.add(CONVINCED, _lapsed, SWADE)
