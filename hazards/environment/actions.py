import hazards.environment.rules.exposure
import hazards.environment.rules.suits  # noqa: F401
