"""Forms and prompts that were opened before something changed, and what one key does by default."""

import pytest

from campaigns.characters.rules.inventory import MoveItem
from campaigns.characters.rules.rolls import DealDamage
from campaigns.characters.rules.sheets import EditCharacter, Hide
from campaigns.store.records import save_records
from combat.nomad.rules.attack import Attack
from combat.rules.lifecycle import ArchiveFight, StartFight
from combat.rules.roster import ArrangeFighter, Join, Leave
from combat.savage.deluxe.rules.tricks import ProposeTrick
from tests.combat.savage.brawl import Brawl
from tests.duel import duellists, prepare
from tests.forms import opened
from tests.table import Table


def becomes(table, id, state):
    table.do(EditCharacter(who=id, values={"state": state}))


def asking(kind):
    """A table at which a prompt of this kind is open."""
    if kind in ("parry", "riposte"):
        table = Table("nomad")
        vega, rook = duellists(table)
        table.do(Attack(who=vega, target=rook), [3, 3])
        if kind == "riposte":
            table.answer("low", [6])
    else:
        table = Brawl()
        ana, bo = table.hero(), table.npc()
        table.begin({ana: "AS", bo: "2C"})
        trick = ProposeTrick(who=ana, target=bo, description="Look out!")
        table.do(trick if kind == "trick" else DealDamage(targets=[ana], damage="9"))
    assert table.prompt.kind == kind
    return table


@pytest.mark.parametrize(
    ("kind", "party", "state", "lapses"),
    [
        ("parry", "who", "dead", True),
        ("parry", "who", "down", False),
        ("parry", "foe", "dead", False),
        ("riposte", "who", "down", True),
        ("riposte", "foe", "dead", True),
        ("riposte", "foe", "down", False),
        ("soak", "who", "dead", True),
        ("soak", "who", "down", False),
        ("trick", "who", "dead", True),
        ("trick", "foe", "down", True),
    ],
)
def test_a_prompt_lapses_when_nothing_is_left_to_decide(db, kind, party, state, lapses):
    table = asking(kind)
    prompt = table.prompt
    becomes(table, getattr(prompt, party), state)
    assert (table.prompt, "prompt.lapsed" in table.kinds()) == (None if lapses else prompt, lapses)
    table.undo()
    assert table.prompt == prompt


@pytest.mark.parametrize(("kind", "choice"), [("parry", "none"), ("soak", "no"), ("trick", "Agility")])
def test_a_prompt_that_was_stored_open_on_a_corpse_does_nothing_to_it(db, kind, choice):
    table = asking(kind)
    corpse = table[table.prompt.who]
    corpse.state = "dead"
    save_records(table.campaign, [corpse])
    table.answer(choice)
    assert (table[corpse.id], table.kinds(), table.prompt) == (corpse, ["prompt.lapsed"], None)


def test_a_prompt_lapses_when_its_npc_is_archived_with_his_fight(nomad):
    fight = prepare(nomad)
    (guard,) = nomad.do(
        Join(fight=fight, values={"name": "Guard", "combat": 1, "archetype": "Martial Artist"})
    ).added
    nomad.do(Attack(who=nomad.add("Vega"), target=guard.id), [4, 4])
    assert nomad.prompt
    nomad.do(ArchiveFight(fight=fight))
    assert nomad.prompt is None


class Skirmish(Table):
    """Vega with a gun and Rook, against Bo."""

    def __init__(self, game):
        super().__init__(game, real_dice=False)
        self.vega, self.rook = self.add("Vega", ["Heavy pistol"]), self.add("Rook")
        self.bo = self.add("Bo", role="npc")
        self.fight = prepare(self, self.vega, self.rook, self.bo)
        self.do(StartFight(fight=self.fight))

    def attack_form(self, viewer=None):
        return opened(self.client(viewer), self.url("act", "attack"), who=self.vega)


@pytest.fixture(params=["nomad", "savage"])
def table(request, db):
    return Skirmish(request.param)


def test_an_attack_form_whose_weapon_has_been_stowed_says_so_and_then_attacks_unarmed(table):
    form = table.attack_form()
    assert "Attack with Heavy pistol" in form.send(modifier="lots").text
    table.do(MoveItem(who=table.vega, item=table[table.vega].in_hand.id, place="carried"))
    before, refusal = table.snapshot(), form.send(modifier="-1").text
    assert "The weapon in hand has changed" in refusal
    assert "Attack unarmed" in refusal
    assert (table.snapshot(), form.fields.values["modifier"]) == (before, "-1")
    assert form.send().status_code == 204


def test_an_unarmed_attack_form_does_not_fire_a_gun_that_has_since_been_drawn(table):
    gun = table[table.vega].in_hand.id
    table.do(MoveItem(who=table.vega, item=gun, place="carried"))
    form = table.attack_form()
    table.do(MoveItem(who=table.vega, item=gun, place="hand"))
    assert (form.send().status_code, table[table.vega].in_hand.shots_fired) == (422, 0)
    assert (form.send().status_code, table[table.vega].in_hand.shots_fired) == (204, 1)


@pytest.mark.parametrize("fate", ["down", "dead", "gone", "hidden", "turned"])
def test_with_no_foe_left_an_attack_starts_on_nobody(table, fate):
    assert table.attack_form().fields.values["target"] == [str(table.bo)]
    table.do(
        {
            "gone": Leave(fight=table.fight, who=table.bo),
            "hidden": Hide(targets=[table.bo], hidden=True),
            "turned": ArrangeFighter(fight=table.fight, who=table.bo, side="Party"),
        }.get(fate, EditCharacter(who=table.bo, values={"state": fate}))
    )
    form, before = table.attack_form(), table.snapshot()
    assert "No foe in sight is up. Choose a target." in form.send().text
    assert table.snapshot() == before
    assert form.send(target=table.rook).status_code == 204


def test_a_last_target_who_changes_sides_is_not_attacked_again_by_default(table):
    table.attack_form().send(modifier=-99)
    assert table.state.fight.fighters[table.vega].target == table.bo
    table.do(ArrangeFighter(fight=table.fight, who=table.bo, side="Party"))
    assert "target" not in table.attack_form().fields.values


def test_two_heroes_who_fight_a_duel_start_on_each_other_whoever_lurks_unseen(nomad):
    vega, rook = duellists(nomad)
    player = nomad.client(nomad.player(vega))

    def target(client):
        return opened(client, nomad.url("act", "attack"), who=vega).fields.values["target"]

    assert target(nomad.client()) == target(player) == [str(rook)]
    nomad.do(Join(fight=nomad.state.fight.id, values={"name": "Sniper"}, hidden=True))
    assert target(player) == [str(rook)]


def test_a_player_whose_last_foe_slips_out_of_sight_does_not_start_on_his_friend(table):
    table.do(Hide(targets=[table.bo], hidden=True))
    assert "target" not in table.attack_form(table.player(table.vega)).fields.values
