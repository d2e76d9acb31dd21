from campaigns.characters.wording import SHEET_WORDING, SheetWording
from campaigns.engine.ability_names import heading
from campaigns.engine.characters import Item
from campaigns.engine.records import Json
from campaigns.engine.ticks import plain_ticks
from campaigns.games.nomad.rules.sheet import SKILLS, Nomad, is_rapier
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel


class NomadWording(SheetWording[Nomad]):
    def concept(self, character: Nomad) -> list[str]:
        parts = [heading(character.archetype), character.race, "Mechanoid" if character.mechanoid else ""]
        return list(dict.fromkeys(filter(None, parts)))

    def figures(self, character: Nomad) -> list[tuple[str, str]]:
        figures = {
            "Stamina": character.full_stamina,
            "Parry Dice": character.parry_pool,
            "Protection": character.protection,
        }
        return [(label, str(figure)) for label, figure in figures.items()]

    def unarmed_damage(self, character: Nomad) -> str:
        return character.unarmed_damage

    def weapon_trait(self, weapon: Item | None) -> str:
        return "Combat"

    def preparation(self, character: Nomad, weapon: Item) -> tuple[str, str] | None:
        unlit = is_rapier(weapon) and not weapon.lit
        return ("light_rapier", "Light") if unlit and character.space_monk else None


SHEET_WORDING.add("nomad", NomadWording())


@panel("campaigns/games/nomad/_sheet.html", "build", game="nomad")
def build(viewer: Viewer, character: Nomad) -> Json:
    return {
        "skills": [(skill, character.skill(skill)) for skill in SKILLS],
        "ticked": plain_ticks(viewer.state, character, SKILLS),
    }


@panel("campaigns/games/nomad/_treatment.html", "after_downtime", game="nomad")
def treatment(viewer: Viewer, nomads: list[Nomad]) -> Json | None:
    if not nomads:
        return None
    return {
        "patients": [nomad for nomad in nomads if nomad.wounds or not nomad.up],
        "medic": max((nomad for nomad in nomads if nomad.up), key=lambda n: n.knowledge, default=None),
    }
