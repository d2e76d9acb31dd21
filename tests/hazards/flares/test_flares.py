import pytest

from campaigns.characters.rules.copies import CopyCharacter
from campaigns.characters.rules.sheets import ArchiveCharacter, CreateCharacter, EditCharacter
from campaigns.engine.clock import upcoming
from campaigns.engine.errors import Refused, Unconfirmed
from campaigns.engine.gametime import DAY, HOUR, WEEK
from campaigns.features.clock.rules import MoveClock
from campaigns.features.transfer.rules import ImportCharacter, pack
from campaigns.store.services import perform
from campaigns.visibility import redact
from hazards.flares.rules.flares import AnnounceFlare, ChangeFlare, EndFlare, RollForFlare
from hazards.flares.rules.shelters import AddShelter, LeaveCover, RemoveShelter, TakeCover
from hazards.flares.rules.state import Flare
from hazards.flares.secrets import Outlook
from hazards.radiation.rules.state import inside
from tests.hazards.helpers import exposure, flare, move, points


def shelter(table, id, cover, **values):
    table.do(AddShelter(flare=id, cover=cover, **values))
    return max(table.state.get(Flare, id).shelters)


def test_an_adventure_of_more_than_a_week_gets_one_roll_and_only_one(savage):
    with pytest.raises(Refused, match="more than a week"):
        savage.do(RollForFlare(adventure="Tycho", seconds=WEEK))
    savage.do(RollForFlare(adventure="Tycho", seconds=WEEK + 1), [2])
    assert savage.state.all(Flare) == []
    with pytest.raises(Refused, match="has had its one roll"):
        savage.do(RollForFlare(adventure=" tycho", seconds=2 * WEEK))


@pytest.mark.parametrize("starts_in", [None, 3 * DAY])
def test_a_one_schedules_a_secret_flare_within_the_adventure(savage, starts_in):
    savage.do(RollForFlare(adventure="Tycho", seconds=8 * DAY, starts_in=starts_in), [1])
    (coming,) = savage.state.all(Flare)
    assert (coming.public, coming.hours, coming.points) == (False, 12, 8)
    assert coming.starts_at == starts_in if starts_in else 2 * HOUR < coming.starts_at <= 8 * DAY


def test_the_clock_stops_for_the_warning_and_the_party_is_then_in_the_open(savage):
    id = flare(savage, starts_in=3 * DAY, party=True)
    ana = savage.add("Ana")
    outcome = move(savage, "1 week")
    assert savage.state.now == 3 * DAY - 2 * HOUR
    assert "a solar flare is coming" in outcome.warnings[0]
    state = savage.state
    assert [character.id for character in inside(state, state.get(Flare, id))] == [ana]


@pytest.mark.parametrize("values", [{"starts_in": 2 * HOUR - 1}, {"starts_in": DAY, "warning": HOUR}])
def test_nobody_gets_less_than_two_hours_warning(savage, values):
    with pytest.raises(Refused, match="2 hours"):
        flare(savage, **values)


def test_leaving_cover_takes_that_hours_dose_once(savage):
    ana = savage.add("Ana")
    id = flare(savage, ana, hours=3)
    savage.do(TakeCover(flare=id, targets=[ana]))
    move(savage, "2 h 30 min")
    savage.do(LeaveCover(flare=id, targets=[ana]), [1])
    savage.do(TakeCover(flare=id, targets=[ana]))
    savage.do(LeaveCover(flare=id, targets=[ana]))
    move(savage, "30 min", [1])
    assert points(savage, ana) == 16
    move(savage, "4 h", [4])
    assert (points(savage, ana), savage.state.get(Flare, id).status) == (23, "ended")
    assert [due.what for due in upcoming(savage.state)] == ["Sickness check"]


def test_a_full_shelter_refuses_one_more_until_a_place_is_free(savage):
    crew = [savage.add(f"Crew {n}") for n in range(7)]
    id = flare(savage, *crew)
    rover = shelter(savage, id, "vehicle", name="Rover")
    savage.do(TakeCover(flare=id, targets=crew[:6], shelter=rover))
    with pytest.raises(Refused, match="Rover has room for 6, and 6 inside"):
        savage.do(TakeCover(flare=id, targets=crew[6:], shelter=rover))
    savage.do(EditCharacter(who=crew[0], values={"state": "dead"}))
    savage.do(TakeCover(flare=id, targets=crew[6:], shelter=rover))
    move(savage, "1 d")
    assert [points(savage, who) for who in crew] == [0] * 7


def test_a_vehicle_holds_six_at_most_and_a_shuttle_nobody_by_default(savage):
    ana = savage.add("Ana")
    id = flare(savage, ana)
    with pytest.raises(Refused, match="6 people at most"):
        shelter(savage, id, "vehicle", capacity=7)
    with pytest.raises(Refused, match="no shielded room"):
        savage.do(TakeCover(flare=id, targets=[ana], shelter=shelter(savage, id, "shuttle")))


