"""The form for a Test."""

from typing import Any

from django import forms

from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.engine.ticks import ticks_on
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.fear import FEARLESS
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION
from campaigns.games.savage.statblocks.block import ATTRIBUTES
from campaigns.games.savage.swade.rules.contest_terms import FEINTS, RESIST_TEST, ROUSES, TEST
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Pick, Picks, Text, Toggles, chips, row
from campaigns.web.ticks import TickBoxes, boxes_by_target, boxes_by_trait
from combat.savage.actions.manoeuvres.base import AtFoeForm, may_act
from combat.savage.actions.situations import priced, prices, tick
from combat.savage.rules.figures import figures_of
from combat.savage.swade.actions.traits import TraitsForm, other_choice, with_dice
from combat.savage.swade.rules.fights import LIMITED_ACTION
from combat.savage.swade.rules.tests import JEERS, MakeTest, traits_for_tests, tries_with
from combat.savage.swade.rules.upsets import unsteady_allies

LIKELY = (*JEERS, "Athletics", "Fighting", "Shooting", "Persuasion", "Performance")
AS_IT_IS = "usual"


class MakeTestForm(AtFoeForm, TraitsForm):
    slug = "test"
    game = SWADE
    title = "Test"
    intro = "The target resists with the attribute that the skill rests on. A raise Shakes too."
    makes = MakeTest
    menus = ("fighter", "sheet")
    order = 2
    paired = ("skill",)

    skill = forms.ChoiceField(label="With", widget=forms.RadioSelect)
    other_skill = other_choice("Or with")
    effect = forms.ChoiceField(
        label="To make them",
        choices={"Distracted": "Distracted: −2 to their rolls", "Vulnerable": "Vulnerable: +2 against them"},
        widget=forms.RadioSelect,
        initial="Distracted",
    )
    feint = tick("Feint: Fighting against Smarts")
    others = Picks(label="In the same Medium Burst", required=False, help_text="With Taunt or Intimidation.")
    bolster = Pick(label="A win also ends", widget=forms.RadioSelect, required=False)
    description = Text(label="How, for the log", required=False)
    range = priced()
    cover = priced()
    light = priced(label="Poor light", initial=AS_IT_IS)
    repeated = tick("They have seen it before −2")
    raised = forms.ChoiceField(
        label="A raise also",
        choices={"Shaken": "Shakes", "Prone": "Knocks prone", "other": "Does what I say"},
        required=False,
    )
    resisted_by = forms.ChoiceField(
        label="Resisted by", choices={"": "As usual", **{name: name for name in ATTRIBUTES}}, required=False
    )

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        """As with an attack, the referee needs no fight for it."""
        return cls.title if may_act(viewer, subject) or _at_large(viewer, subject) else ""

    def prepare(self) -> None:
        super().prepare()
        actor, figures = self.actor, figures_of(self.actor)
        traits = traits_for_tests(self.state, actor)
        likely = [skill for skill in LIKELY if skill in JEERS or actor.die(skill)]
        self.offer_traits("skill", with_dice(actor, traits), likely)
        self.initial["skill"] = max(likely, key=lambda skill: _size(actor, skill))
        self.choose("range", prices({name: n for name, n in figures.ranges.items() if name != "extreme"}))
        self.choose("cover", prices(figures.cover))
        self.choose("light", [(AS_IT_IS, "Work it out"), *prices(figures.light)])
        self._offer_edges()
        self.roll_with(actor, [], [])
        own = boxes_by_trait(self.state, actor, traits, "other_skill skill", also=[ACTION, TEST])
        theirs = self.their_ticks(self.foes, [*self.targets_for(ATTRIBUTES), RESIST_TEST, FEARLESS])
        for foe in self.foes if self.viewer.referee else ():
            theirs += [each.belonging_to(foe) for each in ticks_on(self.state, foe, [TEST], (), "against")]
        self.boxes = TickBoxes(self, own + boxes_by_target(theirs, "target", "others"))

    def _offer_edges(self) -> None:
        rouses = self.actor.switch(ROUSES) and not LIMITED_ACTION.used(self.state, self.actor)
        crowd = [(each.id, each.name) for each in self.targets if rouses and each.id not in self.allies]
        self.crowd = len(crowd) > 1
        self.choose("others", crowd)
        self.unsteady = unsteady_allies(self.state, self.fight, self.actor)
        self.choose("bolster", [(state.id, f"{ally.name}'s {state.name}") for ally, state in self.unsteady])
        self.initial["bolster"] = next((state.id for _, state in self.unsteady), None)

    def layout(self) -> list[Any]:
        *usual, _ = self.tail()
        again = "extra_actions" in usual
        return [
            chips("target"),
            chips("skill"),
            Toggles("feint") if self.actor.switch(FEINTS) else None,
            chips("effect"),
            chips("bolster") if self.unsteady else None,
            Folded("Several foes", chips("others")) if self.crowd else None,
            *usual,
            Folded("Another trait", "other_skill"),
            Folded(
                "Modifiers",
                row("range", "cover", "light"),
                "repeated",
                row("raised", "resisted_by") if self.viewer.referee else None,
                row(None if again else "extra_actions", "modifier", "modifier_label"),
                "description",
            ),
        ]

    def preview(self) -> list[str]:
        skill = str(self["other_skill"].value() or self["skill"].value() or "")
        tries = tries_with(self.actor, skill).used(self.state, self.actor)
        repeat = f"{self.actor.name} has already made a Test with {skill} in this fight."
        return super().preview() + ([repeat] if tries and self.actor.skill_list.attribute(skill) else [])

    def amended(self, inputs: Json) -> Json:
        return super().amended(inputs) | ({"light": AS_IT_IS} if inputs.get("light") is None else {})

    def command(self, values: Json) -> Command:
        light = None if values["light"] == AS_IT_IS else values["light"]
        unset = {name: values[name] or None for name in ("range", "raised")}
        return super().command(self.chosen(values) | unset | {"light": light})


def _at_large(viewer: Viewer, character: Savage) -> bool:
    return viewer.referee and character.up and character.in_play and not viewer.state.fight


def _size(character: Savage, skill: str) -> int:
    return die.sides + die.bonus if (die := character.die(skill)) else 0
