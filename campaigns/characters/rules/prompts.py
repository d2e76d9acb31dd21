"""A prompt lapses when what has become of its people leaves nothing to decide."""

from collections.abc import Callable

from campaigns.engine.characters import Character
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.prompts import question_of
from campaigns.engine.records import Prompt

LAPSED = EventType(
    "prompt.lapsed",
    "table",
    "The {question} for {actor} lapses: there is nothing left to decide.",
    tone="quiet",
)


def lapse_prompts(play: Play) -> None:
    """Drop the open prompts that can no longer be acted on."""
    for prompt in list(play.world.prompts):
        if _moot(play, prompt):
            play.world.prompts.remove(prompt)
            _log(play, prompt)


def unless_lapsed(answer: Callable[[Play, Prompt, str], None]) -> Callable[[Play, Prompt, str], None]:
    """Make an answer do nothing to a prompt that can no longer be acted on, however it came to be open."""

    def guarded(play: Play, prompt: Prompt, choice: str) -> None:
        if prompt.id and _moot(play, prompt):  # A standing answer is given at once, and has no id.
            _log(play, prompt)
        else:
            answer(play, prompt, choice)

    return guarded


def _moot(play: Play, prompt: Prompt) -> bool:
    who, needs = play.get(Character, prompt.who), question_of(play, prompt).needs
    return not who.active or (needs is not None and not needs(who, play.get(Character, prompt.foe)))


def _log(play: Play, prompt: Prompt) -> None:
    play.log(LAPSED, play.get(Character, prompt.who), question=question_of(play, prompt).title)
