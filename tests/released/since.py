"""What the upgrade steps are meant to have changed since the release, written apart from the steps."""

from copy import deepcopy
from unittest.mock import ANY

from campaigns.engine.changes import fold, reverse

CARDS_AND_LIGHT = {"deck", "reshuffle", "light", "card", "interrupted"}
# Nobody had edited these starter rows.
GAINS = {
    "Hull cutter": {"heavy": True},
    "Coil rifle": {"min_strength": "d6"},
    "Mining laser": {"min_strength": "d8", "heavy": True},
    "Microgrenade": {"skill": "Throwing", "blast": "small"},
    "Grenade": {"skill": "Throwing", "blast": "medium"},
    "Work coveralls": {"covers": "torso, arms, legs"},
    "Security armor": {"covers": "torso, arms, legs"},
}
FOR_SUITS = {"Air tank": {"special": "spare_air", "air": 6}, "Suit patch kit": {"special": "suit_patch"}}


def upgraded(value, game):
    """Any part of what the release stored, as it should be now."""
    if isinstance(value, list):
        return [upgraded(part, game) for part in value]
    if not isinstance(value, dict):
        return value
    value = {key: upgraded(part, game) for key, part in value.items()}
    if "concealment" in value and "notes" in value:
        value |= {"sealed": True} if value["special"] == "suit" else FOR_SUITS.get(value["name"], {})
    if game == "savage" and "concealment" in value and "notes" in value:
        notes = value["notes"].replace("Deal its damage to everyone close to the burst. ", "")
        return value | GAINS.get(value["name"], {}) | {"notes": notes}
    if value.get("called_shot") == "limb":
        return value | {"called_shot": "arm"}
    if value.get("kind") == "soak" and "later" in value.get("data", ()):
        later = [
            dict(zip(("damage", "piercing", "foe"), blow, strict=True)) for blow in value["data"]["later"]
        ]
        return value | {"data": value["data"] | {"later": later}}
    if value.get("kind") == "savage.character":
        return with_fewer_bennies(value)
    if value.get("kind") == "fight":
        return value | {"kind": "savage.fight"} if game == "savage" else _without_cards(value)
    if value.get("kind") == "character.edited":
        value["facts"]["edits"] = ANY  # test_steps.py has the wording.
    if game == "nomad" and isinstance(path := value.get("field"), list) and path[:1] == ["fighters"]:
        return _without_cards(value)
    if value.keys() == {"order", "cards"}:
        return {"order": value["order"], "draws": value["cards"]}
    return value


def with_fewer_bennies(record):
    """For a whole record, so apply it again after folding."""
    shelved = record.get("role") == "library" and record.get("wild_card")
    return (
        record | {"bennies": 2}
        if shelved and (record["bennies"], record["bennies_a_night"]) == (3, None)
        else record
    )


def without_rows(records):
    """The copies beside a sheet's names are worked out, and test_abilities.py checks them."""
    return {
        id: record | {"abilities": []} if "abilities" in record else record for id, record in records.items()
    }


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
        for side in ("before", "after"):
            event[side] = {id: with_fewer_bennies(record) for id, record in event[side].items()}
    return campaign
