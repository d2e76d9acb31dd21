from campaigns.engine.dice import signed
from campaigns.engine.games import Vital
from campaigns.engine.state import State
from campaigns.games.savage.rules.moving import running_words
from campaigns.games.savage.rules.sheet import LACKING, Savage
from campaigns.games.savage.statblocks.block import ATTRIBUTES
from combat.stat_blocks import STAT_LINES, Stat, StatLines


class SavageLines(StatLines):
    def kind(self, character: Savage) -> str:
        body = "Mechanoid" if character.mechanoid else ""
        parts = ["Wild Card" if character.wild_card else "Extra", character.race, body]
        return " · ".join(dict.fromkeys(filter(None, parts)))

    def figures(self, character: Savage, vitals: list[Vital]) -> list[Stat]:
        sums, armor = {vital.label: vital.sum for vital in vitals}, character.armor
        figures = [
            Stat("Pace", str(character.pace), f"Runs with a {running_words(character)}"),
            Stat("Parry", str(character.parry), sums["Parry"]),
            Stat("Toughness", str(character.toughness) + (f" ({armor})" if armor else ""), sums["Toughness"]),
        ]
        if charisma := character.total_charisma:
            figures.append(Stat("Charisma", signed(charisma)))
        if size := character.size_words:
            figures.append(Stat("Size", size))
        return figures

    def traits(self, state: State, character: Savage) -> dict[str, list[Stat]]:
        """Each die as it stands now, after injuries and powers."""

        def stat(trait: str) -> Stat:
            animal = " (A)" if trait == "Smarts" and character.animal_smarts else ""
            return Stat(trait, f"{character.die(trait) or LACKING}{animal}")

        return {"Attributes": [*map(stat, ATTRIBUTES)], "Skills": [*map(stat, character.skills)]}


STAT_LINES.add("savage", SavageLines())
