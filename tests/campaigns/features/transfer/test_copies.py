"""Copy to the Adventure Edition, and a character's file of the other edition."""

import json
import lzma
from io import BytesIO
from pathlib import Path
from unittest import mock

import pytest
from django.urls import reverse

from campaigns.abilities.models import AbilityRow, columns_of
from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.rolls import DealDamage, RollDice
from campaigns.characters.rules.sheets import CreateCharacter
from campaigns.engine.abilities import Ability
from campaigns.engine.characters import Character
from campaigns.engine.prompts import QUESTIONS, Answer
from campaigns.engine.records import to_json
from campaigns.engine.starter_abilities import add
from campaigns.features.notes.services import read_note, write_note
from campaigns.features.settings.rules import ChangeSettings, EditHouseTable
from campaigns.features.transfer.copies import report_of
from campaigns.features.transfer.imports import import_character
from campaigns.store import services
from campaigns.store.campaigns import update_campaign
from campaigns.store.checks import faults_in
from campaigns.store.models import Campaign, Membership, Role
from campaigns.store.viewer import Viewer
from combat.rules.fights import Fight
from combat.rules.lifecycle import EndFight, PrepareFight, StartFight
from hazards.radiation.rules.mutation_tables import MutationRow
from tests.access.crawler import read
from tests.access.world import SECRET, World, load_subjects
from tests.campaigns.features.transfer.files import FIXTURES, Imported, exported, failing_pages, pages
from tests.table import Table, account, signed_in
from voidscreen import demo

RELEASED = [
    path
    for path in sorted(FIXTURES.parent.glob("*/*.json*"))
    if b'"game":"savage"' in (lzma.open if path.suffix == ".xz" else open)(path, "rb").read(300)
    and "character" not in path.name
]


def send(table, key="one-form", name="The copy", by=None):
    return table.client(by).post(table.url("copy_campaign"), {"name": name, "key": key})


def copied(table):
    response = send(table)
    assert response.status_code == 302, response.context["form"].errors
    return Table.at(Campaign.objects.latest("pk"))


def settle(table):
    """Finish whatever is half done, as a referee who was refused would."""
    table.campaign.drafts.all().delete()
    table.campaign.memberships.update(real_dice=False)
    table.member.refresh_from_db()
    while prompt := table.prompt:
        question = QUESTIONS.of(table.state.game)[prompt.kind]
        table.do(Answer(prompt=prompt.id, choice=question.options(table.state, prompt)[-1].value))
    if table.state.fight:
        table.do(EndFight(fight=table.state.fight.id))


def said(copy, part="checks"):
    return " ".join(
        text for each in report_of(copy.campaign).subjects for text in getattr(each.remarks, part)
    )


def test_the_adventure_edition_is_offered_first(db):
    form = signed_in(account("referee", is_referee=True)).get(reverse("new_campaign")).context["form"]
    assert ([key for key, _ in form.fields["game"].choices][:2], form["game"].value()) == (
        ["swade", "savage"],
        "swade",
    )


def test_the_demos_campaign_is_copied_whole_and_left_as_it_was(db):
    name, game, steps = demo.CAMPAIGNS[1]
    referee, player = account("referee", is_referee=True), account("player")
    with mock.patch.object(demo, "CAMPAIGNS", [(name, game, steps)]):
        demo.stock(referee, player)
    old = Table.at(Campaign.objects.get())
    settle(old)
    before = exported(old)
    new = copied(old)
    assert exported(old) == before
    assert (new.campaign.game, new.campaign.name, faults_in(new.campaign)) == ("swade", "The copy", [])
    was, now = json.loads(before), json.loads(exported(new))
    for section in ("equipment", "notes", "journal", "pictures", "portraits", "adventures"):
        assert was[section] == now[section] != [], section
    same = ("name", "items", "money", "wounds", "fatigue", "state", "hidden", "role", "counters")
    for record, copy in zip(was["records"], now["records"], strict=True):
        if record["kind"] == "savage.character":
            assert [record[field] for field in same] == [copy[field] for field in same]
        elif record["kind"] == "savage.fight":
            assert (copy["kind"], copy["members"]) == ("savage.swade_fight", record["members"])
        else:
            assert record == copy
    seats = [
        list(t.campaign.seats.values_list("character", "member__user", "member__role")) for t in (old, new)
    ]
    assert seats[0] == seats[1] != []
    assert (
        failing_pages(new) == failing_pages(new, Viewer.of(new.campaign.memberships.get(user=player))) == {}
    )
    assert report_of(Imported(exported(new)).campaign) == report_of(new.campaign)
    prepared = new.state.all(Fight, "prepared")[0]
    new.do(StartFight(fight=prepared.id))
    assert new.state.fight.id == prepared.id


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(p, id=f"{p.parent.name}/{p.name}", marks=[pytest.mark.slow] * bool(n))
        for n, p in enumerate(RELEASED)
    ],
)
def test_what_earlier_releases_stored_can_be_copied(db, path):
    old = Imported(lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes())
    settle(old)
    new = copied(old)
    assert new.snapshot().keys() == old.snapshot().keys()
    assert (faults_in(new.campaign), failing_pages(new)) == ([], {})


