"""What is on a hero's sheet that no points can buy, and what he lacks that costs none."""

from collections.abc import Iterator

from campaigns.characters.rules.building.creation import CONCEPT
from campaigns.characters.rules.building.review import Finding
from campaigns.engine.dice import signed
from campaigns.engine.wording import listed
from campaigns.games.savage.rules.building.accounts import ATTRIBUTES as ATTRIBUTES_STEP
from campaigns.games.savage.rules.building.accounts import SKILLS
from campaigns.games.savage.rules.building.prices import Prices, die_at
from campaigns.games.savage.rules.sheet import BENNIES, EXTRA_BENNIES, POWER_POINTS, USUAL_PACE, Savage
from campaigns.games.savage.statblocks.block import ATTRIBUTES


def _traits(prices: Prices) -> Iterator[tuple[str, str]]:
    """Each that he has or should have, with its step."""
    for trait in dict.fromkeys(
        [*ATTRIBUTES, *prices.sheet.skill_list.core, *prices.head_starts, *prices.skill_names]
    ):
        yield trait, ATTRIBUTES_STEP if trait in ATTRIBUTES else SKILLS


def dice_faults(prices: Prices) -> Iterator[Finding]:
    for trait, step in _traits(prices):
        die, place = prices.sheet.written_die(trait), prices.place(trait)
        if place > prices.cap(trait):
            yield Finding(step, f"{trait} is {die}, and the most is {die_at(prices.cap(trait))}.")
        elif die and str(die) != die_at(place):
            yield Finding(step, f"{trait} is {die}, and nothing pays for the {signed(die.bonus)}.")


def dice_owed(prices: Prices) -> Iterator[Finding]:
    for trait, step in _traits(prices):
        if (place := prices.place(trait)) < prices.free(trait):
            has = die_at(place) or "none"
            yield Finding(step, f"{trait} {die_at(prices.free(trait))} is free, and the sheet has {has}.")


def figure_faults(sheet: Savage) -> Iterator[Finding]:
    """Figures on a lasting sheet that were adjusted by hand. One that repeats what the rules give passes."""
    adjustments = {
        "Parry": sheet.parry_adjustment,
        "Toughness": sheet.toughness_adjustment,
        "Armor": sheet.armor_adjustment,
        "Charisma": sheet.charisma,
        "Pace": sheet.base_pace - USUAL_PACE,
    }
    if sheet.bennies_a_night is not None:
        adjustments["Bennies"] = sheet.bennies_a_night - max(0, BENNIES + sheet.bonus(EXTRA_BENNIES))
    if sheet.power_points is not None:
        adjustments["Power Points"] = sheet.power_points - sheet.bonus(POWER_POINTS)
    if unpaid := [f"{figure} {signed(by)}" for figure, by in adjustments.items() if by]:
        yield Finding(CONCEPT, f"Nothing accounts for {listed(unpaid)} on the sheet.")
