"""Rounds by cards: the deal, groups of Extras, and recovering from Shaken."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from campaigns.characters.rules.effects import attach
from campaigns.engine.characters import Character, Effect
from campaigns.engine.commands import Command
from campaigns.engine.dice import Roll
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, FightId
from campaigns.engine.options import Setting
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.conditions import NO_RECOVERY
from campaigns.games.savage.rules.fight_terms import LED
from campaigns.games.savage.rules.shaken import steady
from campaigns.games.savage.rules.sheet import JOKERS_LUCK, Savage
from campaigns.games.savage.rules.terms import UNSHAKE
from campaigns.games.savage.rules.traits import successes, trait_roll
from campaigns.games.savage.rules.wounds import HOLD
from combat.rules.fights import FIGHT_RULES, Draw, Fight, FightRules, Opening, rules_of, running_fight
from combat.rules.roster import open_fight
from combat.rules.turns import fighter_in
from combat.savage.rules.deck import (
    CARD_ORDER,
    JOKER,
    draw,
    face,
    held_cards,
    read_card,
    set_aside,
    shuffle,
    take_out,
)
from combat.savage.rules.fights import SavageFight, savage_fight
from combat.savage.rules.moments import CARD_DEALT, FREE_ROLLS, ROUND_BEGINS, TURN_BEGINS

REAL_CARDS = Setting(
    "real_cards",
    "The referee deals from a real deck",
    False,
    help="Each round then waits for the cards to be typed. The app deals any that are left blank.",
    game="savage",
    order=20,
)

RECOVERING = "recovering"  # The effect's source.

_CARDS, _SHAKEN = "savage#action-cards", "savage#shaken"
DEALT = EventType("savage.dealt", "turn", "{card}: {others}.", aside="{how}", rule=_CARDS, tone="quiet")
JOKER_DEALT = EventType(
    "savage.joker", "turn", "A Joker for {others}: +2 this round!", aside="{how}", rule=_CARDS, tone="good"
)
SHUFFLED = EventType(
    "savage.shuffled", "turn", "The deck is shuffled.", rule=_CARDS, audience="referee", tone="quiet"
)
RECOVERED = EventType(
    "savage.recovered", "harm", "{actor} is no longer Shaken{but}.", rule=_SHAKEN, tone="good"
)
STILL_SHAKEN = EventType("savage.still_shaken", "harm", "{actor} is still Shaken.", rule=_SHAKEN)
GROUPED = EventType(
    "savage.grouped", "turn", "{others} will {how}.", rule="savage#groups", audience="referee"
)


def savage_in(play: Play, fight: Fight, id: int, field: str) -> Savage:
    return fighter_in(play, fight, Savage, id, field)


def hands(state: State, fight: Fight, ids: list[int] | None = None) -> list[list[Savage]]:
    """Those who are due a card, in the order of their creation. A group is one hand."""
    found: dict[int, list[Savage]] = {}
    rules = cards_of(state)
    for character in state.many(Savage, sorted(fight.members if ids is None else ids)):
        if rules.gets_card(character) and not character.under(HOLD):
            found.setdefault(fight.fighters[character.id].group or character.id, []).append(character)
    return list(found.values())


def stem(name: str) -> str:
    """Guard, for Guard 2."""
    return re.sub(r" [0-9]+$", "", name)


def group_name(names: list[str]) -> str:
    return names[0] if len(names) == 1 else ", ".join(dict.fromkeys(map(stem, names)))


def deal(play: Play, fight: SavageFight, typed: Mapping[int, str], ids: list[int] | None = None) -> None:
    alert = [id for id in (fight.members if ids is None else ids) if not fight.fighters[id].surprised]
    due = [
        (hand, next((typed[c.id] for c in hand if typed.get(c.id)), "")) for hand in hands(play, fight, alert)
    ]
    # Real cards leave the deck first, so that the app cannot deal them too.
    real = [take_out(fight, read_card(text)) if text else "" for _, text in due]
    if any(real):
        confirm_repeats(play, fight, list(filter(None, real)), alert)
    dealt, rules = [], cards_of(play)
    for (hand, _), card in zip(due, real, strict=True):
        drawn = [card] if card else rules.draw(play, fight, hand[0])
        for character in hand:
            fight.fighters[character.id].card = drawn[0]
        dealt.append((hand, drawn))
    rules.sort(fight)
    for hand, (card, *spare) in sorted(dealt, key=lambda entry: CARD_ORDER[entry[1][0]]):
        for character in hand:
            rules.take_card(play, fight, character, card)
        announce(play, fight, hand, rules.set_by(fight, hand, spare))


def announce(play: Play, fight: SavageFight, hand: list[Savage], how: str) -> None:
    """Tell of the card that they have just been dealt, and do what follows from it."""
    card = fight.fighters[hand[0].id].card
    play.log(JOKER_DEALT if card == JOKER else DEALT, others=hand, card=face(card), how=how)
    for follow in CARD_DEALT.of(play.game).values():
        for character in hand:
            follow(play, fight, character)


def confirm_repeats(play: Play, fight: SavageFight, real: list[str], dealt_in: list[int]) -> None:
    held = held_cards(fight, but=dealt_in)
    if twice := [card for card in real if held[card] + real.count(card) > 1 + (card == JOKER)]:
        play.confirm(f"That deals {face(twice[0])} more often than a deck has it.")


def lapse(character: Character, *sources: str) -> None:
    """End effects without a word, where the log already says why."""
    if character.effects:
        character.effects = {id: e for id, e in character.effects.items() if e.source not in sources}


class ActionCards(FightRules[SavageFight]):
    fight_type: type[SavageFight] = SavageFight

    def open(self, play: Play, fight: SavageFight, opening: Opening) -> None:
        shuffle(fight)
        self._deal_round(play, fight, opening)

    def _deal_round(self, play: Play, fight: SavageFight, opening: Opening) -> None:
        with set_aside(fight, opening.draws.values()):
            for step in ROUND_BEGINS.of(play.game).values():
                step(play, fight)
        deal(play, fight, opening.draws)

    def enter(self, play: Play, fight: SavageFight, newcomers: list[Character]) -> None:
        deal(play, fight, {}, [character.id for character in newcomers])

    def ready(self, play: Play, character: Character) -> None:
        lapse(character, LED, *play.game.passing_sources)

    def release(self, play: Play, character: Character) -> None:
        steady(play, play.get(Savage, character.id))

    def alert(self, play: Play, fight: SavageFight, character: Character) -> None:
        if not fight.fighters[character.id].card:
            deal(play, fight, {}, [character.id])

    def end_round(self, play: Play, fight: SavageFight) -> None:
        if not play.author.referee and play.setting(REAL_CARDS):
            raise NotAllowed("The referee deals the next round from a real deck. Say that you are done.")
        for character in play.many(Character, fight.members):
            fight.fighters[character.id].card = ""
            lapse(character, JOKERS_LUCK)

    def begin_round(self, play: Play, fight: SavageFight, opening: Opening) -> None:
        if fight.reshuffle:
            shuffle(fight)
            play.log(SHUFFLED, within=[fight])
        self._deal_round(play, fight, opening)

    def begin_turn(self, play: Play, fight: SavageFight, character: Character) -> None:
        fighter = play.get(Savage, character.id)
        for step in TURN_BEGINS.of(play.game).values():
            step(play, fight, fighter)
        self.make_free_rolls(play, fight, fighter)

    def make_free_rolls(self, play: Play, fight: SavageFight, character: Savage) -> None:
        for step in FREE_ROLLS.of(play.game).values():
            step.run(play, fight, character)

    def draw(self, play: Play, fight: SavageFight, character: Savage) -> list[str]:
        return draw(play, fight, character)

    def take_card(self, play: Play, fight: SavageFight, character: Savage, card: str) -> None:
        """Make it the one that he acts on."""
        fight.fighters[character.id].card = card
        lapse(character, JOKERS_LUCK)
        if card == JOKER:
            luck = Effect(name="Joker", modifiers={"all": 2, "damage": 2}, source=JOKERS_LUCK)
            attach(play, character, luck)

    def set_by(self, fight: SavageFight, hand: list[Savage], cards: list[str]) -> str:
        """Deal with the other cards that they drew. Returns what the log says of those."""
        return f"Discarded: {', '.join(map(face, cards))}." if cards else ""

    def may_give_card(self, fight: SavageFight, giver: Savage, ally: Savage) -> bool:
        return True

    def card_changed(self, play: Play, fight: SavageFight) -> None:
        """After someone has been given another card in the course of a round."""

    def rank(self, fight: SavageFight, id: int) -> int:
        """The lowest acts first. Those with no card go last."""
        return CARD_ORDER.get(fight.fighters[id].card, len(CARD_ORDER) + 1)

    def sort(self, fight: SavageFight) -> None:
        """By rank, and then by creation, with each group kept together."""
        leaders: dict[int, int] = {}
        places = {
            id: (self.rank(fight, id), leaders.setdefault(fight.fighters[id].group or id, id), id)
            for id in sorted(fight.members)
        }
        fight.members.sort(key=places.__getitem__)

    def gets_card(self, character: Savage) -> bool:
        return character.up

    def has_place(self, fight: SavageFight, id: int) -> bool:
        fighter = fight.fighters[id]
        return bool(fighter.card) and not fighter.surprised

    def groups(self, character: Character) -> bool:
        return isinstance(character, Savage) and not character.wild_card

    def team(self, state: State, fight: SavageFight, character: Character) -> list[Character]:
        leader = fight.fighters[character.id]
        if leader.group is None:
            return [character]
        mates = [
            id
            for id in fight.members
            if (fight.fighters[id].group, fight.fighters[id].card) == (leader.group, leader.card)
        ]
        return [mate for mate in state.many(Character, mates) if self.takes_turn(fight, mate)]


FIGHT_RULES.add("savage", ActionCards())


def cards_of(state: State) -> ActionCards:
    rules = rules_of(state)
    assert isinstance(rules, ActionCards)
    return rules


def recovery_roll(play: Play, character: Savage) -> Roll | None:
    """The free roll of someone who is Shaken, if he has one. The caller tells of it."""
    if not character.shaken or character.switch(NO_RECOVERY):
        return None
    roll = play.roll(trait_roll(character, "Spirit", "Recovery from Shaken", also=[UNSHAKE]))
    character.shaken = not successes(roll)
    return roll


@dataclass(kw_only=True)
class Redraw(Command):
    """Another card for a fighter and his group. It begins nobody's turn, and gives nobody a second one."""

    code = "savage.redraw"
    label = "Change a card"
    waits = False

    who: CharacterId
    card: Draw = ""  # Left blank, the app deals it.

    def run(self, play: Play) -> None:
        fight = savage_fight(running_fight(play))
        character = savage_in(play, fight, self.who, "who")
        fighter = fight.fighters[character.id]
        hand = next((hand for hand in hands(play, fight) if character in hand), None)
        if hand is None or fighter.surprised:
            why = "surprised" if fighter.surprised else "on Hold" if character.up else character.state
            raise Refused(f"{character.name} is {why}, and gets no card.", "who")
        deal(play, fight, {character.id: self.card}, [member.id for member in hand])
        cards_of(play).card_changed(play, fight)


@dataclass(kw_only=True)
class Regroup(Command):
    """It takes effect with the next card that they are dealt."""

    code = "savage.regroup"
    label = "Group or split Extras"
    waits = False

    fight: FightId
    targets: list[CharacterId]
    together: bool = True

    def run(self, play: Play) -> None:
        fight = open_fight(play, self.fight)
        extras = [savage_in(play, fight, id, "targets") for id in dict.fromkeys(self.targets)]
        if wild := [extra.name for extra in extras if extra.wild_card]:
            raise Refused(f"{wild[0]} is a Wild Card, and shares a card with nobody.", "targets")
        if len(extras) < 1 + self.together:
            raise Refused("Choose the Extras: two or more, to make a group.", "targets")
        group = play.new_id() if self.together else None
        for extra in extras:
            fight.fighters[extra.id].group = group
        play.log(GROUPED, others=extras, within=[fight], how="share a card" if group else "draw separately")
