import combat.savage.deluxe.rules.figures
import combat.savage.swade.rules.figures
