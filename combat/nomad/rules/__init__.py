"""Nomad's initiative, attacks, parries and ripostes."""
