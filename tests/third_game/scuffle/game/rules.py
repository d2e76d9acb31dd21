"""One trait, Grit. A roll is a d8 plus Grit, against 6. Damage of 3 is a wound, and two wounds are a fall."""

from dataclasses import dataclass
from importlib.resources import files
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.harm import worsen
from campaigns.engine.characters import Character
from campaigns.engine.dice import Modifier, Pool, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.games import GAMES, Game, Label, Starter, Vital
from campaigns.equipment.layouts import Layout

TARGET = 6
WOUNDED = EventType("scuffle.wounded", "harm", "{actor} is hurt.", "Wounds now {wounds}.")
HEALED = EventType("scuffle.healed", "harm", "{actor} feels better.")

Layout("scuffle", "Scuffle", files(__package__) / "equipment.csv")


@dataclass(kw_only=True)
class Scuffler(Character):
    kind = "scuffle.character"

    grit: Annotated[int, Meta(ge=0, le=5)] = 1


class Scuffle(Game[Scuffler]):
    key = system = "scuffle"
    title = "Scuffle"
    character_type = Scuffler
    money = "Pence"
    weight = "Bulk"
    traits = ("Grit",)
    hardiness = nimbleness = medicine = search_skill = hide_skill = "Grit"
    effect_targets = {"all": "all rolls", "radiation": "radiation rolls"}
    sheet_labels = {"grit": Label("Grit")}
    starters = (Starter({"name": "Lout", "grit": 0}, ["Chair leg"]),)

    def roll_request(
        self, state, character, trait, purpose="", modifiers=(), ticks=(), advantage=0, also="", tags=()
    ):
        added = [
            Modifier("Grit", character.grit),
            *character.modifiers("all", also, ticks=ticks, tags=tags),
            *modifiers,
        ]
        return RollRequest(purpose or trait, Pool((8,)), who=character.id, modifiers=added, against=TARGET)

    def successes(self, roll, bonus=0):
        return int(roll.total + bonus >= TARGET)

    def hurt(self, play, character, damage, piercing=0, cause=""):
        if damage >= 3:
            self.sicken(play, character, 1)

    def sicken(self, play, character, wounds):
        character.wounds += wounds
        if character.wounds >= 2:
            worsen(play, character, "down")
        play.log(WOUNDED, character, wounds=character.wounds)

    def heal(self, play, character, wounds):
        character.wounds = max(0, character.wounds - wounds)
        play.log(HEALED, character)

    def health(self, character):
        return "hurt" if character.wounds else "unhurt"

    def vitals(self, state, character):
        return [Vital("Grit", character.grit), Vital("Wounds", character.wounds, 2, "pips")]

    def stat_block(self, character):
        return f"{character.name}: Grit {character.grit}"


GAMES.add(Scuffle.key, Scuffle())
