from functools import partial

from campaigns.engine.ability_faults import SHEET_REQUIREMENTS
from campaigns.engine.games import GAMES, Label
from campaigns.games.savage.deluxe.rules.sheet import CHARMING, SKILLS, DeluxeSheet
from campaigns.games.savage.deluxe.rules.starters import STARTERS
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.game import SavageGame, effect_targets
from campaigns.games.savage.rules.requirements import is_rank_or_trait
from campaigns.games.savage.rules.sheet import CHARISMA
from campaigns.games.savage.statblocks.block import ATTRIBUTES


class DeluxeGame(SavageGame[DeluxeSheet]):
    key = "savage"
    edition = "deluxe"
    title = "Savage Worlds Deluxe"
    character_type = DeluxeSheet
    traits = (*ATTRIBUTES, *SKILLS.common)
    effect_targets = effect_targets(traits)
    common_conditions = ("Shaken", "Prone", "Held", "Fatigue")
    rare_conditions = ("Fortified", "Held fast", "Raging", "Reeling")
    starters = STARTERS
    rules_pages = ("savage", "manoeuvres", "triggers", "powers")
    sheet_labels = SavageGame.sheet_labels | {"charisma": Label("Charisma")}

    def roll_targets(self, trait: str) -> tuple[str, ...]:
        return super().roll_targets(trait) + ((CHARISMA,) if trait in CHARMING else ())


GAMES.add(DeluxeGame.key, DeluxeGame())
SHEET_REQUIREMENTS.add("rank_or_trait", partial(is_rank_or_trait, SKILLS), DELUXE)
