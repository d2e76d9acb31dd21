"""The words by which an ability's rules touch powers, and by which a power's own rules depend on its roll."""

from campaigns.engine.power_formulas import IF_FIRST_WAY, IF_OPTED, IF_SECOND_WAY
from campaigns.engine.terms import BETTER_CASES, penalty, switch, tag, target
from campaigns.games.savage.rules.editions import DELUXE, SWADE
from campaigns.games.savage.rules.terms import trait_target

RULES = "powers#"  # The page of the rules reference, for a heading to follow.

CASTING = trait_target("casting", "casting rolls")
CONCENTRATION = trait_target("concentration", "rolls against disruption")
POWERS_KNOWN = target("powers_known", "powers known", game="savage")
MAINTAINING = penalty("Upkeep", game=DELUXE)

_ARCANE_SKILLS = dict.fromkeys(("Faith", "Psionics", "Spellcasting", "Weird Science"), "savage")
CASTS_WITH = {
    skill: switch(f"casts_with_{skill.lower()}", f"casts with {skill}", game=game)
    for skill, game in (_ARCANE_SKILLS | {"Focus": SWADE}).items()
}
CASTS_WITH_CHOSEN = switch("casts_with_chosen", "casts with the skill in brackets", game="savage")
SKILL_EACH = switch("skill_each_power", "casts each power with a skill of its name", game=DELUXE)
POINTS_EACH = switch("points_each_power", "each power has Power Points of its own", game=DELUXE)
CANNOT_CAST = switch("cannot_cast", "cannot cast", game="savage")

RECHARGE = switch("recharge", "regains {value} Power Points an hour", game="savage")
SURPLUS = switch("surplus", "holds {value} Power Points past their maximum", game=SWADE)
SURGE = switch("power_surge", "regains {value}d6 Power Points on a Joker", game=DELUXE)
THRIFT = switch("thrift", "a power costs {value} less for each raise", game=DELUXE)
SOUL_DRAIN = switch("soul_drain", "can roll Spirit for Power Points, or be wounded", game=DELUXE)
REPELS = switch("repels", "can spend {value} PP to repel foes of their faith", game=DELUXE)
FOCUSED_BLOWS = switch("focused_blows", "can spend 1 PP for AP {value} unarmed", game=DELUXE)
SWIFT = switch("swift_casting", "casts some powers on themselves as a free action", game=DELUXE)

DAMAGE_FIELD = switch("damage_field", "whoever hits them in melee takes 2d{value}", game=DELUXE)
SECOND_TURN = switch("second_turn", "takes two turns on one card", game=DELUXE)
REDRAWS_HIGH = switch("redraws_high", "redraws an Action Card over {value}, Jokers aside", game=DELUXE)

# These are settled as a power takes hold, so no other ability's rule ever meets them.
UNRAISED = tag("cast_unraised", "if cast without a raise", game="savage", casting=True)
RAISED = tag("cast_raised", "if cast with a raise", game="savage", casting=True)
BETTER_CASES.add(UNRAISED, (RAISED, "with a raise"), "savage")
ON_A_ONE = tag(
    "resisted_with_one", "until unshaken, if the die that resists it shows 1", game=DELUXE, casting=True
)
FIRST_WAY = tag("cast_first_way", IF_FIRST_WAY, game=SWADE, casting=True)
SECOND_WAY = tag("cast_second_way", IF_SECOND_WAY, game=SWADE, casting=True)
OPTED = tag("cast_with_option", IF_OPTED, game=SWADE, casting=True)
