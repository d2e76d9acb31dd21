# ruff: noqa: F401
import campaigns.games.savage.swade.rules.holds
import campaigns.games.savage.swade.rules.rows.social_edges
import combat.savage.actions.manoeuvres.force
import combat.savage.actions.manoeuvres.grips
import combat.savage.deluxe.actions.grapples
import combat.savage.deluxe.actions.helping
import combat.savage.deluxe.actions.wills
import combat.savage.swade.actions.grapples
import combat.savage.swade.actions.support
import combat.savage.swade.actions.tests
import combat.savage.swade.contest_previews
