"""The machinery under every rule: dice, state, events, commands, prompts and the clock. No Django."""
