"""What Savage Worlds adds to the fight page: cards, groups, Hold and the referee's Bennies."""

from dataclasses import dataclass, field, replace
from zlib import crc32

from campaigns.engine.dice import signed
from campaigns.engine.games import Vital
from campaigns.engine.records import Json
from campaigns.games.savage.rules.bennies import pool, purse
from campaigns.games.savage.rules.fight_terms import LED
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.wounds import HOLD
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import Card
from campaigns.web.forms import previews
from campaigns.web.frame import inline_form
from campaigns.web.panels import Slot, panel
from combat.board import FIGHT_PAGES, Board, BoardRow, FightPages
from combat.rules.fights import Fight, rules_of
from combat.savage.actions.manoeuvres.base import may_act
from combat.savage.rules.attack import usual_dice, usual_hand
from combat.savage.rules.attack_ticks import ways_to_attack
from combat.savage.rules.deck import JOKER, SUITS, spoken
from combat.savage.rules.fights import SavageFight, savage_fight
from combat.savage.rules.figures import figures_of
from combat.savage.rules.hold import RAN, Interrupt, actions_left, extra_actions_due
from combat.savage.rules.order import cards_of, group_name
from combat.savage.rules.styles import several_dice, styles_for
from combat.savage.rules.turn_rules import TURN_RULES


@dataclass
class Member:
    card: Card
    label: str
    marks: list[str]


@dataclass
class Hand:
    """Those in sight who share a place in the order."""

    card: str
    done: bool
    holding: bool
    rows: list[BoardRow] = field(default_factory=list)
    name: str = ""
    members: list[Member] = field(default_factory=list)
    led: list[str] = field(default_factory=list)  # What a leader gives them, which is said once for all.
    passed_over: bool = False  # Fallen Extras who have a card are listed last, as if they had none.

    @property
    def face(self) -> tuple[str, str]:
        return ("★", JOKER) if self.card == JOKER else (self.card[:-1], SUITS[self.card[-1]][0])

    @property
    def spoken(self) -> str:
        return spoken(self.card)

    @property
    def red(self) -> bool:
        return self.card[-1:] in ("H", "D")

    @property
    def marked(self) -> bool:
        return any(row.marked for row in self.rows)

    @property
    def standing(self) -> list[BoardRow]:
        return [row for row in self.rows if row.card.state == "up"]

    @property
    def typical(self) -> BoardRow:
        """Whose figures stand for the group's: he has what a leader gives, and as little else as any."""
        return min(
            self.standing or self.rows,
            key=lambda row: len({e.name for e in row.card.effects} ^ set(self.led)),
        )

    @property
    def shown(self) -> Card:
        """Bennies have a corner of their own, and a group marks each member who is Shaken."""
        card = self.typical.card
        apart = ("Bennies", "Shaken") if self.rows[1:] else ("Bennies",)
        return replace(card, vitals=[vital for vital in card.vitals if vital.label not in apart])

    @property
    def bennies(self) -> Vital | None:
        return next((vital for vital in self.typical.card.vitals if vital.label == "Bennies"), None)


Slot("savage_order")
Slot("savage_turn")  # Above the attack, for those who have it: one fighter, or a group.


@panel("combat/savage/_hands.html", "savage_order")
def order(viewer: Viewer, board: Board) -> Json:
    return {"hands": hands_of(viewer, board)}


def hands_of(viewer: Viewer, board: Board) -> list[Hand]:
    fight = viewer.state.get(SavageFight, board.id)
    hands: list[Hand] = []
    latest: dict[int, Hand] = {}
    for row in board.rows:
        fighter, holding = fight.fighters[row.card.id], viewer.state.get(Savage, row.card.id).under(HOLD)
        card = fighter.card if board.status == "running" else ""
        hand = latest.get(fighter.group or 0)
        if hand is None or card not in ("", hand.card):
            hands.append(hand := Hand(card, fighter.done, holding))
            latest[fighter.group or row.card.id] = hand
        hand.holding &= holding or row.card.state != "up"
        hand.rows.append(row)
    for hand in hands:
        hand.name = group_name([row.card.name for row in hand.rows])
        cards = sorted((row.card for row in hand.rows), key=lambda shown: shown.id)
        sheets = viewer.state.many(Savage, [shown.id for shown in cards])
        dealt = [sheet for sheet in sheets if cards_of(viewer.state).gets_card(sheet)]
        hand.passed_over = bool(dealt) and not (hand.marked or any(c.up or c.wild_card for c in dealt))
        led = {effect.id for sheet in sheets for effect in sheet.effects.values() if effect.source == LED}
        hand.led = list(dict.fromkeys(e.name for shown in cards for e in shown.effects if e.id in led))
        for shown, sheet in zip(cards, sheets, strict=True):
            applies = {
                shown.state: shown.state != "up",
                "Shaken": sheet.shaken,
                "hidden": shown.hidden,
                "out of range": hand.led and sheet.up and fight.fighters[shown.id].far_from,
            }
            marks = [mark for mark, so in applies.items() if so]
            marks += [e.name for e in shown.effects if e.name != JOKER and e.id not in led]
            hand.members.append(Member(shown, shown.name.removeprefix(f"{hand.name} "), marks))
    return sorted(hands, key=lambda hand: (not hand.holding or bool(hand.card), hand.passed_over))


