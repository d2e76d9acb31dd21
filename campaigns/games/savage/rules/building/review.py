"""The review of a hero: what he cost at creation, and whether he could have what he has."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from campaigns.characters.rules.advances.counting import as_of, before_advances, unrecorded
from campaigns.characters.rules.advances.lapses import lapsed
from campaigns.characters.rules.advances.review import review_advances
from campaigns.characters.rules.building.creation import CONCEPT
from campaigns.characters.rules.building.lasting import lasting_sheet
from campaigns.characters.rules.building.peoples import head_starts, people_faults, people_named, people_of
from campaigns.characters.rules.building.requirements import unmet
from campaigns.characters.rules.building.review import Finding, Review
from campaigns.engine.ability_names import heading
from campaigns.engine.state import State
from campaigns.engine.wording import count_of, listed
from campaigns.games.savage.rules.building import terms
from campaigns.games.savage.rules.building.accounts import ATTRIBUTES, EDGES, SKILLS, Account, Accounts
from campaigns.games.savage.rules.building.hindrances import Taken
from campaigns.games.savage.rules.building.languages import advanced_languages, free_languages, languages_owed
from campaigns.games.savage.rules.building.picks import STEP_OF, Pick, count, name_faults, picks_of
from campaigns.games.savage.rules.building.prices import Prices
from campaigns.games.savage.rules.building.settings import ATTRIBUTE_ALLOWANCE, SKILL_ALLOWANCE
from campaigns.games.savage.rules.building.trait_checks import dice_faults, dice_owed, figure_faults
from campaigns.games.savage.rules.powers.terms import POWERS_KNOWN
from campaigns.games.savage.rules.sheet import AN_EXTRA, Savage
from campaigns.games.savage.rules.stray_skills import stray_skills
from campaigns.games.savage.statblocks.block import Die

_WITHOUT = "no "  # How a requirement names what it excludes.
_TAKEN = "The sheet has {units}, and {allowed} {are} paid for"
_KNOWN = "The sheet lists {units}, and its Edges allow {allowed}"


@dataclass(frozen=True)
class EditionRules:
    """What the editions do not share."""

    hindrance_points: Callable[[Sequence[Taken]], int]
    hindrance_limit: str  # The same in words.
    funds_a_point: int  # In multiples of the starting funds.
    # The place that he has for nothing in each, given the Languages that his abilities pay for.
    free_skills: Callable[[Savage, Sequence[Die]], dict[str, int]] = lambda sheet, languages: {}
    skill_advice: str = ""


def prices_of(state: State, sheet: Savage, edition: EditionRules, later: Sequence[Die] = ()) -> Prices:
    """`later` are Languages that an Advance gave."""
    given = edition.free_skills(sheet, [*free_languages(sheet), *later])
    return Prices(sheet, head_starts(state, sheet), given)


def review_savage(state: State, sheet: Savage, edition: EditionRules) -> Review:
    now = lasting_sheet(state, sheet)
    made = lasting_sheet(state, before_advances(state, sheet)) if sheet.advances_spent else now
    picks, languages = picks_of(state, made), free_languages(made)
    picks_now = picks_of(state, now) if sheet.advances_spent else picks
    grades = [pick.grade for pick in picks if pick.grade and pick.times]
    funds = sheet.outfit.points if sheet.outfit else 0
    later = advanced_languages(state, sheet) if free_languages(now) and not languages else []
    for added in range(len(later) + 1):  # A Language that his points paid for is not one of these.
        prices = prices_of(state, made, edition, later[:added])
        accounts = Accounts(list(_accounts(state, prices, picks)), edition.hindrance_points(grades), funds)
        if not any(fault.step == SKILLS for fault in accounts.faults):
            break
    if unknown := unrecorded(state, sheet):
        review = _roughly(accounts, unknown)
        review.faults += _unmet(state, now, picks_now)
    else:
        review = Review(accounts.budgets, accounts.faults, accounts.unspent)
        review.faults += _unmet_at_creation(state, made, now, picks)
        review.faults += [Finding(EDGES, text) for text in lapsed(state, sheet)]
        listed_free = len(prices.given) - len(edition.free_skills(made, ()))
        review.unspent += [
            Finding(SKILLS, text) for text in languages_owed((languages + later)[listed_free:])
        ]
    _count_powers(review, now, count(picks_now, "power"))
    review.faults += dice_faults(prices)
    review.faults += [Finding(SKILLS, text) for text in stray_skills(now)]
    strange_race = "" if people_named(state, now.race) else now.race
    review.faults += name_faults(picks_now, state.ability_table(referee=False), strange_race)
    review.faults += _sheet_faults(state, now)
    review.unspent += dice_owed(prices)
    review_advances(review, state, sheet)
    return review


def _accounts(state: State, prices: Prices, picks: list[Pick]) -> Iterator[Account]:
    sheet = prices.sheet
    points = max(0, state.setting(ATTRIBUTE_ALLOWANCE) + sheet.bonus(terms.ATTRIBUTE_POINTS))
    yield Account(ATTRIBUTES, "Attributes", "attribute point", prices.attributes, points, price=2)
    learning = max(0, sheet.bonus(terms.SMARTS_SKILL_POINTS))
    learnt = min(learning, prices.skills("Smarts"))
    points = max(0, state.setting(SKILL_ALLOWANCE.for_game(state.game)) + sheet.bonus(terms.SKILL_POINTS))
    yield Account(SKILLS, "Skills", "skill point", prices.skills() - learnt, points, price=1)
    if learning:
        yield Account(SKILLS, "Smarts skills", "point", learnt, learning, spare="for Smarts skills")
    free = max(0, people_of(state, sheet).free + sheet.bonus(terms.FREE_EDGES))
    yield Account(EDGES, "Edges", "Edge", count(picks, "edge"), free, 2, too_many=_TAKEN, spare="to choose")


def _roughly(accounts: Accounts, unknown: int) -> Review:
    """The review of a hero with unrecorded Advances. Nothing is unspent: a skill may once have cost more."""
    if (fewest := accounts.fewest_advances) > unknown:
        text = f"The attributes, skills and Edges take at least {fewest} Advances to reach, not {unknown}."
        return Review(faults=[Finding(ATTRIBUTES, text, ("Advances", fewest - unknown))])
    text = f"The points cannot be checked: nothing records what {count_of(unknown, 'Advance')} bought."
    return Review(unchecked=[Finding(CONCEPT, text)])


def _count_powers(review: Review, sheet: Savage, known: int) -> None:
    """As he is now, since a power that an Advance gave may have been written in by hand."""
    owed = sum(advance.owed for advance in sheet.advances_spent)
    allowed = max(0, sheet.bonus(POWERS_KNOWN) - owed)
    if known or allowed:
        powers = Account(EDGES, "Powers", "power", known, allowed, too_many=_KNOWN, spare="to choose")
        review.budgets.append(powers.budget)
        review.faults += [powers.fault] if powers.left < 0 else []
        review.unspent += [powers.unspent] if powers.left > 0 else []


def _unmet_at_creation(state: State, made: Savage, now: Savage, picks: list[Pick]) -> list[Finding]:
    """Where some of his powers must have come later, nothing says which."""
    at_first = made.bonus(POWERS_KNOWN)
    later = min(count(picks, "power"), now.bonus(POWERS_KNOWN)) > at_first
    powers = [pick for pick in picks if later and pick.kind == "power"]
    first = [pick for pick in picks if pick not in powers]
    when = ", and was taken at creation" if now.advanced else ""
    return _unmet(state, as_of(state, made, 0), first, when) + _unmet(state, now, powers)


def _unmet(state: State, sheet: Savage, picks: list[Pick], when: str = "") -> list[Finding]:
    """Powers with no Arcane Background are a matter for their count."""
    judged = {
        pick.held.entry
        for pick in picks
        if pick.held and pick.times and (pick.kind != "power" or sheet.bonus(POWERS_KNOWN))
    }
    faults, clashes = [], set()
    for held, missing in unmet(state, sheet) if judged else []:
        if held.entry not in judged:
            continue
        step, name = STEP_OF[held.row.kind], heading(held.entry)
        if needs := [each for each in missing if not each.startswith(_WITHOUT)]:
            faults.append(Finding(step, f"{name} needs {listed(needs)}{when}."))
        for other in [each.removeprefix(_WITHOUT) for each in missing if each not in needs]:
            if (other, held.row.name) not in clashes:
                faults.append(Finding(step, f"{name} cannot be had with {other}."))
            clashes.add((held.row.name, other))
    return faults


def _sheet_faults(state: State, sheet: Savage) -> Iterator[Finding]:
    yield from people_faults(state, sheet)
    if not (sheet.wild_card or sheet.npc):
        yield Finding(CONCEPT, AN_EXTRA)
    yield from figure_faults(sheet)