@pytest.mark.slow
def test_a_player_finds_no_secret_in_the_copy(db):
    load_subjects()
    old = World("savage")
    settle(old)
    player = old.campaign.memberships.get(seats__character=old.hero).user
    new = copied(old)

    def with_secrets(client):
        return [url for url in pages(new) if read(url, client.get(url, follow=True)).around(SECRET)]

    assert with_secrets(signed_in(player)) == [] != with_secrets(new.client())


def test_the_list_is_shown_at_once_stays_under_settings_and_is_the_referees_alone(savage):
    ana = savage.add("Ana", skills={"Climbing": "d8", "Knowledge (Mining)": "d6"})
    player = savage.player(ana).member.user
    assert "Copy to the Adventure Edition" in savage.client().get(savage.url("settings")).text
    page = savage.client().get(send(savage).url).text
    checks, changes = page.split('id="checks"')[1].split('id="changes"')
    assert "Knowledge (Mining) d6 is kept" in checks
    assert "Climbing d8 becomes Athletics d8." in changes
    new = Table.at(Campaign.objects.latest("pk"))
    settings = new.client().get(new.url("settings")).text
    assert new.url("conversion_list") in settings
    assert "Copy to the Adventure Edition" not in settings
    assert signed_in(player).get(new.url("conversion_list")).status_code == 403
    assert "Mining" not in signed_in(player).get(new.url("log_json")).getvalue().decode()


def test_a_double_click_makes_one_copy(savage):
    first, second = send(savage), send(savage)
    assert first.url == second.url != send(savage, key="another-form").url
    assert Campaign.objects.count() == 3


def test_a_copy_that_fails_at_the_last_leaves_nothing(savage):
    with mock.patch("campaigns.features.transfer.copies._seat", side_effect=OSError), pytest.raises(OSError):  # noqa: PT011
        send(savage)
    assert (Campaign.objects.count(), Membership.objects.count()) == (1, 1)


def test_a_running_fight_an_open_prompt_and_waiting_dice_are_each_refused_with_the_cause(savage):
    def refusal():
        response = send(savage)
        assert (response.status_code, Campaign.objects.count()) == (422, 1)
        return response.context["form"].non_field_errors()[0]

    ana = savage.add("Ana", wild_card=True)
    waiting = services.perform(savage.referee, RollDice(dice="2d6"))
    assert "A roll is waiting for real dice" in refusal()
    savage.finish(waiting, [1, 1])
    savage.do(DealDamage(targets=[ana], damage="12"))
    assert "A prompt is waiting" in refusal()
    settle(savage)
    savage.do(StartFight(fight=savage.do(PrepareFight(name="Ambush", party=True)).added[0].id))
    assert "A fight is running: Ambush. End it first." in refusal()


def test_only_an_account_that_may_start_campaigns_can_copy_one(savage):
    helper = Membership.objects.create(campaign=savage.campaign, user=account("helper"), role=Role.REFEREE)
    assert send(savage, by=Viewer.of(helper)).status_code == 403
    assert "Copy to" not in savage.client(Viewer.of(helper)).get(savage.url("settings")).text
    assert copied(savage).campaign.memberships.get(user=helper.user).role == Role.REFEREE


def test_an_archived_campaign_is_copied_into_one_that_can_be_played(savage):
    update_campaign(savage.campaign, archived=True)
    assert not copied(savage).campaign.archived


