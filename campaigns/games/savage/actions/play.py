"""Forms for Bennies, opposed rolls and healing."""

from typing import Any

from django import forms

from campaigns.characters.actions.play import TargetsForm, playable
from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.games.savage.rules.bennies import ChangePool, GiveBenny, ShakeOff, SpendBenny, purse
from campaigns.games.savage.rules.healing import NATURAL_HEALING, HealNaturally, Treat, rolls_due
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION, OPPOSED_ROLL
from campaigns.games.savage.rules.traits import RollOpposed
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Modified, Number, Pick, Picks, Suggesting, Text, chips, in_play, row
from campaigns.web.forms import ActionForm
from campaigns.web.ticks import TickBoxes, boxes_by_person, boxes_by_trait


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


def _patients(viewer: Viewer) -> list[Savage]:
    everyone = viewer.state.many(Savage, dict(in_play(viewer)))
    return [c for c in everyone if c.state != "dead" and (c.wounds or not c.up)]


class HealingForm(CharacterForm, Modified):
    slug = "treat"
    game = "savage"
    title = "Healing roll"
    submit = "Roll Healing"
    intro = "A success removes one wound and stops Bleeding Out. A raise removes two."
    makes = Treat
    amendable = previewed = True
    menus = ("sheet", "fighter")
    section = "rolls"
    order = 35

    target = Pick(label="Patient", widget=forms.RadioSelect)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.up else ""

    def prepare(self) -> None:
        super().prepare()
        patients = sorted(_patients(self.viewer.at(self.state)), key=lambda c: (c.npc, c.state != "bleeding"))
        self.choose("target", [(c.id, c.name if c.up else f"{c.name} ({c.state})") for c in patients])
        self.initial["target"] = patients[0].id if patients else None
        self.intro = self.intro if patients else "Nobody is down or wounded."
        self.extras = self.offer_ticks(
            self.state, self.subject, (*self.viewer.game.roll_targets("Healing"), ACTION), ()
        )

    def layout(self) -> list[Any]:
        modifier, *ticks = self.extras
        return [chips("target"), *ticks, Folded("Modifiers", modifier)]


class NaturalHealingForm(TargetsForm):
    slug = "natural_healing"
    game = "savage"
    title = "Natural healing"
    submit = "Roll Vigor"
    intro = "One roll for each five days. A success removes one wound, and a raise two."
    makes = HealNaturally
    amendable = True
    menus = ("sheet", "downtime")
    order = 36

    modifier = Number(required=False)
    modifier_label = Text(label="For", required=False, help_text="Good care, or hard travel.")
    ticks = Picks(label="Applies this time", required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        hurt = not isinstance(subject, Savage) or (subject.wounds and subject.state != "dead")
        return cls.title if playable(subject) and hurt else ""

    def prepare(self) -> None:
        super().prepare()
        patients = _patients(self.viewer.at(self.state))
        due = [c.id for c in patients if rolls_due(self.state, c)]
        self.choose("targets", [(c.id, f"{c.name} (due)" if c.id in due else c.name) for c in patients])
        self.initial.setdefault("targets", due)
        self.intro = self.intro if patients else "Nobody is wounded."
        rolled = (*self.viewer.game.roll_targets("Vigor"), NATURAL_HEALING)
        self.boxes = TickBoxes(self, boxes_by_person(self.state, patients, "targets", rolled))

    def layout(self) -> list[Any]:
        return [chips("targets"), self.boxes, row("modifier", "modifier_label")]
