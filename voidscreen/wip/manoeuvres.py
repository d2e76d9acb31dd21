# ruff: noqa: F401
import campaigns.games.savage.deluxe.rules.areas
import campaigns.games.savage.swade.rules.areas
import combat.savage.actions.leaders
import combat.savage.actions.monsters
import combat.savage.actions.rages
import combat.savage.swade.rules.surprises
