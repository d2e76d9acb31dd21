class Refused(Exception):
    """A command cannot be carried out. The message is for the person who asked."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


class NotAllowed(Refused):
    """The command is sound, but not this person's to give."""


class Stale(Refused):
    """Play has moved on since the form was shown."""


class Unconfirmed(Refused):
    """The command goes ahead once its author has read the message and agreed."""


class Missing(Refused):
    """An id names nothing in this campaign, or nothing of the kind expected."""
