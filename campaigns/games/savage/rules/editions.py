"""The scopes under which a thing is registered for one edition alone. Under "savage", both have it."""

DELUXE = "savage/deluxe"
SWADE = "savage/swade"  # The Adventure Edition.
