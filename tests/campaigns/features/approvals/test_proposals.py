"""Once his sheet is accepted, a player proposes and the referee decides."""

from dataclasses import replace

import pytest
from django.test import Client

from campaigns.abilities.models import AbilityRow, columns_of
from campaigns.characters.rules.building.rights import PLAYERS_EDIT
from campaigns.characters.rules.proposals.commands import DeclineProposal, Propose, WithdrawProposal
from campaigns.characters.rules.proposals.records import Proposal
from campaigns.characters.rules.rolls import DealDamage
from campaigns.characters.rules.sheets import ArchiveCharacter, EditCharacter
from campaigns.engine.abilities import Ability
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.games import GAMES
from campaigns.engine.starter_abilities import add
from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator
from campaigns.features.members.services import remove
from campaigns.features.settings.rules import ChangeSettings
from campaigns.features.transfer.rules import pack
from campaigns.store import reach
from tests.campaigns.features.approvals.steps import buttons, html, proposal, propose, tap, text
from tests.campaigns.features.transfer.files import Imported, exported
from tests.campaigns.features.transfer.test_copies import copied
from tests.forms import opened
from tests.table import Table


def seated(game, **values):
    table = Table(game, real_dice=False)
    table.hero = table.add("Vega", **values)
    table.owner = table.player(table.hero, real_dice=False)
    return table


@pytest.fixture(params=GAMES)
def anywhere(request, db):
    return seated(request.param)


@pytest.fixture
def table(db):
    skills = {"Fighting": "d6", "Notice": "d6"}
    return seated("savage", wild_card=True, skills=skills, edges=["Alertness"], money=500)


def ask(table, **values):
    return propose(table, table.owner, table.hero, **values)


def edit(table, **values):
    table.do(EditCharacter(who=table.hero, values=values))


def form(table):
    return opened(table.client(table.owner), table.url("act", "edit_sheet"), who=table.hero)


def own_page(table):
    return html(table, "sheet", table.hero, by=table.owner)


def accept(table):
    assert tap(table, html(table, "campaign"), "accept_proposal").status_code == 204


def test_the_edit_form_proposes_and_one_tap_applies_it_and_undo_takes_it_back(anywhere):
    table = anywhere
    assert "Propose a change" in own_page(table)
    assert form(table).send(name="Vega Prime", reason="A promotion").status_code == 204
    assert table[table.hero].name == "Vega"
    assert "Waiting for the referee" in own_page(table)
    assert all(words in text(table, "characters") for words in ("Name Vega → Vega Prime", "A promotion"))

    accept(table)

    assert table[table.hero].name == "Vega Prime"
    assert "Your change was accepted" in own_page(table)
    assert "Waiting for you" not in html(table, "campaign")
    table.undo()
    assert (table[table.hero].name, proposal(table, table.hero).waiting) == ("Vega", True)
    assert table.snapshot() == table.folded()


def test_the_referee_reads_each_change_its_figures_and_the_faults_that_it_adds(table):
    ask(table, skills={"Fighting": "d10", "Stelth": "d4"}, edges=["Quick"], description="Tall.")
    panel = text(table, "campaign").partition('id="approvals"')[2].partition("</section")[0]
    for words in ("Fighting d6 → d10", "Notice d6 → unskilled", "Edges: add Quick", "Edges: drop Alertness"):
        assert words in panel
    assert "Description: “Tall.”" in panel
    assert "Parry 5 → 7" in panel
    assert "Stelth" in panel.partition("build-findings")[2]


def test_a_player_learns_why_it_was_declined_and_puts_that_away(table):
    id = ask(table, vigor="d12")
    decline = opened(table.client(), table.url("act", "decline_proposal"), who=table.hero, proposal=id)
    assert decline.send(reply="Earn it").status_code == 204
    page = own_page(table)
    assert "Earn it" in page.partition("Your change was declined")[2].partition("</section")[0]
    tap(table, page, "dismiss_proposal", table.owner)
    assert (proposal(table, table.hero), table[table.hero].vigor) == (None, "d6")


def test_changing_a_proposal_carries_on_from_it_and_the_older_one_cannot_be_accepted(table):
    form(table).send(vigor="d8", reason="Gym")
    page = html(table, "campaign")
    assert form(table).send(spirit="d8").status_code == 204
    (only,) = table.state.all(Proposal)
    assert (only.values, only.reason) == ({"spirit": "d8", "vigor": "d8"}, "Gym")
    assert tap(table, page, "accept_proposal").status_code == 422
    assert (table[table.hero].spirit, table[table.hero].vigor) == ("d6", "d6")


