"""Searches, as one viewer may see them."""

from dataclasses import dataclass, field

from campaigns.engine.characters import Character
from campaigns.engine.dice import signed
from campaigns.engine.wording import SOMEONE
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.cards import labels
from hazards.searches.rules.searches import can_confiscate, can_give_back
from hazards.searches.rules.state import Search


@dataclass(slots=True)
class ShownFinding:
    name: str
    found: bool
    confiscated: bool
    sum: str


@dataclass(slots=True)
class ShownSearch:
    id: int
    searcher: str
    when: str
    revealed: bool
    carriers: list[tuple[str, list[ShownFinding]]] = field(default_factory=list)
    can_confiscate: bool = False
    can_give_back: bool = False


@redact.register
def _search(search: Search, viewer: Viewer) -> ShownSearch | None:
    """Players get what was found, once it is revealed, and never what was missed."""
    state, referee = viewer.state, viewer.referee
    in_sight = labels(state.many(Character, [search.searcher, *search.carriers]), viewer)
    names = search.seen | {person.id: person.name for person in in_sight}
    carriers = [id for id in search.carriers if id in names]
    if not referee and not (search.revealed and carriers):
        return None
    shown = ShownSearch(
        search.id, names.get(search.searcher, SOMEONE), state.when(search.at), search.revealed
    )
    for carrier in carriers:
        findings = [
            ShownFinding(
                finding.name,
                finding.found,
                can_give_back(state, finding),
                f"{signed(finding.modifier)} → {finding.total}".replace("-", "−") if referee else "",
            )
            for finding in search.findings
            if finding.carrier == carrier and (finding.found or referee)
        ]
        shown.carriers.append((names[carrier], sorted(findings, key=lambda finding: not finding.found)))
    if referee:
        shown.can_confiscate = any(can_confiscate(state, finding) for finding in search.findings)
        shown.can_give_back = any(can_give_back(state, finding) for finding in search.findings)
    return shown
