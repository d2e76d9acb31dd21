import html
import re

import pytest

from campaigns.engine.errors import Refused, Unconfirmed
from campaigns.engine.gametime import HOUR
from campaigns.features.clock.rules import MoveClock
from campaigns.features.settings.actions import EditTableForm
from campaigns.store import services
from campaigns.store.real_dice import wanted
from hazards.core.rules.scenes import BeginScene, EndScene, OpenScene
from hazards.environment.rules.exposure import Expose
from hazards.environment.rules.protection import air_left
from hazards.environment.rules.suits import SetHoled
from hazards.environment.rules.table import HAZARD_ROWS
from tests.campaigns.features.transfer.files import Imported, exported
from tests.hazards.environment.helpers import causes, expose, exposed_to, move, page
from tests.hazards.helpers import lines


def test_the_party_goes_in_and_comes_out_in_one_step_each(savage):
    party = [savage.add(name) for name in ("Ana", "Bo")]
    assert savage.post("expose", hazard="Cold", targets=party, severity="−2").status_code == 204
    assert [exposed_to(savage, id) for id in party] == [["Cold"], ["Cold"]]
    assert savage.post("relieve", hazard="", targets=party).status_code == 204
    assert [exposed_to(savage, id) for id in party] == [[], []]


def test_a_card_says_what_protects_him_the_next_check_and_what_a_failure_does(savage):
    ana, bo = savage.add("Ana", ["Space suit"]), savage.add("Bo", fatigue=2)
    expose(savage, "Cold", ana, bo, severity=-2)
    move(savage, "1 h")
    assert "By Space suit, so there is no check" in page(savage, "sheet", ana)
    shown = page(savage, "sheet", bo)
    for words in (
        "at −2",
        "Vigor check in 3 h",
        "spent: down, and dead 12 h later",
        "it takes a sealed suit",
    ):
        assert words in shown


def test_people_with_real_dice_are_asked_for_their_checks_at_once(savage):
    party = [savage.add(name) for name in ("Ana", "Bo")]
    expose(savage, "Cold", *party)
    draft = services.perform(savage.referee, MoveClock(seconds=4 * HOUR)).draft
    assert [(request.purpose, request.who) for request in wanted(draft)] == [("Cold", id) for id in party]


def test_a_long_move_asks_first_if_air_runs_out_or_someone_has_none(savage):
    ana, bo = savage.add("Ana", ["Space suit"]), savage.add("Bo")
    expose(savage, "Vacuum", ana, bo, dice=[5])
    with pytest.raises(Unconfirmed) as asked:
        services.perform(savage.referee, MoveClock(seconds=9 * HOUR), confirmed=False)
    assert "Air runs out on the way: Ana in 8 h." in str(asked.value)
    assert "Still exposed to Vacuum, with no protection: Bo." in str(asked.value)


def test_an_ability_that_resists_the_hazard_counts(savage):
    yeti = savage.add("Yeti", special_abilities=["Immunity (cold)"])
    expose(savage, "Cold", yeti)
    expose(savage, "Heat", yeti)
    move(savage, "4 h", [1])
    assert causes(savage, yeti) == ["Heat"]


def test_a_prepared_hazard_is_unseen_and_idle_until_it_begins_and_ends_with_its_scene(savage):
    ana, bo = savage.add("Ana"), savage.add("Bo")
    player = savage.player(ana)
    scene = expose(savage, "Toxic air or smoke", prepared=True, severity=-1).added[0].id
    move(savage, "1 d")
    assert exposed_to(savage, ana) == []
    assert "Toxic" not in page(savage, "hazards", by=player) + str(lines(savage, player))
    savage.do(BeginScene(scene=scene))
    move(savage, "1 min", [4, 5])
    assert (causes(savage, ana), causes(savage, bo)) == (["Toxic air or smoke"], [])
    savage.do(EndScene(scene=scene))
    move(savage, "10 min")
    assert (exposed_to(savage, ana), causes(savage, ana)) == ([], [])
    assert savage.snapshot() == savage.folded()


