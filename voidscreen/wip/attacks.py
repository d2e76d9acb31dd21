# ruff: noqa: F401
import campaigns.games.savage.swade.rules.rows.attacks
import combat.savage.deluxe.rules.attacks
import combat.savage.deluxe.rules.figures
import combat.savage.swade.rules.attacks
import combat.savage.swade.rules.figures
