"""Nothing that is stored can change unless the format's number does."""

import json
from dataclasses import field, make_dataclass
from typing import Annotated, Literal

import pytest
from msgspec import Meta

from campaigns.engine.commands import COMMANDS, Command
from campaigns.engine.events import EVENT_TYPES, EventType
from tests.formats.snapshot import FILE, differences, shape, today
from tests.registries import restored

ADVICE = "A stored format has changed. docs/file-formats.md says how to add a step."
Digit = Annotated[int, Meta(ge=0, le=9)]


def committed():
    return json.loads(FILE.read_text(encoding="utf-8"))


def test_every_stored_code_and_schema_is_as_the_newest_step_left_it():
    assert differences(committed(), today()) == [], ADVICE


def test_a_new_command_or_kind_of_event_is_a_change():
    with restored(COMMANDS), restored(EVENT_TYPES):
        make_dataclass("Duck", [], bases=(Command,), namespace={"code": "duck"})
        EventType("ducked", "turn", "{actor} ducks.")
        assert differences(committed(), today()) == [
            "command duck: absent → present",
            "event ducked: absent → present",
        ]


def sheet(name="charge", hint=Digit, default=0, called="Cell"):
    part = make_dataclass(called, [(name, hint, default)])
    return {
        "sheet": shape(make_dataclass("Sheet", [("cells", dict[int, part], field(default_factory=dict))]))
    }


@pytest.mark.parametrize(
    "change",
    [{"name": "energy"}, {"hint": Annotated[int, Meta(ge=0, le=8)]}, {"hint": Literal[0, 1]}, {"default": 1}],
    ids=["name", "bound", "type", "default"],
)
def test_a_change_to_a_field_deep_in_a_record_is_seen(change):
    assert "sheet: cells[].charge: int(ge=0, le=9) = 0 → " in differences(sheet(), sheet(**change))[0]


def test_renaming_a_class_is_no_change():
    assert differences(sheet(), sheet(called="Battery")) == []
