"""Scuffle, a tiny game made by following "Adding a game" in docs/architecture.md.

game/ stands for campaigns/games/scuffle/, combat/ for combat/scuffle/, and these imports for its lines in
voidscreen/features.py.
"""

import tests.third_game.scuffle.combat.actions
import tests.third_game.scuffle.combat.previews
import tests.third_game.scuffle.game.actions  # noqa: F401
