"""The rules pages, from docs/rules/."""
