"""The machinery under every rule, with no Django: dice, records, events, commands, prompts and the clock."""
