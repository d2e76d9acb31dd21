"""A draft's portrait is its owner's alone, and lasts as long as the draft."""

import pytest

from campaigns.engine.errors import Refused
from campaigns.features.builder.models import CharacterDraft
from campaigns.features.builder.portraits import discard, hand_over_picture, set_draft_picture
from campaigns.features.members.services import remove
from campaigns.pictures.services import delete_unused, set_portrait
from tests.campaigns.features.transfer.files import exported
from tests.campaigns.pictures.samples import BLUE, RED, address, picture


@pytest.fixture
def owner(nomad):
    return nomad.player()


@pytest.fixture
def draft(nomad, owner):
    draft = CharacterDraft.objects.create(campaign=nomad.campaign, member=owner.member)
    set_draft_picture(draft, picture(RED))
    return draft


def kept(table):
    return set(table.campaign.pictures.values_list("digest", flat=True))


def served(table, *viewers):
    return [table.client(viewer).get(address(table, picture(RED))).status_code for viewer in viewers]


def test_only_its_owner_sees_it_until_he_finishes(nomad, owner, draft):
    viewers, digest = (owner, nomad.player(), nomad.referee), picture(RED).digest.encode()
    assert (served(nomad, *viewers), digest in exported(nomad)) == ([200, 404, 404], False)
    hand_over_picture(draft, nomad.add("Vega"))
    assert (served(nomad, *viewers), digest in exported(nomad)) == ([200, 200, 200], True)


def test_it_is_kept_while_the_draft_lives(nomad, draft):
    delete_unused(nomad.campaign)
    assert kept(nomad) == {picture(RED).digest}
    discard(draft)
    assert kept(nomad) == set()


def test_it_goes_when_its_owner_leaves(nomad, owner, draft):
    remove(nomad.campaign, owner.member.pk)
    assert kept(nomad) == set()


def test_discarding_a_draft_leaves_the_portrait_that_it_gave(nomad, draft):
    hand_over_picture(draft, nomad.add("Vega"))
    discard(draft)
    assert kept(nomad) == {picture(RED).digest}


def test_it_takes_up_room_which_its_replacement_can_have(nomad, draft, monkeypatch):
    monkeypatch.setattr("campaigns.pictures.services.MOST_KEPT", 1)
    with pytest.raises(Refused, match="no room"):
        set_portrait(nomad.campaign, nomad.add("Vega"), picture(BLUE))
    set_draft_picture(draft, picture(BLUE))
    assert kept(nomad) == {picture(BLUE).digest}


def test_a_replacement_with_no_room_leaves_the_old_one(nomad, draft, monkeypatch):
    monkeypatch.setattr("campaigns.pictures.services.MOST_KEPT", 0)
    with pytest.raises(Refused, match="no room"):
        set_draft_picture(draft, picture(BLUE))
    assert CharacterDraft.objects.get().picture.digest == picture(RED).digest


def test_a_referee_who_views_as_its_owner_does_not_see_it(nomad, owner, draft):
    client = nomad.client()
    client.post(nomad.url("view_as", owner.member.pk))
    assert client.get(nomad.url("characters")).context["viewer"].pretending
    assert client.get(address(nomad, picture(RED))).status_code == 404
