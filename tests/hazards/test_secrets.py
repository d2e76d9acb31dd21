"""What a player gets, over every page and download that could show a hazard."""

import re

import pytest

from campaigns.characters.rules.sheets import Hide
from campaigns.engine.gametime import DAY
from campaigns.engine.gear import Gear
from campaigns.features.clock.rules import MoveClock
from campaigns.features.settings.rules import ChangeSettings, EditHouseTable
from campaigns.store import services
from campaigns.store.campaigns import choose_dice
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from hazards.core.rules.scenes import BeginScene, EndScene, JoinScene, OpenScene, RenameScene
from hazards.flares.rules.flares import ChangeFlare, EndFlare, RollForFlare
from hazards.radiation.rules.fields import ChangeField, ClearField, CreateField, EnterField, LeaveField
from hazards.radiation.rules.mutations import Mutate, RevealMutation
from hazards.radiation.rules.remedies import HealByMagic, TakePill, UseRadCake
from hazards.radiation.rules.state import Mutation
from hazards.radiation.rules.tables import SICKNESS
from hazards.searches.rules.searches import Confiscate, MakeSearch, RevealSearch
from tests.evening import duel, story
from tests.hazards.helpers import field, flare, irradiate, lines, logged_in, move, points
from tests.table import Table

MARKER = "Zq7secret"
PAGES = [
    "campaign",
    "table",
    "tv",
    "hazards",
    "clock",
    "searches",
    "encounters",
    "log",
    "log_markdown",
    "log_json",
]


class Watch:
    def __init__(self, table, **sheet):
        self.table = table
        self.ana = table.add("Ana", **sheet)
        self.player = table.player(self.ana)
        self.client = table.client(self.player)

    def sees(self, *scenes, client=None):
        """Every page, less what differs between two loads of the same one."""
        table = self.table
        urls = [
            *map(table.url, PAGES),
            table.url("sheet", self.ana),
            f"{table.url('encounters')}?shelf=ended",
        ]
        urls += [table.url(name, id) for id in scenes for name in ("hazard_scene", "encounter_log_json")]
        responses = [(client or self.client).get(url) for url in urls]
        assert {response.status_code for response in responses} == {200}
        text = "\n".join(response.getvalue().decode() for response in responses)
        return re.sub(r'[A-Za-z0-9]{64}|data-revision="\d+"|value="[\w-]{16}"|"exported[^,]*', "", text)


@pytest.fixture(params=["nomad", "savage", "swade"])
def watch(request):
    return Watch(request.getfixturevalue(request.param))


def test_a_secret_flare_changes_nothing_that_a_player_gets_until_its_warning(watch):
    table, before = watch.table, watch.sees()
    table.do(RollForFlare(adventure=MARKER, seconds=9 * DAY, starts_in=3 * DAY), [1])
    table.do(EndFlare(flare=flare(table, starts_in=DAY, party=True)))
    assert watch.sees() == before
    move(table, "3 d")
    assert "Strikes in 2 h" in watch.sees()
    assert MARKER not in watch.sees()


def test_a_player_is_not_shown_that_the_referee_is_rolling_for_a_flare_or_a_mutation(watch):
    before = watch.sees()
    assert services.perform(watch.table.referee, Mutate(who=watch.ana)).draft
    assert services.perform(watch.table.referee, RollForFlare(adventure="Tycho", seconds=9 * DAY)).draft
    assert watch.sees() == before


def test_a_field_is_secret_and_then_its_strength_is_until_each_is_revealed(savage):
    watch = Watch(savage)
    savage.do(ChangeSettings(values={"hide_radiation_points": True}))
    leak = field(savage, 7351, [watch.ana], [1], name=MARKER)
    assert not re.search(f"{MARKER}|7,?351", watch.sees(leak.scene))
    savage.do(ChangeField(field=leak.id, known="presence"))
    assert MARKER in watch.sees(leak.scene)
    assert not re.search("7,?351", watch.sees(leak.scene))
    savage.do(ChangeField(field=leak.id, known="strength"))
    assert "7351 points" in watch.sees(leak.scene)


