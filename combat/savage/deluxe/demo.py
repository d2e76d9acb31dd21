from campaigns.demo.builder import Demo
from campaigns.features.notes.services import write_note
from combat.rules.fights import Opening
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.rules.roster import Join
from combat.savage.demo import hero


def party(demo: Demo) -> None:
    mara = hero(
        demo,
        "Mara",
        "d8 d8 d6 d4 d6",
        {"Fighting": "d6", "Notice": "d6", "Piloting": "d8", "Shooting": "d8", "Taunt": "d6"},
        ["Heavy pistol", "Knife", "Armored vest", "Commlink"],
        edges=["Level Headed"],
        hindrances=["In debt to the Company"],
    )
    hero(
        demo,
        "Boris",
        "d6 d4 d6 d10 d8",
        {"Climbing": "d6", "Fighting": "d10", "Intimidation": "d6", "Repair": "d6"},
        ["Pry bar", "Shielded space suit", "Purge pill"],
        edges=["Brawny", "Combat Reflexes", "Frenzy"],
    )
    hero(
        demo,
        "Doc Ito",
        "d6 d10 d8 d6 d6",
        {
            "Fighting": "d4",
            "Healing": "d10",
            "Knowledge (Radiation)": "d8",
            "Notice": "d8",
            "Psionics": "d8",
            "Shooting": "d4",
        },
        ["Taser", "Medkit", "Space suit", "Radiation detector", "RadCake"],
        edges=["Healer", "Arcane Background (Psionics)"],
        powers=["Confusion", "Deflection", "Healing"],
    )
    hero(
        demo,
        "Tally",
        "d8 d6 d4 d8 d8",
        {"Fighting": "d6", "Notice": "d6", "Repair": "d8", "Shooting": "d10"},
        ["SMG", "Rock hammer", "Radiation Screen"],
        edges=["Quick"],
        mechanoid=True,
    )
    write_note(demo.campaign, mara, "Holds the salvage rights to the wreck in Daedalus crater.", secret=False)


def fights(demo: Demo) -> None:
    later = demo.do(PrepareFight(name="The thing in the ore shaft", party=True)).added[0].id
    demo.do(Join(fight=later, template=demo.library("Hunter unit"), hidden=True))
    fight = demo.do(PrepareFight(name="Claim jumpers at Dome Four", party=True)).added[0].id
    write_note(demo.campaign, fight, "The thugs run once half of them are down.", secret=True)
    thugs = demo.do(Join(fight=fight, template=demo.library("Tunnel thug"), count=6)).added
    jumpers = demo.do(Join(fight=fight, template=demo.library("Claim jumper"), count=4)).added
    guards = demo.do(Join(fight=fight, template=demo.library("Dome guard"), count=2)).added
    hands = [*demo.party, thugs[0].id, jumpers[0].id, guards[0].id]
    cards = dict(zip(hands, ["AH", "9S", "4D", "JC", "KS", "7H", "3C"], strict=True))
    demo.do(StartFight(fight=fight, opening=Opening(draws=cards)))
