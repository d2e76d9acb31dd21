"""Making, withdrawing and answering a proposal.

All but accepting are asides, so that one made in a fight leaves the last attack in the referee's reach.
"""

from copy import deepcopy
from dataclasses import dataclass

from campaigns.characters.rules.building.acceptance import digest
from campaigns.characters.rules.building.rights import edits_freely
from campaigns.characters.rules.building.warnings import warn_of_build
from campaigns.characters.rules.prompts import lapse_prompts
from campaigns.characters.rules.proposals.merging import merge
from campaigns.characters.rules.proposals.records import Proposal, Reason, check_fields, proposal_for
from campaigns.characters.rules.proposals.trials import apply_as_player, changes_between, clashes, edited_copy
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Author, Play
from campaigns.engine.records import Json, Name, encode
from campaigns.engine.state import State

LONGEST_TOLD = 200  # Of one change, in the log.

PROPOSED = EventType(
    "proposal.made", "sheet", "A change to {actor} is proposed: {edits}.", audience="owner", tone="quiet"
)
WITHDRAWN = EventType(
    "proposal.withdrawn", "sheet", "The proposal for {actor} is withdrawn.", audience="owner", tone="quiet"
)
ACCEPTED = EventType(
    "proposal.accepted", "sheet", "The change to {actor} is accepted: {edits}.", audience="owner", tone="good"
)
DECLINED = EventType(
    "proposal.declined", "sheet", "The change to {actor} is declined{reply}", audience="owner"
)
READ = EventType(
    "proposal.read", "sheet", "The answer to {actor}'s proposal is put away.", audience="owner", tone="quiet"
)


def fields_digest(proposal: Proposal, character: Character) -> str:
    """A digest of the fields that accepting it would write to."""
    now = encode(character)
    return digest({name: now[name] for name in proposal.values})


def _told(changes: list[str]) -> str:
    return "; ".join(line if len(line) <= LONGEST_TOLD else f"{line[:LONGEST_TOLD]}…" for line in changes)


def _hero(state: State, who: int) -> Character:
    character = state.get(Character, who)
    if character.npc or character.archived:
        raise Refused("Only a hero in the party can have a change proposed or accepted.")
    return character


@dataclass(kw_only=True)
class Propose(Command):
    """Asks the referee for a change to a sheet, in place of any earlier proposal for it."""

    code = "propose"
    label = "Propose a change"
    waits = False
    aside = by_owner = True

    who: CharacterId
    values: Json
    seen: Json  # What the author took those fields to hold.
    reason: Reason = ""
    replaces: Id | None = None  # The proposal that he knew of.

    def run(self, play: Play) -> None:
        character = _hero(play, self.who)
        check_fields(play.game, self.values, self.seen)
        now = encode(character)
        for name, clash in clashes(play, self.seen, self.values, now):
            raise Stale(f"{clash} Propose it again to replace that.", name)
        changed = edited_copy(play, character, merge(self.seen, self.values, now))
        after = encode(changed)
        values = {name: after[name] for name in self.values if after[name] != now[name]}
        if not values:
            raise Refused("That would change nothing on the sheet.")
        if earlier := proposal_for(play, character):
            if earlier.waiting and earlier.id != self.replaces:
                play.confirm("Another proposal for this sheet is waiting. This one will take its place.")
            earlier.archived = True
        seen = {name: now[name] for name in values}
        play.add(
            Proposal(character=self.who, by=play.author.name, values=values, seen=seen, reason=self.reason)
        )
        play.log(PROPOSED, character, edits=_told(changes_between(play, character, changed)))


@dataclass(kw_only=True)
class _AboutProposal(Command):
    waits = False
    aside = True

    who: CharacterId
    proposal: Id

    def latest(self, state: State) -> tuple[Character, Proposal]:
        """The hero and his proposal, which is found through him so that another's id tells nothing."""
        character = state.get(Character, self.who)
        proposal = proposal_for(state, character)
        if proposal is None or proposal.id != self.proposal:
            raise Stale("That proposal has been changed or withdrawn, so nothing was done.")
        return character, proposal

    def still_waiting(self, state: State) -> tuple[Character, Proposal]:
        character, proposal = self.latest(state)
        if not proposal.waiting:
            raise Stale(f"That proposal has already been {proposal.status}.")
        return character, proposal


@dataclass(kw_only=True)
class AcceptProposal(_AboutProposal):
    code = "accept_proposal"
    label = "Accept a change"
    aside = False
    by_owner = True

    shown: Name  # The `fields_digest` of what he was looking at.

    def permit(self, state: State, player: Author) -> None:
        super().permit(state, player)
        if not edits_freely(state, state.get(Character, self.who)):
            raise NotAllowed("Only the referee can accept a change.")

    def run(self, play: Play) -> None:
        _, proposal = self.still_waiting(play)
        character = _hero(play, self.who)
        if self.shown != fields_digest(proposal, character):
            raise Stale(f"{character.name}'s sheet has just changed, so nothing was accepted. Look again.")
        before = deepcopy(character)
        apply_as_player(play, character, merge(proposal.seen, proposal.values, encode(character)))
        if not play.author.referee:  # He needs no answer, and no referee has read the faults.
            proposal.archived = True
            warn_of_build(play, character, before)
        proposal.status = "accepted"
        edits = _told(changes_between(play, before, character)) or "the sheet had it already"
        play.log(ACCEPTED, character, touching=[proposal], edits=edits)
        lapse_prompts(play)


@dataclass(kw_only=True)
class DeclineProposal(_AboutProposal):
    code = "decline_proposal"
    label = "Decline a change"

    reply: Reason = ""

    def run(self, play: Play) -> None:
        character, proposal = self.still_waiting(play)
        proposal.status, proposal.reply = "declined", self.reply
        play.log(DECLINED, character, reply=f": “{self.reply}”" if self.reply else ".")


@dataclass(kw_only=True)
class WithdrawProposal(_AboutProposal):
    code = "withdraw_proposal"
    label = "Withdraw a proposal"
    by_owner = True

    def run(self, play: Play) -> None:
        character, proposal = self.still_waiting(play)
        proposal.archived = True
        play.log(WITHDRAWN, character)


@dataclass(kw_only=True)
class DismissProposal(_AboutProposal):
    code = "dismiss_proposal"
    label = "Put an answer away"
    by_owner = True

    def run(self, play: Play) -> None:
        character, proposal = self.latest(play)
        if proposal.waiting:
            raise Stale("That proposal is still waiting for an answer.")
        proposal.archived = True
        play.log(READ, character)
