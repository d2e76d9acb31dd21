from django import forms

from campaigns.engine.games import game_choices
from campaigns.web.fields import Text


class CampaignForm(forms.Form):
    name = Text()
    game = forms.ChoiceField(
        choices=game_choices, widget=forms.RadioSelect, help_text="A campaign keeps its game for good."
    )
