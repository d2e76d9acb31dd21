"""Nomad's duels."""
