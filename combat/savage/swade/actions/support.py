"""Forms for Support: of an ally's next roll, or by several of one that is made at once."""

from typing import Any

from django import forms

from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.games.savage.actions.cooperation import HelpedRollForm
from campaigns.games.savage.rules.cooperation import UNLIMITED
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION
from campaigns.games.savage.swade.rules.contest_terms import SUPPORT
from campaigns.games.savage.swade.rules.support import SupportedRoll, skills_of
from campaigns.web.fields import Folded, Number, Pick, chips, in_play, row
from campaigns.web.ticks import Box, TickBoxes, boxes_by_trait
from combat.rules.fights import running_fight
from combat.savage.actions.manoeuvres.base import AnytimeForm
from combat.savage.swade.actions.traits import TraitsForm, other_choice, with_dice
from combat.savage.swade.rules.fights import LIMITED_ACTION
from combat.savage.swade.rules.supporting import AlsoSupported, Support, room_for

IN_FIGHTS = ("Fighting", "Shooting", "Athletics", "Spirit", "Vigor")
OTHERWISE = ("Athletics", "Healing", "Notice", "Persuasion", "Repair", "Stealth", "Strength", "Vigor")
MOST_CHIPS = 4


class SupportForm(AnytimeForm, TraitsForm):
    slug = "support"
    game = SWADE
    title = "Support"
    intro = "A success is +1 on the ally's next roll of that trait, and a raise +2. A Critical Failure is −2."
    makes = Support
    menus = ("manoeuvres", "sheet")
    order = 3
    paired = ("trait", "skill")

    target = Pick(label="Ally", widget=forms.RadioSelect)
    trait = forms.ChoiceField(label="On their roll of", widget=forms.RadioSelect)
    other_trait = other_choice("Or on their roll of")
    skill = forms.ChoiceField(label="With", widget=forms.RadioSelect, initial="Persuasion")
    other_skill = other_choice("Or with")

    def prepare(self) -> None:
        super().prepare()
        actor, allies = self.actor, self._allies()
        self.choose("target", [(ally.id, ally.name) for ally in allies])
        self.fields["target"].error_messages["required"] = "Choose an ally."
        self.initial["target"] = next((ally.id for ally in allies if not ally.unseen), None)
        own = [skill for ally in allies if self.viewer.referee or not ally.npc for skill in ally.skills]
        arcane = [skill for skill in actor.skill_list.arcane if skill in own]
        traits = {trait: trait for trait in (*self.viewer.game.traits, *actor.skill_list.arcane, *own)}
        likely = (*IN_FIGHTS, *arcane) if self.state.in_fight(actor) else OTHERWISE
        self.offer_traits("trait", traits, likely)
        self.initial["trait"] = likely[0]
        skills = [*skills_of(self.state, actor), UNLIMITED]
        best = sorted(actor.skills, key=lambda skill: -die.sides if (die := actor.die(skill)) else 0)
        self.offer_traits(
            "skill", with_dice(actor, skills), dict.fromkeys(["Persuasion", *best[:MOST_CHIPS]])
        )
        self._offer_the_room(allies, list(traits))
        self.roll_with(actor, [], [])
        boxes = boxes_by_trait(self.state, actor, skills, "other_skill skill", also=[ACTION, SUPPORT])
        self.boxes = TickBoxes(self, boxes)

    def _allies(self) -> list[Savage]:
        """In a fight, his side. Those who are up come first."""
        actor = self.actor
        known = self.state.many(Savage, dict(in_play(self.viewer.at(self.state))))
        allies = [each for each in known if each.id != actor.id and each.state != "dead"]
        if self.state.in_fight(actor):
            sides = {id: fighter.side for id, fighter in running_fight(self.state).fighters.items()}
            allies = [each for each in allies if sides.get(each.id) == sides[actor.id]]
        return sorted(allies, key=lambda each: (each.npc != actor.npc, not each.up))

    def _offer_the_room(self, allies: list[Savage], traits: list[str]) -> None:
        spent = LIMITED_ACTION.used(self.state, self.actor)
        self.room = range(0 if spent else min(room_for(self.actor), len(allies) - 1))
        for n in self.room:
            names = [("", "Nobody"), *((ally.id, ally.name) for ally in allies)]
            self.fields[f"target{n}"] = Pick(label="Also", choices=names, required=False)
            rolls = [("", "The same"), *zip(traits, traits, strict=True)]
            self.fields[f"trait{n}"] = forms.ChoiceField(label="On their", choices=rolls, required=False)

    def layout(self) -> list[Any]:
        room = [row(f"target{n}", f"trait{n}") for n in self.room]
        *usual, modifiers = self.tail()
        return [
            chips("target"),
            chips("trait"),
            chips("skill"),
            *usual,
            Folded("Several allies, with Persuasion or Performance", *room) if room else None,
            Folded("Other traits", row("other_trait", "other_skill")),
            modifiers,
        ]

    def amended(self, inputs: Json) -> Json:
        others = enumerate(inputs.get("others", []))
        same = {"skill": inputs["trait"]} if inputs and not inputs.get("skill") else {}
        return super().amended(inputs | same) | {f"{k}{n}": v for n, each in others for k, v in each.items()}

    def command(self, values: Json) -> Command:
        values = self.chosen(values)
        others = [
            AlsoSupported(target=values[f"target{n}"], trait=values[f"trait{n}"] or values["trait"])
            for n in self.room
            if values[f"target{n}"]
        ]
        return super().command(values | {"others": others})


class SupportedRollForm(HelpedRollForm):
    slug = "supported_roll"
    game = SWADE
    title = "Supported roll"
    intro = "Each who succeeds adds +1, or +2 with a raise, up to +4. Strength has no limit."
    makes = SupportedRoll

    skill = forms.ChoiceField(label="They Support with", required=False)
    support_modifier = Number(label="Their modifier", required=False)

    def prepare(self) -> None:
        super().prepare()
        self.fields["trait"].label, self.fields["helpers"].label = "Roll", "Supported by"
        self.choose("skill", [("", "The same trait"), *((skill, skill) for skill in self._skills())])

    def _skills(self) -> list[str]:
        return sorted({skill for each in (self.lead, *self.free) for skill in skills_of(self.state, each)})

    def helpers_boxes(self, helper: Savage) -> list[Box]:
        return boxes_by_trait(
            self.state, helper, skills_of(self.state, helper), "skill trait", also=[SUPPORT]
        )

    def layout(self) -> list[Any]:
        trait, helpers, *rest = super().layout()
        return [trait, helpers, row("skill", "support_modifier"), *rest]
