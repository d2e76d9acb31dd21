"""Temporary wiring."""

import campaigns.games.nomad.rules.creation
import campaigns.games.nomad.rules.peoples
import campaigns.games.savage.conversion.peoples
import campaigns.games.savage.deluxe.rules.peoples
import campaigns.games.savage.rules.building.settings
import campaigns.games.savage.swade.rules.peoples
