"""Radiation: fields, doses, sickness, remedies and mutation."""