def test_an_older_tab_asks_before_it_replaces_a_proposal(table):
    older = form(table)
    ask(table, vigor="d8")
    assert "will take its place" in older.send(spirit="d8").text
    assert proposal(table, table.hero).values == {"vigor": "d8"}
    older.send(confirmed="1")
    assert proposal(table, table.hero).values == {"spirit": "d8"}


def test_a_form_sent_again_after_a_lost_reply_keeps_its_first_edits(table):
    lost = form(table)
    lost.send(vigor="d8")
    assert "did go through" in lost.send(vigor="d8", spirit="d8").text
    lost.send(confirmed="1")
    assert proposal(table, table.hero).values == {"spirit": "d8", "vigor": "d8"}


def test_a_withdrawn_proposal_cannot_be_accepted_nor_an_accepted_one_withdrawn(table):
    ask(table, vigor="d8")
    theirs, his = html(table, "campaign"), own_page(table)
    tap(table, his, "withdraw_proposal", table.owner)
    assert tap(table, theirs, "accept_proposal").status_code == 422
    table.undo()
    accept(table)
    assert "already been accepted" in tap(table, his, "withdraw_proposal", table.owner).text


def test_what_was_gained_meanwhile_is_kept_entry_by_entry(table):
    ask(table, skills={"Fighting": "d8", "Notice": "d6"}, edges=["Quick"])
    edit(table, skills={"Fighting": "d6", "Notice": "d8"}, edges=["Alertness", "Luck"], wounds=1, money=20)
    assert "meanwhile" not in html(table, "campaign")
    accept(table)
    hero = table[table.hero]
    assert (hero.skills, hero.edges) == ({"Fighting": "d8", "Notice": "d8"}, ["Luck", "Quick"])
    assert (hero.wounds, hero.money) == (1, 20)


def test_a_later_change_is_replaced_only_after_the_referee_has_been_told(table):
    ask(table, skills={"Fighting": "d8", "Notice": "d6"}, money=600)
    page = html(table, "campaign")
    edit(table, skills={"Fighting": "d10", "Notice": "d6"}, money=20)
    assert "has just changed" in tap(table, page, "accept_proposal").text
    told = text(table, "campaign")
    assert "Fighting went from d6 to d10 meanwhile. Accepting replaces that." in told
    assert "Money went from 500 to 20 meanwhile." in told
    accept(table)
    assert (table[table.hero].skills["Fighting"], table[table.hero].money) == ("d8", 600)


def test_a_form_that_is_older_than_the_sheet_says_so_before_it_proposes(table):
    older = form(table)
    edit(table, vigor="d10", edges=["Alertness", "Luck"])
    assert "Vigor went from d6 to d10" in older.send(vigor="d8", edges="Alertness, Quick").text
    older.send()
    assert proposal(table, table.hero).values == {"vigor": "d8", "edges": ["Alertness", "Luck", "Quick"]}


def test_a_proposal_that_the_sheet_has_caught_up_with_can_still_be_accepted(table):
    ask(table, edges=["Alertness", "Quick"])
    edit(table, edges=["Quick", "Alertness"])
    assert "has all of it by now" in html(table, "campaign")
    accept(table)
    assert table[table.hero].edges == ["Quick", "Alertness"]


def test_accepting_a_name_does_not_give_a_player_a_row_that_is_kept_from_him(table):
    secret = Ability(name="Void Touched", kind="edge", rules=[add(3, "parry")])
    AbilityRow.objects.create(campaign=table.campaign, game="savage", offered=False, **columns_of(secret))
    ask(table, edges=["Void Touched", "Block"])
    assert "Parry 5 → 6" in text(table, "sheet", table.hero, by=table.owner)
    accept(table)
    assert [held.row.name for held in table[table.hero].abilities] == ["Block"]


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"name": " "}, "needs a name"),
        ({"vigor": "banana"}, "cannot be used|not a die"),
        ({"edges": "Quick"}, "cannot be used"),
        ({"vigor": "d6"}, "change nothing"),
        ({}, "change nothing"),
        *(
            ({name: 1}, "cannot be proposed")
            for name in ("wounds", "bennies", "role", "advances_left", "wings")
        ),
    ],
)
def test_a_proposal_that_could_not_be_applied_is_refused_when_it_is_made(table, values, cause):
    with pytest.raises(Refused, match=cause):
        ask(table, **values)
    assert table.state.all(Proposal) == []


