"""What a proposal would do to a sheet, found out by doing it to a copy, and told in words."""

from collections import Counter
from dataclasses import replace

from campaigns.characters.rules.building.acceptance import build_labels
from campaigns.characters.rules.edits import describe_edits, describe_value
from campaigns.characters.rules.proposals.merging import overwritten
from campaigns.characters.rules.sheets import apply_edits
from campaigns.engine.characters import Character
from campaigns.engine.games import Label
from campaigns.engine.play import Play
from campaigns.engine.records import Json, encode
from campaigns.engine.state import State
from campaigns.engine.trials import scratch_play


def apply_as_player(play: Play, character: Character, values: Json) -> None:
    """Edit with a player's rights, whoever accepts: a name that he typed must not get a secret row."""
    author, play.author = play.author, replace(play.author, referee=False)
    try:
        apply_edits(play, character, values)
    finally:
        play.author = author


def edited_copy(state: State, character: Character, values: Json) -> Character:
    """A copy of him with these values. Refuses whatever an edit would."""
    trial = scratch_play(state, referee=False)
    copy = trial.get(Character, character.id)
    apply_edits(trial, copy, values)
    return copy


def changes_between(state: State, before: Character, after: Character) -> list[str]:
    """A line for each change to his build."""
    labels, old, new = build_labels(state.game), encode(before), encode(after)
    changed = [name for name in new if name in labels and old[name] != new[name]]
    return [line for name in changed for line in _lines(labels[name], old[name], new[name])]


def _lines(label: Label, old: object, new: object) -> list[str]:
    if isinstance(old, list) and isinstance(new, list):
        added, dropped = Counter(new) - Counter(old), Counter(old) - Counter(new)
        lines = [f"{label.name}: add {entry}" for entry in added.elements()]
        lines += [f"{label.name}: drop {entry}" for entry in dropped.elements()]
        return lines or [f"{label.name} in another order"]
    if isinstance(old, dict) and isinstance(new, dict):
        pairs = [(key, old.get(key, label.blank), new.get(key, label.blank)) for key in sorted(old | new)]
        return [f"{label.name}: {key} {was} → {now}" for key, was, now in pairs if was != now]
    if label.style == "prose" and new:
        return [f"{label.name}: “{new}”"]
    line = describe_edits({"": label}, {"": old}, {"": new})
    return [line[0].upper() + line[1:]]


def figures_between(state: State, before: Character, after: Character) -> list[str]:
    """What the changes do to his Parry, Stamina and the like."""
    was = {vital.label: vital.value for vital in state.game.vitals(state, before)}
    moved = [v for v in state.game.vitals(state, after) if was.get(v.label, v.value) != v.value]
    return [f"{vital.label} {was[vital.label]} → {vital.value}" for vital in moved]


def clashes(state: State, seen: Json, values: Json, now: Json) -> list[tuple[str, str]]:
    """Each field in which these values would replace a later change, and a sentence about that change."""
    labels, found = build_labels(state.game), []
    for name, key in overwritten(seen, values, now):
        label = labels[name]
        old, new = (describe_value(label, side[name].get(key) if key else side[name]) for side in (seen, now))
        how = f"went from {old} to {new}" if label.style != "prose" else "was rewritten"
        found.append((name, f"{key or label.name} {how} meanwhile."))
    return found
