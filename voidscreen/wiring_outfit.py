"""Temporary wiring."""

import campaigns.features.builder.portraits
import campaigns.features.builder.rules.finish
