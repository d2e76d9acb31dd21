"""What a forecast can try against radiation points."""

from campaigns.characters.rules.harm import PURGING_POWER
from campaigns.engine.characters import Character, Item
from campaigns.engine.commands import execute
from campaigns.engine.gametime import HOUR, ROUND, span
from campaigns.engine.play import Play
from hazards.flares.rules.state import Flare
from hazards.forecasts.rules.radiation import exposure_in, irradiated
from hazards.forecasts.rules.situations import Move, Situation
from hazards.radiation.rules.points import CHECK_EVERY, sources_around
from hazards.radiation.rules.remedies import PILL_TAKES, PILLS, HealByMagic, TakePill, UseRadCake, usable
from hazards.radiation.rules.sickness import SetCare
from hazards.radiation.rules.tables import levels_for


def _carried(character: Character, *specials: str) -> list[Item]:
    """The best first."""
    items = [item for item in character.items.values() if usable(item, *specials)]
    return sorted(items, key=lambda item: -specials.index(item.gear.special))


def _can_have(situation: Situation, *specials: str) -> bool:
    return situation.referee or (situation.character.up and bool(_carried(situation.character, *specials)))


class Pill(Move):
    key, name = "pill", "A pill"

    def fits(self, situation: Situation) -> bool:
        return irradiated(situation) and _can_have(situation, *PILLS)

    def delays(self, situation: Situation) -> list[int]:
        if pill := exposure_in(situation.state).pill:
            return [pill.lands_at - situation.state.now] if irradiated(situation, PILL_TAKES) else []
        return [0] if irradiated(situation, PILL_TAKES) else []

    def assumption(self, situation: Situation) -> str:
        if situation.referee and not _carried(situation.character, *PILLS):
            return "Whoever carries no purge pill is given an ordinary one."
        return ""

    def make(self, play: Play, character: Character, situation: Situation) -> int | None:
        if pill := exposure_in(play).pill:
            return pill.lands_at - play.now
        carried = _carried(character, *PILLS)
        if carried or situation.referee:
            execute(TakePill(who=character.id, item=carried[0].id if carried else None), play)
        return None


class AllPills(Pill):
    key, name = "pills", "Every pill carried"

    def fits(self, situation: Situation) -> bool:
        return super().fits(situation) and sum(i.quantity for i in _carried(situation.character, *PILLS)) > 1

    def delays(self, situation: Situation) -> list[int]:
        return [0] if irradiated(situation, CHECK_EVERY) else []

    def title(self, situation: Situation, delay: int) -> str:
        return f"{self.name}, starting in {span(delay)}" if delay else self.name

    def assumption(self, situation: Situation) -> str:
        return "Carried pills are taken one after another, whenever there are points to remove."

    def make(self, play: Play, character: Character, situation: Situation) -> int | None:
        if not _carried(character, *PILLS):
            return None
        if exposure_in(play).points:
            return super().make(play, character, situation) or PILL_TAKES
        waits = [max(HOUR, flare.starts_at - play.now) for flare in play.all(Flare, timed=True)]
        return ROUND if sources_around(play, exposure_in(play)) and not waits else min(waits, default=None)


class Care(Move):
    key, name = "care", "A Healer's care"

    def fits(self, situation: Situation) -> bool:
        return irradiated(situation) and not exposure_in(situation.state).cared_for

    def delays(self, situation: Situation) -> list[int]:
        return [0] if irradiated(situation, CHECK_EVERY) else []

    def title(self, situation: Situation, delay: int) -> str:
        return super().title(situation, delay) if delay else self.name

    def make(self, play: Play, character: Character, situation: Situation) -> None:
        execute(SetCare(who=character.id, cared_for=True), play)


class RadCake(Move):
    key, name = "radcake", "RadCake"

    def fits(self, situation: Situation) -> bool:
        return irradiated(situation) and _can_have(situation, "radcake")

    def delays(self, situation: Situation) -> list[int]:
        exposure = exposure_in(situation.state)
        return [0] if exposure.points and not exposure.caked else []

    def make(self, play: Play, character: Character, situation: Situation) -> None:
        execute(UseRadCake(who=character.id), play)


class GreaterHealing(Move):
    key, name = "magic", "Healing magic"

    def label(self, situation: Situation) -> str:
        return PURGING_POWER.for_game(situation.game)

    def fits(self, situation: Situation) -> bool:
        return situation.referee and irradiated(situation)

    def delays(self, situation: Situation) -> list[int]:
        return [0] if levels_for(situation.state, exposure_in(situation.state).points) else []

    def assumption(self, situation: Situation) -> str:
        return f"{self.label(situation)} is one casting that succeeds, and removes only points."

    def make(self, play: Play, character: Character, situation: Situation) -> None:
        execute(HealByMagic(who=character.id, greater=True), play)


MOVES = (Pill(), Care(), AllPills(), RadCake(), GreaterHealing())