def test_a_prepared_hazard_takes_only_those_whom_its_scene_holds(savage):
    ana, bo = savage.add("Ana"), savage.add("Bo")
    scene = savage.do(OpenScene(name="Freezer", members=[bo], prepared=True)).added[0].id
    expose(savage, "Cold", scene=scene)
    savage.do(BeginScene(scene=scene))
    assert (exposed_to(savage, ana), exposed_to(savage, bo)) == ([], ["Cold"])


def test_an_unknown_hazard_and_the_dead_are_refused(savage):
    ana, bo = savage.add("Ana"), savage.add("Bo", state="dead")
    with pytest.raises(Refused, match="no hazard called Lava"):
        savage.do(Expose(hazard="Lava", targets=[ana]))
    with pytest.raises(Refused, match="Bo is dead"):
        savage.do(Expose(hazard="Cold", targets=[ana, bo]))


def test_a_campaign_exported_in_mid_exposure_plays_on(savage):
    ana, bo = savage.add("Ana", ["Space suit"]), savage.add("Bo")
    expose(savage, "Vacuum", ana)
    expose(savage, "Thin air", bo)
    expose(savage, "Heat", prepared=True)
    move(savage, "1 h", [1])
    savage.do(SetHoled(who=ana, holed=True))
    there = Imported(exported(savage))
    assert there.snapshot() == savage.snapshot()
    move(there, "6 s", [1])
    assert (there[ana].state, air_left(there[ana]), causes(there, bo)) == ("down", 7 * HOUR - 6, ["Thin air"])


def table_form(table, **changes):
    form = EditTableForm(table.referee, {"table": HAZARD_ROWS.key})
    return {name: value or "" for name, value in form.initial.items() if name != "key"} | changes


def new_row(**changes):
    """In the second spare row, so that its place on the form is not its place in the table."""
    cells = {
        "name": "Acid fog",
        "first": "at once",
        "every": "10 min",
        "check": "roll",
        "harm": "fatigue",
        "dead_after": "never",
        "recovery": "hour",
        "protection": "suit",
        "mechanoids": "harmed",
    }
    return {f"r10_{column}": value for column, value in (cells | changes).items()}


def test_the_referee_adds_a_row_and_the_rest_stay_as_they_were(savage):
    assert savage.post("edit_table", **table_form(savage, **new_row())).status_code == 204
    assert savage.state.table(HAZARD_ROWS)[:-1] == HAZARD_ROWS.default
    bo = savage.add("Bo")
    expose(savage, "acid FOG", bo, dice=[1])
    move(savage, "10 min", [1])
    assert causes(savage, bo) == ["Acid fog", "Acid fog"]


@pytest.mark.parametrize(
    ("column", "typed", "words"),
    [
        ("name", "cold", "An earlier row is called cold too"),
        ("name", "x" * 41, "40 letters at most"),
        ("every", "3 s", "at least 1 round apart"),
        ("every", "often", "is not a length of time"),
        ("every", "", "Fill this in"),
        ("recovery", "at once", "1 second or more"),
    ],
)
def test_a_bad_row_is_refused_beside_its_field(savage, column, typed, words):
    response = savage.post("edit_table", form=1, **table_form(savage, **new_row(**{column: typed})))
    assert response.status_code == 422
    shown = html.unescape(response.content.decode())
    assert re.findall(r'<input[^>]*name="(\w+)"[^>]*aria-invalid', shown) == [f"r10_{column}"]
    assert words in shown
    assert HAZARD_ROWS.key not in savage.state.world.tables


def test_an_edited_row_reaches_someone_when_he_is_exposed_again(savage):
    bo = savage.add("Bo")
    expose(savage, "Cold", bo)
    savage.post("edit_table", **table_form(savage, r4_first="1 h", r4_every="1 h"))
    move(savage, "2 h")
    expose(savage, "Cold", bo)
    move(savage, "1 h", [1])
    assert causes(savage, bo) == ["Cold"]


def test_a_campaign_whose_table_was_edited_is_exported_and_imported(savage):
    assert savage.post("edit_table", **table_form(savage, **new_row())).status_code == 204
    assert Imported(exported(savage)).state.table(HAZARD_ROWS) == savage.state.table(HAZARD_ROWS)
