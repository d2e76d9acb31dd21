"""A fight, as one viewer may see it."""

from dataclasses import dataclass, replace

from campaigns.engine.characters import Character
from campaigns.engine.records import Json
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.cards import Card
from campaigns.web.frame import inline_form
from combat.rules.fights import Fight, rules_of
from combat.rules.roster import starts_hidden


@dataclass(slots=True)
class BoardRow:
    card: Card
    side: str
    badge: str
    surprised: bool
    marked: bool


@dataclass
class Board:
    id: int
    name: str
    status: str
    archived: bool
    round: int
    turn_key: int
    rows: list[BoardRow]
    acting: Card | None  # None for a player while a hidden fighter acts.
    whose_turn: str
    may_act: bool
    chosen: int | None = None  # The fighter whom the viewer has picked out of the order.


@dataclass(slots=True)
class ComingTurn:
    """One turn, in the short order that a phone shows."""

    name: str
    marked: bool
    mine: bool
    passed: bool = False  # Its next turn is in the next round.


class FightPages:
    """A game's part of the fight page. As it stands, it shows initiative and the game's `attack` form."""

    turn_template = "combat/_turn.html"
    order_template = "combat/_order.html"

    def badge(self, viewer: Viewer, fight: Fight, character: Character) -> str:
        """What stands beside a fighter's name to explain the order."""
        initiative = fight.fighters[character.id].initiative
        return "" if initiative is None else str(initiative)

    def whose_turn(self, acting: list[Card]) -> str:
        return f"{acting[0].name}'s turn"

    def teams(self, viewer: Viewer, board: Board) -> list[tuple[str, list[BoardRow]]]:
        """Those who take a turn together, in order, with a name for them."""
        return [(row.card.name, [row]) for row in board.rows]

    def turn_context(self, viewer: Viewer, fight: Fight, board: Board) -> Json:
        """For the turn template, when the viewer may act."""
        actor = board.acting and board.acting.sheet
        if not actor or not actor.up:
            return {}
        return {
            "attack": inline_form(viewer, "attack", f"turn{fight.turn_key}", who=actor.id),
            "spare_weapons": actor.spare_weapons,
            "acted": fight.fighters[actor.id].actions,
        }


FIGHT_PAGES: Registry[FightPages] = Registry("fight page")
FIGHT_PAGES.add("", FightPages())


def board_of(fight: Fight, viewer: Viewer) -> Board | None:
    if not redact(fight, viewer):
        return None
    state, pages = viewer.state, FIGHT_PAGES.for_game(viewer.game)
    seen = {c.id: (c, card) for c in state.many(Character, fight.members) if (card := redact(c, viewer))}
    if fight.status == "prepared":
        seen = {id: (c, replace(card, hidden=starts_hidden(fight, c))) for id, (c, card) in seen.items()}
    acting = [id for id in rules_of(state).acting(fight) if id in seen]
    marked = acting or _turn_in_sight(state, fight, [c for c, _ in seen.values()])
    rows = [
        BoardRow(
            card,
            fight.fighters[id].side,
            pages.badge(viewer, fight, c),
            fight.fighters[id].surprised,
            id in marked,
        )
        for id, (c, card) in seen.items()
    ]
    mine = [id for id in acting if viewer.controls(id)]
    actor = fight.turn if fight.turn in (mine or acting) else next(iter(mine or acting), None)
    return Board(
        id=fight.id,
        name=fight.name,
        status=fight.status,
        archived=fight.archived,
        round=fight.round,
        turn_key=fight.turn_key,
        rows=rows,
        acting=seen[actor][1] if actor else None,
        whose_turn=pages.whose_turn([seen[id][1] for id in acting]) if acting else "",
        may_act=bool(mine) and not viewer.read_only,
    )


def coming_turns(board: Board, viewer: Viewer) -> list[ComingTurn]:
    """From the present one. The fallen have none."""
    turns: list[ComingTurn] = []
    for name, rows in FIGHT_PAGES.for_game(viewer.game).teams(viewer, board):
        up, marked = sum(row.card.state == "up" for row in rows), any(row.marked for row in rows)
        if up or marked:
            mine = any(row.card.id in viewer.characters for row in rows)
            turns.append(ComingTurn(f"{name} × {up}" if up > 1 else name, marked, mine))
    now = next((at for at, turn in enumerate(turns) if turn.marked), 0)
    return turns[now:] + [replace(turn, passed=True) for turn in turns[:now]]


def _turn_in_sight(state: State, fight: Fight, seen: list[Character]) -> list[int]:
    """Whom to mark on a hidden fighter's turn, since a marker that went would betray him.

    It stays with the last in sight to act in this round. Until one has, it waits on the first who will.
    """
    if fight.turn is None:
        return []
    passed = [character for character in seen if fight.fighters[character.id].done]
    last = [character for character in passed if character.id == fight.marker]
    acted = [character for character in reversed(passed) if character.up]
    to_act = [character for character in seen if rules_of(state).takes_turn(fight, character)]
    standing = [character for character in seen if character.up]
    return [character.id for character in (last or acted or to_act or standing)[:1]]
