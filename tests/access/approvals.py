"""Provisional sheets, proposals and reviews."""

from campaigns.characters.rules.proposals.commands import DeclineProposal, Propose
from campaigns.store.viewer import Viewer
from tests.access.world import MEMBERS, PLAYERS_ACTIONS, REFEREE, SECRET, furnish, route


@furnish(15)
def proposals(world):
    def propose(name):
        asked = Propose(
            who=world.friend, values={"name": name}, seen={"name": "Rook"}, reason=f"{SECRET} why"
        )
        return world.do(asked, by=Viewer.of(world.friend_player.member)).added[0].id

    first = propose(f"{SECRET} alias")
    world.do(DeclineProposal(who=world.friend, proposal=first, reply=f"{SECRET} why not"))
    world.proposal = propose(f"{SECRET} proposal")


route("build_review", MEMBERS, lambda world: [world.hero])
route("build_review", REFEREE, lambda world: [world.friend])
route("build_review", set(), lambda world: [world.lurker])

PLAYERS_ACTIONS |= {"accept_proposal", "withdraw_proposal", "dismiss_proposal"}
