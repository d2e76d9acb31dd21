"""The demo's pictures, as SVG. `uv run python -m tests.drawings` saves them in campaigns/demo/pictures."""
