"""Format 6: the Adventure Edition of Savage Worlds. It only adds."""

from campaigns.store.upgrades.step import Step


class AddAdventureEdition(Step):
    pass
