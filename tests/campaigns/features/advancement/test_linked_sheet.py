from django.test import Client

from tests.campaigns.features.advancement.hero import Hero


def test_a_sheets_link_lists_what_was_bought_and_offers_nothing_to_spend(nomad):
    ana = Hero(nomad, left=2)
    ana.spend("skill", "Physical")
    page = Client().get(nomad.campaign.sheet_links.create(character=ana.id).get_absolute_url()).text
    assert ("Physical 0 → 1" in page, nomad.url("advance", ana.id) in page) == (True, False)