def test_a_note_on_someone_whose_making_was_undone_does_not_stop_it(savage):
    ana, gone = savage.add("Ana"), savage.add("Gone")
    for who in (ana, gone):
        write_note(savage.campaign, who, "Owes money.", secret=True)
    savage.undo()
    assert read_note(copied(savage).campaign, ana, secret=True) == "Owes money."


def test_house_rows_come_along_unoffered_if_they_were_and_a_rule_that_cannot_be_played_is_flagged(savage):
    rows = [
        Ability(name="Rope Hand", kind="edge", rules=[add(2, "climbing"), add(1, "charisma")]),
        Ability(name="Block", kind="edge", rules=[add(3, "parry")]),
    ]
    for row in rows:
        AbilityRow.objects.create(campaign=savage.campaign, game="savage", offered=False, **columns_of(row))
    ana = savage.add("Ana", edges=["Rope Hand", "Block"])
    new = copied(savage)
    assert (new[ana].abilities[0].rules, new[ana].parry) == ([add(2, "athletics", tick="when climbing")], 5)
    assert new.state.ability_table(referee=False).named("edge", "Rope Hand") is None
    assert "Rope Hand loses a rule that the Adventure Edition cannot play: +1 to Charisma." in said(new)
    assert "The house Edge Block hides this edition's own." in said(new)


def test_a_player_who_only_typed_the_name_of_a_row_that_is_not_offered_does_not_get_it(savage):
    for name in ("Chosen One", "Block"):
        row = Ability(name=name, kind="edge", rules=[add(3, "parry")])
        AbilityRow.objects.create(campaign=savage.campaign, game="savage", offered=False, **columns_of(row))
    typed = CreateCharacter(values={"name": "Ana", "edges": ["Chosen One", "Block"]})
    ana = savage.do(typed, by=savage.player()).added[0].id
    assert savage[ana].parry == copied(savage)[ana].parry == 3


def test_settings_house_tables_and_conditions_follow_the_new_skills(savage):
    ana = savage.add("Ana")
    savage.do(AddEffect(targets=[ana], name="Sprain", modifiers={"throwing": -1, "pace": -1}))
    savage.do(ChangeSettings(values={"players_edit_sheets": True}))
    rows = [MutationRow("Webbed", "+2 Swimming rolls, −1 Streetwise rolls; damp", "Webs.", "Fins.")]
    savage.do(EditHouseTable(table="savage_bad_mutations", rows=to_json(rows)))
    new = copied(savage)
    world = new.state.world
    assert [effect.modifiers for effect in new[ana].effects.values()] == [{"athletics": -1, "pace": -1}]
    assert world.settings == {"players_edit_sheets": True}
    effect = world.tables["savage_bad_mutations"][0]["effect"]
    assert effect == "+2 Athletics rolls, (−1 Streetwise rolls); damp"
    assert "Webbed loses a rule" in said(new)
    assert "“Joker's Wild” is new, and is on." in said(new, "changes")


@pytest.mark.parametrize(
    ("source", "target", "skill", "becomes", "edition"),
    [
        ("savage", "swade", "Throwing", "Athletics", "Deluxe"),
        ("swade", "savage", "Athletics", "Throwing", "the Adventure Edition"),
    ],
)
def test_a_characters_file_of_the_other_edition_is_converted_and_says_so(
    db, source, target, skill, becomes, edition
):
    old, new = Table(source), Table(target)
    ana = old.add("Ana", ["Knife"], skills={skill: "d10"}, wild_card=True)
    file = BytesIO(old.client().get(old.url("export_character", ana)).content)
    page = new.client().post(new.url("import_character"), {"file": file}, follow=True).text
    (ana,) = new.state.all(Character, "pc")
    assert (ana.skills[becomes], ana.in_hand.name) == ("d10", "Knife")
    assert f"Ana was converted from {edition}." in page
    assert f"{skill} d10 becomes" in page
    assert (new.kinds()[-1], faults_in(new.campaign)) == ("character.converted", [])
    new.undo()
    assert new.state.party() == []


def test_an_earlier_releases_characters_can_join_the_adventure_edition(swade):
    paths = [*FIXTURES.parent.glob("*/characters/*.json"), FIXTURES / "savage-character.json"]
    files = [data for data in map(Path.read_bytes, paths) if json.loads(data)["game"] == "savage"]
    for data in files:
        import_character(swade.referee, data, "pc")
    assert len(swade.state.party()) == len(files) > 1
    assert faults_in(swade.campaign) == []
