"""Seeded random play. Each subject's module adds its moves."""
