"""A table broken off at its most awkward moment. The version 1 fixtures were exported from these."""

from functools import partial
from random import Random
from unittest import mock

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.rolls import DealDamage, RollDice, WriteNote
from campaigns.engine.gametime import DAY, HOUR, MINUTE
from campaigns.engine.options import HOUSE_TABLES
from campaigns.engine.records import to_json
from campaigns.features.clock.rules import MoveClock
from campaigns.features.counters.rules import SetCounter
from campaigns.features.journal.services import write_entry
from campaigns.features.loot.rules.moves import STASH, Hand
from campaigns.features.notes.services import write_note
from campaigns.features.reminders.rules import SetReminder
from campaigns.features.settings.rules import ChangeSettings, EditHouseTable
from campaigns.store import services
from campaigns.store.campaigns import choose_dice
from combat.nomad.rules.attack import Attack
from combat.rules.fights import Opening
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.rules.roster import Join
from hazards.flares.rules.flares import ScheduleFlare
from hazards.flares.rules.shelters import AddShelter
from hazards.radiation.rules.fields import CreateField, GiveDose
from hazards.radiation.rules.mutations import Mutate
from hazards.radiation.rules.remedies import TakePill
from hazards.radiation.rules.sickness import CorrectExposure
from hazards.searches.rules.searches import MakeSearch
from tests.table import Table

SHEETS = {
    "nomad": {"combat": 3, "physical": 2},
    "savage": {"wild_card": True, "vigor": "d8", "skills": {"Fighting": "d8"}},
}


@mock.patch("campaigns.engine.dice_sources.SystemRandom", partial(Random, 3))
def evening(game):
    """Mid-fight. Vega has 12 points, a pill that will remove 4, a secret mutation and a prompt."""
    table = Table(game, real_dice=False)
    system = table.campaign.system
    table.campaign.equipment.create(game=system, name="Boarding axe", kind="weapon", damage="2d6")
    table.campaign.equipment.create(game=system, name="Café crate", kind="gear", cost="12.50")
    table.vega = vega = table.add(
        "Vega", ["Boarding axe", "Commlink", "Knife"], money=70.25, **SHEETS[system]
    )
    table.rook = rook = table.add("Rook", ["Knife"], role="npc", **SHEETS[system])
    table.owner = table.player(vega)
    choose_dice(table.owner.member, False)
    _hazards(table, vega, rook)
    table.do(AddEffect(targets=[vega], name="Stimmed", modifiers={"radiation": 1}, ends="time", seconds=HOUR))
    table.do(ChangeSettings(values={"players_edit_sheets": True}))
    rows = to_json(HOUSE_TABLES["field_strengths"].default)[:2]
    table.do(EditHouseTable(table="field_strengths", rows=rows))
    table.do(SetReminder(name="Docking fees", every=7 * DAY))
    table.do(SetCounter(who=vega, name="Oxygen", maximum=6, value=4))
    knife = next(item.id for item in table[vega].items.values() if item.name == "Knife")
    table.do(Hand(source=vega, to=STASH, item=knife))
    write_note(table.campaign, vega, "Owes Cr400 to Zoë.", secret=False)
    write_note(table.campaign, vega, "Rook is her brother.", secret=True)
    write_entry(table.owner, "Day one", "We *docked* at 北港.")
    write_entry(table.referee, "The twist", "It was the cook.", secret=True)
    table.do(RollDice(dice="3d6", reason="A slip"))
    table.undo()
    table.do(WriteNote(text="They reach the airlock."))

    table.fight = table.do(PrepareFight(name="Airlock", party=True)).added[0].id
    table.do(Join(fight=table.fight, characters=[rook]))
    opening = Opening(order=[rook, vega]) if game == "nomad" else Opening(draws={rook: "AS", vega: "7H"})
    table.do(StartFight(fight=table.fight, opening=opening))
    choose_dice(table.member, True)
    if game == "nomad":
        table.do(Attack(who=rook, target=vega), [3, 3])
    else:
        table.do(DealDamage(targets=[vega], damage="11"))
    table.do(RollDice(dice="1d6", reason="Taken back"), [4])
    table.undo()
    services.perform(table.referee, RollDice(dice="2d6", reason="Reaction"))
    return table


def _hazards(table, vega, rook):
    table.do(MoveClock(seconds=DAY))
    table.do(MakeSearch(who=rook, targets=[vega]))
    table.do(CreateField(name="Cracked reactor", points=2))
    flare = table.do(ScheduleFlare(starts_in=2 * DAY, party=True)).added[0].id
    table.do(AddShelter(flare=flare, cover="vehicle", name="The crawler"))
    table.do(GiveDose(targets=[vega], points=8))
    table.do(CorrectExposure(who=vega, points=12))
    table.do(Mutate(who=vega))
    choose_dice(table.owner.member, True)
    table.do(TakePill(who=vega), [6, 6, 5])
    table.do(MoveClock(seconds=MINUTE))
