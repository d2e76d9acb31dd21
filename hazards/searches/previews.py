"""The chance of finding each thing, on a search's form. It names what is hidden, so it is for referees."""

from collections import defaultdict
from fractions import Fraction

from campaigns.engine.chances import percent
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.store.viewer import Viewer
from campaigns.web.forms import PREVIEWS
from hazards.searches.rules.odds import search_odds
from hazards.searches.rules.searches import MakeSearch

MOST_LISTED = 8


@PREVIEWS.register
def search_lines(viewer: Viewer, search: Command) -> str:
    if not (viewer.referee and isinstance(search, MakeSearch)):
        return ""
    carriers, lines = viewer.state.many(Character, sorted(set(search.targets))), []
    for carrier in carriers[:MOST_LISTED]:
        alike: dict[Fraction, list[str]] = defaultdict(list)
        for item, chance in search_odds(viewer.state, search, carrier):
            alike[chance].append(item.name)
        finds = " · ".join(f"{', '.join(alike[chance])} {percent(chance)}" for chance in sorted(alike))
        lines.append(f"To find on {carrier.name}: {finds or 'nothing'}")
    if len(carriers) > MOST_LISTED:
        lines.append(f"And {len(carriers) - MOST_LISTED} more.")
    return "\n".join(lines)
