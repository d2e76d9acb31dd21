"""Moments of play to bring a furnished world to. Each works in any game."""

from campaigns.characters.rules.inventory import AddItem
from campaigns.characters.rules.rolls import DealDamage
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.gear import Gear
from campaigns.engine.prompts import Answer
from campaigns.engine.typed_dice import write_faces
from campaigns.store import services, undo
from campaigns.store.campaigns import choose_dice
from campaigns.store.real_dice import wanted
from campaigns.visibility import redact
from combat.rules.fights import rules_of
from tests.access.world import SECRET

MOMENTS = {}
# What a hero needs to have a choice when hit.
DEFENCES = {"nomad": {"combat": 3, "parry_dice": 3}, "savage": {"wild_card": True, "bennies": 3}}


def moment(function):
    MOMENTS[function.__name__] = function
    return function


def send(world, action, by=None, **data):
    response = world.post(action, by, confirmed="1", **data)
    assert response.status_code in (200, 204), response.text


def roll_high(world):
    """Type a face just short of an ace for every die that play is waiting for."""
    while draft := world.campaign.drafts.first():
        request = wanted(draft)[0]
        faces = write_faces([[sides - 1] for sides in request.pool.sides])
        services.supply_roll(world.referee, draft.key, request.name, faces)


def answer_prompts(world):
    while world.prompt:
        options = [option for option, _ in redact(world.prompt, world.referee).options if not option.why_not]
        services.perform(world.referee, Answer(prompt=world.prompt.id, choice=options[0].value))
        roll_high(world)


def turn_of(world, id):
    for _ in range(40):
        state = world.state
        if id in rules_of(state).acting(state.fight):
            return
        send(world, "next_turn", turn=state.fight.turn_key)
        answer_prompts(world)
    raise AssertionError("The turn never came.")


def hidden_attack(world, modifier=9, **more):
    values = {"who": world.lurker, "target": world.hero, "modifier_label": SECRET, "skill": "Fighting"}
    send(world, "attack", modifier=modifier, **values, **more)


@moment
def the_players_turn(world):
    turn_of(world, world.hero)


@moment
def a_hidden_npc_waits_for_real_dice(world):
    blade = Gear(name=f"{SECRET} blade", kind="weapon", damage="2d6")
    world.do(AddItem(who=world.lurker, gear=blade, listed=False, place="hand"))
    world.do(EditCharacter(who=world.hero, values=DEFENCES[world.campaign.system]))
    turn_of(world, world.lurker)
    choose_dice(world.member, True)
    hidden_attack(world)
    assert world.campaign.drafts.exists()


@moment
def the_player_is_hit_and_prompted(world):
    a_hidden_npc_waits_for_real_dice(world)
    roll_high(world)
    assert world.prompt.who == world.hero


@moment
def the_player_answers_and_waits_for_real_dice(world):
    the_player_is_hit_and_prompted(world)
    choose_dice(world.hero_player.member, True)
    options = redact(world.prompt, world.hero_player).options
    for option, _ in options:
        if not option.why_not:
            send(world, "answer", world.hero_player, prompt=world.prompt.id, choice=option.value)
            if world.campaign.drafts.exists():
                return
            world.undo()
    raise AssertionError("No answer asks for a roll.")


@moment
def an_attack_is_amended_and_its_wound_undone_and_redone(world):
    the_player_is_hit_and_prompted(world)
    hidden_attack(world, modifier=10, amends=undo.top(world.campaign).number)
    roll_high(world)
    answer_prompts(world)
    world.do(DealDamage(targets=[world.lurker], damage="9", cause=SECRET))
    world.undo()
    undo.redo(world.referee)
    world.undo()


@moment
def the_fight_is_over(world):
    the_player_is_hit_and_prompted(world)
    answer_prompts(world)
    send(world, "end_fight", encounter=world.fight)
    roll_high(world)
    assert world.state.fight is None
