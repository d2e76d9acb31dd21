from campaigns.demo.adventure import Adventure, Handout, Scene

DOCK_TALK = """\
The harbourmaster paid off a ten-year debt last week, in new coin.
No courier has left by the outer berths and come back.
A monk has been seen buying air, a great deal of it, and no food.
The liner Patient Margin was insured for three times her worth.
Pirates pay well for departure times, and better for cargo lists.
Something out by the rings still answers a docking hail."""

IN_THE_WRECK = """\
2d6
2-3 A door bursts under pressure. Whoever opened it takes 1d6.
4-5 A steward's trolley drifts by, still laid for tea.
6-8 Three knocks on a pipe, a pause, and three more.
9-10 A locker with a charged air bottle.
11-12 A passenger's strongbox: Cr800, and a letter that was never sent."""

ADVENTURE = Adventure(
    title="The Patient Margin",
    notes="""\
Eleven years ago the liner *Patient Margin* was wrecked for her insurance. [[Harbourmaster Quill]] signed \
the report that all hands were lost.

One was not. [[Purser Odell]] has the true log, and a monk has been sent to see that he never delivers it. \
The sealed case shows the way to him.

It takes one evening.""",
    npcs={"Harbourmaster Quill": "Customs officer", "Purser Odell": "Dock tough"},
    portraits={
        "Vega": "vega",
        "Lin": "lin",
        "Sister Oriel": "oriel",
        "Harbourmaster Quill": "harbourmaster",
        "Purser Odell": "purser",
        "Pirate captain": "pirate-captain",
        "Fallen monk": "fallen-monk",
    },
    tables={"Dock talk": DOCK_TALK, "Adrift in the liner": IN_THE_WRECK},
    handouts=[
        Handout(
            "Survey plate 14",
            "On the back, in pencil: *Lost with all hands, they said. Then who keeps the lamp on?*",
            "wreck",
            "A liner, broken in two, below a ringed planet. One port is lit.",
        ),
        Handout(
            "The surveyor's deck plan",
            "Go in by the saloon. **Whatever you hear, do not open the reactor door.**",
            "deck-plan",
            "The main deck, with a route from the torn saloon to the purser's office.",
        ),
    ],
    scenes=[
        Scene(
            "No questions asked",
            "The courier does not sit down. She puts a grey case on the table, counts out half your fee, and "
            "looks at the door. “It goes to the rings,” she says. “It stays shut.”",
            "She is the purser's daughter. Whoever asks around the port gets a roll on [[Dock talk]].",
            ["Dock talk"],
            done=True,
        ),
        Scene(
            "Unwelcome guests",
            "Six hours out, something heavy settles against the hull. The airlock's lamp goes from green to "
            "amber, and a cutting torch draws a slow white line down the inner door.\n\n"
            "“Just the case,” calls a cheerful voice. “Keep the ship.”",
            "- The captain served under [[Vega]]. He will talk if she does, and leaves once he is hurt.\n"
            "- He had their departure time from [[Harbourmaster Quill]], and sells that fact for his life.\n"
            "- A stray blow cracks the case. Show them [[Survey plate 14]].",
            ["Boarders at the airlock", "Survey plate 14"],
        ),
        Scene(
            "One lamp burning",
            "She turns end over end against the rings, broken behind the saloon. Frost has furred her name. "
            "Halfway along the dark row of ports, one is lit.",
            "The plan was in the case's lining. The air aboard is thin: begin the hazard as they go in.\n\n"
            "Reaching the purser's office takes two hours. Roll on [[Adrift in the liner]] for each.",
            ["Aboard the liner", "The surveyor's deck plan", "Adrift in the liner"],
        ),
        Scene(
            "The last of the crew",
            "The office is warm, and full of bean plants. An old man in a brushed uniform looks up from a "
            "ledger. “Tickets, please,” he says, and then he begins to cry.",
            "[[Purser Odell]] will not leave without the log, which he hid in the reactor hall.\n\n"
            "The monk docked an hour ago, and waits there. He trained beside [[Sister Oriel]], and offers "
            "her one chance to walk away.",
            ["Purser Odell", "The monk in the reactor hall"],
        ),
        Scene(
            "Who gets paid",
            "The harbourmaster meets you at the berth himself, with your papers in one hand and a very fat "
            "envelope in the other.",
            "He offers Cr5,000 for the log. The insurers would pay Cr3,000, in a month, and the purser would "
            "have his name back.\n\nEither way, award 3 experience.",
            ["Harbourmaster Quill"],
        ),
    ],
)
