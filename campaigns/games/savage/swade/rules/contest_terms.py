"""The words by which an ability's rules touch a Test, Support or a grapple. Those are played in combat/."""

from campaigns.engine.terms import switch, tag
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.terms import trait_target

TEST = trait_target("test", "Tests", game=SWADE, against=True)
RESIST_TEST = trait_target("resist_test", "resisting a Test", adding="to resist a Test", game=SWADE)
SUPPORT = trait_target("support", "Support rolls", game=SWADE, against=True)
GRAPPLE = trait_target("grapple", "grappling", game=SWADE, against=True)

# Of a roll to resist a Test, by the skill that the Test is made with.
AGAINST_TAUNT = tag("against_taunt", "against Taunt", game=SWADE)
AGAINST_INTIMIDATION = tag("against_intimidation", "against Intimidation", game=SWADE)
AGAINST_ATHLETICS = tag("against_athletics", "against Athletics", game=SWADE)
RESISTING = {"Taunt": AGAINST_TAUNT, "Intimidation": AGAINST_INTIMIDATION, "Athletics": AGAINST_ATHLETICS}
WITH_THE_MIND = tag("with_the_mind", "with Smarts or Spirit", game=SWADE)
IN_GRAPPLE = tag("in_grapple", "in a grapple", game=SWADE)  # On either side of it.

HOLDS_MANY = switch("holds_many", "can have hold of several foes at once", game=SWADE)
BOLSTERS = switch("bolsters", "a won Test ends an ally's Distracted or Vulnerable", game=SWADE)
FEINTS = switch("feints", "a Fighting Test can be against Smarts", game=SWADE)
PROVOKES = switch("provokes", "a raise on a Taunt Test: the foe has {signed} against others", game=SWADE)
ROUSES = switch("rouses", "can Test a Medium Burst with Taunt or Intimidation", game=SWADE)
RETORTS = switch("retorts", "a raise in resisting Taunt or Intimidation Distracts the foe", game=SWADE)
WORKS_THE_ROOM = switch(
    "works_the_room", "can Support {value} allies with Persuasion or Performance", game=SWADE
)
