"""A command, a prompt or a fight of one edition is refused in a campaign of another."""

import json

import pytest

from campaigns.characters.rules.rolls import DealDamage
from campaigns.engine.errors import Refused
from campaigns.features.settings.rules import EditHouseTable
from campaigns.games.savage.rules.bennies import GiveBenny
from campaigns.games.savage.swade.rules.conviction import GiveConviction
from campaigns.store import services
from combat.savage.deluxe.rules.full_defense import FullDefense
from combat.savage.rules.attack import Attack
from combat.savage.swade.rules.cards import BuyCard
from tests.campaigns.features.transfer.files import Imported, exported
from tests.combat.savage.brawl import Brawl

pytestmark = pytest.mark.django_db

STRAYS = [("savage", BuyCard), ("savage", GiveConviction), ("swade", FullDefense)]
OTHERS = {"savage": "belongs to Savage Worlds Adventure Edition", "swade": "belongs to Savage Worlds Deluxe"}


def fight_in(game):
    table = Brawl(game=game)
    ana, bo = table.hero(skills={"Fighting": "d8"}), table.npc()
    table.begin({ana: "AS", bo: "KS"})
    return table, ana, bo


@pytest.mark.parametrize(("game", "kind"), STRAYS)
def test_the_other_editions_command_is_refused(game, kind):
    table, ana, _ = fight_in(game)
    with pytest.raises(Refused, match=OTHERS[game]):
        table.do(kind(who=ana))


def test_so_is_another_systems(nomad):
    with pytest.raises(Refused, match="belongs to Savage Worlds"):
        nomad.do(GiveBenny(who=nomad.add("Ana")))


def test_so_is_a_change_to_another_games_house_table(savage):
    with pytest.raises(Refused, match="no house table “triage”"):
        savage.do(EditHouseTable(table="triage", rows=None))


@pytest.mark.parametrize("place", ["Log entry", "Waiting roll"])
@pytest.mark.parametrize(("game", "kind"), STRAYS)
def test_a_file_that_holds_one_is_refused(game, kind, place):
    table, ana, bo = fight_in(game)
    services.perform(table.referee, Attack(who=ana, target=bo))
    file = json.loads(exported(table))
    edited = file["log"][-1] if place == "Log entry" else file["drafts"][0]["attempt"]
    edited |= {"command": kind.code, "inputs": {"who": ana}}
    with pytest.raises(Refused, match=f"{place}.*{OTHERS[game]}"):
        Imported(file)


@pytest.mark.parametrize(
    ("game", "own", "other", "cause"),
    [
        ("savage", "savage.fight", "savage.swade_fight", "not the kind of fight"),
        ("swade", "savage.swade_fight", "savage.fight", "unknown field"),
        ("savage", "soak", "rage", "no prompt called"),
        ("swade", "soak", "trick", "no prompt called"),
    ],
)
def test_so_is_a_file_with_the_other_editions_fight_or_prompt(game, own, other, cause):
    table, ana, _ = fight_in(game)
    table.do(DealDamage(targets=[ana], damage="9"))
    assert table.prompt.kind == "soak"
    text = json.dumps(json.loads(exported(table)))
    with pytest.raises(Refused, match=cause):
        Imported(text.replace(f'"kind": "{own}"', f'"kind": "{other}"').encode())
