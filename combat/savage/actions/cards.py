"""Forms for the deal, for groups, and for a quick Extra."""

from typing import Any

from django import forms

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused
from campaigns.engine.records import Json
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.statblocks.block import ATTRIBUTES, SIDES
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Picks, Text, chips, row
from campaigns.web.forms import ActionForm
from combat.actions.lifecycle import FightForm, NextTurnForm, StartFightForm
from combat.actions.roster import QuickNpcForm
from combat.rules.fights import Fight, Opening
from combat.rules.turns import NextTurn, ends_round
from combat.savage.rules.deck import read_card
from combat.savage.rules.order import REAL_CARDS, Redraw, Regroup, group_name, hands

HOW_TO_TYPE = "Type each card that is kept, like AS, 10H or Joker. The app deals any left blank."


class Card(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(30, required=False, **options)

    def clean(self, value: Any) -> str:
        text: str = super().clean(value)
        try:
            return text and read_card(text)
        except Refused as refusal:
            raise forms.ValidationError(refusal.message) from None


class Dealing(ActionForm):
    def ask_for_cards(self, fight: Fight | None) -> None:
        due = hands(self.state, fight) if fight else []
        self.cards = {f"card{hand[0].id}": hand for hand in due}
        for name, hand in self.cards.items():
            self.fields[name] = Card(label=group_name([character.name for character in hand]))

    def opening(self, values: Json) -> Opening:
        return Opening(
            draws={c.id: values[name] for name, hand in self.cards.items() for c in hand if values[name]}
        )


class StartForm(Dealing, StartFightForm):
    slug = "start_fight"
    game = "savage"
    submit = "Deal, and start"

    def prepare(self) -> None:
        super().prepare()
        self.ask_for_cards(self.fight)
        self.intro = HOW_TO_TYPE if self.state.setting(REAL_CARDS) else ""

    def layout(self) -> list[Any]:
        cards = row(*self.cards)
        return [
            cards if self.intro else Folded("Real cards, like AS, 10H or Joker", cards),
            chips("surprised"),
        ]


class NextCardForm(Dealing, NextTurnForm):
    """With a real deck, the button that would begin a round opens this form instead."""

    game = "savage"

    def prepare(self) -> None:
        fight = self.state.fight
        real = self.viewer.referee and self.state.setting(REAL_CARDS)
        if not (
            real
            and isinstance(fight, Fight)
            and fight.turn_key == self.number("turn")
            and ends_round(self.state, fight)
        ):
            return self.ask_for_cards(None)
        self.ask_for_cards(fight)
        self.title, self.submit, self.intro = f"Deal round {fight.round + 1}", "Begin the round", HOW_TO_TYPE
        self.is_bound = self.is_bound and ("form" in self.given or not self.cards)
        return None

    def layout(self) -> list[Any]:
        return [row(*self.cards)]

    def command(self, values: Json) -> Command:
        return NextTurn(turn=values["turn"], opening=self.opening(values))


class RedrawForm(CharacterForm):
    slug = "redraw"
    game = "savage"
    title = "Change the card"
    submit = "Deal"
    intro = "Nobody gets a second turn in a round, whatever the new card."
    makes = Redraw
    menus = ("fighter",)
    section = "order"
    order = 40

    card = Card(help_text="Like AS, 10H or Joker. Blank draws one.")

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if viewer.state.in_fight(subject) and subject.up else ""


class RegroupForm(FightForm):
    slug = "regroup"
    game = "savage"
    title = submit = "Group or split Extras"
    intro = "A group shares one card and one turn, from the next deal on."
    makes = Regroup
    menus = ("roster",)
    order = 6

    targets = Picks(label="Who")
    together = forms.TypedChoiceField(
        label="They will",
        choices={1: "Share a card", 0: "Draw separately"},
        initial=1,
        coerce=lambda n: n == "1",
        widget=forms.RadioSelect,
    )

    def prepare(self) -> None:
        super().prepare()
        self.choose(
            "targets",
            [(c.id, c.name) for c in self.state.many(Savage, self.fight.members) if not c.wild_card],
        )

    def layout(self) -> list[Any]:
        return [chips("targets"), chips("together")]


def _die(label: str) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices={f"d{sides}": f"d{sides}" for sides in SIDES}, initial="d6")


class QuickExtraForm(QuickNpcForm):
    slug = "quick_npc"
    game = "savage"

    attribute_die = _die("All attributes")
    fighting = _die("Fighting")
    shooting = _die("Shooting")
    wild_card = forms.BooleanField(label="A Wild Card, not an Extra", required=False)

    def prepare(self) -> None:
        super().prepare()
        self.throwing = self.viewer.game.character_type.skill_list.throwing
        self.fields["shooting"].label = f"Shooting, {self.throwing}"

    def layout(self) -> list[Any]:
        return [
            row("name", "count"),
            row("attribute_die", "fighting", "shooting"),
            row("weapon", "armor", "side"),
            "wild_card",
            "hidden",
        ]

    def sheet(self, values: Json) -> Json:
        die, aim = values["attribute_die"], values["shooting"]
        return {
            **{attribute.lower(): die for attribute in ATTRIBUTES},
            "skills": {"Fighting": values["fighting"], "Shooting": aim, self.throwing: aim, "Notice": die},
            "wild_card": values["wild_card"],
            "standing": {"soak": "always"} if values["wild_card"] else {},
        }
