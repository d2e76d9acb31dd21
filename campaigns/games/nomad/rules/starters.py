"""The NPCs that a new Nomad campaign's library begins with."""

from campaigns.engine.games import Starter

BEST_ODDS = "best"

# Minor NPCs answer their own prompts, so that a crowd of them never holds up play.
MINOR = {"parry": BEST_ODDS, "riposte": "always"}


def _npc(name: str, archetype: str, gear: list[str], minor: bool = True, **sheet: object) -> Starter:
    return Starter({"name": name, "archetype": archetype, "standing": MINOR if minor else {}, **sheet}, gear)


STARTERS = [
    _npc("Dock tough", "Outsider", ["Cudgel"], combat=1, physical=1),
    _npc("Pirate", "Outsider", ["Cutlass", "Pistol"], combat=1, stealth=1, vehicles=1),
    _npc("Guard", "Soldier", ["Sword", "Shield", "Bulletproof vest", "Commlink"], combat=1, physical=1),
    _npc("Customs officer", "Agent", ["Pistol", "Commlink"], social=1, stealth=2),
    _npc("Marine", "Soldier", ["Pulse rifle", "Cutlass", "Ceramic plates"], combat=2, physical=1),
    _npc("Sniper", "Agent", ["Assault rifle", "Dagger", "Long coat"], combat=2, stealth=2),
    _npc("Pit fighter", "Martial Artist", [], combat=3, physical=2, unarmed_damage="2d6"),
    _npc("Court duellist", "Diplomat", ["Sword", "Dagger"], minor=False, combat=3, social=2),
    _npc(
        "Pirate captain",
        "Outsider",
        ["Cutlass", "Revolver", "Bulletproof vest"],
        minor=False,
        combat=3,
        physical=1,
        social=1,
    ),
    _npc(
        "Fallen monk",
        "Space Monk",
        ["Laser Rapier"],
        minor=False,
        combat=4,
        physical=1,
        knowledge=1,
        dark=True,
    ),
]
