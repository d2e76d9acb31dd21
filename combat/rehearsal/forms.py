from crispy_forms.helper import FormHelper
from crispy_forms.layout import Layout
from django import forms
from django.http import QueryDict

from campaigns.engine.characters import Character
from campaigns.store.names import names_on
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Number, Pick, Picks, Suggesting, Text, chips, row
from combat.rehearsal.rules.stage import MOST_FIGHTERS, Plan
from combat.rules.fights import FOES, Fight
from combat.rules.roster import side_named, sides_of

MOST_FIGHTS = 10_000


class PlanForm(forms.Form):
    """Left blank, it rehearses the fight as it stands."""

    add = Pick(label="Add copies of", required=False)
    count = Number(1, MOST_FIGHTERS, label="How many", initial=Plan.count, required=False)
    side = Text(initial=FOES, required=False)
    drop = Picks(label="Leave out", required=False)
    fights = Number(100, MOST_FIGHTS, label="Times to play it", initial=Plan.fights, required=False)
    seed = Number(
        0, 10**9, initial=Plan.seed, required=False, help_text="The same seed gives the same figures."
    )

    def __init__(self, viewer: Viewer, fight: Fight, data: QueryDict | None = None) -> None:
        super().__init__(data, auto_id="rehearse-%s")
        self.fight = fight
        fighters = viewer.state.many(Character, sorted(fight.members))
        groups = {
            "In this fight": [(c.id, c.name) for c in fighters if c.npc and c.up],
            "Library": names_on(viewer.campaign, "library"),
            "Other NPCs": names_on(viewer.campaign, "npc", but=fight.members),
        }
        add, drop = self.fields["add"], self.fields["drop"]
        assert isinstance(add, Pick)
        assert isinstance(drop, Picks)
        add.choices = [("", "Nobody"), *((label, group) for label, group in groups.items() if group)]
        drop.choices = [(character.id, character.name) for character in fighters]
        self.fields["side"].widget = Suggesting(sides_of(fight))
        self.helper = FormHelper()
        self.helper.form_tag = False
        self.helper.layout = Layout(
            row("add", "count", "side"), chips("drop"), Folded("Seed and size", row("seed", "fights"))
        )

    def plan(self) -> Plan:
        values = {name: value for name, value in self.cleaned_data.items() if value is not None}
        values["drop"] = sorted(set(values["drop"]))
        if "add" not in values:
            values |= {"count": Plan.count, "side": Plan.side}
        elif side_named(self.fight, values["side"]) == FOES:
            values["side"] = Plan.side
        return Plan(fight=self.fight.id, **values)
