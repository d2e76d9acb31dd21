import pytest

from campaigns.engine.errors import Refused
from campaigns.features.advancement.rules import Award, NewNight
from campaigns.features.advancement.selectors import career
from campaigns.features.loot.rules.moves import Hand
from campaigns.games.savage.deluxe.rules.experience import advances, next_advance, rank
from tests.evening import edit, form, page


def test_one_award_reaches_the_whole_living_party_and_shares_money_to_the_cent(nomad):
    party = [nomad.add(name) for name in ("Vega", "Lin", "Oriel")] + [nomad.add("Ghost", state="dead")]
    form(nomad, "award").send(experience="2", money="100", split="on")
    form(nomad, "award").send(money="0.10")
    assert [(nomad[who].experience, nomad[who].money) for who in party] == [
        (2, 33.44),
        (2, 33.43),
        (2, 33.43),
        (0, 0),
    ]


@pytest.mark.parametrize("fine", [{"money": -6.0}, {"experience": -6}])
def test_a_fine_that_one_cannot_pay_is_taken_from_nobody(nomad, fine):
    party = [nomad.add("Vega", money=9.0, experience=9), nomad.add("Lin", money=5.0, experience=5)]
    before = nomad.snapshot()
    with pytest.raises(Refused, match="Lin has 5"):
        nomad.do(Award(targets=party, **fine))
    assert nomad.snapshot() == before


@pytest.mark.parametrize(
    ("experience", "expected"),
    [
        (0, ("Novice", 0, 5)),
        (19, ("Novice", 3, 20)),
        (20, ("Seasoned", 4, 25)),
        (40, ("Veteran", 8, 45)),
        (79, ("Heroic", 15, 80)),
        (80, ("Legendary", 16, 90)),
        (95, ("Legendary", 17, 100)),
    ],
)
def test_rank_and_advances_follow_from_experience(experience, expected):
    assert (rank(experience), advances(experience), next_advance(experience)) == expected


def test_only_a_savage_worlds_sheet_shows_rank(savage, nomad):
    assert "<b>Seasoned</b>" in page(savage, "sheet", savage.add("Mara", experience=20))
    assert "Rank" not in page(nomad, "sheet", nomad.add("Vega", experience=20))


def test_a_new_game_night_refills_bennies_and_begins_once_from_two_tabs(savage):
    mara = savage.add("Mara", wild_card=True)
    edit(savage, mara, bennies=0)
    tabs = [form(savage, "new_night") for _ in range(2)]
    assert [tab.send().status_code for tab in tabs] == [204, 422]
    assert "already game night 2" in tabs[1].send().text
    assert (savage.state.world.night, savage[mara].bennies, savage.state.now) == (2, 3, 0)


def test_a_sheet_shows_its_awards_and_edits_by_night_but_not_bruises_or_what_was_undone(nomad):
    vega, lin = nomad.add("Vega", money=10.0), nomad.add("Lin")
    nomad.do(Award(targets=[vega], experience=3, money=5.5, reason="the ore run"))
    nomad.do(NewNight())
    edit(nomad, vega, stamina=2)
    nomad.do(NewNight())
    edit(nomad, vega, combat=1)
    nomad.do(Hand(source=vega, to=lin, money=1.25))
    nomad.do(Award(targets=[vega], experience=50))
    nomad.undo()
    player = nomad.player(vega)
    third, first = career(player, vega)
    assert (first.number, first.progress, first.money, first.money_gained) == (1, 3, 1550, 550)
    assert first.lines[-1].text == "Vega is awarded 3 experience and 5.50 in credits for the ore run."
    assert (third.number, third.progress, third.money, third.money_gained) == (3, 3, 1425, -125)
    assert ["Combat 0 → 1" in line.text for line in third.lines] == [True]
    assert "−1.25" in page(nomad, "career", vega, by=player)
