"""How long rehearsals and odds take, in CPU time. By itself: python -m tests.benchmark.rehearsal

Neither needs a database, only Django to have been set up.
"""

import gc
import os
from statistics import median
from time import process_time

REPEATS = 30
SIDES = {
    "nomad": (
        ["Pirate captain", "Court duellist", "Marine", "Pit fighter"],
        ["Fallen monk", "Guard", "Guard", "Pirate"],
    ),
    "savage": (
        ["Salvage boss", "Rim sniper", "Salvage boss", "Rim sniper"],
        ["Hunter unit", "Hunter unit", "Company trooper", "Company trooper"],
    ),
}
SIDES["swade"] = SIDES["savage"]  # Its library begins with the same NPCs.


def four_against_four(game):
    """A prepared fight between starter NPCs, in memory."""
    from tests.combat.rehearsal.arena import Arena

    arena = Arena(game)
    for side, names in zip(("Party", "Foes"), SIDES[game], strict=True):
        for name in names:
            arena.starter(name, side)
    return arena


def rehearsal_seconds(fights=1000):
    """By game: the seconds for that many four-against-four fights."""
    seconds = {}
    gc.freeze()  # As the rehearsal's own process does.
    for game in SIDES:
        arena, began = four_against_four(game), process_time()
        arena.rehearse(fights)
        seconds[game] = process_time() - began
    return seconds


def odds_ms():
    """By game, cold and warm: the milliseconds for the odds of an attack form and of the open prompts."""
    from campaigns.engine import chances
    from campaigns.store.models.campaigns import Campaign, Membership, Role
    from campaigns.store.viewer import Viewer
    from combat.odds.previews import form_odds, prompt_odds
    from combat.savage.deluxe.rules.tricks import ProposeTrick

    found = {}
    for game in SIDES:
        before, attack, during = four_against_four(game).moments()
        if game == "savage":  # A Trick's prompt, with an opposed roll under each attribute, is the dearest.
            ProposeTrick(who=attack.target, target=attack.who, description="Look out!").run(during)
        referee = Viewer(Campaign(game=game), Membership(role=Role.REFEREE))
        referee.member.user = Membership.user.field.related_model(username="referee")
        times = {"cold": [], "warm": []}
        for _ in range(REPEATS):
            for function in vars(chances).values():
                getattr(function, "cache_clear", lambda: None)()
            for each in times.values():
                began = process_time()
                assert form_odds(referee.at(before), attack)
                for prompt in during.world.prompts:
                    assert any(prompt_odds(referee.at(during), prompt).values())
                each.append(1000 * (process_time() - began))
        found[game] = {name: median(each) for name, each in times.items()}
    return found


if __name__ == "__main__":
    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    print("Seconds for 1,000 fights:", rehearsal_seconds())
    print("Milliseconds for a page's odds:", odds_ms())
