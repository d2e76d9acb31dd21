"""Finding things by name. Whatever is found has been through `redact`."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any
from urllib.parse import urlencode

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from django.urls import reverse

from campaigns.characters.rules.state import PLACES, Character
from campaigns.encounters.rules.state import Encounter
from campaigns.equipment.selectors import within_reach as equipment_rows
from campaigns.games.registry import GAMES
from campaigns.journal.selectors import entries
from campaigns.loot.rules.moves import counted, stash_of, within_reach
from campaigns.members.selectors import played_by
from campaigns.people.viewer import Viewer
from campaigns.reference.pages import rules_pages
from campaigns.reminders.rules import reminders
from campaigns.secrets import redact
from campaigns.secrets.cards import cards
from campaigns.web.links import link

MOST_OF_A_KIND = 6
IN_THE_TEXT = 4  # The rank of a match that is not in the name.
ROLES = {"pc": "Party", "npc": "NPC", "library": "NPC library", "copy": "Copied for a fight"}


@dataclass(slots=True)
class Hit:
    kind: str
    name: str
    note: str
    url: str
    rank: int


@dataclass
class Found:
    hits: list[Hit]  # The best first.
    more: list[str]  # The kinds that had more matches than are listed.


class Query:
    def __init__(self, text: str) -> None:
        self.words = _plain(text).split()
        self.phrase = " ".join(self.words)

    def matches(self, text: str) -> bool:
        plain = _plain(text)
        return all(word in plain for word in self.words)

    def rank(self, name: str) -> int:
        """The whole name, then its beginning, then a word's beginning, then anywhere in it."""
        plain = _plain(name)
        tests = (plain == self.phrase, plain.startswith(self.phrase), f" {self.phrase}" in plain)
        return tests.index(True) if any(tests) else 3 if self.matches(name) else IN_THE_TEXT

    def excerpt(self, text: str) -> str:
        words = text.split()
        at = next((n for n, word in enumerate(words) if self.words[0] in _plain(word)), 0)
        first = max(0, at - 4)
        return (
            "… " * bool(first) + " ".join(words[first : first + 14])[:140] + " …" * (len(words) > first + 14)
        )


def _plain(text: str) -> str:
    """Phones curl their apostrophes."""
    return text.casefold().replace("’", "'")


def _best(rows: QuerySet[Any, Any], query: Query) -> list[int]:
    """Names are matched here, because SQLite folds the case of ASCII letters only."""
    named = rows.values_list("number", "name", "archived", "shelf")
    ranked = sorted(
        (archived, shelf == "copy", query.rank(name), shelf != "pc", -number)
        for number, name, archived, shelf in named
        if query.matches(name)
    )
    return [-row[-1] for row in ranked[: MOST_OF_A_KIND + 1]]


def _characters(viewer: Viewer, query: Query) -> Iterator[Hit]:
    state = viewer.state
    if viewer.referee:
        known = state.many(Character, _best(viewer.campaign.records.filter(family=Character.family), query))
    else:
        own = state.many(Character, viewer.characters)
        known = [c for c in {c.id: c for c in own + within_reach(state)}.values() if query.matches(c.name)]
    for card in cards(known, viewer):
        if sheet := card.sheet:
            note = ROLES[sheet.role] + ", archived" * sheet.archived
            rank = query.rank(card.name) + IN_THE_TEXT * sheet.archived
            yield Hit("Character", card.name, note, link(viewer, "sheet", card.id), rank)
        else:
            note, route = ("In the fight", "table") if card.npc else ("Party", "characters")
            yield Hit("Character", card.name, note, link(viewer, route), query.rank(card.name))


def _carriers(viewer: Viewer, query: Query) -> list[Character]:
    """The party first, and then enough NPCs who have such an item to fill the list."""
    state = viewer.state
    if not viewer.referee:
        return state.many(Character, sorted(viewer.characters))
    rows = viewer.campaign.records.filter(family=Character.family, archived=False).exclude(shelf="pc")
    rows = rows.alias(text=Cast("data", TextField()))
    # The database only thins the crowd, by the letters that it stores as they were typed.
    for run in re.findall(r"[a-z0-9]+", query.phrase)[:4]:
        rows = rows.filter(text__icontains=run)
    having = (
        number
        for number, items in rows.order_by("-number").values_list("number", "data__items")
        if any(query.matches(item["gear"]["name"]) for item in items.values())
    )
    return state.party() + state.many(Character, islice(having, MOST_OF_A_KIND + 1))


