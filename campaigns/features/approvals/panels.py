from campaigns.characters.rules.building.acceptance import awaits_acceptance
from campaigns.characters.rules.building.creation import creation_rules
from campaigns.characters.rules.proposals.records import proposal_for
from campaigns.engine.characters import Character
from campaigns.engine.records import Json
from campaigns.features.approvals.selectors import may_judge, shown_build, waiting
from campaigns.features.builder.rules.reopening import why_not_reopened
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.web.panels import panel

MOST_LISTED = 6  # Of each kind, since every one costs a review.


@panel("campaigns/approvals/_provisional.html", "above_sheet", order=10)
def provisional(viewer: Viewer, character: Character) -> Json | None:
    build = shown_build(viewer, character) if awaits_acceptance(viewer.state, character) else None
    if build is None:
        return None
    cautions = viewer.game.cautions(character)  # The sheet shows these just above.
    findings = [finding for finding in build.review.findings if finding.text not in cautions]
    reopens = bool(creation_rules(viewer.state)) and not why_not_reopened(viewer.state, character)
    return {"build": build, "findings": findings, "reopens": reopens}


@panel("campaigns/approvals/_proposed.html", "above_sheet", order=11)
def proposed(viewer: Viewer, character: Character) -> Json | None:
    proposal = proposal_for(viewer.state, character) if may_judge(viewer, character) else None
    if proposal is None or (viewer.referee and not proposal.waiting):
        return None
    return {"proposal": shown} if (shown := redact(proposal, viewer)) else None


@panel("campaigns/approvals/_menu.html", "sheet_menu", order=10)
def review_item(viewer: Viewer, character: Character) -> Json | None:
    return {"who": character.id} if may_judge(viewer, character) and creation_rules(viewer.state) else None


@panel("campaigns/approvals/_waiting.html", "home", "characters", order=6)
def waiting_list(viewer: Viewer, subject: None) -> Json | None:
    if not viewer.referee:
        return None
    sheets, proposals = waiting(viewer.state)
    if not (sheets or proposals):
        return None
    return {
        "builds": [shown_build(viewer, hero) for hero in sheets[:MOST_LISTED]],
        "proposals": [redact(proposal, viewer) for proposal in proposals[:MOST_LISTED]],
        "more": len(sheets[MOST_LISTED:]) + len(proposals[MOST_LISTED:]),
    }


@panel("campaigns/approvals/_count.html", "bar", order=11)
def waiting_count(viewer: Viewer, subject: None) -> Json | None:
    """It keeps quiet during a fight, and so costs an action there nothing."""
    if not viewer.referee or viewer.read_only or viewer.state.world.fight:
        return None
    sheets, proposals = waiting(viewer.state)
    return {"count": len(sheets) + len(proposals)} if sheets or proposals else None
