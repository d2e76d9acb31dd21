"""The rows of the ability tables that travel in a campaign's file."""

from collections.abc import Iterable

from campaigns.abilities.models import AbilityRow, columns_of
from campaigns.abilities.selectors import read, table_of, tables_of
from campaigns.engine.ability_faults import Identity, identity
from campaigns.engine.ability_names import key_of
from campaigns.engine.characters import Character
from campaigns.engine.games import GAMES
from campaigns.engine.records import Record
from campaigns.engine.starter_abilities import starter_table
from campaigns.features.transfer.files.schema import FiledAbility
from campaigns.store.models import Campaign


def abilities_in_use(records: Iterable[Record]) -> set[Identity]:
    characters = [record for record in records if isinstance(record, Character)]
    used = {identity(held.row) for character in characters for held in character.abilities}
    return used | {("condition", key_of(e.name)) for each in characters for e in each.effects.values()}


def filed_abilities(campaign: Campaign, used: set[Identity]) -> list[FiledAbility]:
    """Its own rows, and those in use that the administrator has written. Every server has the starters."""
    starters = starter_table(GAMES[campaign.game]).rows
    filed = {
        key: FiledAbility(**vars(row))
        for key, row in tables_of(None, campaign.game).referees.rows.items()
        if key in used and row != starters.get(key)
    }
    for own in table_of(campaign).order_by("pk"):
        if ability := read(own.game, own.body).sound:
            filed[identity(ability)] = FiledAbility(**vars(ability), offered=own.offered)
    return [filed[key] for key in sorted(filed)]


def save_abilities(campaign: Campaign, filed: list[FiledAbility], used: set[Identity]) -> None:
    """Each row becomes the campaign's own, unless it is in use and the shared tables have the very same."""
    shared, own = tables_of(None, campaign.game).referees.rows, []
    for row in filed:
        ability = row.ability()
        if not (row.offered and identity(row) in used and shared.get(identity(row)) == ability):
            own.append(
                AbilityRow(campaign=campaign, game=campaign.game, offered=row.offered, **columns_of(ability))
            )
    AbilityRow.objects.bulk_create(own)
