# ruff: noqa: F401
import campaigns.games.savage.deluxe.rules.wounds
import campaigns.games.savage.swade.rules.healing
import campaigns.games.savage.swade.rules.wounds
import combat.savage.swade.rules.bleeding
