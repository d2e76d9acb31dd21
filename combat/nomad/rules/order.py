"""Initiative and the refilling of Parry Dice."""

from campaigns.engine.characters import Character
from campaigns.engine.errors import Stale
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.games.nomad.rules.sheet import Nomad
from campaigns.games.nomad.rules.throws import throw, throw_dice
from combat.rules.fights import FIGHT_RULES, Fight, FightRules, Opening

INITIATIVE = EventType(
    "nomad.initiative", "turn", "{actor} rolls initiative.", rule="nomad#rounds", tone="quiet"
)
REFILLED = EventType(
    "nomad.refilled",
    "turn",
    "{actor} has {dice} Parry Dice again.",
    rule="nomad#parry-dice",
    audience="owner",
    tone="quiet",
)


class Duelling(FightRules[Fight]):
    fight_type = Fight

    def open(self, play: Play, fight: Fight, opening: Opening) -> None:
        if opening.order:
            if sorted(opening.order) != sorted(fight.members):
                raise Stale("The fighters have changed since that order was set.")
            fight.members = list(opening.order)
        else:
            self._roll_initiative(play, fight, fight.members)
            fight.members.sort(key=lambda id: self._rank(play, fight, id), reverse=True)

    def enter(self, play: Play, fight: Fight, newcomers: list[Character]) -> None:
        ids = [character.id for character in newcomers]
        order = [id for id in fight.members if id not in ids]
        if order and all(fight.fighters[id].initiative is None for id in order):
            return  # The referee set the order, so there are no numbers to roll against.
        self._roll_initiative(play, fight, ids)
        for id in ids:
            rank = self._rank(play, fight, id)
            slower = (n for n, other in enumerate(order) if self._rank(play, fight, other) < rank)
            order.insert(next(slower, len(order)), id)
        fight.members = order

    def ready(self, play: Play, character: Character) -> None:
        duelist = play.get(Nomad, character.id)
        duelist.parry_dice = duelist.parry_pool

    def begin_turn(self, play: Play, fight: Fight, character: Character) -> None:
        duelist = play.get(Nomad, character.id)
        if duelist.parry_dice != duelist.parry_pool:
            duelist.parry_dice = duelist.parry_pool
            play.log(REFILLED, duelist, dice=duelist.parry_dice)

    def _roll_initiative(self, play: Play, fight: Fight, ids: list[int]) -> None:
        duelists = play.many(Nomad, ids)
        requests = [
            throw(d, "Combat", "Initiative", throw_dice(), also="initiative", against=None) for d in duelists
        ]
        for duelist, roll in zip(duelists, play.roll_all(requests), strict=True):
            fight.fighters[duelist.id].initiative = roll.total
            play.log(INITIATIVE, duelist, rolls=[roll])

    def _rank(self, play: Play, fight: Fight, id: int) -> tuple[int, int]:
        return fight.fighters[id].initiative or 0, play.get(Nomad, id).combat


FIGHT_RULES.add("nomad", Duelling())
