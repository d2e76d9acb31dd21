from campaigns.engine.state import State
from campaigns.games.nomad.rules.sheet import SKILLS, Nomad
from combat.stat_blocks import STAT_LINES, Stat, StatLines


class NomadLines(StatLines):
    def kind(self, character: Nomad) -> str:
        dark = "Dark " if character.dark and character.space_monk else ""
        parts = [dark + character.archetype, character.race, "Mechanoid" if character.mechanoid else ""]
        return " · ".join(dict.fromkeys(filter(None, parts)))

    def unarmed(self, character: Nomad) -> str:
        return character.unarmed_damage

    def traits(self, state: State, character: Nomad) -> dict[str, list[Stat]]:
        return {"Skills": [Stat(skill, str(character.skill(skill))) for skill in SKILLS]}


STAT_LINES.add("nomad", NomadLines())
