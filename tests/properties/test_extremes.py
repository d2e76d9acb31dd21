"""Whatever the forms accept, at the very ends of their ranges, exports to a file that imports."""

import json
import os
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from django import forms

from campaigns.engine.characters import IN_PLAY, Character
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.prompts import CancelPrompt
from campaigns.features.transfer.checks import check_file
from campaigns.features.transfer.exports import as_text, character_file
from campaigns.features.transfer.imports import import_character
from campaigns.store.campaigns import choose_dice
from campaigns.web import fields
from tests.access.world import World, load_subjects
from tests.campaigns.features.transfer.files import exported
from tests.registries import actions_of
from tests.table import Table

pytestmark = pytest.mark.slow

load_subjects()
SEEDS = range(*json.loads(os.environ.get("FUZZ_SEEDS", "[1]")))
LONG_LOG = 5000  # After a long clock move, it is too slow to check again at each step.


def extreme(random, field, shown):
    if isinstance(field, forms.MultipleChoiceField):
        return [value for value, _ in field.choices if random.random() < 0.6]
    if isinstance(field, forms.ChoiceField):
        return random.choice([value for value, _ in field.choices] or [""])
    if isinstance(field, forms.BooleanField):
        return random.choice(["on", ""])
    if isinstance(field, forms.IntegerField):
        return random.choice([field.min_value, field.max_value])
    if isinstance(field, fields.Dice):
        return random.choice(["50d100+9999", "d2-9999", "0", "9999"])
    if isinstance(field, fields.Span):
        return random.choice(["1 s", "1 round", "3 h", "2 d"])
    if isinstance(field, forms.CharField) and not shown:
        return (random.choice(["İ😀{0}", "ß", "\x1f\u2028x"]) * 20_000)[: field.max_length or 80]
    return shown


def send(world, action, random):
    characters = world.state.all(Character, *IN_PLAY)
    who = random.choice(characters)
    given = {"who": who.id, "subject": who.id, "encounter": world.fight, "fight": world.fight}
    given["item"] = random.choice(list(who.items) or [0])
    form = action(world.referee, given)
    data = {}
    for name, field in form.fields.items():
        shown = form[name].value()
        blank = field.required and not shown
        changed = not field.widget.is_hidden and (blank or random.random() < 0.4)
        data[name] = extreme(random, field, shown) if changed else shown
    data = given | {name: value for name, value in data.items() if value not in (None, False) or value == 0}
    return world.post(action.slug, **data, confirmed="1").status_code in (200, 204)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_campaign_and_its_characters_import_after_every_form_is_sent_with_extreme_values(db, game, seed):
    random, world, done = Random(seed), World(game), Counter()
    actions = actions_of(game) * 2
    random.shuffle(actions)
    for action in actions:
        choose_dice(world.member, random.random() < 0.2)
        with suppress(Refused):
            done[action.slug] += send(world, action, random)
        if world.campaign.events.count() > LONG_LOG:
            check_file(exported(world))
            world = World(game)
        elif world.campaign.drafts.exists() or world.prompt:
            check_file(exported(world))
            world.campaign.drafts.all().delete()
            while world.prompt:
                world.do(CancelPrompt(prompt=world.prompt.id))
    check_file(exported(world))
    away = Table(game)
    for character in world.state.all(Character):
        import_character(away.referee, as_text(character_file(world.referee, character.id)))
    assert len(+done) > 40