def test_a_long_reason_is_refused_beside_its_box_and_nothing_typed_is_lost(table):
    typed = form(table)
    assert typed.send(vigor="d8", reason="x" * 301).status_code == 422
    assert typed.send(reason="x" * 300).status_code == 204
    assert proposal(table, table.hero).values == {"vigor": "d8"}


def test_only_its_owner_proposes_or_withdraws_and_only_a_referee_answers(table):
    id, rook = ask(table, vigor="d8"), table.add("Rook")
    other, (sent,) = table.player(rook), buttons(html(table, "campaign"), "accept_proposal")
    assert table.post("accept_proposal", table.owner, **sent).status_code == 403
    with pytest.raises(NotAllowed):
        table.do(DeclineProposal(who=table.hero, proposal=id), by=table.owner)
    with pytest.raises(NotAllowed):
        table.do(Propose(who=table.hero, values={"name": "Fool"}, seen={"name": "Vega"}), by=other)
    with pytest.raises(Stale):
        table.do(WithdrawProposal(who=rook, proposal=id), by=other)
    assert proposal(table, table.hero).waiting


def test_a_link_to_the_sheet_and_its_file_hold_no_proposal(table):
    ask(table, name="Zanzibar", reason="Zanzibar")
    table.post("share_sheet", table.owner, who=table.hero)
    linked = Client().get(table.campaign.sheet_links.get().get_absolute_url()).text
    assert ("Vega" in linked, "Zanzibar" in linked) == (True, False)
    assert "Zanzibar" not in str(pack(table.state, table[table.hero], secrets=True))


def test_a_proposal_is_shelved_with_its_hero_and_comes_back_with_him(table):
    ask(table, vigor="d8")
    page = html(table, "campaign")
    table.do(ArchiveCharacter(who=table.hero))
    assert not buttons(html(table, "campaign") + html(table, "sheet", table.hero), "accept_proposal")
    assert tap(table, page, "accept_proposal").status_code == 422
    table.do(ArchiveCharacter(who=table.hero, archived=False))
    accept(table)


def test_a_proposal_stays_with_the_sheet_under_its_authors_name_when_he_leaves(table):
    ask(table, vigor="d8")
    remove(table.campaign, table.owner.member.pk)
    assert "a change from player<" in html(table, "campaign")
    heir = table.player(table.hero)
    page = html(table, "sheet", table.hero, by=heir)
    assert "Proposed by player<" in page
    assert tap(table, page, "withdraw_proposal", heir).status_code == 204


def test_once_players_may_edit_freely_he_applies_his_own_proposal(table):
    ask(table, vigor="d8")
    assert not buttons(own_page(table), "accept_proposal")
    table.do(ChangeSettings(values={PLAYERS_EDIT.key: True}))
    tap(table, own_page(table), "accept_proposal", table.owner)
    assert (table[table.hero].vigor, proposal(table, table.hero)) == ("d8", None)


def test_a_proposal_leaves_the_last_action_in_reach(table):
    rolled = table.do(DealDamage(targets=[table.hero], damage="0")).entry
    ask(table, vigor="d8")
    assert reach.in_reach(table.campaign)[-1] == rolled


def test_a_copy_in_the_other_edition_leaves_a_proposal_behind_and_says_so(table):
    ask(table, charisma=2)
    new = copied(table)
    assert (new.state.all(Proposal), len(table.state.all(Proposal))) == ([], 1)
    assert "proposed stays in the old campaign" in str(list(new.campaign.events.values_list("body")))
    assert Imported(exported(new)).snapshot() == new.snapshot()


def test_a_campaigns_file_keeps_its_proposals_and_their_undo(table):
    ask(table, skills={"Fighting": "d8"})
    accept(table)
    ask(table, edges=[], reason="Too twitchy")
    copy = Imported(exported(table))
    assert copy.snapshot() == table.snapshot() == copy.folded()
    copy.undo()
    copy.undo()
    assert proposal(copy, table.hero).waiting
    (sent,) = buttons(html(copy, "campaign"), "accept_proposal")
    assert "can still be redone" in copy.post("accept_proposal", **sent).text
    copy.post("accept_proposal", **sent, confirmed="1")
    assert copy[table.hero].skills == {"Fighting": "d8"}


@pytest.mark.parametrize(
    "damage",
    [{"seen": {}}, {"seen": {"skills": []}}, {"values": {"hidden": True}, "seen": {"hidden": False}}],
)
def test_a_file_cannot_bring_a_proposal_that_no_player_could_make(table, damage):
    ask(table, skills={})
    with pytest.raises(Refused):
        validate(replace(proposal(table, table.hero), **damage), RecordValidator(GAMES["savage"], 10**6))
