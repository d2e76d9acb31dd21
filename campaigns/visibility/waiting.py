"""What play is waiting for, prompts and real dice, as one viewer may see it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from zlib import crc32

import msgspec

from campaigns.engine.characters import Character
from campaigns.engine.dice import RollRequest
from campaigns.engine.dice_sources import surviving_dice
from campaigns.engine.games import Vital
from campaigns.engine.prompts import Option, question_of
from campaigns.engine.records import Prompt
from campaigns.engine.registry import Registry
from campaigns.engine.ticks import ticks_on
from campaigns.engine.typed_dice import example, write_faces
from campaigns.engine.wording import SOMEONE, word
from campaigns.store.log import events_so_far
from campaigns.store.models import Draft
from campaigns.store.real_dice import may_roll, wanted
from campaigns.store.running import SHOWN_WITH_A_DRAFT, Attempt
from campaigns.store.viewer import Viewer
from campaigns.visibility.base import redact
from campaigns.visibility.lines import Line

REFEREE = "the referee"

# Each returns a note for some of a prompt's answers, by value: their odds, say.
ANSWER_NOTES: Registry[Callable[[Viewer, Prompt], dict[str, str]]] = Registry("note on answers")


@dataclass
class ShownPrompt:
    """With no options, it is someone else's to answer."""

    waiting_for: str
    id: int = 0
    title: str = ""
    text: str = ""
    rule: str = ""
    modifiable: bool = False
    tickable: bool = False
    options: list[tuple[Option, str]] = field(default_factory=list)
    who: int = 0
    vitals: list[Vital] = field(default_factory=list)
    so_far: list[Line] = field(default_factory=list)


@dataclass
class WantedRoll:
    id: str  # Fit for an HTML id.
    name: str
    who: str
    purpose: str
    dice: str
    example: str
    kept: str  # Faces that an amendment carried over.
    note: str


@dataclass
class ShownDraft:
    waiting_for: list[str]
    holds_play: bool
    key: str = ""
    title: str = ""
    rolls: list[WantedRoll] = field(default_factory=list)
    so_far: list[Line] = field(default_factory=list)
    correctable: bool = False  # A roll has been typed already, and the viewer may change it.


def _waiting_for(character: Character | None, viewer: Viewer) -> str:
    return character.name if character and (viewer.referee or not character.npc) else REFEREE


@redact.register
def _prompt(prompt: Prompt, viewer: Viewer) -> ShownPrompt:
    state = viewer.state
    who, foe = state.get(Character, prompt.who), state.find(Character, prompt.foe)
    question = question_of(state, prompt)
    shown = ShownPrompt(REFEREE if question.ruling else _waiting_for(who, viewer))
    if viewer.member and (viewer.referee if question.ruling else viewer.controls(who.id)):
        foe_name = foe.name if foe and (viewer.referee or not foe.unseen) else SOMEONE
        sources = ANSWER_NOTES.of(viewer.game).values()
        notes = {value: note for source in sources for value, note in source(viewer, prompt).items()}
        shown.id, shown.title, shown.rule = prompt.id, question.title, question.rule
        shown.who, shown.vitals = who.id, redact(who, viewer).vitals
        shown.modifiable = bool(question.roll)
        if question.roll and question.effect_targets:
            shown.tickable = bool(ticks_on(state, question.roller(state, prompt), question.effect_targets))
        shown.text = word(question.text, prompt.data | {"who": who.name, "foe": foe_name})
        shown.options = [(option, notes.get(option.value, "")) for option in question.options(state, prompt)]
    return shown


@redact.register
def _draft(draft: Draft, viewer: Viewer) -> ShownDraft | None:
    requests = wanted(draft)
    viewer.state.load(request.who for request in requests if request.who)
    mine = [request for request in requests if may_roll(viewer, draft, request)]
    if not mine and not draft.holds_play:
        return None
    shown = ShownDraft(
        list(dict.fromkeys(_roller(draft, request, viewer) for request in requests)), draft.holds_play
    )
    if viewer.referee and len(mine) > 1:
        # His own come first, since the first box takes the focus.
        played = set(viewer.campaign.seats.values_list("character", flat=True))
        mine.sort(key=lambda request: request.who in played and not request.secret)
    if mine:
        attempt = msgspec.convert(draft.attempt, Attempt)
        # The others' results in a call say nothing about this roll.
        rollers = {None, *(request.who for request in mine)}
        events = [e for e in events_so_far(draft) if not e.tallied or e.actor in rollers]
        shown.key, shown.title = draft.key, draft.title if viewer.referee else ""
        shown.correctable = viewer.referee and any(faces.typed for faces in attempt.faces.values())
        shown.rolls = [_wanted_roll(draft, request, attempt, viewer) for request in mine]
        shown.so_far = [line for event in events[-SHOWN_WITH_A_DRAFT:] if (line := redact(event, viewer))]
    return shown


def _roller(draft: Draft, request: RollRequest, viewer: Viewer) -> str:
    """Whose dice a roll waits for. One that is no character's is made by whoever asked for it."""
    if request.secret:
        return REFEREE
    if request.who:
        return _waiting_for(viewer.state.find(Character, request.who), viewer)
    author = msgspec.convert(draft.attempt, Attempt).author
    return REFEREE if author.referee else author.name


def _wanted_roll(draft: Draft, request: RollRequest, attempt: Attempt, viewer: Viewer) -> WantedRoll:
    character = viewer.state.find(Character, request.who)
    dice = surviving_dice(attempt.faces.get(request.name), request)
    kept = dice[: dice.index([])] if [] in dice else dice
    return WantedRoll(
        id=f"{draft.key}-{crc32(request.name.encode())}",
        name=request.name,
        who=character.name if character else "",
        purpose=request.purpose,
        dice=str(request.pool),
        example=example(request.pool),
        kept=write_faces(kept) + (" " if kept else ""),
        note=request.note if viewer.referee else "",
    )
