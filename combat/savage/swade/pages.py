"""What the Adventure Edition adds to the fight page: declaring actions, and changing a card."""

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.engine.records import Json
from campaigns.games.savage.rules.bennies import purse
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel
from combat.board import FIGHT_PAGES
from combat.rules.fights import running_fight
from combat.savage.pages import CardPages
from combat.savage.rules.deck import face, spoken
from combat.savage.rules.hold import actions_left
from combat.savage.rules.order import REAL_CARDS
from combat.savage.swade.rules.cards import may_change_card
from combat.savage.swade.rules.fights import MOST_ACTIONS, SwadeFight, swade_fight


class AdventurePages(CardPages):
    def stratagem(self, viewer: Viewer) -> str:
        return "test"


FIGHT_PAGES.add(SWADE, AdventurePages())


@panel("combat/savage/swade/_declaring.html", "savage_turn", game=SWADE)
def declaring(viewer: Viewer, team: list[Savage]) -> Json:
    """The choice until he acts, and after that how far he has got."""
    fight = swade_fight(running_fight(viewer.state))
    free = [member for member in team if not (member.shaken or member.switch(CANNOT_ACT))]
    if not any(actions_left(viewer.state, fight, member.id) for member in free):
        stopped = team[0].switch(CANNOT_ACT)
        return {"stopped": stopped and not team[1:] and stopped.name, "name": team[0].name}
    first = min(free, key=lambda member: fight.fighters[member.id].actions)
    fighter = fight.fighters[first.id]
    return {
        "who": first.id,
        "group": 1 if team[1:] else None,
        "turn": fight.turn_key,
        "declared": fighter.declared,
        "penalty": 2 * (fighter.declared - 1),
        "left": actions_left(viewer.state, fight, first.id),
        "taken": fighter.actions,
        "choices": [(n, f"{n} at −{2 * (n - 1)}" if n > 1 else "1") for n in range(1, MOST_ACTIONS + 1)],
    }


def _hand(viewer: Viewer, character: Savage) -> Json | None:
    state = viewer.state
    if viewer.read_only or not may_change_card(state, character):
        return None
    fighter = swade_fight(running_fight(state)).fighters[character.id]
    return {
        "who": character.id,
        "name": character.name,
        "card": face(fighter.card),
        "others": [(card, face(card), spoken(card)) for card in dict.fromkeys(fighter.other_cards)],
        "buys": purse(state, character) and not state.setting(REAL_CARDS),
        "gives": bool(fighter.spare_cards),
    }


@panel("combat/savage/swade/_new_cards.html", "fight", order=2, game=SWADE)
def new_cards(viewer: Viewer, fight: SwadeFight) -> Json | None:
    """For a player, as a round opens. The referee has the same in each fighter's menu."""
    if viewer.referee or fight.under_way or fight.status != "running" or viewer.state.world.prompts:
        return None
    mine = viewer.state.many(Savage, [id for id in fight.members if viewer.controls(id)])
    hands = [hand for character in mine if (hand := _hand(viewer, character))]
    offers = [hand for hand in hands if hand["buys"] or hand["others"] or hand["gives"]]
    return {"hands": offers} if offers else None


@panel("combat/savage/swade/_other_cards.html", "fighter_order", order=0, game=SWADE)
def other_cards(viewer: Viewer, character: Savage) -> Json | None:
    hand = _hand(viewer, character) if viewer.referee else None
    return {"hand": hand} if hand and hand["others"] else None
