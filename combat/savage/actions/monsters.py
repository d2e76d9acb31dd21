"""Forms for a breath, and for a swarm's attack."""

import re
from typing import Any, ClassVar

from campaigns.characters.actions.play import playable
from campaigns.characters.actions.sheets import CharacterForm
from campaigns.engine.ability_names import LONGEST
from campaigns.engine.commands import Command
from campaigns.games.savage.rules.fight_terms import BREATHES, ENGULFS
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import labels
from campaigns.web.fields import Dice, Picks, Text, chips, in_play, row
from combat.actions.turns import marked
from combat.savage.rules.monsters import Breathe, Engulf


class EngulfForm(CharacterForm):
    slug = "engulf"
    game = "savage"
    title = submit = "Engulf"
    intro = "Everyone inside it takes the damage, where their Armor is weakest."
    makes: ClassVar[type[Command]] = Engulf
    ability: ClassVar[str] = ENGULFS
    usual: ClassVar[str] = Engulf.damage
    amendable = True
    menus = ("fighter", "sheet")
    section = "usual"
    order = 1

    targets = Picks(label="Who is in its way")
    damage = Dice()

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.up and subject.switch(cls.ability) else ""

    def prepare(self) -> None:
        super().prepare()
        fight = self.state.fight
        ids = fight.members if fight else list(dict(in_play(self.viewer.at(self.state))))
        others = [c for c in self.state.many(Savage, ids) if c.id != self.subject.id and c.active]
        self.choose("targets", [(each.id, each.name + marked(each)) for each in labels(others, self.viewer)])
        self.initial["damage"] = self.listed_damage() or self.usual

    def listed_damage(self) -> str:
        """The dice in the ability's text on the sheet."""
        sheet = self.subject
        entries = {h.entry for h in sheet.abilities if any(r.what == self.ability for r in h.row.rules)}
        text = " ".join(text for _, text in sheet.names() if text[:LONGEST] in entries)
        found = re.search(r"\b[1-9]d(?:4|6|8|10|12)(?:\+[0-9]{1,2})?\b", text)
        return found[0] if found else ""

    def layout(self) -> list[Any]:
        return [chips("targets"), "damage"]


class BreatheForm(EngulfForm):
    slug = "breathe"
    title = submit = "Breathe"
    intro = "Everyone in the cone rolls Agility at −2, or takes the damage."
    makes = Breathe
    ability = BREATHES
    usual = Breathe.damage

    cause = Text(label="Of", initial=Breathe.cause)

    def layout(self) -> list[Any]:
        return [chips("targets"), row("damage", "cause")]
