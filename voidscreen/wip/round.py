# ruff: noqa: F401
import campaigns.games.savage.swade.rules.rows.round
import combat.savage.deluxe.actions.full_defense
import combat.savage.deluxe.actions.tricks
import combat.savage.deluxe.rules.openings
import combat.savage.deluxe.rules.recovery
import combat.savage.swade.actions.inspiring
import combat.savage.swade.actions.turns
import combat.savage.swade.pages
import combat.savage.swade.round_previews
import combat.savage.swade.rules.validation
