"""Every kind of event makes a sentence for everyone who may read it."""

import re
from itertools import product
from string import Formatter

import pytest

from campaigns.engine.events import EVENT_TYPES, CastSnapshot, Event
from campaigns.engine.games import GAMES
from campaigns.engine.records import World
from campaigns.engine.state import State
from campaigns.engine.wording import CAST, optional_facts
from campaigns.store.models import Campaign, Membership
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact

HERO, THUG, LURKER = 1, 2, 3
SNAPSHOTS = {
    HERO: CastSnapshot("Vega"),
    THUG: CastSnapshot("Thug", True),
    LURKER: CastSnapshot("Lurker", True, True),
}
GLUED = re.compile(r"\w(something|Someone|Stuff)|(something|Someone|Stuff)\w")
RAW = re.compile(r"[{}\[\]]|\?|\b(None|True|False)\b|  | [.,:]|: “?something”?\.?$")


def audience(name):
    role = {"referee": "referee", "owner": "player", "player": "player"}.get(name)
    viewer = Viewer(Campaign(game="savage"), role and Membership(role=role))
    viewer.characters = frozenset([HERO] if name == "owner" else [])
    viewer.state = State(GAMES["savage"], records=[World()])
    return viewer


def event_of(kind, actor, target, **facts):
    cast = {id: SNAPSHOTS[id] for id in (actor, target)}
    return Event(
        kind=kind, clock=0, night=1, actor=actor, target=target, others=[target], cast=cast, facts=facts
    )


def sample_facts(event_type):
    """A number where one is formatted, a clause where one may follow a word, and else a name."""
    facts = {"round": 2}
    for text in (event_type.text, event_type.detail, event_type.aside):
        for _, name, style, _ in Formatter().parse(text):
            if name and name not in CAST:
                words = ", and Stuff" if name in optional_facts(text) else "Stuff"
                facts[name] = 2 if style else facts.get(name, words)
    return facts


@pytest.mark.parametrize("reader", ["referee", "owner", "player", "spectator"])
def test_every_kind_of_event_is_worded_with_nothing_glued_or_raw_whoever_is_hidden(reader, caplog):
    viewer, faults, worded = audience(reader), [], set()
    for kind, event_type in EVENT_TYPES.items():
        for actor, target in product(SNAPSHOTS, repeat=2):
            if line := redact(event_of(kind, actor, target, **sample_facts(event_type)), viewer):
                worded.add(kind)
                for said in (line.text, line.detail):
                    if GLUED.search(said) or RAW.search(said) or ("Lurker" in said and not viewer.referee):
                        faults.append((kind, said))
    assert (faults, caplog.messages) == ([], [])
    assert worded >= {kind for kind, event_type in EVENT_TYPES.items() if event_type.audience == "all"}


@pytest.mark.parametrize(
    ("kind", "facts", "said"),
    [
        ("savage.tricked", {"also": ""}, "Thug is tricked: −2 Parry"),
        ("savage.tricked", {"also": " and Shaken"}, "Thug is tricked and Shaken: −2 Parry"),
        (
            "savage.trick",
            {"attribute": "Smarts", "how": "A mirror"},
            "Someone tries a Trick on Thug, with Smarts.",
        ),
        ("savage.treated", {"outcome": "success"}, "Someone treats Thug: success."),
        ("savage.hit", {"weapon": "Ion lance"}, "Someone hits Thug with something"),
        (
            "savage.opposed",
            {"trait": "Stealth", "resisted_by": "Notice", "outcome": "failure"},
            "Someone's Stealth against Thug's Notice: failure.",
        ),
    ],
)
def test_players_read_how_a_hidden_npcs_deed_went_but_not_what_it_was_done_with(kind, facts, said):
    line = redact(event_of(kind, LURKER, THUG, **facts), audience("player"))
    assert line.text.startswith(said)
    assert not {"A mirror", "Ion lance"} & set(line.facts.values())


def test_an_event_from_before_a_fact_was_stored_is_worded_without_it():
    wounded = redact(event_of("savage.wounded", HERO, HERO), audience("referee"))
    assert (wounded.text, wounded.detail) == ("Vega is wounded.", "")