def _items(viewer: Viewer, query: Query) -> Iterator[Hit]:
    stash = redact(stash_of(viewer.state), viewer)
    for item in stash.items.values() if stash else ():
        if query.matches(item.name):
            url = f"{link(viewer, 'campaign')}#stashed-{item.id}"
            yield Hit("Item", counted(item.name, item.quantity), "In the stash", url, query.rank(item.name))
    for card in cards(_carriers(viewer, query), viewer):
        for item in card.sheet.items.values() if card.sheet else ():
            if query.matches(item.name):
                url = f"{link(viewer, 'sheet', card.id)}#item-{item.id}"
                note = f"{card.name}, {PLACES[item.place].lower()}"
                yield Hit("Item", counted(item.name, item.quantity), note, url, query.rank(item.name))


def _equipment(viewer: Viewer, query: Query) -> Iterator[Hit]:
    """A referee is taken to the tables. A player is taken to where his character can buy it."""
    buyer = None if viewer.referee or viewer.read_only else next(iter(played_by(viewer)), None)
    if not viewer.referee and buyer is None:
        return
    names = set(equipment_rows(viewer.campaign).values_list("name", flat=True))
    for name in sorted(filter(query.matches, names), key=lambda name: (query.rank(name), name)):
        if buyer:
            url = f"{link(viewer, 'act', 'buy')}?{urlencode({'who': buyer.id, 'words': name, 'to_sheet': 1})}"
        else:
            url = f"{link(viewer, 'equipment')}?{urlencode({'search': name})}"
        yield Hit("Equipment", name, "In the equipment tables", url, query.rank(name))


def _encounters(viewer: Viewer, query: Query) -> Iterator[Hit]:
    rows = viewer.campaign.records.filter(family=Encounter.family)
    if not viewer.referee:
        # Left out before the best are taken, so that no gap in the list betrays a secret.
        rows = rows.exclude(shelf="prepared").filter(data__secret=False)
    for encounter in viewer.state.many(Encounter, _best(rows, query)):
        if shown := redact(encounter, viewer):
            note = f"{shown.label}, {'archived' if shown.archived else shown.status}"
            rank = query.rank(shown.name) + IN_THE_TEXT * shown.archived
            yield Hit("Encounter", shown.name, note, link(viewer, shown.page, shown.id), rank)


def _reminders(viewer: Viewer, query: Query) -> Iterator[Hit]:
    for reminder in reminders(viewer.state):
        if (shown := redact(reminder, viewer)) and query.matches(shown.name):
            yield Hit("Reminder", shown.name, shown.when, link(viewer, "clock"), query.rank(shown.name))


def _journal(viewer: Viewer, query: Query) -> Iterator[Hit]:
    found = [entry for entry in entries(viewer) if query.matches(f"{entry.title} {entry.text}")]
    for entry in sorted(found, key=lambda entry: query.rank(entry.title)):
        if shown := redact(entry, viewer):
            url = link(viewer, "journal_entry", shown.pk)
            yield Hit("Journal", shown.title, query.excerpt(shown.text), url, query.rank(shown.title))


def _rules(viewer: Viewer, query: Query) -> list[Hit]:
    other_games = GAMES.keys() - {viewer.campaign.game}
    hits = [
        Hit(
            "Rule",
            section.title,
            query.excerpt(section.text),
            f"{reverse('rules', args=[page.name])}#{section.slug}",
            query.rank(section.title),
        )
        for page in rules_pages().values()
        if page.name not in other_games
        for section in page.sections
        if query.matches(f"{section.title} {section.text}")
    ]
    return sorted(hits, key=lambda hit: hit.rank)


SOURCES: list[Callable[[Viewer, Query], Iterable[Hit]]] = [
    _characters,
    _items,
    _encounters,
    _reminders,
    _journal,
    _rules,
    _equipment,
]


def find(viewer: Viewer, text: str) -> Found:
    query, found = Query(text), Found([], [])
    for source in SOURCES if query.words else ():
        hits = list(islice(source(viewer, query), MOST_OF_A_KIND + 1))
        found.hits += hits[:MOST_OF_A_KIND]
        found.more += [hit.kind for hit in hits[MOST_OF_A_KIND:]]
    found.hits.sort(key=lambda hit: hit.rank)
    return found