def test_losing_a_shelter_puts_those_inside_in_the_open(savage):
    ana = savage.add("Ana")
    id = flare(savage, ana, points=3)
    cave = shelter(savage, id, "underground")
    savage.do(TakeCover(flare=id, targets=[ana], shelter=cave))
    move(savage, "3 h")
    savage.do(RemoveShelter(flare=id, shelter=cave), [1])
    assert points(savage, ana) == 3


def test_a_flares_time_can_be_changed_only_until_it_is_announced(savage):
    id = flare(savage, starts_in=DAY)
    savage.do(ChangeFlare(flare=id, starts_in=2 * DAY, hours=3))
    savage.do(AnnounceFlare(flare=id))
    assert [(due.at, due.audience) for due in upcoming(savage.state)] == [(2 * DAY, "all")]
    with pytest.raises(Refused, match="its time is fixed"):
        savage.do(ChangeFlare(flare=id, starts_in=DAY))


def test_a_flare_called_off_before_its_warning_stays_secret(savage):
    id = flare(savage, starts_in=DAY)
    savage.do(EndFlare(flare=id))
    assert not savage.state.get(Flare, id).public
    assert upcoming(savage.state) == []


def test_a_move_of_several_doses_under_a_flare_asks_first_and_the_card_counts_them(savage):
    ana = savage.add("Ana")
    flare(savage, ana, starts_in=2 * HOUR)
    move(savage, "2 h", [1])
    card = redact(exposure(savage, ana), savage.referee)
    assert card.forecast == "no harm, at 8 points. Staying put adds 5 doses first"
    with pytest.raises(Unconfirmed, match="Still in the open, for a dose every hour: Ana"):
        perform(savage.referee, MoveClock(seconds=2 * HOUR), confirmed=False)
    assert perform(savage.referee, MoveClock(seconds=HOUR), confirmed=False).draft


def whereabouts(table, id):
    shown = redact(Outlook(table.state.get(Flare, id)), table.referee)
    places = {"open": shown.in_the_open, "cover": shown.elsewhere, "away": shown.away}
    places |= {shelter.name: shelter.occupants for shelter in shown.shelters}
    return {person.name: place for place, people in places.items() for person in people}


@pytest.mark.parametrize("way", ["made", "imported", "copied", "restored", "promoted", "revived"])
def test_whoever_joins_the_party_after_the_warning_is_in_the_open(savage, way):
    before = {"copied": {"role": "library"}, "promoted": {"role": "npc"}, "revived": {"state": "dead"}}
    bo = savage.add("Bo", **before.get(way, {}))
    sheet, _ = pack(savage.state, savage[bo], secrets=False)
    if way not in before:
        savage.do(ArchiveCharacter(who=bo))
    id = flare(savage, party=True)
    arrivals = {
        "made": CreateCharacter(values={"name": "Bo"}),
        "imported": ImportCharacter(sheet=sheet),
        "copied": CopyCharacter(who=bo, role="pc"),
        "restored": ArchiveCharacter(who=bo, archived=False),
        "promoted": EditCharacter(who=bo, values={"role": "pc"}),
        "revived": EditCharacter(who=bo, values={"state": "up"}),
    }
    savage.do(arrivals[way])
    (bo,) = savage.state.party()
    assert whereabouts(savage, id) == {"Bo": "open"}
    assert redact(exposure(savage, bo.id), savage.referee).around == ["the open"]
    with pytest.raises(Unconfirmed, match="In the open when the solar flare begins: Bo"):
        perform(savage.referee, MoveClock(seconds=3 * HOUR), confirmed=False)
    move(savage, "3 h", [1, 1])
    assert points(savage, bo.id) == 16


def test_someone_made_under_a_flare_takes_that_hours_dose_unless_he_is_put_in_cover_first(savage):
    id = flare(savage, party=True)
    move(savage, "2 h 30 min")
    ana, bo = savage.add("Ana"), savage.add("Bo")
    savage.do(TakeCover(flare=id, targets=[ana]))
    move(savage, "1 min", [1])
    assert (points(savage, ana), points(savage, bo)) == (0, 8)
    assert whereabouts(savage, id) == {"Ana": "cover", "Bo": "open"}


def test_someone_whom_a_flare_does_not_concern_is_not_said_to_be_in_cover(savage):
    id = flare(savage, savage.add("Ana"))
    savage.add("Bo")
    assert whereabouts(savage, id) == {"Ana": "open", "Bo": "away"}


@pytest.mark.parametrize("meanwhile", ["nothing", "taken", "removed"])
def test_someone_restored_has_his_place_in_a_shelter_only_if_it_is_still_there(savage, meanwhile):
    ana, bo = savage.add("Ana"), savage.add("Bo")
    id = flare(savage, party=True)
    pod = shelter(savage, id, "chamber", name="Pod", capacity=1)
    savage.do(TakeCover(flare=id, targets=[ana], shelter=pod))
    savage.do(ArchiveCharacter(who=ana))
    if meanwhile == "taken":
        savage.do(TakeCover(flare=id, targets=[bo], shelter=pod))
    if meanwhile == "removed":
        savage.do(RemoveShelter(flare=id, shelter=pod))
    savage.do(ArchiveCharacter(who=ana, archived=False))
    assert whereabouts(savage, id)["Ana"] == ("Pod" if meanwhile == "nothing" else "open")
