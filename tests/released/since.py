"""What the upgrade steps are meant to have changed since the release, written apart from the steps."""

from copy import deepcopy
from unittest.mock import ANY

from campaigns.engine.changes import fold, reverse

CARDS_AND_LIGHT = {"deck", "reshuffle", "light", "card", "interrupted"}


def upgraded(value, game):
    """Any part of what the release stored, as it should be now."""
    if isinstance(value, list):
        return [upgraded(part, game) for part in value]
    if not isinstance(value, dict):
        return value
    value = {key: upgraded(part, game) for key, part in value.items()}
    if value.get("kind") == "fight":
        return value | {"kind": "savage.fight"} if game == "savage" else _without_cards(value)
    if value.get("kind") == "character.edited":
        value["facts"]["edits"] = ANY  # test_steps.py has the wording.
    if game == "nomad" and isinstance(path := value.get("field"), list) and path[:1] == ["fighters"]:
        return _without_cards(value)
    if value.keys() == {"order", "cards"}:
        return {"order": value["order"], "draws": value["cards"]}
    return value


def _without_cards(value):
    if not isinstance(value, dict):
        return value
    return {key: _without_cards(part) for key, part in value.items() if key not in CARDS_AND_LIGHT}


def with_effects(campaign):
    """In place of each event's changes, the records as it found and left them. A step may merge changes."""
    records = {}
    for event in (event for entry in campaign["log"] for event in entry["events"]):
        changes = event.pop("changes", [])
        fold(changes, records)
        event["after"] = deepcopy({c["id"]: records[c["id"]] for c in changes if c["id"] in records})
        event["before"] = fold(reverse(changes), deepcopy(event["after"]))
    return campaign
