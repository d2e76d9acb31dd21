from functools import partial

from campaigns.engine.ability_faults import SHEET_REQUIREMENTS
from campaigns.engine.games import GAMES, Label
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.game import SavageGame, effect_targets
from campaigns.games.savage.rules.requirements import is_rank_or_trait
from campaigns.games.savage.statblocks.block import ATTRIBUTES
from campaigns.games.savage.swade.rules.sheet import SKILLS, SwadeSheet
from campaigns.games.savage.swade.rules.starters import STARTERS


class SwadeGame(SavageGame):
    key = edition = "swade"
    title = "Savage Worlds Adventure Edition"
    character_type = SwadeSheet
    traits = (*ATTRIBUTES, *SKILLS.common)
    effect_targets = effect_targets(traits)
    common_conditions = ("Shaken", "Distracted", "Vulnerable", "Stunned", "Prone", "Fatigue")
    rare_conditions = ("Fortified", "Raging")
    starters = STARTERS
    rules_pages = tuple(
        f"swade-{page}"
        for page in ("rolls", "round", "states", "attacks", "manoeuvres", "harm", "powers", "convert")
    )
    sheet_labels = SavageGame.sheet_labels | {
        "advances": Label("Advances"),
        "lacks": Label("Core skills lacked"),
        "conviction": Label("Conviction"),
    }


GAMES.add(SwadeGame.key, SwadeGame())
SHEET_REQUIREMENTS.add("rank_or_trait", partial(is_rank_or_trait, SKILLS), SWADE)
