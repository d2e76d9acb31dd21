"""Rolls, damage, conditions and notes: what a referee does in any game, in or out of a fight."""

from typing import Any

from django import forms

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.effects import AddEffect, EndEffect
from campaigns.characters.rules.rolls import DealDamage, RollDice, RollTrait, WriteNote
from campaigns.engine.bounds import bounds_of
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.fields import (
    Dice,
    Folded,
    Id,
    Modified,
    Number,
    Picks,
    Span,
    Text,
    advantage_field,
    chips,
    in_play,
    row,
)
from campaigns.web.forms import ActionForm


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
    order = 19

    trait = forms.ChoiceField(label="Roll", widget=forms.RadioSelect)
    advantage = advantage_field()

    def prepare(self) -> None:
        super().prepare()
        traits = self.viewer.game.traits_of(self.subject)
        self.choose("trait", zip(traits, traits, strict=True))
        self.initial["trait"] = self.given.get("trait", traits[0])
        self.extras = self.offer_ticks(self.state, self.subject)

    def layout(self) -> list[Any]:
        return [
            chips("trait"),
            chips("advantage") if self.viewer.game.advantage_dice else None,
            *self.extras,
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
    order = 20
    hotkey = "d"

    damage = Dice(help_text="Dice or a number: 3d6, or 7.")
    cause = Text(required=False, help_text="A grenade, a fall.")
    piercing = Number(label="Armor that it ignores", required=False)
    each = forms.BooleanField(label="Roll separately for each", required=False)

    def layout(self) -> list[Any]:
        return [row("damage", "cause"), chips("targets"), Folded("More", "piercing", "each")]


class AddEffectForm(TargetsForm):
    slug = "add_effect"
    title = "Add a condition"
    submit = "Add"
    bounds_from = (AddEffect,)
    menus = ("tools", "fighter")
    order = 30
    hotkey = "c"
    SLOTS = 3

    name = Text(help_text="Prone, Blinded, or a Talent that gives a standing modifier.")
    ends = forms.ChoiceField(
        choices={
            "hand": "When removed",
            "fight": "With the fight",
            "turn": "As their next turn begins",
            "time": "After a time",
        }
    )
    seconds = Span(label="Lasts", required=False)
    tick = forms.BooleanField(
        label="Offer it as a tick on each roll, rather than always apply it", required=False
    )

    def prepare(self) -> None:
        super().prepare()
        self.initial["ends"] = "fight" if self.state.fight and "lasting" not in self.given else "hand"
        for n in range(self.SLOTS):
            self.fields[f"value{n}"] = Number(label="Modifier", required=False).within(
                bounds_of(RollTrait)["modifier"]
            )
            self.fields[f"to{n}"] = forms.ChoiceField(
                label="To", choices=self.viewer.game.effect_targets, required=False
            )

    def layout(self) -> list[Any]:
        first, *more = (row(f"value{n}", f"to{n}") for n in range(self.SLOTS))
        return [
            "name",
            chips("targets"),
            row("ends", "seconds"),
            first,
            Folded("More modifiers", *more),
            "tick",
        ]

    def command(self, values: Json) -> Command:
        modifiers: dict[str, int] = {}
        for n in range(self.SLOTS):
            if value := values[f"value{n}"]:
                target = values[f"to{n}"] or "all"
                modifiers[target] = modifiers.get(target, 0) + value
        return AddEffect(
            targets=values["targets"],
            name=values["name"],
            modifiers=modifiers,
            tick=values["tick"],
            ends="time" if values["seconds"] else values["ends"],
            seconds=values["seconds"],
        )


class EndEffectForm(CharacterForm):
    slug = "end_effect"
    title = submit = "End"
    makes = EndEffect
    instant = True

    effect = Id()
