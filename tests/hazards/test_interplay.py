"""Where exposure and poison meet the clock, the order of play and other actions."""

import pytest

from campaigns.characters.rules.inventory import MoveItem
from campaigns.engine.errors import NotAllowed, Refused, Unconfirmed
from campaigns.engine.gametime import HOUR
from campaigns.features.clock.rules import MoveClock
from campaigns.games.nomad.rules import harm
from campaigns.games.nomad.rules.rapiers import LightRapier
from campaigns.games.savage.deluxe.rules.healing import Treat
from campaigns.store import services
from combat.rules.fights import Opening
from combat.rules.turns import NextTurn
from combat.savage.deluxe.rules.tricks import ProposeTrick
from combat.savage.rules.manoeuvres.areas import AreaDamage
from combat.savage.rules.manoeuvres.footwork import Run
from combat.savage.rules.withdrawing import Withdraw
from hazards.environment.rules.exposure import Relieve
from hazards.environment.rules.suits import PatchSuit, SetHoled
from hazards.perils.rules.fire import PutOutFire, SetOnFire
from hazards.perils.rules.poison import Poison
from hazards.searches.rules.searches import MakeSearch
from tests.hazards.environment.helpers import expose, move
from tests.hazards.helpers import lines
from tests.hazards.perils.test_rules import begin_fight

KIT = ["Space suit", "Suit patch kit"]


def question_before(table, seconds):
    with pytest.raises(Unconfirmed) as asked:
        services.perform(table.referee, MoveClock(seconds=seconds), confirmed=False)
    return str(asked.value)


def test_a_move_asks_before_the_death_of_someone_who_was_spent_by_something_else(nomad):
    bo = nomad.add("Bo", fatigue=2)
    expose(nomad, "Thin air", bo)
    move(nomad, "1 h", [1, 1])
    expose(nomad, "No air", bo)
    assert "Will die of No air: Bo." in question_before(nomad, 48 + 60)
    services.perform(nomad.referee, MoveClock(seconds=48 + 59), confirmed=False)
    assert nomad[bo].state == "down"


def test_a_move_asks_before_the_death_of_the_spent_who_is_put_back(nomad):
    bo = nomad.add("Bo", fatigue=2)
    expose(nomad, "Cold", bo)
    move(nomad, "4 h", [1, 1])
    nomad.do(Relieve(targets=[bo]))
    expose(nomad, "Cold", bo)
    assert "Will die of Cold: Bo." in question_before(nomad, 16 * HOUR)


def test_a_player_patches_and_beats_out_flames_only_on_his_turn(nomad):
    ana, bo = nomad.add("Ana", KIT), nomad.add("Bo")
    player = nomad.player(ana)
    begin_fight(nomad, Opening(order=[bo, ana]), ana, bo)
    nomad.do(SetHoled(who=ana, holed=True))
    nomad.do(SetOnFire(targets=[ana]), [1, 1])
    for action in (PatchSuit, PutOutFire):
        with pytest.raises(NotAllowed, match="not your turn"):
            nomad.do(action(who=ana, target=ana), by=player)
    nomad.do(NextTurn())
    assert nomad.do(PatchSuit(who=ana, target=ana), by=player).warnings == []


def test_in_savage_worlds_too_but_the_referee_can_allow_it(savage):
    ana, bo = savage.add("Ana", KIT), savage.add("Bo")
    player = savage.player(ana)
    begin_fight(savage, Opening(draws={bo: "KS", ana: "3S"}), ana, bo)
    savage.do(SetHoled(who=ana, holed=True))
    with pytest.raises(NotAllowed, match="not your turn"):
        savage.do(PatchSuit(who=ana, target=ana), by=player)
    assert savage.do(PatchSuit(who=ana, target=ana)).warnings == ["Ana acted out of turn."]


@pytest.mark.parametrize(
    "action",
    [
        lambda ana, bo: harm.Treat(who=ana, target=bo),
        lambda ana, bo: LightRapier(who=ana, lit=True),
        lambda ana, bo: MakeSearch(who=ana, targets=[bo]),
    ],
)
def test_the_paralysed_do_nothing_in_nomad(nomad, action):
    ana, bo = nomad.add("Ana", ["Laser Rapier"], archetype="Space Monk"), nomad.add("Bo", wounds=1)
    nomad.do(Poison(targets=[ana], kind="Paralysing"), [1, 1, 3, 3])
    with pytest.raises(Refused, match="Ana is paralysed"):
        nomad.do(action(ana, bo))


@pytest.mark.parametrize(
    "action",
    [
        lambda ana, bo: Treat(who=ana, target=bo),
        lambda ana, bo: Run(who=ana),
        lambda ana, bo: Withdraw(who=ana, targets=[bo]),
        lambda ana, bo: ProposeTrick(who=ana, target=bo, description="A feint"),
    ],
)
def test_the_paralysed_do_nothing_in_savage_worlds(savage, action):
    ana, bo = savage.add("Ana"), savage.add("Bo", role="npc", wounds=1, wild_card=True)
    begin_fight(savage, Opening(draws={ana: "KS", bo: "3S"}), ana, bo)
    savage.do(Poison(targets=[ana], kind="Paralysing"), [1, 3, 3])
    with pytest.raises(Refused, match="Ana is paralysed"):
        savage.do(action(ana, bo))


def test_a_blast_that_is_nobodys_holes_a_suit(savage):
    ana = savage.add("Ana", KIT, bennies=0)
    begin_fight(savage, Opening(draws={ana: "KS"}), ana)
    savage.do(AreaDamage(targets=[ana], what="A mine", damage="2d6", evadable=False), [5, 5])
    assert (savage[ana].wounds, savage[ana].leaking) == (1, True)


def test_a_holed_suit_in_his_hand_is_no_leak(nomad):
    ana = nomad.add("Ana", ["Space suit"])
    nomad.do(SetHoled(who=ana, holed=True))
    nomad.do(MoveItem(who=ana, item=next(iter(nomad[ana].items)), place="hand"))
    assert not nomad[ana].leaking


def test_players_read_nothing_of_a_hidden_npcs_hazards(savage):
    ana, lurker = (
        savage.add("Ana"),
        savage.add("Lurker", KIT, role="npc", hidden=True, wild_card=True, bennies=0),
    )
    player = savage.player(ana)
    before = lines(savage, player)
    expose(savage, "Vacuum", lurker, severity=-2)
    move(savage, "8 h")
    savage.do(SetHoled(who=lurker, holed=True))
    savage.do(PatchSuit(who=lurker, target=lurker))
    savage.do(Relieve(targets=[lurker]))
    savage.do(SetOnFire(targets=[lurker]), [1, 1])
    savage.do(Poison(targets=[lurker], kind="Knockout"), [1, 2, 3, 3])
    assert [line.text for line in lines(savage, player) if line not in before] == [
        "The clock moves on 8 h, to Day 1, 08:00."
    ]