def test_a_secret_field_with_only_npcs_inside_changes_nothing_that_a_player_gets(savage):
    watch, miner = Watch(savage), savage.add("Miner", role="npc")
    before = watch.sees()
    leak = field(savage, 12, [miner], [1])
    savage.do(LeaveField(field=leak.id, targets=[miner]))
    assert watch.sees() == before
    move(savage, "6 h", [1])
    assert (savage[miner].fatigue, "sickness.sickened" in logged_in(savage, leak.scene)) == (1, True)
    savage.do(EnterField(field=leak.id, targets=[watch.ana]), [1])
    assert "Hazard scene begins." in watch.sees(leak.scene)


def test_a_dose_line_gives_a_player_his_roll_and_no_points_until_the_strength_is_known(savage):
    watch = Watch(savage)
    leak = field(savage, 4, [watch.ana], [5], known="presence")
    dose = lines(savage, watch.player)[-1]
    assert (dose.text, dose.detail, dose.facts) == ("Ana takes 1 dose of radiation.", "", {"doses": 1})
    assert [(roll.total, roll.note) for roll in dose.rolls] == [(5, "")]
    savage.do(ChangeField(field=leak.id, known="strength"))
    move(savage, "6 s", [5])
    assert lines(savage, watch.player)[-2].detail == "4 points − 1 resisted. Radiation points now 6."


def test_the_roll_that_a_player_is_asked_for_does_not_name_the_dose(savage):
    watch = Watch(savage)
    leak = field(savage, 7351, name=MARKER)
    draft = services.perform(savage.referee, ChangeField(field=leak.id, entering=[watch.ana])).draft
    assert [roll.purpose for roll in redact(draft, Viewer.of(watch.player.member)).rolls] == [
        "Radiation dose"
    ]
    assert not re.search(f"{MARKER}|7,?351", watch.sees())


def test_the_setting_hides_points_everywhere_but_leaves_the_next_check(watch):
    table, ana = watch.table, watch.ana
    table.do(EditHouseTable(table=SICKNESS.key, rows=[{"low": 0, "high": None, "levels": 1}]))
    irradiate(table, ana, 7351)
    choose_dice(watch.player.member, False)
    table.do(TakePill(who=ana))
    table.do(UseRadCake(who=ana))
    table.do(HealByMagic(who=ana, greater=True))
    move(table, "7 h")
    assert re.search(r"\b7,?3\d\d\b", watch.sees())
    table.do(ChangeSettings(values={"hide_radiation_points": True}))
    assert not re.search(r"\b7,?3\d\d\b|It would give|dose-chart|will remove", watch.sees())
    assert "in 5 h, on Day 1, 12:00" in watch.sees()


def test_a_player_gets_nobody_elses_points(watch):
    irradiate(watch.table, watch.table.add("Bo"), 7351)
    assert not re.search("7,?351|Sickness check in", watch.sees())
    assert "7351" in watch.sees(client=watch.table.client())


def test_a_mutation_and_its_rolls_are_secret_until_it_is_revealed(savage):
    watch = Watch(savage, wild_card=True, fatigue=2)
    row = dict.fromkeys(["name", "effect", "flesh", "nanites"], MARKER)
    savage.do(EditHouseTable(table="savage_bad_mutations", rows=[row, row]))
    irradiate(savage, watch.ana, 10)
    move(savage, "6 h", [1, 2, 1, 2, 1, 1, 2])
    assert not re.search(f"{MARKER}|[Mm]utat", watch.sees())
    (mutation,) = savage.state.all(Mutation)
    savage.do(RevealMutation(mutation=mutation.id))
    assert MARKER in watch.sees()
    assert not re.search("Resist mutation|Class of mutation", watch.sees())


