"""A draft's portrait, which is its owner's alone until he finishes."""

from django.db import transaction

from campaigns.features.builder.models import CharacterDraft
from campaigns.pictures.encoding import Encoded
from campaigns.pictures.models import Picture, Portrait
from campaigns.pictures.selectors import PRIVATE_USES, SHOWN_BY
from campaigns.pictures.services import ON_PORTRAIT_DELETED, delete_unused, save_picture, set_portrait
from campaigns.store.campaigns import lock_campaign
from campaigns.store.viewer import Viewer


@transaction.atomic
def set_draft_picture(draft: CharacterDraft, picture: Encoded | None) -> None:
    """Replace a draft's picture. The old one is deleted first, since that may make room."""
    lock_campaign(draft.campaign_id)
    row = CharacterDraft.objects.filter(pk=draft.pk)
    if not row.update(picture=None):
        return  # It was discarded meanwhile.
    delete_unused(draft.campaign)
    draft.picture = save_picture(draft.campaign, picture) if picture else None
    row.update(picture=draft.picture)


def hand_over_picture(draft: CharacterDraft, character: int) -> None:
    """Make a draft's picture, if it has one, his portrait. The draft keeps it, for an undo of Finish."""
    if draft.picture:
        set_portrait(draft.campaign, character, draft.picture)


@transaction.atomic
def discard(draft: CharacterDraft) -> None:
    """Delete a draft, and its picture unless anything else shows that."""
    lock_campaign(draft.campaign_id)
    draft.delete()
    delete_unused(draft.campaign)


def _shown_in_his_draft(viewer: Viewer, picture: Picture) -> bool:
    if viewer.member is None or viewer.pretending:
        return False
    return CharacterDraft.objects.filter(picture=picture, member=viewer.member).exists()


def _let_go(portrait: Portrait) -> None:
    CharacterDraft.objects.filter(picture=portrait.picture_id, hero=portrait.subject).update(picture=None)


ON_PORTRAIT_DELETED.add("draft", _let_go)
SHOWN_BY.add("draft", _shown_in_his_draft)
PRIVATE_USES.add("character_drafts", CharacterDraft)
