from campaigns.characters.rules.proposals.commands import Propose
from campaigns.demo.builder import Demo
from campaigns.features.journal.services import write_entry
from campaigns.features.notes.services import write_note
from campaigns.store.services import perform
from campaigns.store.viewer import Viewer
from combat.rules.fights import Opening
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.rules.roster import Join
from combat.savage.demo import hero

SO_FAR = """\
The night train to Tycho carries the Company's payroll, and we were hired to see that it arrives.

It has stopped in the tunnel, **forty miles** short. Someone is cutting through the door of the last car."""


def party(demo: Demo) -> None:
    hero(
        demo,
        "Sable",
        "d8 d8 d8 d6 d6",
        {"Athletics": "d6", "Fighting": "d4", "Psionics": "d8", "Shooting": "d6", "Taunt": "d8"},
        ["Light pistol", "Armored vest", "Commlink"],
        edges=["Arcane Background (Psionics)"],
        hindrances=["Curious"],
        powers=["Bolt", "Deflection", "Stun"],
    )
    hero(
        demo,
        "Big Anselm",
        "d6 d4 d6 d10 d8",
        {"Athletics": "d8", "Fighting": "d10", "Intimidation": "d8", "Repair": "d4"},
        ["Pry bar", "Security armor"],
        edges=["Brawny", "Iron Jaw"],
        hindrances=["Loyal"],
    )
    hero(
        demo,
        "Quill",
        "d10 d6 d6 d6 d6",
        {"Athletics": "d8", "Fighting": "d4", "Notice": "d6", "Shooting": "d10", "Stealth": "d6"},
        ["SMG", "Knife", "Grenade"],
        edges=["Quick", "Steady Hands"],
    )
    hero(
        demo,
        "Sister Oru",
        "d6 d8 d8 d4 d6",
        {"Healing": "d8", "Notice": "d6", "Persuasion": "d8", "Science": "d6", "Shooting": "d4"},
        ["Taser", "Medkit", "Space suit"],
        edges=["Healer", "Reliable"],
    )
    write_entry(demo.viewer, "The story so far", SO_FAR)
    second_thoughts = Propose(
        who=demo.party[0],
        values={"powers": ["Bolt", "Deflection", "Mind Reading"]},
        seen={"powers": ["Bolt", "Deflection", "Stun"]},
        reason="She has never used Stun, and she is too curious not to pry.",
    )
    perform(Viewer.of(demo.player), second_thoughts)


def fights(demo: Demo) -> None:
    fight = demo.do(PrepareFight(name="Hold-up in the Tycho tunnel", party=True)).added[0].id
    write_note(
        demo.campaign, fight, "The boss wants the payroll, and will bargain once he is hurt.", secret=True
    )
    boss = demo.do(Join(fight=fight, template=demo.library("Salvage boss"))).added
    thugs = demo.do(Join(fight=fight, template=demo.library("Tunnel thug"), count=4)).added
    hands = [*demo.party, boss[0].id, thugs[0].id]
    cards = dict(zip(hands, ["AH", "9S", "JC", "KD", "7H", "4C"], strict=True))
    demo.do(StartFight(fight=fight, opening=Opening(draws=cards)))
