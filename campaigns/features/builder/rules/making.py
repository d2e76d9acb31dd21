"""From a plan to a sheet. The builder's pages and Finish both come through here."""

from copy import deepcopy

from campaigns.characters.rules.abilities import allow_for_respellings, link_abilities
from campaigns.characters.rules.advances.counting import before_advances, spend_again
from campaigns.characters.rules.money import MOST_CENTS, cents
from campaigns.characters.rules.sheets import grow, read_sheet
from campaigns.engine.careers import Outfit
from campaigns.engine.characters import Character
from campaigns.engine.play import Play
from campaigns.engine.records import Json, encode
from campaigns.engine.state import State
from campaigns.engine.trials import scratch_play
from campaigns.features.builder.rules.buying import settle_up, shop
from campaigns.features.builder.rules.plan import Plan, rules_of
from campaigns.features.builder.rules.reopening import catch_up


def sheet_of(state: State, plan: Plan, referee: bool) -> Character:
    """The character as Finish would leave him. Nothing in the state or the plan is changed."""
    return preview_of(state, plan, referee)[0]


def preview_of(state: State, plan: Plan, referee: bool) -> tuple[Character, list[str]]:
    """The same, with what Finish would warn of, such as an Advance that he could no longer have bought."""
    play = scratch_play(state, referee)
    if plan.who is None:
        return make(play, plan), play.warnings
    sheet, plan = deepcopy(state.get(Character, plan.who)), deepcopy(plan)
    catch_up(state, plan)
    remake(play, sheet, plan)
    return sheet, play.warnings


def bare_sheet(play: Play, values: Json) -> Character:
    """A hero with these values, who has nothing yet."""
    blank = rules_of(play).blank(play)
    sheet = read_sheet({**blank, **values, "kind": play.game.character_type.kind})
    link_abilities(play, sheet)
    return sheet


def make(play: Play, plan: Plan) -> Character:
    """A new hero, who is not yet in the campaign."""
    rules, sheet = rules_of(play), bare_sheet(play, plan.values)
    sheet.outfit = outfit = Outfit(funds=_funds(play, sheet, plan.points) / 100, points=plan.points)
    rules.start(play, sheet)
    grow(play, sheet)
    shop(play, sheet, outfit, plan)
    settle_up(sheet, outfit, cents(outfit.funds) - cents(outfit.cost))
    play.game.refresh(sheet)
    return sheet


def remake(play: Play, sheet: Character, plan: Plan) -> None:
    """Change what he was made of, and leave all that play has done. The plan has caught up with him."""
    before, old = deepcopy(sheet), before_advances(play, sheet)
    new = old
    if plan.values != plan.seen.values:
        new = read_sheet(encode(old) | plan.values)
        link_abilities(play, new, old)
        vars(sheet).update(vars(deepcopy(new)))
        spend_again(play, sheet, deepcopy(before.advances_spent), before.abilities)
        # The copies of rows that he had stay as they were, whatever the tables say now.
        sheet.abilities = [*sheet.abilities, *deepcopy(before.abilities)]
        link_abilities(play, sheet, sheet)
        allow_for_respellings(play, sheet, before, plan.values)
        grow(play, sheet, before)
        play.game.settle(play, sheet, before)
    _outfit_again(play, sheet, plan, old, new)
    play.game.settle(play, sheet)


def _outfit_again(play: Play, sheet: Character, plan: Plan, old: Character, new: Character) -> None:
    outfit = sheet.outfit or Outfit(own_money=True)
    funds, cost = _funds(play, new, plan.points), cents(outfit.cost)
    if outfit.own_money:  # He has had his starting funds, and gets only what further points buy.
        gain = funds - _funds(play, new, 0) - _funds(play, old, outfit.points) + _funds(play, old, 0)
        funds = max(0, cents(sheet.money) - cents(outfit.owed) + cost + gain)
    else:
        gain = funds - cents(outfit.funds)
    before = deepcopy(outfit)
    outfit.points = plan.points
    shop(play, sheet, outfit, plan)
    if gain or outfit != before:
        outfit.funds = min(MOST_CENTS, funds) / 100
        settle_up(sheet, outfit, gain + cost - cents(outfit.cost))
        sheet.outfit = outfit


def _funds(state: State, sheet: Character, points: int) -> int:
    """His starting funds, in cents."""
    return min(MOST_CENTS, cents(rules_of(state).starting_funds(state, sheet, points)))
