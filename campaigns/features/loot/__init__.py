"""Handing things over, looting the fallen, the party's stash, and buying and selling."""
