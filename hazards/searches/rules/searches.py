"""Searching people for what they carry."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from campaigns.characters.rules.acting import require_able
from campaigns.characters.rules.inventory import item_of, put, put_back, restack, separable, usual_place
from campaigns.engine.bounds import Bonus
from campaigns.engine.characters import HANDS, Character, Item, Place
from campaigns.engine.commands import Command, present
from campaigns.engine.dice import modifiers, signed
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.features.loot.rules.moves import described
from hazards.core.rules.scenes import Scene, SceneId, begin, gather, open_scene
from hazards.searches.rules.state import Finding, Search, SearchId

CONCEALED = -2
RULE = "hazards#searches"

SEARCHED = EventType(
    "search.made",
    "hazard",
    "{actor} searches {target}. Found: {found}. Missed: {missed}.",
    rule=RULE,
    audience="referee",
)
HID = EventType("search.hid", "hazard", "{actor} tries to keep things hidden.", rule=RULE, audience="owner")
REVEALED = EventType(
    "search.revealed", "hazard", "{actor} searches {target}, and finds {items}.", rule=RULE, about="target"
)
CONFISCATED = EventType(
    "search.confiscated", "gear", "Confiscated from {target}: {items}.", rule=RULE, about="target"
)
RETURNED = EventType("search.returned", "gear", "Given back to {target}: {items}.", rule=RULE, about="target")


def covered(carrier: Character, item: Item) -> bool:
    """Whether it is hidden in a long coat or a concealed holster that he has on."""
    wear = (other for other in carrier.items.values() if other is not item and other.ready)
    return item.concealed and any(other.gear.special == "concealing" for other in wear)


def concealment(carrier: Character, item: Item) -> int:
    return item.gear.concealment + CONCEALED * covered(carrier, item)


def item_in(state: State, finding: Finding) -> Item | None:
    carrier = state.find(Character, finding.carrier)
    return carrier.items.get(finding.item) if carrier else None


def can_confiscate(state: State, finding: Finding) -> bool:
    item = item_in(state, finding)
    return finding.found and item is not None and separable(item)


def can_give_back(state: State, finding: Finding) -> bool:
    item = item_in(state, finding)
    return finding.taken_from is not None and item is not None and item.place == "confiscated"


@dataclass(kw_only=True)
class MakeSearch(Command):
    """One roll for each person searched."""

    code = "search"
    label = "Search"

    who: CharacterId
    targets: list[CharacterId]
    hiding: list[CharacterId] = field(default_factory=list)  # Those who are hiding things on purpose.
    trait: Name = ""
    modifier: Bonus = 0
    ticks: list[Id] = field(default_factory=list)
    items: list[Id] | None = None  # None is everything that they carry.
    scene: SceneId | None = None

    def run(self, play: Play) -> None:
        searcher = present(play, self.who)
        carriers = [present(play, id) for id in sorted(set(self.targets))]
        require_able(searcher, "who", to="search anyone")
        if not carriers or searcher.id in self.targets:
            raise Refused("Choose who is searched, leaving out the searcher.", "targets")
        if self.trait not in ("", play.game.search_skill, *play.game.traits_of(searcher)):
            raise Refused(f"{searcher.name} has no “{self.trait}” to roll.", "trait")
        if self.scene is not None:
            gather(play, open_scene(play, self.scene), carriers, searcher)
        ids = [carrier.id for carrier in carriers]
        search = play.add(Search(searcher=searcher.id, carriers=ids, at=play.now, scene=self.scene))
        for carrier in carriers:
            self._search(play, search, searcher, carrier)

    def _search(self, play: Play, search: Search, searcher: Character, carrier: Character) -> None:
        game, extra = play.game, modifiers(("Modifier", self.modifier))
        requests = [
            game.roll_request(play, searcher, self.trait or game.search_skill, "Search", extra, self.ticks)
        ]
        requests[0].note = f"Searching {carrier.name}"
        if carrier.id in self.hiding and carrier.state != "dead":
            requests.append(
                game.roll_request(play, carrier, game.hide_skill, "Hide things", ticks=self.ticks)
            )
            requests[1].against = None
        roll, *opposed = rolls = play.roll_all(requests)
        if opposed and not carrier.npc:
            # Told apart from the secret result, so that his player sees the roll and can make it again.
            play.log(HID, carrier, rolls=[rolls.pop()], within=_scene(play, search))
        findings = []
        for item in carrier.items.values():
            if separable(item) and (self.items is None or item.id in self.items):
                modifier = concealment(carrier, item)
                total = roll.total + modifier
                found = game.successes(roll, modifier) > 0 and all(total > his.total for his in opposed)
                # An Extra's 1 has not been checked if only the item's size makes it a success.
                found = found and not (roll.request.binding and game.check_failure(play, roll))
                findings.append(
                    Finding(
                        carrier=carrier.id,
                        item=item.id,
                        name=item.name,
                        modifier=modifier,
                        total=total,
                        found=found,
                    )
                )
        search.findings += findings
        play.log(
            SEARCHED,
            searcher,
            carrier,
            rolls=rolls,
            within=_scene(play, search),
            found=[f"{f.name} ({signed(f.modifier)})" for f in findings if f.found],
            missed=[f"{f.name} ({signed(f.modifier)})" for f in findings if not f.found],
        )


def _scene(state: State, search: Search) -> list[Scene]:
    return state.many(Scene, [] if search.scene is None else [search.scene])


def _tell(play: Play, event_type: EventType, search: Search, carrier: int, items: Sequence[str]) -> None:
    play.log(
        event_type,
        play.get(Character, search.searcher) if event_type is REVEALED else None,
        play.get(Character, carrier),
        within=_scene(play, search),
        touching=[search],
        items=items,
    )


def _reveal(play: Play, search: Search) -> None:
    people = play.many(Character, [search.searcher, *search.carriers])
    search.revealed, search.seen = True, {each.id: each.name for each in people if not each.unseen}
    for carrier in search.carriers:
        found = [finding.name for finding in search.findings if finding.found and finding.carrier == carrier]
        _tell(play, REVEALED, search, carrier, found)


def _release(play: Play, carrier: Character, item: Item) -> tuple[Search | None, Place]:
    """Strike an item off every search that holds it. Returns the latest of them, and where he had it."""
    holder, place = None, usual_place(item.gear)
    for search in play.all(Search):
        for finding in search.findings:
            if (finding.carrier, finding.item) == (carrier.id, item.id) and finding.taken_from:
                holder, place, finding.taken_from = search, finding.taken_from, None
    return holder, place


def _give_back(play: Play, carrier: Character, item: Item) -> Search | None:
    """Return an item to where it was, but for a weapon in hand: being handed one does not draw it."""
    search, place = _release(play, carrier, item)
    drawn = item.gear.kind == "weapon" and place in HANDS
    put_back(play, carrier, item, "carried" if drawn else place)
    restack(carrier, item)
    return search


@dataclass(kw_only=True)
class RevealSearch(Command):
    code = "reveal_search"
    label = "Reveal a search"
    waits = False

    search: SearchId

    def run(self, play: Play) -> None:
        search = play.get(Search, self.search)
        if search.revealed:
            raise Stale("That search has already been revealed.")
        for scene in _scene(play, search):
            begin(play, scene)
        _reveal(play, search)


@dataclass(kw_only=True)
class Confiscate(Command):
    """Taking things away shows what was found, so it reveals the search, unless its scene is still secret."""

    code = "confiscate"
    label = "Confiscate"

    search: SearchId
    items: list[Id]

    def run(self, play: Play) -> None:
        search = play.get(Search, self.search)
        taken = [f for f in search.findings if f.item in self.items and can_confiscate(play, f)]
        if not taken or len(taken) < len(set(self.items)):
            raise Refused("Choose among the items that were found and are still carried.", "items")
        if not search.revealed and all(scene.public for scene in _scene(play, search)):
            _reveal(play, search)
        names = defaultdict(list)
        for finding in taken:
            carrier = play.get(Character, finding.carrier)
            item = carrier.items[finding.item]
            _release(play, carrier, item)
            finding.taken_from = item.place
            put(play, carrier, item, "confiscated")
            names[carrier.id].append(described(item))
        for id, items in names.items():
            _tell(play, CONFISCATED, search, id, items)


@dataclass(kw_only=True)
class GiveBack(Command):
    code = "give_back"
    label = "Give back"

    search: SearchId
    items: list[Id]

    def run(self, play: Play) -> None:
        search = play.get(Search, self.search)
        returned = [f for f in search.findings if f.item in self.items and can_give_back(play, f)]
        if not returned or len(returned) < len(set(self.items)):
            raise Refused("Choose among the items that are still confiscated.", "items")
        names = defaultdict(list)
        for finding in returned:
            carrier = play.get(Character, finding.carrier)
            item = carrier.items[finding.item]
            names[carrier.id].append(described(item))
            _give_back(play, carrier, item)
        for id, items in names.items():
            _tell(play, RETURNED, search, id, items)


@dataclass(kw_only=True)
class GiveItemBack(Command):
    """From his sheet, whichever search took it."""

    code = "give_item_back"
    label = "Give back"
    waits = False

    who: CharacterId
    item: Id

    def run(self, play: Play) -> None:
        carrier = play.get(Character, self.who)
        item = item_of(carrier, self.item)
        if item.place != "confiscated":
            raise Stale(f"{item.name} has already been given back.")
        search = _give_back(play, carrier, item)
        within = _scene(play, search) if search else []
        play.log(RETURNED, target=carrier, within=within, items=[described(item)])
