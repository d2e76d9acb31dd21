"""The search box, which finds only what its user may see."""