def _ways_of(team: list[Savage]) -> int:
    """A number that changes with their weapons, and with what their abilities let them do with those."""
    ways = [
        (armed.name, armed.skill, list(styles_for(armed)), several_dice(armed).most, usual_dice(armed))
        for member in team
        for armed in ways_to_attack(member)
    ]
    return crc32(repr((ways, [usual_hand(member) for member in team])).encode())


class CardPages(FightPages):
    turn_template = "combat/savage/_turn.html"
    order_template = "combat/savage/_order.html"

    def stratagem(self, viewer: Viewer) -> str:
        """The form for getting the better of a foe without attacking him."""
        return "trick" if viewer.referee else "propose_trick"

    def whose_turn(self, acting: list[Card]) -> str:
        names = [card.name for card in acting]
        return f"{group_name(names)} × {len(names)}: their turn" if names[1:] else super().whose_turn(acting)

    def teams(self, viewer: Viewer, board: Board) -> list[tuple[str, list[BoardRow]]]:
        return [(hand.name, hand.rows) for hand in hands_of(viewer, board)]

    def turn_context(self, viewer: Viewer, fight: Fight, board: Board) -> Json:
        acting = [id for id in rules_of(viewer.state).acting(fight) if viewer.controls(id)]
        team = [c for c in viewer.state.many(Savage, acting) if c.up and not c.under(HOLD)]
        if not team:
            return {}
        actions = sum(fight.fighters[member.id].actions for member in team)
        # A form keeps what was typed until its name changes, as it must when its defaults do.
        stance = f"{sum(c.id + c.shaken for c in team)}-{_ways_of(team)}"
        extra = sum(extra_actions_due(viewer.state, member) for member in team)
        light = figures_of(viewer.game).light[savage_fight(fight).light]
        name = f"turn{fight.turn_key}-{actions}-{extra}-{stance}-{light}"
        spent = not any(actions_left(viewer.state, fight, member.id) for member in team)
        context: Json = {"acted": actions, "spent": spent, "stratagem": self.stratagem(viewer)}
        if len(team) > 1 and viewer.referee:
            if spent:
                return {"all_acted": True}
            spare = dict.fromkeys(item.name for member in team for item in member.spare_weapons)
            return context | {
                "team": team,
                "attack": inline_form(viewer, "group_attack", name),
                "spare": spare,
            }
        actor = team[0]
        lobbing = actor.weapon.gear if actor.weapon and actor.weapon.gear.blast else None
        return context | {
            "actor": actor,
            "own": [actor],
            "attack": inline_form(viewer, "area_attack" if lobbing else "attack", name, who=actor.id),
            "lobbing": lobbing,
            "ran": actor.under(RAN),
            "spare": [item for item in actor.spare_weapons if item.gear != lobbing],
            "has_benny": purse(viewer.state, actor),
        }


FIGHT_PAGES.add("savage", CardPages())


@panel("combat/savage/_holding.html", "fight", order=1, game="savage")
def holding(viewer: Viewer, fight: Fight) -> Json | None:
    """What the viewer's fighters can do when it is not their turn."""
    if viewer.read_only:
        return None
    state, acting = viewer.state, rules_of(viewer.state).acting(fight)
    mine = [c for c in state.many(Savage, fight.members) if viewer.controls(c.id)]
    rules = TURN_RULES.for_game(viewer.game)
    groups: dict[int, list[Savage]] = {}
    for holder in (c for c in mine if c.under(HOLD)):
        groups.setdefault((viewer.referee and fight.fighters[holder.id].group) or holder.id, []).append(
            holder
        )
    holders = [
        {
            "who": group[0].id,
            "name": group_name([holder.name for holder in group]),
            "group": 1 if group[1:] else None,
            "in_line": rules.is_in_line(savage_fight(fight), group[0].id),
            "rival": (rival := Interrupt(who=group[0].id).rival(state)),
            "odds": previews(viewer, Interrupt(who=group[0].id)) if rival else [],
        }
        for group in groups.values()
    ]
    shaken = [c for c in mine if c.shaken and c.bennies and c.id not in acting and not viewer.referee]
    return (
        {"holders": holders, "shaken": shaken, "trait": rules.interrupts_with} if holders or shaken else None
    )


@panel("combat/savage/_header.html", "fight_header", order=1, game="savage")
def light_and_bennies(viewer: Viewer, fight: SavageFight) -> Json | None:
    if not (viewer.referee and fight.status == "running"):
        return None
    penalty = figures_of(viewer.game).light[fight.light]
    return {"pool": pool(viewer.state), "light": fight.light, "penalty": signed(penalty)}


@panel("combat/savage/_fighter_manoeuvres.html", "fighter_manoeuvres", game="savage")
def manoeuvres(viewer: Viewer, character: Savage) -> Json | None:
    return {"actor": character} if may_act(viewer, character) and not viewer.read_only else None
