"""One character of our own, typed cleanly and as a PDF gives him up."""

CLEAN = """\
Dock Boss Ferro (WC)
He runs the night shift at the mass driver, and flies off the handle.
Attributes: Agility d8-1, Smarts d6, Spirit d8, Strength d12+2, Vigor d10
Skills: Fighting d10, Intimidation d8, Knowledge (Law) d6, Shooting d6
Pace: 6; Parry: 7; Toughness: 10 (2)
Hindrances: Mean, Wanted (Minor, by the port)
Edges: Level Headed, Two-Fisted
Gear: Club, Heavy (Str+d8), Coil rifle (Range 12/24/48, Damage 2d6+1, AP 1), Flak vest (+2), 2× Flare
Special Abilities:
• Low-g Born: Ignores the first point of penalty for bad footing.
• Size +1: He fills a hatch.
"""

FROM_A_PDF = """\
Dock Boss Ferro (WC)
He runs the night shift at the mass
driver, and ﬂ ies oﬀ the handle.
• Attributes: Agility d8−1, Smarts d6,
Spirits d8, Strength d12 + 2, Vigour
d10
• Skills: Fighting d10, Intimi-
dation d8, Knowledge
(Law) d6,
47
FOES OF THE FAR SIDE
Shooting d6
• Pace: 6; Parry: 7; Toughness:
10 (2)
• Hindrances: Mean, Wanted (Minor,
by the port)
• Edges: Level
Headed, Two-
Fisted
• Gear: Club, Heavy (Str+d8), Coil
riﬂe (Range 12/24/
48, Damage
2d6+1, AP 1), Flak vest (+2), 2× Flare.
Special Abilities
\uf0b7 Low-g Born: Ignores the ﬁrst point of
penalty for bad footing.
\uf0b7 Size +1: He ﬁlls a hatch.
"""
