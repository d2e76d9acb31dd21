"""An event and its rolls, as one viewer may see them."""

from dataclasses import dataclass, field
from itertools import chain, repeat

from campaigns.engine.decoding import UNREADABLE
from campaigns.engine.dice import Faces, Modifier, Roll
from campaigns.engine.encounters import Encounter
from campaigns.engine.events import EVENT_TYPES, Event
from campaigns.engine.records import Json
from campaigns.engine.wording import cast_words, facts_named, texts_and_facts, word
from campaigns.store.models import Standing
from campaigns.store.recovery import contained
from campaigns.store.viewer import Viewer
from campaigns.visibility.base import redact
from campaigns.visibility.sightings import sighting_stands
from campaigns.visibility.veiling import veil

TAKEN_BACK = (Standing.UNDONE, Standing.DROPPED)
UNNAMED = "Ability"
OUTLAST_UNDO = ("attack", "harm", "roll")  # Topics that give nothing away.


@dataclass(slots=True)
class ShownDie:
    sides: int
    faces: list[int]  # More than one if it aced.
    dropped: bool
    wild: bool


@dataclass(slots=True)
class ShownRoll:
    """Of an NPC's roll, players get only the purpose and the total."""

    purpose: str
    total: int
    against: int | None
    natural: int | None = None
    dice: list[ShownDie] = field(default_factory=list)
    modifiers: list[Modifier] = field(default_factory=list)
    typed: bool = False
    set_aside: list[int] = field(default_factory=list)
    check: int = 0
    note: str = ""
    by: str = ""  # Where an event has the rolls of several people.


@dataclass(slots=True)
class Line:
    kind: str
    topic: str
    text: str
    detail: str
    rolls: list[ShownRoll]
    facts: Json
    characters: list[int]
    clock: int
    night: int
    round: int | None
    rule: str
    tone: str
    secret: bool


@dataclass(slots=True)
class Stored:
    """An event with its place in the log."""

    event: Event
    number: int
    standing: str


@redact.register
def _just_told(event: Event, viewer: Viewer) -> Line | None:
    return _stored(Stored(event, 0, Standing.DONE), viewer)


@redact.register
def _stored(stored: Stored, viewer: Viewer) -> Line | None:
    """A damaged event takes no page down. Nobody can say what it would give away, so players get nothing."""
    which = f"Event {stored.number}" if stored.number else "An event"
    with contained(f"{which} of campaign {viewer.campaign.pk}"):
        return _line(stored, viewer)
    return _unreadable(stored.event) if viewer.referee else None


def _unreadable(event: Event) -> Line:
    return Line(
        kind=UNREADABLE,
        topic="table",
        text="This event could not be read.",
        detail="Players do not see it. The server's log says why.",
        rolls=[],
        facts={},
        characters=[],
        clock=event.clock,
        night=event.night,
        round=None,
        rule="",
        tone="bad",
        secret=True,
    )


def _line(stored: Stored, viewer: Viewer) -> Line | None:
    event = stored.event
    texts, facts = texts_and_facts(event)
    event_type = EVENT_TYPES[event.kind]
    if viewer.referee and event_type.audience == "players":
        return None
    subject = _subject(event)
    names = _names(stored, viewer)
    if not viewer.referee:
        if event.secret or (event.cast and not names):
            return None
        if event_type.audience == "owner" and subject not in viewer.characters:
            return None
        if stored.standing in TAKEN_BACK and not _outlasts_undo(event, viewer):
            return None
        veiled = event_type.veiled_by is not None and viewer.state.setting(event_type.veiled_by)
        texts = texts[:1] if veiled or not _open(subject, event, viewer) else texts[:2]
        facts = {name: facts[name] for text in texts for name in facts_named(text) if name in facts}
        if subject is not None and subject not in names:
            texts[0], facts = veil(texts[0], facts)
    words, start = facts | cast_words(event, names), viewer.state.world.start
    text, *more = [word(text, words, start) for text in texts]
    rolls = [roll for roll in event.rolls if viewer.referee or not roll.request.secret]
    rollers = names if len({roll.request.who for roll in rolls}) > 1 else {}
    return Line(
        kind=event.kind,
        topic=event_type.topic,
        text=text,
        detail=" ".join(filter(None, more)),
        rolls=[_roll(roll, rollers.get(roll.request.who or 0, ""), event, viewer) for roll in rolls],
        facts=facts,
        characters=list(names),
        clock=event_type.dated(event) if event_type.dated else event.clock,
        night=event.night,
        round=event.round,
        rule=event_type.rule,
        tone=event_type.tone,
        secret=event.secret,
    )


