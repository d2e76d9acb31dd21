"""Building a character and judging a build: what every game shares. A game supplies its `CreationRules`."""
