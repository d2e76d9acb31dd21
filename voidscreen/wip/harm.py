# ruff: noqa: F401
import campaigns.games.savage.deluxe.actions.healing
import campaigns.games.savage.deluxe.rules.fear
import campaigns.games.savage.deluxe.rules.moods
import campaigns.games.savage.deluxe.rules.wounds
import campaigns.games.savage.swade.actions.healing
import campaigns.games.savage.swade.rules.fatigue
import campaigns.games.savage.swade.rules.fear
import campaigns.games.savage.swade.rules.knockouts
import campaigns.games.savage.swade.rules.rows.harm
import campaigns.games.savage.swade.rules.wounds
import combat.savage.deluxe.actions.rages
import combat.savage.deluxe.rules.rages
import combat.savage.swade.actions.rages
import combat.savage.swade.healing_previews
import combat.savage.swade.rules.bleeding
import combat.savage.swade.rules.rages
