"""What pages list of fire and poison."""

from campaigns.characters.rules.acting import why_no_action
from campaigns.engine.characters import Character
from campaigns.engine.state import State
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from hazards.perils.secrets import Trouble, Troubles


def troubles_of(viewer: Viewer, character: Character) -> list[Trouble]:
    found: list[Trouble] = redact(Troubles(character), viewer)
    return found


def company(state: State, character: Character) -> list[Character]:
    """He, and then those who are near enough to help or be helped: his fight, friends first, or the party."""
    fight = state.fight if state.in_fight(character) else None
    others = state.many(Character, fight.members) if fight else state.party()
    others = [other for other in others if other.id != character.id]
    return [character, *sorted(others, key=lambda other: other.npc != character.npc)]


def helpers(viewer: Viewer, near: Character) -> list[Character]:
    """The viewer's own characters who can act."""
    own = company(viewer.state, near) + viewer.state.many(Character, sorted(viewer.characters))
    able = (c for c in own if viewer.controls(c.id) and c.in_play and not why_no_action(c))
    return list({each.id: each for each in able}.values())
