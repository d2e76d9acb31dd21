from campaigns.store.models import Campaign
from campaigns.store.upgrades.database import upgrade_campaign


def upgrade_from(format, table):
    Campaign.objects.filter(pk=table.campaign.pk).update(format=format)
    table.campaign.refresh_from_db()
    upgrade_campaign(table.campaign)
    table.campaign.refresh_from_db()