def test_a_search_is_secret_until_revealed_and_what_it_missed_stays_so(savage):
    watch = Watch(savage, skills={"Notice": "d8"})
    gear = [Gear(name="Long rifle", concealment=6), Gear(name=MARKER, concealment=-6)]
    smuggler, before = savage.add("Smuggler", gear, role="npc"), watch.sees()
    search = savage.do(MakeSearch(who=watch.ana, targets=[smuggler]), [5]).added[0]
    assert watch.sees() == before
    savage.do(RevealSearch(search=search.id))
    assert "Ana searches Smuggler, and finds Long rifle." in watch.sees()
    assert MARKER not in watch.sees()


def test_undo_takes_back_a_warning_a_mutation_and_a_search_that_were_revealed_by_mistake(watch):
    table = watch.table
    smuggler = table.add("Smuggler", [Gear(name=MARKER, concealment=6)], role="npc")
    search = table.do(MakeSearch(who=watch.ana, targets=[smuggler]), [3] * (2 - table.referee.game.dice.aces))
    choose_dice(watch.player.member, False)
    choose_dice(table.member, False)
    table.do(Mutate(who=watch.ana))
    flare(table, starts_in=DAY, party=True)
    before = watch.sees()
    for command in (
        MoveClock(seconds=DAY),
        RevealMutation(mutation=table.state.all(Mutation)[0].id),
        RevealSearch(search=search.added[0].id),
    ):
        table.do(command)
        assert watch.sees() != before
        table.undo()
        assert watch.sees() == before


def test_an_npc_who_was_also_dosed_in_secret_still_sickens_in_sight(savage):
    watch, miner = Watch(savage), savage.add("Miner", role="npc")
    savage.do(EndScene(scene=field(savage, 6, [miner], [1]).scene))
    leak = field(savage, 6, [miner], [1], known="presence")
    savage.do(ClearField(field=leak.id))
    move(savage, "6 h", [1])
    assert "Miner sickens" in watch.sees()


def test_a_player_characters_search_begins_a_prepared_scene(savage):
    watch, smuggler = Watch(savage), savage.add("Smuggler", role="npc")
    scene = savage.do(OpenScene(name="Customs", prepared=True)).added[0].id
    savage.do(MakeSearch(who=watch.ana, targets=[smuggler], scene=scene), [3])
    assert "Customs begins." in watch.sees(scene)


def test_a_revealed_search_stays_as_the_players_saw_it_when_the_npcs_in_it_are_hidden(savage):
    watch, guard, smuggler = (
        Watch(savage),
        savage.add("Guard", role="npc"),
        savage.add("Smuggler", role="npc"),
    )
    savage.do(RevealSearch(search=savage.do(MakeSearch(who=guard, targets=[smuggler]), [3]).added[0].id))
    savage.do(Hide(targets=[guard, smuggler], hidden=True))
    shown = watch.client.get(savage.url("searches")).text
    assert ("Guard searches" in shown, "<dt>Smuggler</dt>" in shown) == (True, True)


def anonymous(text):
    """Less what differs between two campaigns that are played alike."""
    return re.sub(
        r"/c/\d+|campaign-\d+|data-user=.\d+|(referee|player)\d*|\d{4}-\d\d-\d\dT[\d:.+Z]+|<time.*?</time>"
        r"|\d+ \w{3} \d{4}, \d\d:\d\d UTC|data-action=.\d+",
        "",
        text,
    )


@pytest.mark.parametrize(("game", "resisting"), [("savage", [6, 2]), ("nomad", [6, 6])])
def test_a_player_gets_the_same_pages_whatever_a_secret_fields_strength(db, game, resisting):
    """His roll stops the whole of the weakest dose, so that not even a sickness check may show."""
    seen = {}
    for strength in (2, 8):
        table = Table(game)
        watch = Watch(table)
        if game == "nomad":
            duel(table, watch.ana)
        leak = field(table, strength, [watch.ana], resisting, known="presence")
        table.do(LeaveField(field=leak.id, targets=[watch.ana]))
        known = field(table, 2, [watch.ana], resisting, name="Lamp", known="strength")
        table.do(ClearField(field=known.id))
        table.do(UseRadCake(who=watch.ana), [1])
        table.do(TakePill(who=watch.ana), [4])
        move(table, "4 h")
        export = watch.client.get(table.url("export_character", watch.ana)).getvalue().decode()
        seen[points(table, watch.ana)] = anonymous(watch.sees(leak.scene) + export).splitlines()
    assert seen.keys() == {0, 5}
    assert seen[0] == seen[5]


