"""A reroll or an amendment runs a command again, perhaps for someone other than its author."""

import pytest

from campaigns.characters.rules.rolls import RollTrait, WriteNote
from campaigns.clock.rules import MoveClock
from campaigns.engine.errors import Refused
from campaigns.engine.gametime import HOUR, ROUND
from campaigns.log import services
from campaigns.log.selectors import rerolls
from campaigns.log.services import perform, supply_roll, wanted
from campaigns.reminders.rules import SetReminder
from tests.forms import opened
from tests.hazards.helpers import field, irradiate


def begin_reroll(table, player):
    (offer,) = rerolls(player.at(table.state))
    return services.reroll(player, offer.entry, offer.name).draft


def type_in(player, draft, faces="5 5"):
    return supply_roll(player, draft.key, wanted(draft)[0].name, faces)


def test_a_player_who_rerolls_with_real_dice_gets_none_of_the_referees_warnings(savage):
    ana = savage.add("Ana", wild_card=True)
    player = savage.player(ana)
    irradiate(savage, ana, 5)
    savage.do(SetReminder(name="The traitor strikes", seconds=7 * HOUR, secret=True))
    moved = savage.do(MoveClock(seconds=8 * HOUR), [1, 2])
    assert "The traitor strikes" in moved.warnings[0]
    rerolled = type_in(player, begin_reroll(savage, player))
    assert (savage[ana].bennies, rerolled.warnings) == (2, [])


def test_nothing_can_bury_a_roll_while_its_reroll_waits_for_real_dice(savage):
    ana, bo = savage.add("Ana", wild_card=True), savage.add("Bo", wild_card=True)
    player, other = savage.player(ana), savage.player(bo)
    earlier = perform(other, RollTrait(who=bo, trait="Notice")).draft
    savage.do(RollTrait(who=ana, trait="Notice"), [1, 2], by=player)
    draft = begin_reroll(savage, player)
    for blocked in (lambda: type_in(other, earlier), lambda: savage.add("Cy")):
        with pytest.raises(Refused, match="being made again"):
            blocked()
    savage.do(WriteNote(text="A note is on no stack."))
    assert type_in(player, draft).entry
    assert type_in(other, earlier).entry


def test_an_amendment_asks_what_the_same_command_would_have_asked(nomad):
    vega = nomad.add("Vega")
    field(nomad, targets=[vega], dice=[1, 1])
    number = nomad.do(MoveClock(seconds=ROUND), [1, 1]).entry.number
    form = opened(nomad.client(), nomad.url("act", "move_clock"), amends=number)
    assert "Still inside a radiation field" in form.send(seconds="1 h").text
    assert not nomad.campaign.drafts.exists()
    assert form.send(confirmed=1).status_code == 204
    assert nomad.campaign.drafts.get().attempt["inputs"] == {"seconds": HOUR}
