"""The form for a swarm's attack."""

from typing import Any, ClassVar

from campaigns.characters.actions.play import playable
from campaigns.characters.actions.sheets import CharacterForm
from campaigns.engine.commands import Command
from campaigns.games.savage.rules.fight_terms import ENGULFS
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import labels
from campaigns.web.fields import Dice, Picks, chips, in_play
from combat.actions.turns import marked
from combat.savage.rules.monsters import Engulf, listed_damage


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
        self.initial["damage"] = (
            listed_damage(self.state.get(Savage, self.subject.id), self.ability) or self.usual
        )

    def layout(self) -> list[Any]:
        return [chips("targets"), "damage"]
