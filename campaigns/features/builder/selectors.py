"""A member's own drafts. Nobody else reads one, not even a referee who is viewing as him."""

import msgspec
from django.db.models import Exists, OuterRef, QuerySet

from campaigns.characters.rules.building.rights import NOT_HIS_TO_EDIT, edits_freely
from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.records import to_json
from campaigns.features.builder.models import CharacterDraft
from campaigns.features.builder.rules.making import sheet_of
from campaigns.features.builder.rules.plan import Plan, built_fields, new_plan
from campaigns.features.builder.rules.reopening import plan_of, why_not_reopened
from campaigns.store.models import Entry, Standing
from campaigns.store.viewer import Viewer


class Unreadable(Exception):
    """A stored plan that today's rules can make no sheet of."""


def drafts_of(viewer: Viewer) -> QuerySet[CharacterDraft]:
    """His drafts, the latest first. Each is `finished` for as long as its Finish has not been undone."""
    finish = Entry.objects.filter(campaign=viewer.campaign, number=OuterRef("finished_by"))
    stands = Exists(finish.exclude(standing__in=[Standing.UNDONE, Standing.DROPPED]))
    own = CharacterDraft.objects.filter(member=viewer.member).annotate(finished=stands).order_by("-pk")
    return own.none() if viewer.read_only else own


def open_draft(viewer: Viewer, character: int | None = None) -> CharacterDraft | None:
    """The one to carry on with: of a new character, or of one who has been reopened."""
    return drafts_of(viewer).filter(character=character, finished=False).first()  # type: ignore[misc]


def blank_draft(viewer: Viewer, character: Character | None) -> CharacterDraft:
    """A new draft, which is not saved until the first tap."""
    assert viewer.member
    plan = plan_of(viewer.state, character) if character else new_plan(viewer.state)
    return CharacterDraft(
        campaign=viewer.campaign, member=viewer.member, character=plan.who, plan=to_json(plan)
    )


def read_plan(viewer: Viewer, draft: CharacterDraft) -> Plan:
    """A draft's plan, less any field that the builder no longer sets, and with any new one blank."""
    try:
        plan = msgspec.convert(draft.plan, Plan)
        plan.who = draft.character
        known = plan.seen.values if plan.who else new_plan(viewer.state).values
        values = known | plan.values
        plan.values = {name: values[name] for name in built_fields(viewer.state) if name in values}
        sheet_of(viewer.state, plan, viewer.referee)
    except (msgspec.ValidationError, Refused) as error:
        raise Unreadable from error
    return plan


def name_of(draft: CharacterDraft) -> str:
    """The hero's name for a link, which has to be there even if the plan cannot be read."""
    match draft.plan:
        case {"values": {"name": str(name)}}:
            return name
    return ""


def left_unfinished(viewer: Viewer, character: Character) -> bool:
    """Whether he has changed anything in the builder that has not reached the sheet."""
    match (draft := open_draft(viewer, character.id)) and draft.plan:
        case {"seen": dict(seen), **plan}:
            return any(plan.get(name) != value for name, value in seen.items())
    return False


def why_closed(viewer: Viewer, character: Character | None) -> str:
    """Blank if this viewer can build a new character, or reopen this one whom he controls."""
    if viewer.pretending:
        return "A player builds a character here. The draft is that player's alone until it is finished."
    if viewer.campaign.archived:
        return "This campaign is archived. Nothing can be changed."
    if character and not (viewer.referee or edits_freely(viewer.state, character)):
        return NOT_HIS_TO_EDIT
    return why_not_reopened(viewer.state, character) if character else ""
