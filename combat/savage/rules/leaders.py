"""What a leader gives the Extras on his side. Each has it as an effect, for as long as the leader is up."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.characters.rules.effects import CLEANUPS
from campaigns.engine.abilities import Rule
from campaigns.engine.ability_names import key_of
from campaigns.engine.characters import Character, Effect
from campaigns.engine.commands import AFTER_COMMAND, Command
from campaigns.engine.errors import Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.games.savage.rules.blows import AFTER_HARM, Blow
from campaigns.games.savage.rules.fight_terms import LEADS_WILD_CARDS, LED
from campaigns.games.savage.rules.sheet import Savage
from combat.rules.fights import running_fight
from combat.savage.rules.fights import SavageFight, savage_fight
from combat.savage.rules.moments import ROUND_BEGINS
from combat.savage.rules.order import savage_in

UNNAMED = "Leadership"  # What a player sees of an NPC's.

RALLIED = EventType(
    "savage.back_in_range",
    "effect",
    "{actor} is back within range of a leader.",
    rule="triggers#leaders",
    audience="owner",
)


class Gift(NamedTuple):
    name: str
    rules: list[Rule]
    by: int


def _gifts(leader: Savage) -> list[Gift]:
    found: dict[str, Gift] = {}
    for each in leader.rules_on(None):
        if each.rule.whose == "allies":
            rule = replace(each.rule, whose="own", value=each.value, by_number=False)
            found.setdefault(each.name, Gift(each.name, [], leader.id)).rules.append(rule)
    return list(found.values())


def _best(leaders: list[Savage], gifts: dict[int, list[Gift]]) -> list[Gift]:
    """Two leaders' abilities count as they would on one sheet: once each, and the better in place."""
    replaced = {key_of(name) for leader in leaders for held in leader.abilities for name in held.row.replaces}
    offered = {gift.name: gift for leader in reversed(leaders) for gift in gifts[leader.id]}
    return [gift for name, gift in sorted(offered.items()) if key_of(name) not in replaced]


def leads(fight: SavageFight, leader: Savage, ally: Savage) -> bool:
    """Whether what the leader has to give reaches him."""
    fighter = fight.fighters[ally.id]
    return (
        ally.up
        and leader.id != ally.id
        and fight.fighters[leader.id].side == fighter.side
        and (not ally.wild_card or bool(leader.switch(LEADS_WILD_CARDS)))
        and leader.id not in fighter.far_from
        and (ally.npc or not leader.unseen)
    )


def _lead(play: Play, fight: SavageFight) -> None:
    """Bring everyone's effects into line. The log says why: a leader has come, fallen or changed sides."""
    everyone = play.many(Savage, sorted(fight.members))
    gifts = {c.id: own for c in everyone if (c.abilities or c.effects) and (own := _gifts(c))}
    if not (gifts or fight.leaders):
        return
    fight.leaders = list(gifts)
    standing = [c for c in everyone if c.id in gifts and c.up and not c.switch(CANNOT_ACT)]
    players = {fight.fighters[c.id].side for c in everyone if not c.npc}
    for character in everyone:
        due = _best([leader for leader in standing if leads(fight, leader, character)], gifts)
        if fight.fighters[character.id].side in players:
            due = [gift._replace(name=UNNAMED) if play.get(Savage, gift.by).npc else gift for gift in due]
        _give(play, character, due)


def _give(play: Play, character: Savage, due: list[Gift]) -> None:
    for effect in [effect for effect in character.effects.values() if effect.source == LED]:
        if (has := Gift(effect.name, effect.rules, effect.by or 0)) in due:
            due.remove(has)
        else:
            del character.effects[effect.id]
    for name, rules, by in due:
        id, rules = play.new_id(), [replace(rule) for rule in rules]
        character.effects[id] = Effect(id=id, name=name, rules=rules, by=by, of=by, ends="fight", source=LED)


def _after_command(play: Play) -> None:
    """It loads the fighters only if someone leads, or has just come to."""
    if isinstance(fight := play.fight, SavageFight):
        touched = (c for c in play.records.values() if isinstance(c, Savage) and c.id in fight.fighters)
        if fight.leaders or any(map(_gifts, touched)):
            _lead(play, fight)


def _after_harm(play: Play, victim: Savage, blow: Blow, wounds: int) -> None:
    if not victim.up and isinstance(fight := play.fight, SavageFight) and victim.id in fight.leaders:
        _lead(play, fight)


def _round_begins(play: Play, fight: SavageFight) -> None:
    if fight.round == 1 or fight.leaders:
        _lead(play, fight)


def _out_of_range(play: Play, character: Character, effect: Effect) -> None:
    """Ending one of a leader's effects by hand puts him out of that leader's range."""
    if isinstance(fight := play.fight, SavageFight) and character.id in fight.fighters and effect.by:
        fight.fighters[character.id].far_from.append(effect.by)


@dataclass(kw_only=True)
class BackInRange(Command):
    code = "savage.back_in_range"
    label = "Back in a leader's range"
    waits = False

    who: CharacterId

    def run(self, play: Play) -> None:
        fight = savage_fight(running_fight(play))
        character = savage_in(play, fight, self.who, "who")
        if not fight.fighters[character.id].far_from:
            raise Stale(f"{character.name} is not out of any leader's range.")
        fight.fighters[character.id].far_from = []
        play.log(RALLIED, character, within=[fight], secret=character.npc)


AFTER_COMMAND.add("leaders", _after_command, "savage")
AFTER_HARM.add("leaders", _after_harm, "savage")
ROUND_BEGINS.add("leaders", _round_begins, "savage")
CLEANUPS.add(LED, _out_of_range)
