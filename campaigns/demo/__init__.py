"""The parts of the demo that every game shares. voidscreen/demo.py puts them in order."""

from pathlib import Path

PICTURES = Path(__file__).parent / "pictures"
