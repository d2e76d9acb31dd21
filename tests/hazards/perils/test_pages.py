"""The forms of falls, fire and poison, what players may know of them, and the order of the Hazards page."""

import re

import pytest
from django.utils.html import strip_tags

from campaigns.characters.rules.ailments import ailments_of
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.features.settings.rules import ChangeSettings
from combat.rules.fights import Opening
from hazards.environment.rules.exposure import Expose
from hazards.perils.aid import PutOutFireForm
from hazards.perils.rules.falls import Fall
from hazards.perils.rules.fire import SetOnFire, fire_on
from hazards.perils.rules.gravity import gravity_on
from hazards.perils.rules.poison import Poison
from tests.forms import HTMX, opened
from tests.hazards.helpers import irradiate, lines
from tests.hazards.perils.test_rules import begin_fight, scene_with


def form(table, slug, by=None, **given):
    return opened(table.client(by), table.url("act", slug), **given)


def preview(table, slug, **values):
    sent = {"preview": "1", "key": "0" * 8, **values}
    return " ".join(strip_tags(table.client().get(table.url("act", slug), sent, headers=HTMX).text).split())


def page(table, *route, by=None):
    return table.client(by).get(table.url(*route)).text


def in_danger(table, by=None):
    shown = page(table, "hazards", by=by).partition('id="others"')[0]
    return [table[int(id)].name for id in re.findall(r'id="case-([0-9]+)"', shown)]


def test_the_falls_form_says_what_it_will_do_to_each(savage):
    ana, bo = savage.add("Ana"), savage.add("Bo")
    cat = savage.add("Cat", special_abilities=["Immunity (falling)"])
    savage.do(ChangeSettings(values={"gravity": "lunar"}))
    scene = scene_with(savage, bo)
    assert form(savage, "set_gravity", encounter=scene).send(gravity="high").status_code == 204
    assert preview(savage, "fall", targets=[ana, bo, cat], metres="18") == (
        "Ana: 18 m in lunar gravity does 1d6+1, and Armor does not count. "
        "Bo: 18 m in high gravity does 10d6+10, and Armor does not count. "
        "Cat: unharmed, by Immunity (falling)."
    )
    assert preview(savage, "fall", targets=[ana], metres="10") == "Ana: 10 m in lunar gravity does no harm."
    form(savage, "set_gravity", encounter=scene).send(gravity="")
    form(savage, "set_gravity").send(gravity="low")
    assert gravity_on(savage.state, savage[bo]) == "low"


def test_the_poisons_form_gives_the_chance_and_the_price(nomad):
    ana, robot = nomad.add("Ana"), nomad.add("Robot", mechanoid=True)
    assert preview(nomad, "poison", targets=[ana, robot], kind="Lethal", modifier="-2") == (
        "On a failure: 1 wound, and dead in 2d6 minutes. Ana: 16.7% to resist. Robot: unharmed, by Mechanoid."
    )


@pytest.mark.parametrize("metres", ["", "tall", "-1", "100001", "nan", "1e400"])
def test_a_bad_height_is_refused_and_the_rest_is_kept(nomad, metres):
    bo = nomad.add("Bo")
    sent = form(nomad, "fall", who=bo)
    assert sent.send(metres=metres).status_code == 422
    assert sent.fields.values["targets"] == [str(bo)]


def test_a_fall_is_amended_with_the_same_faces(nomad):
    bo = nomad.add("Bo")
    nomad.do(Fall(targets=[bo], metres=3), [4])
    latest = nomad.campaign.entries.latest("number").number
    amending = form(nomad, "fall", amends=latest)
    assert amending.send(metres="5").status_code == 204
    assert (nomad[bo].stamina, lines(nomad, nomad.referee)[-2].text) == (
        9,
        "Bo falls 5 m in standard gravity.",
    )


