"""Forms for Tricks."""

from typing import Any, ClassVar

from django import forms

from campaigns.engine.commands import Command
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Modified, Number, Text, chips
from combat.savage.actions.targets import CrowdedForm
from combat.savage.deluxe.rules.tricks import EXAMPLES, TRICKED, ProposeTrick, Trick, attributes
from combat.savage.rules.hold import extra_actions_due


class ProposeTrickForm(CrowdedForm):
    slug = "propose_trick"
    game = DELUXE
    title = "Trick"
    submit = "Ask the referee"
    intro = "A win is −2 Parry until the target acts, and a raise Shakes too. A weapon feint is no Trick."
    makes: ClassVar[type[Command]] = ProposeTrick
    amendable = False

    # The rule insists on it. Were the form to, it could show no odds until this was typed.
    description = Text(label="The manoeuvre", required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        """The referee has a form of his own, which needs no ruling."""
        return "" if cls.players else super().offer(viewer, subject)

    def layout(self) -> list[Any]:
        ideas = "; ".join(EXAMPLES[name] for name in attributes(self.state))
        self.fields["description"].help_text = f"Such as: {ideas}."
        return ["description", chips("target")]

    def preview(self) -> list[str]:
        for target in self.state.many(Savage, [card.id for card in self.targets]):
            if str(target.id) == str(self["target"].value()) and target.under(TRICKED):
                return [f"{target.name} is already tricked. The dice will change nothing, even with a raise."]
        return super().preview()


class TrickForm(ProposeTrickForm, Modified):
    slug = "trick"
    submit = "Roll"
    makes = Trick
    players = False
    amendable = True
    order = 2

    attribute = forms.ChoiceField(label="Both roll", widget=forms.RadioSelect, initial="Agility")
    extra_actions = Number(label="Extra actions, −2 each", required=False)

    def prepare(self) -> None:
        super().prepare()
        actor = self.state.get(Savage, self.subject.id)
        self.choose(
            "attribute", [(n, f"{n} {actor.die(n) or 'n/a'}: {EXAMPLES[n]}") for n in attributes(self.state)]
        )
        self.extras = self.offer_ticks(self.state, actor)
        self.initial["extra_actions"] = extra_actions_due(self.state, actor) or None

    def layout(self) -> list[Any]:
        again = bool(self.initial["extra_actions"])  # So that the penalty does not apply unseen.
        return [
            "description",
            chips("target"),
            "attribute",
            "extra_actions" if again else None,
            Folded("Modifiers", "extra_actions" if not again else None, *self.extras),
        ]
