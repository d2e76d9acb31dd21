# ruff: noqa: F401
"""Modules that features.py has yet to list."""

import campaigns.games.savage.swade.rules.contest_terms
import campaigns.games.savage.swade.rules.holds
import campaigns.games.savage.swade.rules.stuns
import combat.savage.actions.manoeuvres.force
import combat.savage.swade.rules.states
import campaigns.games.savage.swade.rules.rows.social_edges
import combat.savage.swade.rules.grapples
import combat.savage.swade.rules.supporting
import combat.savage.swade.rules.tests
