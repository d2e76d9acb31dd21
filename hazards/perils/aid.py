"""Forms for putting out a fire and treating a poison."""

from typing import Any, ClassVar

from django import forms

from campaigns.characters.rules.acting import why_no_action
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Id, Modified, Pick, chips, row
from campaigns.web.forms import ActionForm
from campaigns.web.ticks import TickBoxes, boxes_by_person
from hazards.perils.previews import chance
from hazards.perils.rules.fire import PutOutFire
from hazards.perils.rules.poison import TreatPoison
from hazards.perils.secrets import Trouble
from hazards.perils.selectors import company, helpers, troubles_of


class AidForm(ActionForm, Modified):
    """Its button names the one in trouble as `target`, or the one who helps as `who`."""

    fire: ClassVar[bool]
    players = amendable = previewed = True
    submit = "Roll"
    menus = ("turn",)

    effect = Pick(label="For", widget=forms.RadioSelect)
    who = Pick(label="Who tries", widget=forms.RadioSelect)
    target = Id(required=False)

    @classmethod
    def needs(cls, viewer: Viewer, people: list[Character]) -> list[Trouble]:
        return [each for person in people for each in troubles_of(viewer, person) if each.fire == cls.fire]

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        """On his turn, for himself or a friend, and only for what cannot wait until the fight is over."""
        friends = [each for each in company(viewer.state, subject) if each.npc == subject.npc]
        pressing = any(each.dire or each.disabling for each in cls.needs(viewer, friends))
        return cls.title if pressing and not why_no_action(subject) else ""

    def trait(self) -> str:
        raise NotImplementedError

    def prepare(self) -> None:
        viewer = self.viewer.at(self.state)
        target = self.state.find(Character, self.number("target"))
        if self.number("target"):
            self.troubles = self.needs(viewer, [target] if target else [])
        else:
            self.troubles = self.needs(viewer, company(self.state, self.character()))
        if not self.troubles:
            raise Stale("Nobody needs that any more.")
        patient = self.state.get(Character, self.troubles[0].who)
        able = helpers(viewer, patient)
        if (who := self.number("who")) and viewer.controls(who) and who not in [each.id for each in able]:
            able.append(self.character())  # The rule will say why he cannot.
        if not able:
            raise Refused(
                "Nobody of yours can act just now." if not viewer.referee else "Nobody can act just now."
            )
        self.intro = f"It takes an action, and a successful {self.trait()} roll."
        self.choose("effect", [(each.effect, f"{each.whose}: {each.name}") for each in self.troubles])
        self.choose("who", [(each.id, each.name) for each in able])
        self.initial |= {
            "effect": self.number("effect") or self.troubles[0].effect,
            "who": self.number("who") or self.likeliest(able).id,
        }
        targets = (*viewer.game.roll_targets(self.trait()), "action")
        self.boxes = TickBoxes(self, boxes_by_person(self.state, able, "who", targets))

    def likeliest(self, able: list[Character]) -> Character:
        return able[0]

    def layout(self) -> list[Any]:
        return [
            chips("effect"),
            chips("who"),
            self.boxes,
            Folded("Modifier", row("modifier", "modifier_label")),
        ]

    def command(self, values: Json) -> Command:
        target = next(each.who for each in self.troubles if each.effect == values["effect"])
        return super().command(values | {"target": target})


class PutOutFireForm(AidForm):
    slug = "put_out_fire"
    title = "Put out the fire"
    makes = PutOutFire
    fire = True
    order = 5

    def trait(self) -> str:
        return self.viewer.game.nimbleness


class TreatPoisonForm(AidForm):
    slug = "treat_poison"
    title = "Treat a poison"
    makes = TreatPoison
    fire = False
    order = 6

    def trait(self) -> str:
        return self.viewer.game.medicine

    def likeliest(self, able: list[Character]) -> Character:
        """The best at it of those on the patient's side."""
        game, patient = self.viewer.game, self.state.get(Character, self.troubles[0].who)
        return max(
            able,
            key=lambda each: (
                each.npc == patient.npc,
                chance(game.roll_request(self.state, each, game.medicine)),
            ),
        )
