"""The commands about a character: sheets, inventory, effects, money and plain rolls."""
