# ruff: noqa: F401
import campaigns.games.savage.swade.rules.rows.arcane_edges
import campaigns.games.savage.swade.rules.rows.powers
