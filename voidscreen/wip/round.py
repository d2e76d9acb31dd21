# ruff: noqa: F401
import combat.savage.actions.manoeuvres.grapples
import combat.savage.deluxe.rules.recovery
import combat.savage.swade.rules.order
