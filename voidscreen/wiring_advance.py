"""Temporary wiring."""

import campaigns.characters.rules.building.advance_checks
import campaigns.characters.rules.building.spending
import campaigns.features.advancement.spending_actions
import campaigns.games.nomad.rules.advancement
import campaigns.games.savage.deluxe.rules.advancement
import campaigns.games.savage.swade.rules.advancement  # noqa: F401
