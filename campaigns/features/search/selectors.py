"""Finding things by their names and notes. Whatever is found has been through `redact`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any
from urllib.parse import urlencode

import msgspec
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.characters.offers import names_for
from campaigns.characters.rules.money import stash_of
from campaigns.engine.characters import PLACES, Character, Item
from campaigns.engine.encounters import Encounter
from campaigns.engine.registry import Registry
from campaigns.equipment.selectors import within_reach as equipment_rows
from campaigns.features.journal.selectors import entries
from campaigns.features.loot.rules.moves import counted, within_reach
from campaigns.features.members.selectors import played_by
from campaigns.features.notes.selectors import page_of
from campaigns.features.reference.pages import rule_url, rules_pages
from campaigns.features.reminders.rules import reminders
from campaigns.features.search.query import IN_THE_TEXT, Query
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.cards import cards
from campaigns.web.links import link

MOST_OF_A_KIND = 6  # In the box. The full page has them all.
HITS_A_PAGE = 100
ROLES = {"pc": "Party", "npc": "NPC", "library": "NPC library", "copy": "Copied for a fight"}


@dataclass(slots=True)
class Hit:
    kind: str
    name: str
    note: str
    url: str
    rank: int
    text: str = ""  # If the hit is listed, an excerpt of this joins its note.
    markdown: bool = False
    quantity: int = 1

    @property
    def label(self) -> str:
        return counted(self.name, self.quantity)


@dataclass
class SearchResults:
    hits: list[Hit]  # The best first.
    more: list[str]  # The kinds that had more matches than are listed.


# Each gives its best matches first. It may stop at `query.most`, where that saves work.
SOURCES: Registry[Callable[[Viewer, Query], Iterable[Hit]]] = Registry("source to search")


def _best(rows: QuerySet[Any, Any], query: Query) -> list[int]:
    """Names are matched here, because neither database ignores accents."""
    named = rows.values_list("number", "name", "archived", "shelf")
    ranked = sorted(
        (archived, shelf == "copy", query.rank(name), shelf != "pc", -number)
        for number, name, archived, shelf in named
        if query.matches(name)
    )
    return [-row[-1] for row in ranked[: query.most]]


def _characters(viewer: Viewer, query: Query) -> Iterator[Hit]:
    state = viewer.state
    if viewer.referee:
        known = state.many(Character, _best(viewer.campaign.records.filter(family=Character.family), query))
    else:
        own = state.many(Character, viewer.characters)
        known = [c for c in {c.id: c for c in own + within_reach(state)}.values() if query.matches(c.name)]
    for card in cards(known, viewer):
        if sheet := card.sheet:
            note = ROLES[sheet.role] + (", archived" if sheet.archived else "")
            rank = query.rank(card.name) + IN_THE_TEXT * sheet.archived
            yield Hit("Character", card.name, note, link(viewer, "sheet", card.id), rank)
        else:
            note, route = ("In the fight", "table") if card.npc else ("Party", "characters")
            yield Hit("Character", card.name, note, link(viewer, route), query.rank(card.name))


class _Named(msgspec.Struct):
    name: str


class _Held(msgspec.Struct):
    gear: _Named


class _Holder(msgspec.Struct):
    """As little of a stored character as names his items. Thousands of whole ones are slow to decode."""

    items: dict[str, _Held] = {}


def _item_names(viewer: Viewer, number: int, data: str) -> list[str]:
    try:
        return [item.gear.name for item in msgspec.json.decode(data, type=_Holder).items.values()]
    except msgspec.DecodeError:
        rebuilt = viewer.state.find(Character, number)
        return [item.name for item in rebuilt.items.values()] if rebuilt else []


def _npc_items(viewer: Viewer) -> list[tuple[int, list[str]]]:
    """Each NPC's id and the names of his items, the newest NPC first."""
    rows = viewer.campaign.records.filter(family=Character.family, archived=False).exclude(shelf="pc")
    return [
        (number, _item_names(viewer, number, data))
        for number, data in rows.order_by("-number").values_list("number", Cast("data", TextField()))
    ]


def _carriers(viewer: Viewer, query: Query) -> list[Character]:
    """The party first, and then enough NPCs who have such an item to fill the list."""
    state = viewer.state
    if not viewer.referee:
        return state.many(Character, sorted(viewer.characters))
    carried = viewer.once("NPCs' items", lambda: _npc_items(viewer))
    wanted = set(filter(query.matches, {name for _, names in carried for name in names}))
    having = [number for number, names in carried if not wanted.isdisjoint(names)]
    return state.party() + state.many(Character, having[: query.most])


