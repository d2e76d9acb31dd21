from campaigns.characters.rules.effects import AddEffect
from campaigns.demo.builder import Demo
from campaigns.features.notes.services import write_note
from campaigns.games.nomad.rules.rapiers import LightRapier
from combat.rules.fights import Opening
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.rules.roster import Join


def party(demo: Demo) -> None:
    vega = demo.hero(
        "Vega",
        ["Cutlass", "Pistol", "Shield", "Bulletproof vest", "Commlink"],
        archetype="Soldier",
        talents=["Boarding drill"],
        combat=3,
        physical=1,
        vehicles=1,
        money=850.0,
    )
    demo.hero(
        "Lin",
        ["Medkit", "Knife", "Long coat"],
        archetype="Martial Artist",
        talents=["Sure-footed"],
        combat=3,
        physical=1,
        knowledge=1,
        unarmed_damage="2d6",
        money=120.0,
    )
    demo.hero(
        "Sister Oriel",
        ["Laser Rapier"],
        archetype="Space Monk",
        talents=["Stillness"],
        combat=2,
        knowledge=2,
        social=1,
    )
    demo.do(AddEffect(targets=[vega], name="Boarding drill", modifiers={"attack": 1}, tick=True))
    write_note(demo.campaign, vega, "Owes the harbour master Cr400.", secret=False)
    write_note(demo.campaign, vega, "The pirate captain served under her, and remembers.", secret=True)


def fights(demo: Demo) -> None:
    later = demo.do(PrepareFight(name="The monk in the reactor hall", party=True)).added[0].id
    demo.do(Join(fight=later, template=demo.library("Fallen monk")))
    demo.do(Join(fight=later, template=demo.library("Guard"), count=2))
    fight = demo.do(PrepareFight(name="Boarders at the airlock", party=True)).added[0].id
    write_note(demo.campaign, fight, "The sniper fires only once the captain is hurt.", secret=True)
    (captain,) = demo.do(Join(fight=fight, template=demo.library("Pirate captain"))).added
    (pirate,) = demo.do(Join(fight=fight, template=demo.library("Pirate"))).added
    (sniper,) = demo.do(Join(fight=fight, template=demo.library("Sniper"), hidden=True)).added
    vega, lin, oriel = demo.party
    demo.do(LightRapier(who=oriel))
    demo.do(
        StartFight(fight=fight, opening=Opening(order=[vega, captain.id, oriel, pirate.id, lin, sniper.id]))
    )
