class Refused(Exception):
    """A command cannot be carried out. The message is for the person who asked."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


class OutOfBounds(Refused):
    """One of a command's inputs is too large, too small or too long."""

    def __init__(self, field: str, advice: str) -> None:
        super().__init__(f"The value for “{field.replace('_', ' ')}” is out of range. {advice}", field)
        self.advice = advice


class NotAllowed(Refused):
    """The command is sound, but not this person's to give."""


class Stale(Refused):
    """Play has moved on since the form was shown."""


class Overwriting(Stale):
    """Someone else has changed a text that this form changes too. Sending it again replaces theirs."""

    def __init__(self, theirs: object, field: str) -> None:
        advice = f"Save again to replace what they wrote: “{theirs}”"
        super().__init__(f"Someone has changed this meanwhile. {advice}", field)


class NotYet(Refused):
    """Nothing is wrong with the command, but it cannot be given just now."""


class Unconfirmed(Refused):
    """The command goes ahead once its author has read the message and agreed."""


class Missing(Refused):
    """An id names nothing in this campaign, or nothing of the kind expected."""


class KeyReused(Refused):
    """A form whose first try was carried out has been sent again, with other values."""

    def __init__(self) -> None:
        super().__init__(
            "Your first try did go through, with what the form held then. Your changes since are not saved. "
            "Sending it again does it a second time, with them."
        )
