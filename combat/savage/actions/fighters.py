"""The base of forms for someone in the running fight."""

from typing import ClassVar

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.engine.errors import Missing
from campaigns.games.savage.rules.sheet import Savage
from campaigns.visibility.cards import labels
from combat.actions.turns import marked
from combat.rules.fights import running_fight
from combat.savage.rules.fights import SavageFight, savage_fight


class FighterForm(CharacterForm):
    menus: ClassVar[tuple[str, ...]] = ("fighter",)

    def prepare(self) -> None:
        super().prepare()
        self.fight: SavageFight = savage_fight(running_fight(self.state))
        if self.subject.id not in self.fight.fighters:
            raise Missing("That character is not in the fight.")

    def others(self, *, allies: bool) -> list[tuple[int, str]]:
        """Those who are up, on his side or on any other."""
        fighters = self.fight.fighters
        found = [
            other
            for other in self.state.many(Savage, self.fight.members)
            if other.up
            and other.id != self.subject.id
            and (fighters[other.id].side == fighters[self.subject.id].side) == allies
        ]
        return [(each.id, each.name + marked(each)) for each in labels(found, self.viewer)]
