"""What waits for the referee, as he and its player may see it."""

from dataclasses import dataclass, field

from campaigns.characters.rules.building.acceptance import awaits_acceptance, build_digest
from campaigns.characters.rules.building.creation import review_of
from campaigns.characters.rules.building.extras import extras
from campaigns.characters.rules.building.review import Finding, Review
from campaigns.characters.rules.building.rights import edits_freely
from campaigns.characters.rules.building.warnings import new_faults
from campaigns.characters.rules.proposals.commands import fields_digest
from campaigns.characters.rules.proposals.merging import merge
from campaigns.characters.rules.proposals.records import Proposal
from campaigns.characters.rules.proposals.trials import changes_between, clashes, edited_copy, figures_between
from campaigns.characters.wording import SHEET_WORDING
from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.records import encode
from campaigns.engine.state import State
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact


@dataclass
class ShownBuild:
    who: int
    name: str
    concept: list[str]  # With his Rank, by which the review judges him.
    review: Review
    digest: str
    extras: list[str]


@dataclass
class ShownProposal:
    id: int
    who: int
    name: str
    by: str
    reason: str
    status: str
    reply: str
    digest: str = ""  # Blank unless the viewer can accept it.
    changes: list[str] = field(default_factory=list)
    figures: list[str] = field(default_factory=list)
    clashes: list[str] = field(default_factory=list)
    faults: list[Finding] = field(default_factory=list)
    obstacle: str = ""  # Why the sheet can no longer take it.


def may_judge(viewer: Viewer, character: Character) -> bool:
    """A sheet's link shows the sheet, and nothing of what is said about it."""
    return viewer.member is not None and viewer.controls(character.id) and not character.npc


def shown_build(viewer: Viewer, character: Character) -> ShownBuild | None:
    if not may_judge(viewer, character):
        return None
    state = viewer.state
    review, digest = review_of(state, character), build_digest(state, character)
    concept = SHEET_WORDING.for_game(viewer.game).concept(character)
    beyond = extras(state, character) if viewer.referee else []
    return ShownBuild(character.id, character.name, concept, review, digest, beyond)


@redact.register
def _proposal(proposal: Proposal, viewer: Viewer) -> ShownProposal | None:
    state = viewer.state
    hero = state.get(Character, proposal.character)
    if hero.archived or not may_judge(viewer, hero):
        return None
    shown = ShownProposal(
        proposal.id, hero.id, hero.name, proposal.by, proposal.reason, proposal.status, proposal.reply
    )
    if not proposal.waiting:
        return shown
    now = encode(hero)
    try:
        changed = edited_copy(state, hero, merge(proposal.seen, proposal.values, now))
    except Refused as refusal:
        shown.obstacle = refusal.message
        return shown
    shown.changes, shown.figures = (
        changes_between(state, hero, changed),
        figures_between(state, hero, changed),
    )
    shown.clashes = [clash for _, clash in clashes(state, proposal.seen, proposal.values, now)]
    shown.faults = new_faults(state, hero, changed)
    if viewer.referee or edits_freely(state, hero):
        shown.digest = fields_digest(proposal, hero)
    return shown


def waiting(state: State) -> tuple[list[Character], list[Proposal]]:
    """Sheets to accept, and changes to answer."""
    party = {hero.id: hero for hero in state.party()}
    proposals = [each for each in state.all(Proposal) if each.waiting and each.character in party]
    return [hero for hero in party.values() if awaits_acceptance(state, hero)], proposals
