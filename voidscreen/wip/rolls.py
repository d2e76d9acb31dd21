# ruff: noqa: F401
import campaigns.games.savage.actions.healing
import campaigns.games.savage.swade.rules.rows.rolls