def test_a_player_puts_out_a_friend_and_treats_him_with_his_own_character(nomad):
    ana, bo = nomad.add("Ana"), nomad.add("Bo")
    player = nomad.player(ana, real_dice=False)
    nomad.do(EditCharacter(who=ana, values={"physical": 5, "knowledge": 5}))
    nomad.do(SetOnFire(targets=[bo]), [1, 1])
    nomad.do(Poison(targets=[bo], kind="Lethal"), [1, 1, 6, 6, 3, 4])
    sheet = " ".join(strip_tags(page(nomad, "sheet", ana, by=player)).split())
    assert "Bo: On fire 2d6 damage each round Put out Bo: Lethal poison dead in 7 min Treat" in sheet
    assert form(nomad, "put_out_fire", player, target=bo).send(who=bo).status_code == 422
    for slug in ("put_out_fire", "treat_poison"):
        assert form(nomad, slug, player, target=bo).send(modifier=1).status_code == 204
    assert nomad[bo].effects == {}


def test_the_best_medic_is_chosen_to_begin_with(nomad):
    _, doc, bo = nomad.add("Ana"), nomad.add("Doc", knowledge=2), nomad.add("Bo")
    nomad.do(Poison(targets=[bo], kind="Mild"), [1, 1])
    assert form(nomad, "treat_poison", target=bo).fields.values["who"] == [str(doc)]


def test_a_turn_offers_to_put_out_only_a_friends_fire(nomad):
    ana, bo, foe = nomad.add("Ana"), nomad.add("Bo"), nomad.add("Foe", role="npc")
    begin_fight(nomad, Opening(order=[ana, bo, foe]), ana, bo, foe)
    nomad.do(SetOnFire(targets=[foe]), [1, 1])
    assert [bool(PutOutFireForm.offer(nomad.referee, nomad[id])) for id in (ana, foe)] == [False, True]
    nomad.do(SetOnFire(targets=[bo]), [1, 1])
    assert PutOutFireForm.offer(nomad.referee, nomad[ana])


def test_to_a_player_a_hidden_npc_in_trouble_is_nobody(nomad):
    ana, lurker = nomad.add("Ana"), nomad.add("Lurker", role="npc", hidden=True)
    player = nomad.player(ana)
    nomad.do(SetOnFire(targets=[lurker]), [1, 1])
    nomad.do(Poison(targets=[lurker], kind="Mild"), [1, 1])
    effects = {"put_out_fire": fire_on(nomad[lurker]), "treat_poison": ailments_of(nomad[lurker])[0]}
    for slug, effect in effects.items():
        replies = [nomad.post(slug, player, who=ana, target=id, effect=effect.id) for id in (lurker, 9999)]
        assert len({(reply.status_code, reply.text) for reply in replies}) == 1
    assert "Lurker" not in page(nomad, "hazards", by=player)
    assert in_danger(nomad) == ["Lurker"]


def test_players_see_that_a_foe_is_poisoned_but_not_how_long_he_has(nomad):
    ana, foe = nomad.add("Ana"), nomad.add("Foe", role="npc")
    player = nomad.player(ana)
    begin_fight(nomad, Opening(order=[ana, foe]), ana, foe)
    nomad.do(Poison(targets=[foe], kind="Lethal"), [1, 1, 6, 6, 5, 6])
    theirs, ours = page(nomad, "table", by=player), page(nomad, "table")
    assert ("Lethal poison" in theirs, "11 min" in ours) == (True, True)
    assert not re.search(r"11 min|Minutes to live", theirs)


def test_the_hazards_page_puts_the_worst_first_and_is_calm_without_any(nomad):
    _, cold, sick, dying, burning = map(nomad.add, ("Well", "Cold", "Sick", "Dying", "Burning"))
    assert ("Nobody is in danger" in page(nomad, "hazards"), in_danger(nomad)) == (True, [])
    nomad.do(Expose(hazard="Cold", targets=[cold]))
    irradiate(nomad, sick, 40)
    nomad.do(SetOnFire(targets=[burning]), [1, 1])
    nomad.do(Poison(targets=[dying], kind="Lethal"), [1, 1, 6, 6, 5, 6])
    assert in_danger(nomad) == ["Dying", "Burning", "Sick", "Cold"]
    assert in_danger(nomad, nomad.player(cold)) == ["Dying", "Burning", "Cold"]