def _outlasts_undo(event: Event, viewer: Viewer) -> bool:
    """Undo takes back what was revealed by mistake, so players keep only the blows and the rolls."""
    if EVENT_TYPES[event.kind].topic not in OUTLAST_UNDO:
        return False
    still_public = [e for e in viewer.state.many(Encounter, event.encounters) if e.public]
    return len(still_public) == len(event.encounters)


def privy_to(event: Event) -> set[int | None]:
    """Those whose players may get more of it than a spectator does."""
    if event.kind not in EVENT_TYPES:
        return set()
    named = {
        _subject(event),
        *(id for roll in event.rolls for id in (roll.request.who, roll.request.against_of)),
    }
    party = {id for id, snapshot in event.cast.items() if not snapshot.npc}
    owned = EVENT_TYPES[event.kind].audience == "owner"
    bearers = {m.of for roll in event.rolls for m in roll.request.modifiers if m.of is not None}
    return (named | event.cast.keys()) - party | bearers | ({_subject(event)} if owned else set())


def _subject(event: Event) -> int | None:
    return event.target if EVENT_TYPES[event.kind].about == "target" else event.actor


def _names(stored: Stored, viewer: Viewer) -> dict[int, str]:
    """An NPC is named to players if he was in sight then, even if hidden since, unless that was undone."""
    stands = stored.standing == Standing.DONE  # And so does all that came before it.
    return {
        id: snapshot.name
        for id, snapshot in stored.event.cast.items()
        if viewer.controls(id)
        or not snapshot.npc
        or (not snapshot.hidden and (stands or sighting_stands(viewer, id, stored.number)))
    }


def _open(id: int | None, event: Event, viewer: Viewer) -> bool:
    """Whether the viewer may see this character's numbers."""
    if id is None or viewer.controls(id):
        return True
    return id in event.cast and not event.cast[id].npc


def _roll(roll: Roll, by: str, event: Event, viewer: Viewer) -> ShownRoll:
    request = roll.request
    against = request.against if _open(request.against_of, event, viewer) else None
    shown = ShownRoll(request.purpose, roll.total, against, by=by)
    if _open(request.who, event, viewer):
        shown.natural, shown.dice, shown.typed = roll.natural, _dice(roll.faces), roll.faces.typed
        shown.modifiers = known_modifiers(request.modifiers, viewer)
        bonuses = chain(roll.set_aside_bonuses, repeat(request.bonus))
        shown.set_aside = [faces.natural + next(bonuses) for faces in roll.set_aside]
        shown.check = roll.check
        shown.note = request.note if viewer.referee else ""
    return shown


def known_modifiers(modifiers: list[Modifier], viewer: Viewer) -> list[Modifier]:
    """An ability is named only to those who may read its bearer's sheet."""
    return [m if m.of is None or viewer.controls(m.of) else Modifier(UNNAMED, m.value) for m in modifiers]


def _dice(faces: Faces) -> list[ShownDie]:
    pool, kept = faces.pool, faces.pool.kept(faces.values)
    return [
        ShownDie(pool.sides[n], die, n not in kept, pool.wild and n == len(pool.sides) - 1)
        for n, die in enumerate(faces.dice)
    ]
