"""Putting a written adventure, with its pictures, into a sample campaign."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from campaigns.demo import PICTURES
from campaigns.demo.builder import Demo
from campaigns.features.adventures import services
from campaigns.features.adventures.rules import PrepareNpc
from campaigns.features.journal.services import add_picture, write_entry
from campaigns.features.random_tables.rules.tables import WriteTable
from campaigns.pictures.encoding import Encoded, encode
from campaigns.pictures.services import set_portrait


@dataclass(frozen=True)
class Handout:
    title: str
    text: str
    picture: str
    caption: str


@dataclass(frozen=True)
class Scene:
    title: str
    read_aloud: str
    notes: str
    holds: Sequence[str]  # Its encounters, NPCs, tables and handouts, by name.
    done: bool = False


@dataclass(frozen=True)
class Adventure:
    title: str
    notes: str
    npcs: Mapping[str, str]  # Each name, and the library NPC whom he starts from.
    portraits: Mapping[str, str]  # By character.
    tables: Mapping[str, str]
    handouts: Sequence[Handout]
    scenes: Sequence[Scene]

    def prepare(self, demo: Demo) -> None:
        """Make what its scenes hold, but for their encounters."""
        for name, like in self.npcs.items():
            demo.do(PrepareNpc(name=name, like=demo.library(like)))
        for name, text in self.tables.items():
            demo.do(WriteTable(name=name, text=text))
        for name, picture in self.portraits.items():
            set_portrait(demo.campaign, demo.campaign.records.get(name=name).number, _picture(picture))
        for handout in self.handouts:
            entry = write_entry(demo.viewer, handout.title, handout.text, secret=True)
            add_picture(demo.viewer, entry.pk, _picture(handout.picture), handout.caption)

    def write(self, demo: Demo) -> None:
        campaign = demo.campaign
        adventure = services.write_adventure(campaign, self.title, self.notes)
        records = dict(campaign.records.values_list("name", "number"))
        handouts = dict(campaign.journal.values_list("title", "pk"))
        for each in self.scenes:
            scene = services.write_scene(adventure, each.title, each.read_aloud, each.notes)
            services.attach(
                scene,
                [records[name] for name in each.holds if name not in handouts],
                [handouts[name] for name in each.holds if name in handouts],
            )
            if each.done:
                services.edit(campaign, scene, {"done": True})


def _picture(name: str) -> Encoded:
    """They are clean already, so they are spared a second encoding."""
    return encode((PICTURES / f"{name}.webp").read_bytes(), exported=True)
