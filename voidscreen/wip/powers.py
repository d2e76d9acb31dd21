# ruff: noqa: F401
import campaigns.games.savage.swade.rules.rows.arcane_edges
import campaigns.games.savage.swade.rules.rows.powers
import campaigns.games.savage.deluxe.actions.powers
import campaigns.games.savage.deluxe.rules.powers.procedure
import campaigns.games.savage.swade.actions.powers
import campaigns.games.savage.swade.rules.powers.spells
import combat.savage.deluxe.power_previews
import combat.savage.rules.power_moments
import combat.savage.swade.rules.power_moments
