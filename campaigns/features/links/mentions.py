"""The texts that link to a name."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Q

from campaigns.features.adventures.models import Adventure, AdventureScene
from campaigns.features.journal.models import JournalEntry
from campaigns.features.links.targets import key
from campaigns.features.notes.models import Note
from campaigns.features.notes.selectors import page_of
from campaigns.store.models import Campaign
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.web.links import link
from campaigns.web.markdown import render, render_plain

Source = JournalEntry | Note | Adventure | AdventureScene


@dataclass(slots=True)
class Mention:
    kind: str
    name: str
    url: str


def _linking(campaign: Campaign) -> Iterator[tuple[Source, tuple[str, ...]]]:
    """Each text that has links, secrets included, with the names in it."""
    for entry in campaign.journal.filter(archived=False, text__contains="[["):
        yield entry, render(entry.text).names
    for note in campaign.notes.filter(text__contains="[[").order_by("subject", "secret"):
        yield note, render_plain(note.text).names
    adventures = campaign.adventures.filter(archived=False)
    for adventure in adventures.filter(notes__contains="[["):
        yield adventure, render(adventure.notes).names
    scenes = AdventureScene.objects.filter(adventure__in=adventures, archived=False).order_by(
        "adventure", "position"
    )
    for scene in scenes.filter(Q(read_aloud__contains="[[") | Q(notes__contains="[[")):
        yield scene, render(scene.read_aloud).names + render(scene.notes).names


def _index(campaign: Campaign) -> dict[str, list[Source]]:
    index = defaultdict(list)
    for source, names in _linking(campaign):
        for name in set(map(key, names)):
            index[name].append(source)
    return dict(index)


def _mention(viewer: Viewer, source: Source) -> Mention | None:
    if isinstance(source, JournalEntry):
        entry = redact(source, viewer)
        return Mention("Journal", entry.title, link(viewer, "journal_entry", entry.pk)) if entry else None
    if isinstance(source, Note):
        page = page_of(viewer, source)
        return Mention(*page) if page else None
    kind, route = (
        ("Adventure", "adventure") if isinstance(source, Adventure) else ("Scene", "adventure_scene")
    )
    return Mention(kind, source.title, link(viewer, route, source.pk)) if viewer.referee else None


def mentions(viewer: Viewer, name: str) -> list[Mention]:
    """Only those that the viewer may read."""
    if viewer.member is None:
        return []
    index = viewer.remember("mentions", lambda: _index(viewer.campaign))
    return [mention for source in index.get(key(name), ()) if (mention := _mention(viewer, source))]
