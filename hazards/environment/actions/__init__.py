"""The forms for exposure, Fatigue, suits and air."""

from hazards.environment.actions import exposure, suits  # noqa: F401
from hazards.environment.rules import validation  # noqa: F401
