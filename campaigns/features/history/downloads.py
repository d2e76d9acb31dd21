"""A log as a file. See docs/file-formats.md."""

import re
from collections.abc import Iterator
from datetime import UTC, tzinfo

from campaigns.common.dates import real_time
from campaigns.engine.encounters import Encounter
from campaigns.engine.records import Json, to_json
from campaigns.store.upgrades.chain import FORMAT
from campaigns.store.viewer import Viewer
from campaigns.visibility.log import LogFilter, Logged, read_log
from campaigns.web.rolls import roll_text

LOG_FORMAT = "voidscreen-log"
_MARKUP = re.compile(r"[\\`*_\[\]#|~]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": " ", "\r": " "})


def plain(text: str) -> str:
    """Text that stays text when it is read as Markdown."""
    return _MARKUP.sub(r"\\\g<0>", text.translate(_ENTITIES))


def _in_order(viewer: Viewer, encounter: Encounter | None) -> list[Logged]:
    wanted = LogFilter(encounter=encounter.id if encounter else None)
    return list(read_log(viewer, wanted, all_rolls=True))[::-1]


def as_markdown(viewer: Viewer, encounter: Encounter | None, zone: tzinfo = UTC) -> Iterator[str]:
    """The real time, in `zone`, is given under each heading and wherever a new day's play begins."""
    yield f"# {plain((encounter or viewer.campaign).name)}\n"
    day = None
    for logged in _in_order(viewer, encounter):
        line, at = logged.line, logged.at.astimezone(zone)
        text = plain(f"{line.text} {line.detail}".strip())
        rolls = [plain(roll_text(roll).strip()) for roll in line.rolls]
        if logged.undone:
            text, rolls = f"~~{text}~~ (undone)", [f"~~{roll}~~" for roll in rolls]
        elif line.secret:
            text += " (secret)"
        if line.tone == "heading":
            yield f"\n## {text}\n\n{viewer.state.when(line.clock)} · {real_time(at)}\n\n"
        else:
            if at.date() != day:
                yield f"\n{real_time(at)}\n\n"
            yield f"- {text}\n"
        day = at.date()
        for roll in rolls:
            yield f"  - {roll}\n"


def as_json(viewer: Viewer, encounter: Encounter | None) -> Json:
    """A referee's file has every change, so that it alone gives the state at any point."""
    changes: dict[int, object] = {}
    if viewer.referee:
        events = viewer.campaign.events.all()
        events = events.filter(mentions__record=encounter.id) if encounter else events
        changes = dict(events.values_list("number", "changes"))
    return {
        "format": LOG_FORMAT,
        "version": FORMAT,
        "campaign": viewer.campaign.name,
        "game": viewer.campaign.game,
        "encounter": {"id": encounter.id, "name": encounter.name} if encounter else None,
        "events": [
            {"author": logged.author, "at": logged.at, "undone": logged.undone}
            | to_json(logged.line)
            | ({"entry": logged.entry, "changes": changes.get(logged.number, [])} if viewer.referee else {})
            for logged in _in_order(viewer, encounter)
        ],
    }


def recap(viewer: Viewer, encounter: Encounter) -> str:
    """The story as a spectator would have it, whoever asks, so that it is safe to post."""
    spectator = viewer.spectator()
    told = [e.line for e in _in_order(spectator, encounter) if not e.undone and e.line.tone != "quiet"]
    lines = [f"\n{line.text}" if line.tone == "heading" else line.text for line in told]
    return "\n".join([encounter.name, *lines]) if encounter.public else ""
