"""Nomad's sheet, throws, harm and laser rapiers."""
