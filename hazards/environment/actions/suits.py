"""Forms for holes and patches."""

from typing import Any

from campaigns.characters.rules.acting import why_no_action
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Id, Pick, chips, in_play
from campaigns.web.forms import ActionForm
from hazards.environment.rules.protection import suits
from hazards.environment.rules.suits import PatchSuit, SetHoled, holed_suit, patches


def leaking(character: Character) -> bool:
    return character.active and character.leaking


class SuitForm(ActionForm):
    players = True

    def nearby(self) -> list[Character]:
        """Whom the viewer can see about him, and whomever the form was opened for."""
        ids = [id for id, _ in in_play(self.viewer.at(self.state))]
        ids += [id for name in ("who", "target") if (id := self.number(name)) and self.viewer.controls(id)]
        return [each for each in self.state.many(Character, dict.fromkeys(ids)) if each.in_play]


class PatchOwnSuitForm(SuitForm):
    slug = "patch_own_suit"
    title = "Patch the suit"
    instant = True
    menus = ("turn", "fighter")
    section = "usual"
    order = 5

    who = Id()

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if leaking(subject) and patches(subject) and not why_no_action(subject) else ""

    def prepare(self) -> None:
        self.character()

    def command(self, values: Json) -> Command:
        return PatchSuit(who=values["who"], target=values["who"])


class PatchSuitForm(SuitForm):
    slug = "patch_suit"
    title = "Patch a suit"
    submit = "Patch it"
    intro = "It takes an action, and uses up a suit patch: the patcher's, or else the wearer's."
    makes = PatchSuit
    menus = ("turn", "fighter")
    section = "usual"
    order = 6

    target = Pick(label="Whose suit")
    who = Pick(label="Who patches it")

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        """For a friend's. A foe's can be patched from his card."""
        fight = viewer.state.fight
        friends = [
            each
            for each in viewer.state.many(Character, fight.members if fight else ())
            if each.id != subject.id and each.npc == subject.npc and leaking(each)
        ]
        wanted = any(patches(subject) or patches(each) for each in friends)
        return cls.title if wanted and not why_no_action(subject) else ""

    def prepare(self) -> None:
        nearby = self.nearby()
        holed = [c for c in nearby if (holed_suit(c) if self.viewer.controls(c.id) else leaking(c))]
        able = [each for each in nearby if self.viewer.controls(each.id) and not why_no_action(each)]
        self.choose("target", [(each.id, each.name) for each in holed])
        self.choose("who", [(each.id, each.name) for each in able])
        who, target = self.character().id if self.number("who") else None, self.number("target")
        likeliest = sorted(able, key=lambda each: (not patches(each), each.id != target))
        self.initial["who"] = who or next((each.id for each in likeliest), None)
        self.initial["target"] = target or next((each.id for each in holed if each.id != who), None)
        if not holed:
            self.intro = "No suit is holed."

    def layout(self) -> list[Any]:
        return [chips("target"), chips("who")]


class HoleSuitForm(ActionForm):
    slug = "hole_suit"
    title = "Hole the suit"
    instant = True
    menus = ("fighter",)
    section = "hazards"
    order = 60

    who = Id()

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if subject.active and any(not suit.holed for suit in suits(subject)) else ""

    def command(self, values: Json) -> Command:
        return SetHoled(who=values["who"], holed=True)


class MendSuitForm(ActionForm):
    slug = "mend_suit"
    title = "Mend it, with no patch"
    instant = True

    who = Id()

    def command(self, values: Json) -> Command:
        return SetHoled(who=values["who"], holed=False)
