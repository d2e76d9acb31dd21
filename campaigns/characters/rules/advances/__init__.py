"""Advances: counting them, spending one and taking it back. A game supplies its `AdvancementRules`."""
