"""Temporary wiring."""

import campaigns.games.nomad.rules.needs
import campaigns.games.savage.rules.building.needs
