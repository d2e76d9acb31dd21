"""Carrying a change over to a sheet that may have moved on since the change was written."""

from collections import Counter
from typing import Any

from campaigns.engine.records import Json


def merge(seen: Json, wanted: Json, now: Json) -> Json:
    """The values that make the change from `seen` to `wanted` in the sheet as it is `now`."""
    return {name: merged(seen[name], value, now[name]) for name, value in wanted.items()}


def overwritten(seen: Json, wanted: Json, now: Json) -> list[tuple[str, str]]:
    """Where both sides changed the same thing, and the change would win: a field, and its entry if any."""
    found = []
    for name, value in wanted.items():
        if isinstance(value, dict):
            old, new = seen[name], now[name]
            keys = sorted(old.keys() | value.keys())
            found += [(name, key) for key in keys if _clash(old.get(key), value.get(key), new.get(key))]
        elif not isinstance(value, list) and _clash(seen[name], value, now[name]):
            found.append((name, ""))
    return found


def _clash(seen: object, wanted: object, now: object) -> bool:
    return wanted != seen and now not in (seen, wanted)


def merged(seen: Any, wanted: Any, now: Any) -> Any:
    """One value with both sides' changes, entry by entry. Where they clash, `wanted` wins."""
    if now == seen:
        return wanted
    if isinstance(wanted, dict):
        changed = {key: value for key, value in wanted.items() if seen.get(key) != value}
        dropped = seen.keys() - wanted.keys()
        return {key: value for key, value in (now | changed).items() if key not in dropped}
    if isinstance(wanted, list):
        return _merged_entries(seen, wanted, now)
    return now if wanted == seen else wanted


def _merged_entries(seen: list[str], wanted: list[str], now: list[str]) -> list[str]:
    """An entry that both sides added, or both dropped, is added or dropped once."""
    old, asked, present = Counter(seen), Counter(wanted), Counter(now)
    entries = list(now)
    for entry in ((old - asked) - (old - present)).elements():
        entries.remove(entry)
    return [*entries, *((asked - old) - (present - old)).elements()]
