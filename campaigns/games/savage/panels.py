import json
import re

from campaigns.characters.wording import SHEET_WORDING, SheetWording
from campaigns.engine.characters import Item
from campaigns.engine.records import Json
from campaigns.engine.ticks import plain_ticks
from campaigns.games.savage.rules.bennies import purse
from campaigns.games.savage.rules.healing import mends_at, rolls_due
from campaigns.games.savage.rules.moving import running_words
from campaigns.games.savage.rules.sheet import LACKING, Savage
from campaigns.games.savage.statblocks.block import ATTRIBUTES
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel


class SavageWording(SheetWording[Savage]):
    def concept(self, character: Savage) -> list[str]:
        """A blank race says nothing: it is as likely to be a beast's as a human's."""
        ranked = character.advanced or not character.npc
        parts = [
            character.rank if ranked else "",
            character.race,
            "Mechanoid" if character.mechanoid else "",
            "Wild Card" if character.wild_card else "Extra",
        ]
        return list(dict.fromkeys(filter(None, parts)))

    def figures(self, character: Savage) -> list[tuple[str, str]]:
        figures = {"Pace": character.pace, "Parry": character.parry, "Toughness": character.toughness}
        return [(label, str(figure)) for label, figure in figures.items()]

    def unarmed_damage(self, character: Savage) -> str:
        return "Str"

    def weapon_trait(self, weapon: Item | None) -> str:
        return weapon.gear.attack_skill if weapon else "Fighting"


SHEET_WORDING.add("savage", SavageWording())


def _die_shape(die: str) -> str:
    """Such as “d12”, for “d12+2”."""
    return re.split(r"[+−-]", die)[0]


@panel("campaigns/games/savage/_sheet.html", "build", game="savage")
def build(viewer: Viewer, character: Savage) -> Json:
    attributes = []
    for name in ATTRIBUTES:
        now, usual = str(character.die(name) or LACKING), getattr(character, name.lower())
        attributes.append((name, now, usual if usual != now else ""))
    skills = [(name, die, "") for name, die in character.skills.items()]
    return {
        "trait_rows": [
            [
                (name, die, usual, _die_shape(die), json.dumps({"who": character.id, "trait": name}))
                for name, die, usual in traits
            ]
            for traits in (attributes, skills)
        ],
        "size": character.size_words,
        "running": running_words(character),
        "ticked": plain_ticks(viewer.state, character, [name for name, _, _ in attributes + skills]),
    }


@panel("campaigns/games/savage/_urgent.html", "under_conditions", order=10, game="savage")
def urgent(viewer: Viewer, character: Savage) -> Json | None:
    if viewer.read_only or not character.in_play:
        return None
    shake_off, due = character.shaken and purse(viewer.state, character), rolls_due(viewer.state, character)
    return {"shake_off": shake_off, "healing_due": due} if shake_off or due else None


@panel("campaigns/games/savage/_mending.html", "sheet_health", order=10, game="savage")
def mending(viewer: Viewer, character: Savage) -> Json | None:
    if (mends := mends_at(character)) is None or character.role == "library":
        return None
    return {"healing_due": rolls_due(viewer.state, character), "mends": viewer.state.when(mends)}


@panel("campaigns/games/savage/_healing.html", "after_downtime", game="savage")
def natural_healing(viewer: Viewer, party: list[Savage]) -> Json | None:
    state = viewer.state
    hurt = [c for c in party if c.wounds or not c.up]
    patients = [(c, rolls_due(state, c), "" if (at := mends_at(c)) is None else state.when(at)) for c in hurt]
    return {"patients": patients, "due": sum(bool(rolls) for _, rolls, _ in patients)} if hurt else None
