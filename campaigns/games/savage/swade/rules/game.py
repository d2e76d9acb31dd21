from functools import partial

from campaigns.engine.ability_faults import SHEET_REQUIREMENTS
from campaigns.engine.games import GAMES, Label, Progress, Vital
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.game import SavageGame, effect_targets
from campaigns.games.savage.rules.requirements import is_rank_or_trait
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.statblocks.block import ATTRIBUTES
from campaigns.games.savage.swade.rules.conviction import tokens
from campaigns.games.savage.swade.rules.injuries import fit_injuries
from campaigns.games.savage.swade.rules.sheet import MOST_ADVANCES, SKILLS, SwadeSheet
from campaigns.games.savage.swade.rules.starters import STARTERS


class SwadeGame(SavageGame[SwadeSheet]):
    key = edition = "swade"
    title = "Savage Worlds Adventure Edition"
    character_type = SwadeSheet
    progress = Progress("advances", "Advances", "Advance", MOST_ADVANCES)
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
        "conviction": Label("Conviction", passing=True),
    }

    def settle(self, play: Play, character: Savage, before: Savage | None = None) -> None:
        if before and before.hindrances != character.hindrances:
            fit_injuries(play, character)
        super().settle(play, character, before)

    def vitals(self, state: State, character: SwadeSheet) -> list[Vital]:
        vitals = super().vitals(state, character)
        if count := tokens(state, character):
            vitals.insert(sum(vital.style != "flag" for vital in vitals), Vital("Conviction", count))
        return vitals


GAMES.add(SwadeGame.key, SwadeGame())
SHEET_REQUIREMENTS.add("rank_or_trait", partial(is_rank_or_trait, SKILLS), SWADE)
