"""Forms for Bennies and opposed rolls."""

from typing import Any

from django import forms

from campaigns.characters.actions.play import playable
from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.games.savage.rules.bennies import ChangePool, GiveBenny, ShakeOff, SpendBenny, purse
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import OPPOSED_ROLL
from campaigns.games.savage.rules.traits import RollOpposed
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Number, Pick, Picks, Suggesting, Text, in_play, row
from campaigns.web.forms import ActionForm
from campaigns.web.ticks import TickBoxes, boxes_by_trait


class GiveBennyForm(CharacterForm):
    slug = "give_benny"
    game = "savage"
    title = submit = "Give a Benny"
    makes = GiveBenny
    instant = True
    menus = ("fighter",)
    section = "bennies"
    order = 10

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.wild_card else ""


class SpendBennyForm(CharacterForm):
    slug = "spend_benny"
    game = "savage"
    title = submit = "Spend a Benny"
    makes = SpendBenny
    players = instant = True
    menus = ("fighter",)
    section = "bennies"
    order = 11

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.bennies else ""


class ShakeOffForm(CharacterForm):
    slug = "shake_off"
    game = "savage"
    title = submit = "Benny: end Shaken"
    makes = ShakeOff
    players = instant = True
    menus = ("fighter",)
    section = "usual"
    order = 2

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.shaken and purse(viewer.state, subject) else ""


class EndShakenForm(CharacterForm):
    """The referee's say-so, with no roll and no Benny."""

    slug = "end_shaken"
    game = "savage"
    title = submit = "End Shaken"
    instant = True
    menus = ("fighter",)
    section = "usual"
    order = 3

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if subject.shaken else ""

    def command(self, values: Json) -> Command:
        return EditCharacter(who=self.subject.id, values={"shaken": False})


class ChangePoolForm(ActionForm):
    slug = "change_pool"
    game = "savage"
    title = submit = "Change the referee's Bennies"
    makes = ChangePool
    instant = True

    by = Number(widget=forms.HiddenInput)


class OpposedForm(CharacterForm):
    slug = "roll_opposed"
    game = "savage"
    title = "Opposed roll"
    submit = "Roll"
    makes = RollOpposed
    amendable = previewed = True
    menus = ("sheet", "fighter")
    section = "rolls"
    order = 21

    trait = Text(label="Rolls")
    modifier = Number(required=False)
    target = Pick(label="Against")
    resisted_by = Text(label="Who rolls", required=False, help_text="Blank for the same trait.")
    target_modifier = Number(label="Modifier", required=False)
    ticks = Picks(label="Applies this time", required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) else ""

    def prepare(self) -> None:
        super().prepare()
        others = [(id, name) for id, name in in_play(self.viewer.at(self.state)) if id != self.subject.id]
        self.choose("target", others)
        self.intro = "" if others else "There is nobody to roll against. Create an NPC first."
        for name in ("trait", "resisted_by"):
            self.fields[name].widget = Suggesting(self.viewer.game.traits_of(self.subject))
        sides = [(self.subject, "trait", "")]
        sides += [(foe, "resisted_by trait", "target") for foe in self.state.many(Savage, dict(others))]
        boxes = [
            box.belonging_to(side, chosen_in)
            for side, rolls, chosen_in in sides
            for box in boxes_by_trait(
                self.state, side, self.viewer.game.traits_of(side), rolls, [OPPOSED_ROLL]
            )
        ]
        self.boxes = TickBoxes(self, boxes)

    def layout(self) -> list[Any]:
        return [row("trait", "modifier"), "target", row("resisted_by", "target_modifier"), self.boxes]

    def command(self, values: Json) -> Command:
        return super().command(values | {"resisted_by": values["resisted_by"] or values["trait"]})
