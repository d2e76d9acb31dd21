"""From Deluxe to the Adventure Edition, and back."""

from collections.abc import Mapping

from campaigns.engine.conversions import CONVERSIONS, Remarks
from campaigns.engine.dice import signed
from campaigns.engine.records import Json
from campaigns.engine.state import State
from campaigns.games.savage.conversion import sizes
from campaigns.games.savage.conversion.sheets import SheetConversion
from campaigns.games.savage.conversion.subjects import skill_for
from campaigns.games.savage.conversion.way import Becomes
from campaigns.games.savage.deluxe.rules.experience import advances, next_advance
from campaigns.games.savage.deluxe.rules.game import DeluxeGame
from campaigns.games.savage.rules.editions import DELUXE, SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.swade.rules.game import SwadeGame
from campaigns.games.savage.swade.rules.injuries import fit_injuries
from campaigns.games.savage.swade.rules.sheet import MOST_ADVANCES, SwadeSheet

_ATHLETIC = ("Climbing", "Swimming", "Throwing")
_STUDIES = ("Academics", "Battle", "Electronics", "Hacking", "Language", "Occult", "Science")
_INJURIES = {"Lamed": "Leg: Slow", "Head: scarred": "Head: Ugly"}
_LONGEST_SUBJECT = 68  # So that its skill's name fits on a sheet.


def beyond_an_animal(animal: bool, skills: Mapping[str, object]) -> list[str]:
    """The core skills that a beast does not get for nothing."""
    return [name for name in ("Common Knowledge", "Persuasion") if animal and name not in skills]


def experience_for(count: int) -> int:
    """The least that earns so many Advances."""
    experience = 0
    for _ in range(count):
        experience = next_advance(experience)
    return experience


def _subject(skill: str) -> str:
    return skill.partition("(")[2].removesuffix(")").strip()[:_LONGEST_SUBJECT]


def _advances(count: int) -> str:
    return f"{count} Advance{'s' * (count != 1)}"


class IntoSwade(SheetConversion):
    source_key, from_name = DeluxeGame.key, "Deluxe"
    target_key, to_name = SwadeGame.key, "the Adventure Edition"
    offer, suffix = "Copy to the Adventure Edition", "Adventure Edition"
    skills = {
        **dict.fromkeys(_ATHLETIC, Becomes(("Athletics",))),
        "Lockpicking": Becomes(("Thievery",)),
        "Investigation": Becomes(("Research",)),
        "Tracking": Becomes(("Survival",)),
        "Streetwise": Becomes(edge="Streetwise", instead="Persuasion or Intimidation"),
        "Guts": Becomes(instead="Spirit"),
    }
    targets = {
        **{skill.lower(): (("athletics",), f"when {skill.lower()}") for skill in _ATHLETIC},
        "lockpicking": (("thievery",), ""),
        "investigation": (("research",), ""),
        "tracking": (("survival",), "when tracking"),
    }
    renamed = {
        ("edge", "Improved Tough as Nails"): ("Tougher than Nails",),
        ("hindrance", "Lame"): ("Slow (Major)",),
        ("hindrance", "Yellow"): ("Timid",),
        ("power", "Armor"): ("Protection",),
        ("power", "Greater Healing"): ("Healing",),
        ("power", "Light/Obscure"): ("Light/Darkness",),
        ("power", "Pummel"): ("Havoc",),
        ("power", "Succor"): ("Relief",),
        **{("power", name): ("Sloth/Speed",) for name in ("Quickness", "Slow", "Speed")},
    }
    nearest = {"Noble": "Aristocrat", "Improved Martial Artist": "Martial Warrior", "One Leg": "Slow (Major)"}
    effects = _INJURIES | {"Held": "Entangled", "Held fast": "Bound"}

    def skill(self, name: str) -> Becomes | None:
        if name.partition("(")[0].strip().title() == "Knowledge" and (skill := skill_for(_subject(name))):
            return Becomes((skill,))
        return super().skill(name)

    def own_fields(self, old: Savage, skills: Mapping[str, str], remarks: Remarks) -> Json:
        count = min(advances(old.experience), MOST_ADVANCES)
        if count:
            remarks.tell(f"{old.experience} Experience becomes {_advances(count)}.")
        if over := old.experience - experience_for(count):
            remarks.flag(f"{over} Experience towards the next Advance is not kept.")
        if old.charisma:
            remarks.flag(f"Charisma {signed(old.charisma)}, which no Edge or Hindrance gave, is gone.")
        elif old.total_charisma:
            remarks.tell(f"Charisma {signed(old.total_charisma)} is gone.")
        lacks = beyond_an_animal(old.animal_smarts, skills)
        return {"advances": count, "experience": 0, "charisma": 0, "lacks": lacks}

    def resize(self, old: Savage, new: Savage, remarks: Remarks) -> None:
        sizes.fold_into_size(old, new, remarks)

    def fit_injuries(self, new: Savage) -> None:
        fit_injuries(State(self.target), new)


class IntoDeluxe(SheetConversion):
    source_key, from_name = SwadeGame.key, IntoSwade.to_name
    target_key, to_name = DeluxeGame.key, IntoSwade.from_name
    skills = {
        "Athletics": Becomes(_ATHLETIC),
        "Thievery": Becomes(("Lockpicking",)),
        "Research": Becomes(("Investigation",)),
        "Common Knowledge": Becomes(instead="Smarts"),
    }
    targets = {
        "athletics": (tuple(map(str.lower, _ATHLETIC)), ""),
        "thievery": (("lockpicking",), ""),
        "research": (("investigation",), ""),
    }
    renamed = {
        ("edge", "Tougher than Nails"): ("Improved Tough as Nails",),
        ("hindrance", "Slow (Major)"): ("Lame",),
        ("hindrance", "Timid"): ("Yellow",),
        ("power", "Protection"): ("Armor",),
        ("power", "Light/Darkness"): ("Light/Obscure",),
        ("power", "Relief"): ("Succor",),
        ("power", "Sloth/Speed"): ("Slow", "Speed"),
        ("power", "Sloth"): ("Slow",),
    }
    nearest = {"Aristocrat": "Noble", "Martial Warrior": "Improved Martial Artist"}
    effects = {new: old for old, new in _INJURIES.items()} | {"Bound": "Held fast"}

    def skill(self, name: str) -> Becomes | None:
        if (study := name.partition("(")[0].strip().title()) in _STUDIES:
            return Becomes((f"Knowledge ({_subject(name) or study})",))
        return super().skill(name)

    def own_fields(self, old: Savage, skills: Mapping[str, str], remarks: Remarks) -> Json:
        assert isinstance(old, SwadeSheet)
        experience = experience_for(old.advances)
        if old.advances:
            remarks.tell(
                f"{_advances(old.advances)} become{'s' * (old.advances == 1)} {experience} Experience."
            )
        if old.conviction:
            remarks.flag(f"Deluxe has no Conviction, so {old.conviction} of it is not kept.")
        return {"experience": experience}

    def resize(self, old: Savage, new: Savage, remarks: Remarks) -> None:
        sizes.name_the_band(old, new, remarks)

    def fit_injuries(self, new: Savage) -> None:
        """They have none."""


INTO_SWADE, INTO_DELUXE = IntoSwade(), IntoDeluxe()
CONVERSIONS.add(INTO_SWADE.source_key, INTO_SWADE, SWADE)
CONVERSIONS.add(INTO_DELUXE.source_key, INTO_DELUXE, DELUXE)
