"""What the hazard forms have in common."""

from collections.abc import Iterable
from typing import Any

from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.web.fields import Id, in_play
from campaigns.web.forms import ActionForm
from campaigns.web.menus import Menu
from hazards.core.rules.scenes import Scene

Menu("hazards")
Menu("hazard_scene")


def alive(subject: Any) -> bool:
    """For a menu, which may be a character's or an encounter's."""
    if isinstance(subject, Character):
        return subject.active
    return subject is None or subject.status != "ended"


class HazardForm(ActionForm):
    def everyone(self, scene: Encounter | None = None, *, dead: bool = False) -> list[Character]:
        """The party, the scene's other members, and then anyone else in play."""
        ids = [*(scene.members if scene else ()), *dict(in_play(self.viewer.at(self.state)))]
        if who := self.number("who"):
            ids.append(who)
        found = sorted(self.state.many(Character, dict.fromkeys(ids)), key=lambda character: character.npc)
        return [c for c in found if c.active or (dead and c.in_play)]

    def offer_people(self, name: str, characters: Iterable[Character]) -> None:
        self.choose(name, [(character.id, character.name) for character in characters])


class InSceneForm(HazardForm):
    """Opened from a scene's page, it belongs to that scene."""

    scene = Id(required=False)

    def find_scene(self) -> Scene | None:
        scene = self.state.find(Scene, self.number("scene") or self.number("encounter"))
        self.initial["scene"] = scene.id if scene and alive(scene) else None
        return scene