def _items(viewer: Viewer, query: Query) -> list[Hit]:
    """The party's are found by their notes too."""

    def hit(item: Item, where: str, url: str) -> Hit:
        rank = query.rank(item.name)
        notes = item.gear.notes if rank == IN_THE_TEXT else ""
        return Hit("Item", item.name, where, url, rank, notes, quantity=item.quantity)

    stash = redact(stash_of(viewer.state), viewer)
    hits = [
        hit(item, "In the stash", f"{link(viewer, 'campaign')}#stashed-{item.id}")
        for item in (stash.items.values() if stash else ())
        if query.matches(item.name, item.gear.notes)
    ]
    for card in cards(_carriers(viewer, query), viewer):
        for item in card.sheet.items.values() if card.sheet else ():
            if query.matches(item.name, "" if card.npc else item.gear.notes):
                url = f"{link(viewer, 'sheet', card.id)}#item-{item.id}"
                hits.append(hit(item, f"{card.name}, {PLACES[item.place].lower()}", url))
    return sorted(hits, key=lambda hit: hit.rank == IN_THE_TEXT)


def _equipment(viewer: Viewer, query: Query) -> list[Hit]:
    """A referee is taken to the tables, and finds their notes too. A player is taken to Buy."""
    if viewer.referee:
        rows = equipment_rows(viewer.campaign).values_list("name", "notes")
        listed = list({name.casefold(): (name, notes) for name, notes in rows}.values())
        url, parameter = f"{link(viewer, 'equipment')}?", "search"
    elif not viewer.read_only and (buyer := next(iter(played_by(viewer)), None)):
        listed = [(name, "") for name in names_for(viewer)]
        url, parameter = f"{link(viewer, 'act', 'buy')}?who={buyer.id}&to_sheet=1&", "words"
    else:
        return []
    found = sorted((query.rank(name), name, notes) for name, notes in listed if query.matches(name, notes))
    return [
        Hit(
            "Equipment",
            name,
            "In the equipment tables",
            url + urlencode({parameter: name}),
            rank,
            notes if rank == IN_THE_TEXT else "",
        )
        for rank, name, notes in found[: query.most]
    ]


def _notes(viewer: Viewer, query: Query) -> Iterator[Hit]:
    """A player has only the notes on his own characters' sheets."""
    notes = viewer.campaign.notes.order_by("-subject", "secret")
    if not viewer.referee:
        notes = notes.filter(secret=False, subject__in=viewer.characters)
    for note in notes:
        if query.matches(note.text) and (page := page_of(viewer, note)):
            yield Hit(page.kind, page.name, "", page.url, IN_THE_TEXT, note.text)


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
    rows = entries(viewer)
    if query.names_only:  # The texts are most of the journal, so only those that are wanted are read.
        rows = rows.filter(
            pk__in=[pk for pk, title in rows.values_list("pk", "title") if query.matches(title)]
        )
    found = [entry for entry in rows if query.matches(entry.title, entry.text)]
    for entry in sorted(found, key=lambda entry: query.rank(entry.title)):
        if shown := redact(entry, viewer):
            url = link(viewer, "journal_entry", shown.pk)
            yield Hit("Journal", shown.title, "", url, query.rank(shown.title), shown.text, markdown=True)


def _rules(viewer: Viewer, query: Query) -> list[Hit]:
    hits = [
        Hit(
            "Rule",
            section.title,
            "",
            rule_url(f"{page.name}#{section.slug}", viewer.game.key),
            query.rank(section.title),
            section.text,
        )
        for page in rules_pages(viewer.game.key).values()
        for section in page.sections
        if query.matches(section.title, section.text)
    ]
    return sorted(hits, key=lambda hit: hit.rank)


for _source in (_characters, _items, _encounters, _reminders, _journal, _notes, _rules, _equipment):
    SOURCES.register(_source)
UNLINKED = (_reminders, _notes, _rules)  # [[Name]] reaches what every other source finds.


def find(viewer: Viewer, text: str) -> SearchResults:
    """The best few matches of each kind."""
    query, found = Query(text, most=MOST_OF_A_KIND + 1), SearchResults([], [])
    for source in SOURCES.values() if query.words else ():
        hits = list(islice(source(viewer, query), query.most))
        found.hits += hits[:MOST_OF_A_KIND]
        found.more += [hit.kind for hit in hits[MOST_OF_A_KIND:]]
    found.hits.sort(key=lambda hit: hit.rank)
    _add_excerpts(found.hits, query)
    return found


def find_all(viewer: Viewer, text: str, page: str | None = None) -> Page[Hit]:
    """A page of all the matches, the best first."""
    query = Query(text)
    hits = [hit for source in SOURCES.values() for hit in source(viewer, query)] if query.words else []
    listed = Paginator(sorted(hits, key=lambda hit: hit.rank), HITS_A_PAGE).get_page(page)
    _add_excerpts(listed, query)
    return listed


def _add_excerpts(hits: Iterable[Hit], query: Query) -> None:
    for hit in hits:
        if hit.text:
            excerpt = query.excerpt(hit.text, markdown=hit.markdown)
            hit.note = f"{hit.note}: {excerpt}" if hit.note else excerpt
