"""The words by which an ability's rules touch powers in the Adventure Edition."""

from campaigns.engine.options import Setting
from campaigns.engine.terms import switch, target
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.terms import trait_target

RULES = "swade-powers#"  # The page of the rules reference, for a heading to follow.

NO_POINTS = Setting(
    "no_power_points",
    "Powers cost no Power Points",
    False,
    help="Half a power's cost is then a penalty to cast it, and a failure ends all the caster's powers.",
    game=SWADE,
    order=70,
)

HOSTILE_POWERS = target("hostile_powers", "hostile casting rolls", game=SWADE, against=True)
RESISTING_POWERS = trait_target("resisting_powers", "rolls to resist or shake off a power", game=SWADE)

CHANNELS = switch("channels", "a power cast with a raise costs {value} less", game=SWADE)
PROLONGS = switch("prolongs", "their powers last {value} times as long", game=SWADE)
STRAINS = switch("strains", "can pay 1 PP for +1 on a casting roll, or 3 for +2", game=SWADE)
JURY_RIGS = switch("jury_rigs", "can cast at −2 a power that they lack, of up to {value} PP", game=SWADE)
FAITH_SOAKS = switch("faith_soaks", "can pay up to {value} PP for as much on a Soak roll", game=SWADE)
SURGES = switch("surges", "regains {value} Power Points on a Joker", game=SWADE)
TIRES_FOR_POINTS = switch("tires_for_points", "can take Fatigue for {value} Power Points", game=SWADE)
RETRAPS = switch("retraps", "can pay {value} PP to change a power's trapping", game=SWADE)

SEARS = switch("sears", "as their turn ends, all adjacent take 2d{value}", game=SWADE)
LINKED = switch("linked", "rolls Smarts or is Shaken when a linked mind is wounded", game=SWADE)
SLEEPS = switch("sleeps", "loses the powers that they have at work", game=SWADE)
LINGERING = switch("lingering", "takes a d{value} of lingering damage", game=SWADE)
LINGERING_AP = switch("lingering_ap", "lingering damage has AP {value}", game=SWADE)
LINGERING_HEAVY = switch("lingering_heavy", "lingering damage is a Heavy Weapon's", game=SWADE)
SHAKES_OFF = {
    trait: switch(
        f"shakes_off_{trait.lower()}",
        f"shakes it off with {trait} at {{signed}}, as each turn ends",
        game=SWADE,
    )
    for trait in ("Spirit", "Vigor")
}
