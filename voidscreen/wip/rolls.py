# ruff: noqa: F401
import campaigns.games.savage.actions.healing
import campaigns.games.savage.deluxe.actions.sheets
import campaigns.games.savage.deluxe.panels
import campaigns.games.savage.swade.actions.rolls
import campaigns.games.savage.swade.actions.sheets
import campaigns.games.savage.swade.panels
import campaigns.games.savage.swade.rules.rows.hindrances
import campaigns.games.savage.swade.rules.rows.rolls
import combat.savage.swade.roll_previews
import combat.savage.swade.rules.conviction
