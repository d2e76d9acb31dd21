import json
from copy import deepcopy
from unittest import mock

import pytest

from campaigns.engine.errors import Refused
from campaigns.engine.events import EVENT_TYPES
from campaigns.features.transfer import checks
from campaigns.features.transfer.checks import check_file
from campaigns.features.transfer.files import history, schema, upgrading
from campaigns.store.models import Campaign
from campaigns.store.upgrades.chain import Upgrade
from hazards.radiation.chart import MARKS
from hazards.radiation.rules.points import PointsFacts
from tests.campaigns.features.transfer.files import Imported, exported, fixture, log_changes, log_edit, record


@pytest.fixture
def file():
    return json.loads(fixture("nomad"))


def refusal(file):
    with pytest.raises(Refused) as refused:
        Imported(file)
    assert not Campaign.objects.exists()
    return refused.value.message


def first(things):
    return next(iter(things.values()))


def entry(file, command):
    return next(each for each in file["log"] if each["command"] == command)


def attack(file):
    return entry(file, "nomad.attack")["events"][0]


def told(file, kind):
    return next(event for each in file["log"] for event in each["events"] if kind in event["kind"])


def nested(depth):
    return [nested(depth - 1)] if depth else [1]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
    ],
)
def test_a_file_that_an_editor_has_saved_again_gives_the_same_campaign(db, save):
    assert exported(Imported(save(fixture("nomad").decode()))) == exported(Imported(fixture("nomad")))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"name,kind\nKnife,weapon\n", "not a Voidscreen campaign file"),
        (b"%PDF-1.7", "not a Voidscreen campaign file"),
        (b"[]", "not a Voidscreen campaign file"),
        (b'{"name": "package"}', "not a Voidscreen campaign file"),
        (b'{"format": "voidscreen-log"}', "a download of a log"),
        (b'{"format": "voidscreen-character"}', "one character's file"),
        (b'{"format": "voidscreen-campaign", "version": 999, "all": "new"}', "version 999, from a newer"),
        (b'{"format": "voidscreen-campaign", "version": "1"}', "must be a whole number"),
        (b'{"format": "voidscreen-campaign", "version": 1, "game": "chess"}', "game that this server lacks"),
        (b'{"format": "voidscreen-campaign",\n\n"version": 1,,}', "damaged at line 3"),
        (b'{"format": NaN}', "damaged at line 1"),
        (b'{"log": ' + b"[" * 100_000, "nested more than 32"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_campaign_file_is_named(db, data, cause):
    assert cause in refusal(data)


def test_a_file_cut_short_anywhere_says_so():
    whole = fixture("nomad").strip()
    inside_a_letter = whole.index("北".encode()) + 1
    for length in (*range(1, len(whole), 397), inside_a_letter, len(whole) - 1):
        with pytest.raises(Refused, match="cut short"):
            check_file(whole[:length])


FAULTS = {
    "Expected `str`, got `int` - at `$.name`": lambda f: f.update(name=5),
    "missing required field `log`": lambda f: f.pop("log"),
    "unknown field `ships`": lambda f: f.update(ships=[]),
    "unknown field, “psionics”": lambda f: record(f, "Vega").update(psionics=1),
    "The file: Its text holds a NUL": lambda f: f.update(name="A\0"),
    "Note 1: Its text holds a NUL": lambda f: f["notes"][0].update(text="\0"),
    "Log entry 1: Its text holds a NUL": lambda f: f["log"][0]["inputs"].update({"\0": 1}),
    "surrogate": lambda f: f["notes"][0].update(text="\udc00"),
    "is too large": lambda f: attack(f)["facts"].update(n=2**64),
    "“1e+300” is too large": lambda f: attack(f)["facts"].update(n=1e300),
    "nested more than 32": lambda f: attack(f)["facts"].update(n=nested(40)),
    "file's last_id, 3": lambda f: f.update(last_id=3),
    "the world, is missing": lambda f: f["records"].pop(0),
    "of its own as its id": lambda f: f["records"].append(f["records"][1]),
    "no kind of record called “ship”": lambda f: record(f, "Vega").update(kind="ship"),
    "belongs to Faster Than Light: Nomad": lambda f: f.update(game="savage"),
    "The log does not lead to it": lambda f: record(f, "Vega").update(money=1e6),
    "An entry is missing": lambda f: f["log"].pop(3),
    "no command called “fly”": lambda f: f["log"][2].update(command="fly"),
    "no kind of event called “flew”": lambda f: attack(f).update(kind="flew"),
    "refers to character 9999": lambda f: attack(f).update(actor=9999),
    "refers to encounter 1,": lambda f: attack(f).update(encounters=[1]),
    "refers to record 9999": lambda f: f["notes"][0].update(subject=9999),
    "already has such a note": lambda f: f["notes"].append(f["notes"][0]),
    "game night is out of range": lambda f: attack(f).update(night=2**40),
    "year 1 is out of range": lambda f: f["log"][0].update(at="0001-01-01T00:00:00+14:00"),
    "faces that its dice cannot show": lambda f: first(entry(f, "nomad.attack")["faces"]).update(
        dice=[[7], [1]]
    ),
    "“advantage” is out of range": lambda f: entry(f, "nomad.attack")["inputs"].update(advantage=10**9),
    "waiting to be redone": lambda f: f["log"][1].update(standing="undone"),
    "Undoing log entry 1: Record 0, the world": lambda f: f["log"][0].update(standing="done"),
    "do not follow from the entries": lambda f: entry(f, "join_fight").update(standing="dropped"),
    "its fact “after” is of the wrong type": lambda f: told(f, "dosed")["facts"].update(after=None),
    "Expected `int`, got `str` - at `$.after`": lambda f: told(f, "dosed")["facts"].update(after="9"),
    "Expected `int`, got `null` - at `$.until`": lambda f: told(f, "dosed")["facts"].update(until=None),
    "“clock.moved”: It cannot be read: its fact “seconds”": lambda f: told(f, "clock.moved")["facts"].update(
        seconds="1 d"
    ),
    "its fact “text” is of the wrong type": lambda f: told(f, "note")["facts"].update(text={"a": 1}),
    "it lacks the fact “weapon”": lambda f: attack(f).update(facts={}),
    "It has no roll": lambda f: attack(f).update(
        kind="call.passed", facts={"outcome": "", "trait": ""}, rolls=[]
    ),
    "is not in its cast": lambda f: attack(f).update(cast={}),
    "A change is nested": lambda f: attack(f)["changes"].append({"id": 0, "field": ["a"] * 40, "after": 1}),
    "Under “notes”: Expected `object`, got `int`": lambda f: f.update(notes=[0]),
    "Equipment row 1: Its damage": lambda f: f["equipment"][0].update(damage="999d6"),
    "a name of its own": lambda f: f["equipment"].append(f["equipment"][0] | {"name": "BOARDING AXE"}),
    "Journal entry 1: Its title": lambda f: f["journal"][0].update(title="x" * 500),
    "Waiting roll 1: A roll has dice": lambda f: f["drafts"][0]["wanted"][0].update(
        pool={"sides": [1], "aces": True}
    ),
    "nobody could roll": lambda f: f["drafts"][0]["wanted"][0].update(pool={"sides": [1]}),
    "refers to record 999999": lambda f: f["drafts"][0]["wanted"][0].update(who=999_999),
    "amends log entry 999": lambda f: f["drafts"][0]["attempt"].update(amends=999),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_refused_with_its_place_and_cause(db, file, cause):
    FAULTS[cause](file)
    assert cause in refusal(file)


def test_every_event_that_the_radiation_chart_reads_has_its_facts_checked():
    assert {EVENT_TYPES[kind].facts for kind in MARKS} == {PointsFacts}


def test_undo_may_not_take_away_a_character_to_whom_a_record_still_refers(db, file):
    exposure = record(file, "hazard.exposure")
    made = {"id": exposure["id"] + 500, "kind": "nomad.character", "name": "Late"}
    file["last_id"] = made["id"]
    before = deepcopy(exposure)
    exposure["character"] = made["id"]
    log_edit(file, before, exposure)
    file["records"].append(made)
    log_changes(file, [{"id": made["id"], "field": [], "after": made}])
    assert refusal(file) == (
        f"Undoing log entry {len(file['log'])}: Record {made['id']}: "
        "It would be gone, while another record refers to it."
    )


def test_a_value_may_be_out_of_bounds_in_the_middle_of_a_command(db, file):
    vega = record(file, "Vega")
    stamina = {"id": vega["id"], "field": ["stamina"]}
    log_changes(
        file, [stamina | {"before": vega["stamina"], "after": -4}, stamina | {"before": -4, "after": 0}]
    )
    vega["stamina"] = 0
    assert Imported(file)[vega["id"]].stamina == 0


UNSOUND = {
    "Expected `int` <= 99": ("Vega", lambda r: r.update(combat=100)),
    "too many dice": ("Vega", lambda r: r.update(unarmed_damage="99999d6")),
    "needs dice of 2 to 100 sides": ("Vega", lambda r: first(r["items"])["gear"].update(damage="1d1")),
    "an id that is not its own": ("Vega", lambda r: first(r["items"]).update(id=1)),
    "A modifier is too large": ("Vega", lambda r: first(r["effects"]).update(modifiers={"all": 10**9})),
    "refers to character 0": ("hazard.exposure", lambda r: r.update(character=0)),
    "refers to field or flare 1": ("hazard.exposure", lambda r: r.update(stays={"1": {}})),
    "every round at the most often": ("reminder", lambda r: r.update(every=1)),
    "must be the same people": ("Airlock", lambda r: r["members"].pop()),
    "cannot be secret": ("Airlock", lambda r: r.update(secret=True)),
    "not in the fight": ("Airlock", lambda r: r.update(turn=1)),
    "which fight is running": ("world", lambda r: r.update(fight=None, prompts=[])),
    "no setting called “real_cards”": ("world", lambda r: r["settings"].update(real_cards=True)),
    "cannot be “yes”": ("world", lambda r: r["settings"].update(players_edit_sheets="yes")),
    "needs at least one row": ("world", lambda r: r["tables"].update(triage=[])),
    "no prompt called “soak”": ("world", lambda r: r["prompts"][0].update(kind="soak")),
    "refers to character 9999": ("world", lambda r: r["prompts"][0].update(who=9999)),
    "Its data cannot be used": ("world", lambda r: r["prompts"][0]["data"].pop("total")),
}
UNSOUND_WITH_CARDS = {
    "“ZZ” is not a card": ("Airlock", lambda r: r.update(deck=["ZZ"])),
    "too many cards": ("Airlock", lambda r: r.update(deck=["AS"] * 55)),
    "the same people": ("Airlock", lambda r: r["members"].pop()),
}


def test_a_fight_must_be_of_its_games_own_kind(db):
    # Upgraded as Nomad's would be, its fight loses its cards.
    with mock.patch.object(upgrading, "Upgrade", lambda game, *more: Upgrade("nomad", *more)):
        assert "not the kind of fight that Savage Worlds Deluxe has" in refusal(fixture("savage"))


@pytest.mark.parametrize("cause", UNSOUND | UNSOUND_WITH_CARDS)
def test_an_unsound_state_is_refused_whether_it_is_the_present_or_only_undo_leads_to_it(db, cause):
    file = json.loads(fixture("nomad" if cause in UNSOUND else "savage"))
    name, spoil = (UNSOUND | UNSOUND_WITH_CARDS)[cause]
    present = record(file, name)
    sound = deepcopy(present)
    spoil(present)
    log_edit(file, sound, present)
    assert cause in refusal(file)

    log_edit(file, present, sound)
    present.update(sound)
    message = refusal(file)
    assert message.startswith(f"Undoing log entry {len(file['log'])}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        (mock.patch.dict(schema.MOST_BYTES, {schema.CAMPAIGN: 1000}), "too large for a campaign file"),
        (mock.patch.dict(schema.MOST_ROWS, records=5), "too many rows under “records”: 5 at most"),
        (mock.patch.object(checks, "MOST_FOR_A_RECORD", 100), "Among the records, row 1: It holds too much"),
        (mock.patch.object(history, "MOST_EVENTS", 10), "10 events at most"),
        (mock.patch.object(checks, "MOST_WEIGHT", 10_000), "Under “records”: It holds too much"),
    ],
)
def test_a_file_past_any_limit_is_refused_with_the_option_that_lifts_it(db, file, limit, cause):
    with limit:
        message = refusal(file)
        assert check_file(fixture("nomad"), any_size=True).file.name == file["name"]
    assert cause in message
    assert message.endswith("import_campaign FILE --any-size.")
