"""The parts of the demo that every game shares. voidscreen/demo.py puts them in order."""
