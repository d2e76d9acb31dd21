"""An open page of the builder, which sends what its script would."""

import json
import re
import secrets

import msgspec

from campaigns.features.builder.models import CharacterDraft
from campaigns.features.builder.rules.plan import Plan


class Tab:
    def __init__(self, table, viewer, who=None):
        self.table, self.member, self.client = table, viewer.member, table.client(viewer)
        self.url = table.url("rebuild", who) if who else table.url("build")
        self.page, self.count, self.draft = secrets.token_hex(4), 0, 0
        self.opened = self._read(self.client.get(self.url))

    def _read(self, response):
        if found := re.search(r'data-draft="(\d+)"', response.text):
            self.draft = int(found[1])
        return response

    def numbered(self, *taps):
        """Each is a name and a value."""
        first, self.count = self.count + 1, self.count + len(taps)
        return [
            {"page": self.page, "number": number, "draft": self.draft, "name": name, "value": value}
            for number, (name, value) in enumerate(taps, first)
        ]

    def send(self, taps, **data):
        return self._read(self.client.post(self.url, {"taps": json.dumps(taps), **data}))

    def tap(self, *taps, **data):
        return self.send(self.numbered(*taps), **data)

    def finish(self, *taps):
        """Returns the id of the hero whose sheet it leads to."""
        response = self.tap(*taps, ("finish", ""))
        assert "HX-Redirect" in response, refusals(response)
        return int(response["HX-Redirect"].split("/")[-2])

    def discard(self, **data):
        return self.client.post(f"{self.url}discard/", {"draft": self.draft, **data})

    @property
    def plan(self):
        return msgspec.convert(CharacterDraft.objects.get(pk=self.draft).plan, Plan)


def refusals(response):
    return re.findall("<p data-refusal>(.*?)</p>", response.text)
