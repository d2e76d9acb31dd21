"""What Deluxe fighters choose in a rehearsal."""

from campaigns.games.savage.rules.editions import DELUXE
from combat.rehearsal.rules.tactics import EVERYONE, TACTICS
from combat.savage.rules.tactics import RESTRAINT, SHOTS, SavageTactics


class DeluxeTactics(SavageTactics):
    stated = (
        *EVERYONE,
        SHOTS,
        "Abilities count, but no tick is ticked. Frenzy and a second weapon are used where an Edge takes "
        "away their penalty. A grenade hits one target.",
        "Anyone on Hold acts at once. Nobody Holds again, Defends, or tries a Trick or a manoeuvre.",
        *RESTRAINT,
    )


TACTICS.add(DELUXE, DeluxeTactics())
