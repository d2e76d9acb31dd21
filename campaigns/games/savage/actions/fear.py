"""The form that calls for a Fear check."""

from typing import Any

from django import forms

from campaigns.engine.characters import Character
from campaigns.engine.dice import signed
from campaigns.games.savage.rules.fear import FEAR_CHECKS, FEARLESS, FEARSOME, FearCheck
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Number, Picks, Text, chips, in_play, row
from campaigns.web.forms import ActionForm
from campaigns.web.ticks import TickBoxes, boxes_by_person


def _fear_of(character: Character) -> int | None:
    """The modifier to the check that the sight of him calls for, if it calls for one."""
    return min((each.value for each in character.in_force("switch", (FEARSOME,))), default=None)


class FearCheckForm(ActionForm):
    slug = "fear_check"
    game = "savage"
    title = "Fear check"
    submit = "Call for it"
    makes = FearCheck
    amendable = True
    menus = ("tools", "sheet", "fighter")
    section = "rolls"
    order = 13

    terror = forms.TypedChoiceField(
        label="It is",
        choices={"True": "Terror", "False": "Nausea"},
        coerce=lambda value: value == "True",
        initial=True,
        widget=forms.RadioSelect,
    )
    modifier = Number(required=False)
    dread = Text(label="A Phobia would be of", required=False, help_text="It goes on the sheet.")
    targets = Picks(label="Who")
    ticks = Picks(label="Applies this time", required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        if not isinstance(subject, Character):
            return cls.title
        return "Fear check at the sight" if subject.in_play and _fear_of(subject) is not None else ""

    def prepare(self) -> None:
        state = self.state
        everyone = [c for c in state.many(Character, dict(in_play(self.viewer.at(state)))) if c.up]
        near = [self.character()] if self.number("who") and not self.amends else self._in_sight(everyone)
        fears = {c.name: fear for c in near if (fear := _fear_of(c)) is not None}
        if fears:
            worst = min(fears, key=fears.__getitem__)
            self.initial["modifier"] = fears[worst]
            self.fields[
                "modifier"
            ].help_text = f"{worst}: {signed(fears[worst])}. Players see only the figure."
        self.choose("targets", [(c.id, c.name) for c in everyone])
        self.initial["targets"] = [c.id for c in everyone if not c.npc and c.name not in fears]
        rolled = (*self.viewer.game.roll_targets("Spirit"), FEAR_CHECKS, FEARLESS)
        self.boxes = TickBoxes(self, boxes_by_person(state, everyone, "targets", rolled))

    def _in_sight(self, everyone: list[Character]) -> list[Character]:
        return [c for c in everyone if c.npc and not c.unseen and self.state.in_fight(c)]

    def layout(self) -> list[Any]:
        return [chips("terror"), row("modifier", "dread"), chips("targets"), self.boxes]
