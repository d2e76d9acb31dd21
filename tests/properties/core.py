"""Moves in any game, and Nomad's."""

from campaigns.characters.rules.effects import AddEffect, EndEffect
from campaigns.characters.rules.inventory import AddItem, DropItem, EditItem, MoveItem
from campaigns.characters.rules.rolls import DealDamage, RollDice, RollTrait, WriteNote
from campaigns.characters.rules.sheets import ArchiveCharacter, EditCharacter, Hide
from campaigns.engine.characters import Character
from campaigns.engine.options import SETTINGS
from campaigns.engine.prompts import CancelPrompt
from campaigns.equipment.selectors import catalogue
from campaigns.features.settings.rules import ChangeSettings
from campaigns.games.nomad.rules.harm import Rest, Treat
from campaigns.games.nomad.rules.rapiers import LightRapier
from campaigns.store import undo
from combat.nomad.rules.attack import Attack
from combat.rules.fights import Fight
from combat.rules.lifecycle import EndFight, PrepareFight, StartFight
from combat.rules.roster import ArrangeFighter, Join, Leave
from combat.rules.turns import NextTurn
from tests.properties.play import CASTS, move


def nomads(table):
    table.add("Vega", ["Cutlass", "Shield", "Pistol"], combat=3, physical=2)
    table.add("Lin", ["Knife"], combat=4, physical=2, archetype="Martial Artist")
    table.add("Oriel", ["Laser Rapier", "Bulletproof vest"], combat=3, archetype="Space Monk")
    table.add("Rook", ["Sword", "Shield"], combat=2, physical=3, role="npc")


CASTS["nomad"] = nomads


@move(10)
def get_fighting(table):
    state = table.state
    if state.fight:
        return EndFight(fight=state.fight.id) if table.chance(0.05) else NextTurn()
    prepared = state.all(Fight, "prepared")
    return StartFight(fight=table.pick(prepared).id) if prepared else PrepareFight(name="Fight", party=True)


@move(3)
def change_the_roster(table):
    state = table.state
    fight = table.pick(state.all(Fight, "prepared", "running"))
    library = table.pick(state.all(Character, "library"))
    return table.pick(
        [
            Join(fight=fight.id, template=library.id, count=table.pick([1, 2]), hidden=table.chance(0.3)),
            Join(fight=fight.id, characters=[table.anyone().id]),
            Leave(fight=fight.id, who=table.pick(fight.members)),
            ArrangeFighter(fight=fight.id, who=table.pick(fight.members), position=1),
            PrepareFight(name="Again", like=fight.id),
        ]
    )


@move(3)
def handle_gear(table):
    who = table.anyone()
    if not who.items or table.chance(0.3):
        return AddItem(
            who=who.id, gear=table.pick(catalogue(table.campaign).values()), quantity=table.pick([1, 3])
        )
    item = table.pick(who.items)
    return table.pick(
        [
            MoveItem(who=who.id, item=item, place=table.pick(["hand", "off hand", "worn", "carried"])),
            EditItem(who=who.id, item=item, broken=table.chance(0.3)),
            EditItem(who=who.id, item=item, natural=table.chance(0.5)),
            DropItem(who=who.id, item=item),
        ]
    )


@move(5)
def referee_steps_in(table):
    who, game = table.anyone(), table.referee.game
    setting = table.pick(list(SETTINGS.of(game).values()))
    values = (setting.bounds.low, setting.bounds.high) if setting.bounds else setting.choices or [True, False]
    ends = table.pick(["hand", "turn", "fight", "time"])
    return table.pick(
        [
            DealDamage(targets=[who.id, table.anyone().id], damage="2d6"),
            AddEffect(targets=[who.id], name="Dazed", modifiers={"all": -1}, ends=ends, seconds=12),
            EndEffect(who=who.id, effect=next(iter(who.effects), 0)),
            EditCharacter(who=who.id, values={"state": "up", "wounds": 0, "money": table.pick([5.0, 70.25])}),
            Hide(targets=[who.id], hidden=not who.hidden),
            ArchiveCharacter(who=who.id),
            RollTrait(who=who.id, trait=game.hardiness, secret=table.chance(0.5)),
            RollDice(dice="3d8+1"),
            WriteNote(text="A note"),
            ChangeSettings(values={setting.key: table.pick(values)}),
            CancelPrompt(prompt=table.prompt.id if table.prompt else 0),
        ]
    )


@move(2)
def undo_or_redo(table):
    if table.chance(0.3):
        undo.redo(table.referee)
    elif undo.top(table.campaign).command != "create_character":
        table.undo()


@move(14, "nomad")
def attack(table):
    return Attack(who=table.fighter().id, target=table.fighter().id, advantage=table.pick([-1, 0, 0, 2]))


@move(2, "nomad")
def draw_and_attack(table):
    who = table.fighter()
    return Attack(who=who.id, target=table.fighter().id, weapon=table.pick([None, *who.items]))


@move(3, "nomad")
def mend(table):
    who = table.anyone()
    return table.pick(
        [Rest(targets=[who.id]), Treat(who=who.id, target=table.anyone().id), LightRapier(who=who.id)]
    )
