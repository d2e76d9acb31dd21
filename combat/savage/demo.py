"""What both editions' sample campaigns use."""

from campaigns.demo.builder import Demo


def hero(demo: Demo, name: str, dice: str, skills: dict[str, str], gear: list[str], **sheet: object) -> int:
    attributes = zip(("agility", "smarts", "spirit", "strength", "vigor"), dice.split(), strict=True)
    return demo.hero(name, gear, wild_card=True, skills=skills, money=200.0, **dict(attributes), **sheet)
