"""Faster Than Light: Nomad. Its duels are in combat/nomad/."""
