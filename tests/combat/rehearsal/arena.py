"""A campaign in memory with one prepared fight, for playing many rolls quickly through the real rules."""

from campaigns.characters.rules.sheets import CreateCharacter
from campaigns.engine.characters import Character
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.games import GAMES
from campaigns.engine.play import Play
from campaigns.engine.trials import Copies
from campaigns.equipment.starter import starter_rows
from campaigns.features.home.rules import StartCampaign
from combat.nomad.rules import attack as nomad
from combat.rehearsal.rules.stage import Plan, Stage
from combat.rules.fights import rules_of
from combat.rules.lifecycle import StartFight
from combat.rules.roster import Join
from combat.savage.rules import attack as savage


class Arena:
    def __init__(self, game, **settings):
        self.dice = SeededDice(7)
        self.play = Play(GAMES[game], self.dice, logged=False)
        self.gear = {row.name.casefold(): row for row in starter_rows(GAMES[game].system)}
        StartCampaign(gear=self.gear).run(self.play)
        self.play.world.settings |= settings
        self.fight = self.play.add(rules_of(self.play).fight_type(name="Arena"))

    def __getitem__(self, id):
        return self.play.get(Character, id)

    def add(self, side, gear=(), name="Fighter", **values):
        rows = [self.gear[row.casefold()] if isinstance(row, str) else row for row in gear]
        CreateCharacter(values={"name": name, "role": "npc", **values}, gear=rows).run(self.play)
        id = max(self.play.records)
        Join(fight=self.fight.id, characters=[id], side=side).run(self.play)
        return id

    def starter(self, name, side):
        (template,) = [c for c in self.play.all(Character, "library") if c.name == name]
        Join(fight=self.fight.id, template=template.id, side=side).run(self.play)
        return self.fight.members[-1]

    def start(self):
        """With no Joker, so that nobody has a bonus that the test did not give."""
        StartFight(fight=self.fight.id).run(self.play)
        for id in self.fight.members:
            self[id].effects = {n: e for n, e in self[id].effects.items() if e.source != "joker"}

    def copies(self, count):
        store = Copies(self.play)
        for _ in range(count):
            yield Play(self.play.game, self.dice, store=store, last_id=self.play.last_id, logged=False)

    def rehearse(self, fights=200, **plan):
        stage = Stage(self.play, Plan(fight=self.fight.id, **plan))
        for _ in range(fights):
            stage.play_one()
        return stage.tally

    def moments(self):
        """The state before an attack, the attack, and the state with the prompt that it led to."""
        self.start()
        first, *_, last = sorted(self.fight.members)
        attack = (nomad if self.play.game.key == "nomad" else savage).Attack(who=last, target=first)
        for play in self.copies(1000):
            attack.run(play)
            if play.world.prompts:
                return self.play, attack, play
        raise AssertionError("The attack never led to a prompt.")
