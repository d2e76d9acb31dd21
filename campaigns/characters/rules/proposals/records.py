"""A proposal as it is stored."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from campaigns.characters.rules.building.acceptance import build_labels
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.characters import Character
from campaigns.engine.conversions import Conversion, Remarks, convert
from campaigns.engine.errors import Refused
from campaigns.engine.games import Game
from campaigns.engine.ids import CharacterId
from campaigns.engine.records import Json, Record
from campaigns.engine.state import State
from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator
from campaigns.engine.validation.values import at, quoted

Reason = Annotated[str, Meta(max_length=300)]


@dataclass(kw_only=True)
class Proposal(Record):
    """A change that a player asks for. A hero has one at most, until his player has seen the answer.

    What it asks for never changes: a second thought is a new record. It is no `CharacterRecord`, because
    those are exported with the character.
    """

    kind = "proposal"

    character: CharacterId
    by: Annotated[str, Meta(max_length=150)] = ""  # The sheet may have another player by now.
    values: Json = field(default_factory=dict)
    seen: Json = field(default_factory=dict)  # What those fields held when it was made.
    reason: Reason = ""
    status: Literal["waiting", "accepted", "declined"] = "waiting"
    reply: Reason = ""

    @property
    def waiting(self) -> bool:
        return self.status == "waiting" and not self.archived


def proposal_for(state: State, character: Character) -> Proposal | None:
    return next((each for each in state.all(Proposal) if each.character == character.id), None)


def check_fields(game: Game[Any], values: Json, seen: Json) -> None:
    """Refuse unless both hold the same fields of a build, since they could not be merged."""
    if unknown := values.keys() - build_labels(game).keys():
        raise Refused(f"A change to {quoted(min(unknown))} cannot be proposed.")
    if seen.keys() != values.keys():
        raise Refused("A proposal must say what each of its fields held before.")
    with at("That sheet cannot be used"):
        for side in (values, seen):
            msgspec.convert(side, game.character_type)


@validate.register
def _valid(proposal: Proposal, validator: RecordValidator) -> None:
    check_fields(validator.game, proposal.values, proposal.seen)


@convert.register
def _converted(proposal: Proposal, conversion: Conversion, table: AbilityTable, remarks: Remarks) -> Proposal:
    """Drop it, since it names the other edition's skills and abilities."""
    if proposal.waiting:
        remarks.flag(f"The change that {proposal.by} proposed stays in the old campaign.")
    return replace(proposal, archived=True, values={}, seen={})
