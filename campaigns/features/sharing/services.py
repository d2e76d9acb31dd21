from campaigns.store.campaigns import revising
from campaigns.store.models import Campaign, ScreenLink, SheetLink


def share(campaign: Campaign, character: int) -> SheetLink:
    with revising(campaign):
        return campaign.sheet_links.get_or_create(character=character)[0]


def stop_sharing(campaign: Campaign, character: int) -> None:
    with revising(campaign):
        campaign.sheet_links.filter(character=character).delete()


def share_screen(campaign: Campaign) -> ScreenLink:
    with revising(campaign):
        return ScreenLink.objects.get_or_create(campaign=campaign)[0]


def stop_sharing_screen(campaign: Campaign) -> None:
    with revising(campaign):
        ScreenLink.objects.filter(campaign=campaign).delete()
