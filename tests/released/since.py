"""What the upgrade steps are meant to have changed since the release, written apart from the steps."""

from unittest.mock import ANY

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


def in_order(changes):
    """The order of one event's changes to different fields means nothing, and a step does not keep it."""
    return sorted(changes, key=lambda change: (change["id"], change["field"]))


def with_changes_in_order(campaign):
    for entry in campaign["log"]:
        for event in entry["events"]:
            if "changes" in event:
                event["changes"] = in_order(event["changes"])
    return campaign
