# ruff: noqa: F401
import campaigns.games.savage.deluxe.rules.areas
import campaigns.games.savage.swade.rules.areas
import combat.savage.actions.leaders
import combat.savage.actions.monsters
import combat.savage.actions.rages
import combat.savage.swade.rules.surprises
import campaigns.games.savage.deluxe.rules.afflictions
import campaigns.games.savage.swade.rules.afflictions
import campaigns.games.savage.swade.rules.rows.reactions
import campaigns.games.savage.swade.rules.rows.specials
import combat.savage.deluxe.actions.monsters
import combat.savage.deluxe.rules.reactions
import combat.savage.swade.rules.reactions
import combat.savage.swade.rules.regeneration
