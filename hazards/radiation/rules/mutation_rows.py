"""The house mutations, eight of each class."""

from hazards.radiation.rules.state import Grade

# A name, its modifiers, and its two wordings. A modifier lists effect targets: a game takes the first it has.
ROWS: dict[Grade, list[tuple[str, dict[str, int], str, str]]] = {
    "bad": [
        (
            "Chalk Bones",
            {"toughness triage": -1},
            "The bones leach out until they are as light and brittle as pumice.",
            "The nanites mine the frame for metal and leave it full of holes.",
        ),
        (
            "Dust Lung",
            {"vigor_die physical": -1},
            "Grey scar tissue furs the lungs, and every breath rasps.",
            "A grey crust keeps forming in the heat exchangers.",
        ),
        (
            "Airlock Tremor",
            {"agility_die attack": -1},
            "The hands shake, worst when a latch or a trigger is under them.",
            "The servos hunt back and forth, and never quite settle.",
        ),
        (
            "Glare Blind",
            {"notice initiative": -2},
            "The lenses of the eyes cloud to the colour of old ice.",
            "A bloom of crystal frosts the optics from within.",
        ),
        (
            "Low-G Wasting",
            {"strength_die damage": -1},
            "Muscle melts away, however long the hours in the centrifuge.",
            "The actuator bundles are unpicked a strand at a time.",
        ),
        (
            "Hungry Marrow",
            {"radiation": -2},
            "The marrow soaks up every stray particle and will not let it go.",
            "The nanites hoard hot isotopes, taking them for fuel.",
        ),
        (
            "Signal Lag",
            {"parry": -1},
            "Nerves answer a beat late, like a call from Earth.",
            "Every command takes a detour through circuits that were not there before.",
        ),
        (
            "Long Night Fog",
            {"smarts_die knowledge": -1},
            "Thought slows, and names slip away for days together.",
            "The nanites write their own gibberish over working memory.",
        ),
    ],
    "random": [
        (
            "Regolith Hide",
            {"toughness protection": 1, "pace initiative": -1},
            "The skin thickens into stiff grey plates.",
            "Moon dust is sintered on to the casing, layer upon layer.",
        ),
        (
            "Earthshine Glow",
            {"radiation": 1, "stealth": -2},
            "The skin sheds what it absorbs as a faint blue light.",
            "The seams vent stored radiation as a faint blue light.",
        ),
        (
            "Crater Eyes",
            {"notice initiative": 1, "persuasion social": -1},
            "The pupils widen until the eyes are black from lid to lid.",
            "Clusters of small lenses bud all over the faceplate.",
        ),
        (
            "Stilt Limbs",
            {"pace initiative": 1, "toughness triage": -1},
            "Arms and legs grow long and thin, made for a sixth of a gravity.",
            "The limbs are drawn out into slender hollow struts.",
        ),
        (
            "Digger's Claws",
            {"damage": 1, "repair technology": -1},
            "The fingernails fuse into blunt, hard spades.",
            "The fingertips are rebuilt as drill bits.",
        ),
        (
            "Radio Ear",
            {"repair technology": 1, "spirit social": -1},
            "Machines can be heard murmuring, day and night.",
            "A whisker aerial picks up every circuit nearby, and cannot be turned off.",
        ),
        (
            "Cold Blood",
            {"vigor physical": 1, "agility parry": -1},
            "The pulse slows to a crawl, and the skin is as cool as stone.",
            "The core runs slow and cold, and wastes nothing.",
        ),
        (
            "Mare Mottling",
            {"stealth": 1, "persuasion social": -1},
            "Dark blotches spread over the skin like the lunar seas.",
            "The finish breaks up into drifting patches of dull grey.",
        ),
    ],
    "favourable": [
        (
            "Leaden Blood",
            {"radiation": 2},
            "The blood runs dark and heavy, and sweeps the body clean.",
            "The nanites weave a shield of their own dead under the casing.",
        ),
        (
            "Basalt Bones",
            {"toughness protection": 1},
            "Glassy fibres knit through the skeleton.",
            "The frame is laced with spun basalt.",
        ),
        (
            "Second Heart",
            {"vigor_die physical": 1},
            "A small new heart takes up the beat below the ribs.",
            "A spare power cell assembles itself beside the first.",
        ),
        (
            "Meteor Reflexes",
            {"parry": 1},
            "The body flinches aside before the mind has seen the danger.",
            "Each limb grows a small quick brain of its own.",
        ),
        (
            "Farside Sight",
            {"notice initiative": 2},
            "Starlight is enough to pick out a bootprint.",
            "The optics regrow finer than any factory could grind them.",
        ),
        (
            "Earthborn Sinew",
            {"strength_die damage": 1},
            "Muscle builds as though it bore six times the weight.",
            "The actuators are rewound with a denser cable.",
        ),
        (
            "Vacuum Calm",
            {"spirit_die triage": 1},
            "Fear and pain arrive muffled, as if through a helmet.",
            "Alarms are sorted and silenced before they can cascade.",
        ),
        (
            "Orbital Mind",
            {"smarts_die knowledge": 1},
            "Figures and trajectories fall into place unasked.",
            "Idle nanites link up into a second processor.",
        ),
    ],
}
