"""Format 5: the environment, pictures and adventures."""

from campaigns.store.upgrades.step import Step


class SealSpaceSuits(Step):
    pass
