import pytest

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.sheets import ArchiveCharacter
from campaigns.engine.clock import upcoming
from campaigns.engine.errors import Stale
from campaigns.engine.gametime import DAY, HOUR, MINUTE, WEEK
from campaigns.features.clock.rules import MoveClock
from campaigns.features.downtime.rules import PassDowntime, ResumeDowntime
from campaigns.features.reminders.rules import SetReminder
from campaigns.store.running import Outcome
from tests.evening import duel, edit, form, page, story


def test_four_characters_resting_six_hours_take_six_hours_and_one_undo(nomad):
    party = [nomad.add(name) for name in ("Vega", "Lin", "Oriel", "Rook")]
    others = [nomad.add("Ghost", state="dead"), nomad.add("Pirate", role="npc")]
    for who in party + others:
        edit(nomad, who, stamina=3)
    before = nomad.snapshot()
    form(nomad, "downtime").send(seconds="6 h")
    assert nomad.state.now == 6 * HOUR
    assert [nomad[who].stamina for who in party + others] == [14, 14, 14, 14, 3, 3]
    nomad.undo()
    assert nomad.snapshot() == before


def test_a_week_offers_the_natural_healing_that_has_fallen_due(savage):
    mara, boris = (savage.add(name, wild_card=True) for name in ("Mara", "Boris"))
    edit(savage, mara, wounds=2)
    savage.do(MoveClock(seconds=3 * DAY))
    edit(savage, boris, wounds=1)
    savage.do(PassDowntime(seconds=4 * DAY))
    shown = page(savage)
    assert ("Roll natural healing for Mara" in shown, "healing for Boris" in shown) == (True, False)
    assert "next roll on Day 9, 00:00" in shown
    form(savage, "natural_healing", who=mara).send()
    savage.finish(Outcome(draft=savage.campaign.drafts.get()), [5, 1])
    assert "Roll natural healing" not in page(savage)


def test_in_nomad_the_wounded_are_offered_the_best_medic_who_is_up(nomad):
    nomad.add("Vega", wounds=1, knowledge=5, state="down")
    nomad.add("Rook")
    nomad.add("Lin", knowledge=2)
    nomad.do(PassDowntime(seconds=WEEK))
    assert "Treatment by Lin" in page(nomad)


def test_fatigue_is_listed_and_stays_until_the_referee_clears_it(savage):
    mara, boris = savage.add("Mara", fatigue=2), savage.add("Boris", fatigue=1)
    savage.do(PassDowntime(seconds=WEEK))
    assert "<b>Mara</b> has Fatigue 2" in page(savage)
    savage.post("clear_fatigue", who=mara, levels=1)
    assert (savage[mara].fatigue, savage[boris].fatigue) == (1, 1)
    savage.post("clear_fatigue")
    assert (savage[mara].fatigue, savage[boris].fatigue) == (0, 0)
    savage.do(MoveClock(seconds=1))
    assert "After the downtime" not in page(savage)


def test_a_downtime_stopped_by_a_secret_carries_on_once_and_counts_as_one_rest(nomad):
    vega = nomad.add("Vega")
    player = nomad.player(vega)
    edit(nomad, vega, stamina=3)
    nomad.do(SetReminder(name="Burglar", seconds=6 * MINUTE, secret=True))
    nomad.do(PassDowntime(seconds=11 * MINUTE))
    assert (nomad.state.now, nomad[vega].stamina) == (6 * MINUTE, 3)
    assert "Carry on for 5 min" in page(nomad)
    assert not any(word in page(nomad, by=player) for word in ("Burglar", "early", "Carry on"))
    assert story(player)[-1] == "6 min of downtime for Vega."
    nomad.do(ResumeDowntime(seen=6 * MINUTE))
    assert (nomad.state.now, nomad[vega].stamina) == (11 * MINUTE, 14)
    with pytest.raises(Stale):
        nomad.do(ResumeDowntime(seen=6 * MINUTE))


def test_downtime_in_a_fight_asks_first(nomad):
    duel(nomad, nomad.add("Vega"))
    asking = form(nomad, "downtime")
    assert ("Brawl is running" in asking.send().text, nomad.state.now) == (True, 0)
    asking.send(confirmed="1")
    assert nomad.state.now == 8 * HOUR


def test_an_archived_npc_is_off_the_clock_and_out_of_the_pickers(nomad):
    vega, rook = nomad.add("Vega", money=1.0), nomad.add("Rook", role="npc")
    nomad.do(AddEffect(targets=[rook], name="Dazed", ends="time", seconds=HOUR))

    def offered():
        slugs = ("call_for_roll", "hand_money", "deal_damage")
        return ["Rook<" in nomad.client().get(nomad.url("act", slug), {"who": vega}).text for slug in slugs]

    assert (len(upcoming(nomad.state)), offered()) == (1, [True] * 3)
    nomad.do(ArchiveCharacter(who=rook))
    assert (upcoming(nomad.state), offered()) == ([], [False] * 3)


def test_why_a_downtime_stopped_is_its_last_notice_and_line_and_stays_on_the_page(savage):
    party = [savage.add(name, wild_card=True) for name in ("Mara", "Boris", "Ida", "Jun")]
    player = savage.player(party[0])
    for who in party:
        edit(savage, who, wounds=1)
    savage.do(SetReminder(name="Burglar", seconds=6 * DAY, secret=True))
    outcome = savage.do(PassDowntime(seconds=WEEK))
    assert outcome.warnings[-1] == "The clock stopped at Day 7, 00:00, with 1 d to go: “Burglar” fell due."
    assert story(savage.referee)[-1] == "The clock stopped 1 d early: “Burglar” fell due."
    for route in ("campaign", "table", "clock", "hazards"):
        assert '<b class="grow">The clock stopped 1 d early: “Burglar” fell due.' in page(savage, route)
        assert "early" not in page(savage, route, by=player)
    savage.do(ResumeDowntime())
    assert "clock-stopped" not in page(savage)
