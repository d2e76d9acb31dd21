"""Telling whoever makes or edits a hero what is wrong with his build."""

from collections.abc import Sequence

from campaigns.characters.rules.building.creation import review_of
from campaigns.characters.rules.building.review import Finding
from campaigns.engine.characters import Character
from campaigns.engine.play import Play
from campaigns.engine.state import State

MOST_TOLD = 3


def new_faults(state: State, before: Character, after: Character) -> list[Finding]:
    """What a change to a hero breaks that was not broken already, or breaks further."""
    faults = [] if after.npc else review_of(state, after).faults
    old = review_of(state, before).faults if faults else []
    return [fault for fault in faults if not any(map(fault.within, old))]


def summarize(findings: Sequence[Finding]) -> str:
    """The first few findings, and a count of the rest."""
    told = " ".join(finding.text for finding in findings[:MOST_TOLD])
    untold = len(findings) - MOST_TOLD
    return f"{told} “Check the build”, on the sheet, has {untold} more." if untold > 0 else told


def warn_of_cautions(play: Play, character: Character, before: Character | None = None) -> None:
    """Warn of each of the game's cautions about a sheet that it did not have `before`."""
    known = play.game.cautions(before) if before else []
    for caution in play.game.cautions(character):
        if caution not in known:
            play.warn(caution)


def warn_of_build(play: Play, character: Character, before: Character | None = None) -> None:
    """Warn of all that is found in a new hero or, after an edit, of the faults that it added."""
    if character.npc:
        return
    if before:
        findings = new_faults(play, before, character)
    else:
        review = review_of(play, character)
        findings = [*review.faults, *review.unspent]
    cautions = play.game.cautions(character)  # Each is a warning of its own.
    if findings := [finding for finding in findings if finding.text not in cautions]:
        play.warn(f"{character.name}'s build: {summarize(findings)}")
