from typing import Any

from django import forms

from campaigns.accounts.forms import NewAccountForm
from campaigns.features.members.models import Invitation
from campaigns.features.members.selectors import on_offer
from campaigns.store.models import Role
from campaigns.store.real_dice import REAL_DICE
from campaigns.store.records import state_of

NEW, LATER = "new", "later"


class JoinForm(forms.Form):
    """For someone who is signed in."""

    character = forms.ChoiceField(
        label="Your character",
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": "Someone has just taken that character. Choose again."},
    )
    dice = forms.ChoiceField(
        label="Your dice",
        choices={"app": "The app rolls for me", "real": "I roll real dice, and type them in"},
        initial="app",
        required=False,
        widget=forms.RadioSelect,
        help_text="You can change this later, from the menu.",
    )
    field_order = ["username", "password", "character", "dice"]

    def __init__(self, invitation: Invitation, *args: Any) -> None:
        super().__init__(*args)
        if invitation.role == Role.REFEREE:
            del self.fields["character"]
            return
        ready = {str(hero.id): f"Play {hero.name}" for hero in on_offer(invitation)}
        field = self.fields["character"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = list((ready | {NEW: "Make my own", LATER: "Decide later"}).items())
        field.initial = None if ready else NEW
        if not state_of(invitation.campaign).setting(REAL_DICE):
            del self.fields["dice"]

    @property
    def ready_made(self) -> int | None:
        choice = self.cleaned_data.get("character", LATER)
        return None if choice in (NEW, LATER) else int(choice)


class NewcomerForm(JoinForm, NewAccountForm):
    def __init__(self, invitation: Invitation, *args: Any) -> None:
        super().__init__(invitation, *args)
        # A name that is taken should not cost a password typed with one thumb.
        self.fields["password"].widget.render_value = True
