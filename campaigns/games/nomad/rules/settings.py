"""What a new Nomad starts with, as far as the referee can set it."""

from campaigns.characters.rules.building.settings import MOST_FUNDS, starting

SKILL_ALLOWANCE = starting("skill_points", "Skill points", 5, game="nomad", order=20)
# Enough for a pistol, a blade, a vest, a commlink and a medkit.
FUNDS = starting(
    "starting_funds", "Starting funds", 1000, game="nomad", order=30, most=MOST_FUNDS, house=True
)
STARTING_ADVANCES = starting("starting_advances", "Starting Advances", 0, game="nomad", order=40, house=True)
