"""The NPCs that a new Savage Worlds campaign's library begins with."""

from collections.abc import Mapping
from dataclasses import replace

from campaigns.engine.games import Starter
from campaigns.games.savage.statblocks.block import ATTRIBUTES


def _npc(name: str, attributes: str, skills: dict[str, int], gear: list[str], **sheet: object) -> Starter:
    dice = {trait.lower(): f"d{sides}" for trait, sides in zip(ATTRIBUTES, attributes.split(), strict=True)}
    return Starter({"name": name, **dice, "skills": {k: f"d{n}" for k, n in skills.items()}, **sheet}, gear)


_NPCS = [
    _npc("Tunnel thug", "6 4 6 8 6", {"Fighting": 6, "Intimidation": 6, "Notice": 4}, ["Pry bar"]),
    _npc(
        "Claim jumper",
        "6 6 4 6 6",
        {"Driving": 6, "Fighting": 4, "Notice": 6, "Shooting": 6},
        ["Rivet gun", "Rock hammer", "Space suit"],
    ),
    _npc(
        "Dome guard",
        "6 6 6 6 6",
        {"Fighting": 6, "Notice": 6, "Shooting": 6},
        ["Stun baton", "Light pistol", "Armored vest", "Commlink"],
    ),
    _npc(
        "Airlock inspector",
        "4 8 6 4 6",
        {"Investigation": 6, "Notice": 8, "Shooting": 4},
        ["Taser", "Radiation detector", "Commlink"],
    ),
    _npc(
        "Company trooper",
        "8 6 6 6 8",
        {"Fighting": 6, "Notice": 6, "Shooting": 8, "Throwing": 6},
        ["SMG", "Knife", "Grenade", "Security armor"],
    ),
    _npc("Loader unit", "4 4 4 12 10", {"Fighting": 4, "Repair": 6}, [], mechanoid=True, armor_adjustment=2),
    _npc(
        "Crater medic",
        "6 8 8 6 6",
        {"Driving": 4, "Healing": 8, "Notice": 6},
        ["Medkit", "Purge pill", "Space suit"],
        edges=["Healer"],
    ),
    _npc(
        "Rim sniper",
        "10 6 6 8 6",
        {"Fighting": 4, "Notice": 8, "Shooting": 10, "Stealth": 8},
        ["Coil rifle", "Space suit", "Binoculars"],
        wild_card=True,
        edges=["Quick"],
    ),
    _npc(
        "Salvage boss",
        "6 8 8 8 8",
        {"Fighting": 8, "Intimidation": 8, "Notice": 6, "Repair": 8, "Shooting": 8},
        ["Heavy pistol", "Hull cutter", "Armored vest"],
        wild_card=True,
        edges=["Level Headed"],
    ),
    _npc(
        "Hunter unit",
        "10 6 8 10 10",
        {"Fighting": 10, "Notice": 8, "Stealth": 8, "Tracking": 8},
        ["Monowhip", "Radiation Screen"],
        wild_card=True,
        mechanoid=True,
        armor_adjustment=2,
    ),
]


def starters(renamed: Mapping[str, str]) -> list[Starter]:
    """With an edition's own names for some of their skills."""

    def skills(npc: Starter) -> dict[str, str]:
        return {renamed.get(name, name): die for name, die in npc.values["skills"].items()}

    return [replace(npc, values=npc.values | {"skills": skills(npc)}) for npc in _NPCS]
