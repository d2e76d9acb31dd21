"""Moves with provisional sheets and proposals."""

from campaigns.characters.rules.building.acceptance import AcceptSheet, HandBackSheet, build_digest
from campaigns.characters.rules.proposals.commands import (
    AcceptProposal,
    DeclineProposal,
    DismissProposal,
    Propose,
    WithdrawProposal,
    fields_digest,
)
from campaigns.characters.rules.proposals.records import Proposal
from campaigns.engine.records import encode
from tests.properties.play import move


@move(1)
def accept_or_hand_back(table):
    party = table.state.party()
    hero = table.pick([hero for hero in party if hero.provisional] or party)
    if hero.provisional:
        return AcceptSheet(who=hero.id, shown=build_digest(table.state, hero))
    return HandBackSheet(who=hero.id)


@move(2)
def propose_or_answer(table):
    if not (proposals := table.state.all(Proposal)) or table.chance(0.3):
        now = encode(table.pick(table.state.party()))
        wishes = {
            "money": 75.0,
            "edges": ["Brawny"],
            "skills": {"Notice": "d8"},
            "physical": 2,
            "talents": [],
        }
        values = {name: value for name, value in wishes.items() if name in now and table.chance(0.6)}
        return Propose(who=now["id"], values=values, seen={name: now[name] for name in values})
    proposal = table.pick(proposals)
    named = {"who": proposal.character, "proposal": proposal.id}
    if not proposal.waiting:
        return DismissProposal(**named)
    accept = AcceptProposal(**named, shown=fields_digest(proposal, table[proposal.character]))
    return table.pick([accept, accept, DeclineProposal(**named, reply="No"), WithdrawProposal(**named)])
