from campaigns.demo.adventure import Adventure, Handout, Scene

CANTEEN_TALK = """\
The Company closed Shaft Nine in one night, and paid the widows in cash.
Someone has been hiring every thug in the tunnels.
The ore from Daedalus assays too pure to be natural.
A crate marked PUMP PARTS came in under armed guard.
The night shift's lockers are still full.
On channel six, late, you can hear a woman counting."""

ON_THE_CRATER_FLOOR = """\
d20
1-3 The crawler sinks to its axles in dust. Digging out takes an hour.
4-6 A heater fails. Repair, or one suit gives no warmth.
7-14 Nothing but the stars, and their own breathing.
15-18 Tracks: four sharp feet, going toward the dome, and then back.
19-20 A survey cache, with two air bottles and a flask of plum brandy."""

ADVENTURE = Adventure(
    title="Shaft Nine",
    notes="""\
The Company tested a hunting machine in a worked-out mine, and did not tell the night shift. It is still \
down there. So is [[Driller Okoro]], who saw it all.

[[Mara]] has bought the salvage rights to that ground. [[Agent Voss]] wants them back before anyone looks.

It takes one evening.""",
    npcs={"Agent Voss": "Airlock inspector", "Driller Okoro": "Claim jumper"},
    portraits={
        "Mara": "mara",
        "Boris": "boris",
        "Doc Ito": "ito",
        "Tally": "tally",
        "Agent Voss": "agent",
        "Driller Okoro": "driller",
        "Hunter unit": "hunter-unit",
    },
    tables={"Canteen talk": CANTEEN_TALK, "On the crater floor": ON_THE_CRATER_FLOOR},
    handouts=[
        Handout(
            "The gang's map",
            "Folded in a boot, with a note: *Keep them off 117 until the clean-up crew has been. V.*",
            "claim-map",
            "A route from the dome across the crater, to a shaft marked in red.",
        ),
        Handout(
            "The last frame",
            "The helmet was lying in the dust, with its lamp still on. **Nobody was in it.**",
            "last-frame",
            "A four-legged machine with one red eye, standing in a mine tunnel.",
        ),
    ],
    scenes=[
        Scene(
            "A generous offer",
            "The letter is on real paper. The Company regrets a clerical error, and will buy back claim 117 "
            "for ten times what you paid. The offer ends at midnight.",
            "Nobody pays that for an empty hole. Each drink that they buy gets a roll on [[Canteen talk]].",
            ["Canteen talk"],
            done=True,
        ),
        Scene(
            "One minute past midnight",
            "The garage lights go out, bank by bank. Between you and your crawler stand a dozen people with "
            "pry bars and rivet guns. Two of them wear the dome's own uniform.\n\n"
            "“Road's closed,” says one.",
            "- They were paid to break the crawler, and not to die.\n"
            "- A raise on Intimidation sends the guards home.\n"
            "- Whoever is searched has [[The gang's map]]. The V is [[Agent Voss]].",
            ["Claim jumpers at Dome Four", "The gang's map"],
        ),
        Scene(
            "The long shadow",
            "The road tips over the rim, and the sun goes out like a lamp. Ahead lies a floor that has not "
            "been warm for a billion years. The cabin begins to tick as it cools.",
            "The crossing takes nine hours. Begin the hazard at the rim, and roll on "
            "[[On the crater floor]] every three.\n\nThe helmet lies at the mouth of the shaft.",
            ["Crossing Daedalus", "The last frame", "On the crater floor"],
        ),
        Scene(
            "Channel six",
            "Two hundred metres down, your radios wake. A woman is counting under her breath. She stops. "
            "“Put your lamps out,” she whispers. “It comes round every four hundred.”",
            "[[Driller Okoro]] has lived for three weeks in the refuge chamber, timing its patrol.\n\n"
            "The machine hunts warmth, so it cannot see [[Tally]]. If they use her count, it is surprised.",
            ["Driller Okoro", "The thing in the ore shaft"],
        ),
        Scene(
            "Terms",
            "A clean white shuttle is parked beside your crawler. The woman on its step closes her notebook. "
            "“You have some Company property,” she says. “And, I see, a witness.”",
            "She will cancel [[Mara]]'s debt for the machine's memory and their silence. She never draws a "
            "weapon, and never forgets.\n\nEither way, award 2 experience.",
            ["Agent Voss"],
        ),
    ],
)
