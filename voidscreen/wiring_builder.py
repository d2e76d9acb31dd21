"""Temporary wiring."""

import campaigns.features.builder.panels