@pytest.mark.slow
@pytest.mark.parametrize("end", ["revealed", "cleared", "scene ended"])
def test_a_player_gets_his_points_once_the_field_is_no_secret(savage, end):
    watch = Watch(savage)
    leak = field(savage, 7, [watch.ana], [1], known="presence")
    savage.do(LeaveField(field=leak.id, targets=[watch.ana]))
    move(savage, "6 h", [4])
    signs = ("<b>6</b> radiation points", "dose-chart", "in 6 h, on Day 1, 12:00", "It would give")
    assert [sign for sign in (*signs, "points 7") if sign in watch.sees()] == []
    assert "Ana's sickness check, on Day 1, 06:00, does no harm. Radiation points 7 → 6." in story(
        savage.referee
    )
    assert "until you reveal the strength of Leak" in watch.sees(client=savage.client())
    ends = {
        "revealed": ChangeField(field=leak.id, known="strength"),
        "cleared": ClearField(field=leak.id),
        "scene ended": EndScene(scene=leak.scene),
    }
    savage.do(ends[end])
    assert [sign for sign in signs if sign not in watch.sees()] == []


def test_a_flares_secret_strength_hides_points_only_from_those_whom_it_has_dosed(savage):
    watch = Watch(savage)
    irradiate(savage, watch.ana, 3)
    id = flare(savage, watch.ana)
    assert "<b>3</b> radiation points" in watch.sees()
    move(savage, "2 h", [1])
    assert "<b>?</b> radiation points" in watch.sees()
    savage.post("reveal_flare", encounter=id)
    assert (savage.kinds(), "<b>11</b> radiation points" in watch.sees()) == (["flare.revealed"], True)
    savage.do(ChangeFlare(flare=id, revealed=False))
    assert story(savage.referee)[-1] == "The flare's strength is secret again."


def test_preparing_a_hazard_scene_changes_nothing_that_a_player_gets(savage):
    watch = Watch(savage, gear=["Radiation detector"])
    guard = savage.add("Guard", role="npc")
    miner = savage.add("Miner", [Gear(name="Pick", concealment=6)], role="npc")
    before = watch.sees()
    scene = savage.do(OpenScene(name="Mine", members=[miner], prepared=True)).added[0].id
    savage.do(JoinScene(scene=scene, targets=[watch.ana]))
    savage.do(RenameScene(scene=scene, name=MARKER))
    savage.do(CreateField(name="Ore", points=3, scene=scene, known="strength", targets=[miner]), [1])
    leak = field(savage, scene=scene)
    savage.do(ChangeField(field=leak.id, known="presence"))
    search = savage.do(MakeSearch(who=guard, targets=[miner], scene=scene), [3]).added[-1]
    savage.do(Confiscate(search=search.id, items=list(savage[miner].items)))
    assert watch.sees() == before
    savage.do(BeginScene(scene=scene))
    assert [name for name in (MARKER, "Ore", "Leak") if name not in watch.sees(scene)] == []


def test_telling_the_players_of_a_field_that_has_no_scene_of_the_referees_shows_it(savage):
    watch, leak = Watch(savage), field(savage)
    savage.do(ChangeField(field=leak.id, name="Core", known="presence"))
    assert "There is a radiation field: Core." in story(watch.player)
    assert story(savage.referee)[-4:-2] == [
        "Leak is renamed Core.",
        "Of Core, the players may know only that it is there.",
    ]
