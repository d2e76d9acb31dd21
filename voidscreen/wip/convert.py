# ruff: noqa: F401
import campaigns.games.savage.conversion.blocks
import combat.rules.conversion
import hazards.radiation.rules.conversion
