from django import forms

from campaigns.engine.conversions import CONVERSIONS
from campaigns.engine.games import GAMES, game_choices
from campaigns.web.fields import Text


def offered_games() -> list[tuple[str, str]]:
    """An edition that campaigns are copied to is the current one. It comes first, with its system."""
    current = [each.target for each in CONVERSIONS.everything() if each.offer]
    systems = [game.system for game in current]
    return sorted(
        game_choices(), key=lambda each: (GAMES[each[0]] not in current, GAMES[each[0]].system not in systems)
    )


class CampaignForm(forms.Form):
    name = Text()
    game = forms.ChoiceField(
        choices=offered_games,
        initial=lambda: offered_games()[0][0],
        widget=forms.RadioSelect,
        help_text="A campaign keeps its game for good.",
    )
