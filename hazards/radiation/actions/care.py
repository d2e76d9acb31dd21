"""Forms for one character's remedies, care, corrections and mutations."""

from typing import Any

from django import forms

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.harm import PURGING_POWER
from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.web.fields import Id, Number, chips, row
from campaigns.web.forms import ActionForm
from hazards.radiation.rules.mutations import CutMutation, Mutate, RevealMutation
from hazards.radiation.rules.remedies import GREATER_HEALING, HealByMagic, TakePill, UseRadCake
from hazards.radiation.rules.sickness import CorrectExposure, SetCare
from hazards.radiation.rules.state import Mutation, exposures


class TakePillForm(CharacterForm):
    slug = "take_pill"
    title = submit = "Take a purge pill"
    makes = TakePill
    players = instant = True

    item = Id()


class UseRadCakeForm(TakePillForm):
    slug = "use_radcake"
    title = submit = "Shower with RadCake"
    makes = UseRadCake  # type: ignore[assignment]


class GiveRemedyForm(CharacterForm):
    slug = "give_remedy"
    title = "Give a remedy"
    submit = "Roll"
    intro = "It comes from nowhere: nothing in the inventory is used up."

    remedy = forms.ChoiceField(
        choices={"pill": "Purge pill", "good": "Good purge pill", "radcake": "RadCake"},
        initial="pill",
        widget=forms.RadioSelect,
    )

    def layout(self) -> list[Any]:
        return [chips("remedy")]

    def command(self, values: Json) -> Command:
        if values["remedy"] == "radcake":
            return UseRadCake(who=self.subject.id)
        return TakePill(who=self.subject.id, good=values["remedy"] == "good")


class HealByMagicForm(CharacterForm):
    slug = "heal_by_magic"
    title = "Magical healing"
    submit = "Heal"
    makes = HealByMagic
    amendable = True

    wounds = Number(label="Wounds to remove", required=False)
    fatigue = Number(label="Fatigue to remove", required=False)
    greater = forms.BooleanField(required=False)

    def prepare(self) -> None:
        super().prepare()
        patient, power = self.subject, PURGING_POWER.for_game(self.viewer.game)
        self.fields["greater"].label = f"{power}: also removes {GREATER_HEALING} radiation points"
        self.intro = f"{patient.name}: wounds {patient.wounds}, Fatigue {patient.fatigue}."

    def layout(self) -> list[Any]:
        return [row("wounds", "fatigue"), "greater"]


class StartCareForm(CharacterForm):
    slug = "start_care"
    title = submit = "Into a Healer's care"
    instant = True
    cared_for = True

    def command(self, values: Json) -> Command:
        return SetCare(who=self.subject.id, cared_for=self.cared_for)


class EndCareForm(StartCareForm):
    slug = "end_care"
    title = submit = "Out of a Healer's care"
    cared_for = False


class CorrectExposureForm(CharacterForm):
    slug = "correct_exposure"
    title = "Correct radiation"
    intro = "Whatever is left blank stays as it is."
    makes = CorrectExposure

    points = Number(required=False)
    mutation_modifier = Number(label="Modifier on the 2d6 for a mutation's class", required=False)

    def prepare(self) -> None:
        super().prepare()
        (exposure,) = exposures(self.state, [self.subject])
        self.fields["points"].help_text = f"Now {exposure.points}."
        self.fields["mutation_modifier"].help_text = f"Now {exposure.mutation_modifier}."


class MutateForm(CharacterForm):
    slug = "mutate"
    title = "Roll a mutation"
    submit = "Roll in secret"
    intro = "As if the roll to resist had failed. The player sees nothing for 28 days, unless you reveal it."
    makes = Mutate


class MutationForm(ActionForm):
    mutation = Id()

    def prepare(self) -> None:
        self.subject = self.state.get(Mutation, self.number("mutation"))
        self.title = f"{self.submit} {self.subject.name}"


class RevealMutationForm(MutationForm):
    slug = "reveal_mutation"
    title = submit = "Reveal"
    makes = RevealMutation

    at_once = forms.BooleanField(label="Start its effect now, not on day 28", required=False)

    def prepare(self) -> None:
        super().prepare()
        self.initial["at_once"] = self.subject.revealed


class CutMutationForm(MutationForm):
    slug = "cut_mutation"
    title = submit = "Cut away"
    intro = "In flesh it is gone. A Mechanoid's nanites grow it back in 28 days."
    makes = CutMutation

    for_good = forms.BooleanField(label="Remove it for good, even from a Mechanoid", required=False)
