"""Rolls, damage, conditions and notes: what a referee does in any game, in or out of a fight."""

from typing import Any

from django import forms

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.effects import EndEffect
from campaigns.characters.rules.rolls import DealDamage, RollDice, RollTrait, WriteNote
from campaigns.engine.characters import Character
from campaigns.store.viewer import Viewer
from campaigns.web.fields import (
    Dice,
    Folded,
    Id,
    Modified,
    Number,
    Picks,
    Text,
    advantage_field,
    chips,
    in_play,
    row,
)
from campaigns.web.forms import ActionForm
from campaigns.web.ticks import TickBoxes, boxes_by_trait


def playable(subject: Any) -> bool:
    return not isinstance(subject, Character) or subject.in_play


class SecretForm(ActionForm):
    secret = forms.BooleanField(label="Secret: only referees see it", required=False)

    def secrecy(self) -> list[str]:
        return ["secret"] if self.viewer.referee else []


class RollTraitForm(CharacterForm, SecretForm, Modified):
    slug = "roll_trait"
    title = "Roll a skill"
    submit = "Roll"
    makes = RollTrait
    players = amendable = previewed = True
    menus = ("fighter",)
    section = "rolls"
    order = 19

    trait = forms.ChoiceField(label="Roll", widget=forms.RadioSelect)
    advantage = advantage_field()

    def prepare(self) -> None:
        super().prepare()
        traits = self.viewer.game.traits_of(self.subject)
        self.choose("trait", zip(traits, traits, strict=True))
        self.initial["trait"] = self.given.get("trait", traits[0])
        self.boxes = TickBoxes(self, boxes_by_trait(self.state, self.subject, traits))

    def layout(self) -> list[Any]:
        return [
            chips("trait"),
            self.boxes,
            chips("advantage") if self.viewer.game.advantage_dice else None,
            row("modifier", "modifier_label"),
            *self.secrecy(),
        ]


class QuickRollForm(CharacterForm):
    """A tap on a sheet's skill."""

    slug = "quick_roll"
    title = submit = "Roll"
    makes = RollTrait
    players = instant = True

    trait = Text(widget=forms.HiddenInput)


class RollDiceForm(SecretForm):
    slug = "roll_dice"
    title = "Roll dice"
    submit = "Roll"
    makes = RollDice
    players = True
    menus = ("tools",)
    order = 10
    hotkey = "r"

    dice = Dice(initial="2d6")
    reason = Text(label="For", required=False)
    aces = forms.BooleanField(label="The dice ace", required=False)
    encounter = Id(required=False)

    def layout(self) -> list[Any]:
        return [row("dice", "reason"), "aces" if self.viewer.game.dice.aces else None, *self.secrecy()]


class WriteNoteForm(SecretForm):
    slug = "write_note"
    title = "Log a note"
    submit = "Add to the log"
    makes = WriteNote
    menus = ("tools",)
    order = 40
    hotkey = "l"

    text = Text(label="Note")
    encounter = Id(required=False)

    def layout(self) -> list[Any]:
        return ["text", "secret"]


class TargetsForm(ActionForm):
    """An action on one or several characters. Opened from one's menu, it starts with him chosen."""

    targets = Picks(label="Who")

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) else ""

    def prepare(self) -> None:
        choices = dict(in_play(self.viewer.at(self.state)))
        if self.number("who"):
            self.fields["who"] = Id(required=False)
            chosen = self.character()
            choices = {chosen.id: chosen.name} | choices
            self.initial["targets"] = [chosen.id]
        self.choose("targets", choices.items())


class DealDamageForm(TargetsForm):
    slug = "deal_damage"
    title = submit = "Deal damage"
    makes = DealDamage
    amendable = True
    menus = ("tools", "sheet", "fighter")
    section = "usual"
    order = 20
    hotkey = "d"

    damage = Dice(help_text="Dice or a number: 3d6, or 7.")
    cause = Text(required=False, help_text="A grenade, a fall.")
    piercing = Number(label="Armor that it ignores", required=False)
    each = forms.BooleanField(label="Roll separately for each", required=False)

    def layout(self) -> list[Any]:
        return [row("damage", "cause"), chips("targets"), Folded("More", "piercing", "each")]


class EndEffectForm(CharacterForm):
    slug = "end_effect"
    title = submit = "End"
    makes = EndEffect
    instant = True

    effect = Id()
