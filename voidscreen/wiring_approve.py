"""Temporary wiring."""

import campaigns.characters.rules.building.acceptance
import campaigns.characters.rules.proposals.commands
import campaigns.characters.rules.proposals.records
import campaigns.features.approvals.actions
import campaigns.features.approvals.panels
import campaigns.features.approvals.selectors  # noqa: F401
