"""Moving a test's table through a file."""

import io
import json

from campaigns.transfer.exports import write_campaign
from campaigns.transfer.imports import import_campaign
from tests.table import Table, account


def exported(table):
    file = io.BytesIO()
    write_campaign(table.campaign, file)
    return file.getvalue()


class Imported(Table):
    """From a file's bytes or its parsed content, under a new referee."""

    def __init__(self, file, real_dice=True):
        data = file if isinstance(file, bytes) else json.dumps(file).encode()
        self.campaign = import_campaign(data, account("importer", is_referee=True))
        self.campaign.memberships.update(real_dice=real_dice)
        self.member = self.campaign.memberships.get()

    def named(self, name):
        return self.campaign.records.exclude(shelf="library").get(name=name).number
