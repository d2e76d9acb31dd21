"""Links that let someone with no account read one sheet."""
