from collections.abc import Collection, Sequence
from typing import TypeVar

from campaigns.characters.rules.fatigue import follow_relief, lose_level
from campaigns.engine.characters import Condition, Effect, Item
from campaigns.engine.dice import Modifier, Roll, RollRequest, signed
from campaigns.engine.errors import Refused
from campaigns.engine.games import Game, Label, Vital, flags_of
from campaigns.engine.gathering import naming
from campaigns.engine.gear import LOCATIONS, Gear
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.engine.ticks import ticked_targets
from campaigns.engine.wording import count_of
from campaigns.games.savage.rules import bennies, healing, traits
from campaigns.games.savage.rules.allowances import take_off_allowances
from campaigns.games.savage.rules.blocks import block_of, worth_holding
from campaigns.games.savage.rules.blows import Blow
from campaigns.games.savage.rules.bursts import shots
from campaigns.games.savage.rules.damage import take_damage
from campaigns.games.savage.rules.equipment import LAYOUT
from campaigns.games.savage.rules.fright import NAUSEA, forget_nausea, nausea_level
from campaigns.games.savage.rules.knockouts import KNOCKED_OUT, forget_knockout
from campaigns.games.savage.rules.powers.points import pools
from campaigns.games.savage.rules.powers.spells import counts_points
from campaigns.games.savage.rules.shaken import shake
from campaigns.games.savage.rules.sheet import (
    AN_EXTRA,
    JOKERS_LUCK,
    MOST_WOUNDS,
    OWN_POINTS,
    Savage,
)
from campaigns.games.savage.rules.stray_skills import mistyped_skills
from campaigns.games.savage.rules.terms import ACTION
from campaigns.games.savage.rules.wounds import (
    HEALING_INJURY,
    HOLD,
    PERMANENT_INJURY,
    SICKNESS_PENALTIES,
    SICKNESS_PENALTY,
    fall,
    keep_bleeding_time,
    lose_hold,
    wound,
)
from campaigns.games.savage.statblocks.abilities import natural_weapons
from campaigns.games.savage.statblocks.block import ATTRIBUTES
from campaigns.games.savage.statblocks.writer import write_statblock


def sum_of(base: int, parts: Sequence[Modifier]) -> str:
    return " ".join([str(base), *(f"{signed(p.value)[0]} {abs(p.value)} {p.label}" for p in parts)])


def effect_targets(traits: Sequence[str]) -> dict[str, str]:
    return {
        "all": "all Trait rolls",
        "parry": "Parry",
        "toughness": "Toughness",
        "pace": "Pace",
        "damage": "damage",
        "soak": "Soak rolls",
        "unshake": "recovery from Shaken",
        "radiation": "radiation rolls",
        **{trait.lower(): f"{trait} rolls" for trait in traits},
        **{f"{attribute.lower()}_die": f"{attribute} die" for attribute in ATTRIBUTES},
    }


S = TypeVar("S", bound=Savage)


class SavageGame(Game[S]):
    """What the editions share. Each has a subclass."""

    system = "savage"
    money = "Money"
    weight = "Weight"
    weight_unit = "lb"
    two_weapons = True
    dice = LAYOUT.dice
    leaders = True
    ability_kinds = ("edge", "hindrance", "special", "power", "condition")
    hardiness = "Vigor"
    nimbleness = "Agility"
    medicine = "Healing"
    search_skill = "Notice"
    hide_skill = "Stealth"
    doubtful_targets = {ACTION: "It is an action"}
    sheet_labels = {
        "wild_card": Label("a Wild Card", "flag"),
        **{attribute.lower(): Label(attribute) for attribute in ATTRIBUTES},
        "animal_smarts": Label("with an animal's Smarts", "flag"),
        "skills": Label("Skills", "each", blank="unskilled"),
        "edges": Label("Edges"),
        "hindrances": Label("Hindrances"),
        "special_abilities": Label("Special Abilities"),
        "powers": Label("Powers"),
        "power_points": Label("Power Points", blank="as usual"),
        "base_pace": Label("Pace"),
        "parry_adjustment": Label("Parry ±"),
        "toughness_adjustment": Label("Toughness ±"),
        "armor_adjustment": Label("Armor ±"),
        "bennies_a_night": Label("Bennies each game night", blank="as usual"),
        "bennies": Label("Bennies", passing=True),
        "shaken": Label("Shaken", "flag", passing=True),
    }
    passing_sources = (HOLD, JOKERS_LUCK)

    def traits_of(self, character: Savage) -> Sequence[str]:
        """His own skills come before those that he would roll unskilled."""
        return list(dict.fromkeys([*ATTRIBUTES, *character.skills, *self.traits]))

    def roll_targets(self, trait: str) -> tuple[str, ...]:
        return self.character_type.skill_list.targets(trait)

    def roll_request(
        self,
        state: State,
        character: Savage,
        trait: str,
        purpose: str = "",
        modifiers: Sequence[Modifier] = (),
        ticks: Collection[int] = (),
        advantage: int = 0,
        *,
        also: str = "",
        tags: Collection[str] = (),
    ) -> RollRequest:
        targets = [*ticked_targets(self, character, ticks), *filter(None, [also])]
        return traits.trait_roll(
            character,
            character.skill_list.name(trait),
            purpose,
            also=targets,
            tags=tags,
            extra=modifiers,
            ticks=ticks,
        )

    def successes(self, roll: Roll, bonus: int = 0) -> int:
        return traits.successes(roll, bonus)

    def outcome(self, roll: Roll) -> str:
        return traits.outcome(roll)

    def hurt(self, play: Play, character: Savage, damage: int, piercing: int = 0, cause: str = "") -> None:
        take_damage(play, character, Blow(damage=damage, piercing=piercing, tags=[naming(cause)]))

    def sicken(self, play: Play, character: Savage, wounds: int) -> None:
        wound(play, character, wounds, SICKNESS_PENALTIES[play.setting(SICKNESS_PENALTY)])

    def injure(self, play: Play, character: Savage) -> None:
        wound(play, character, 1)

    def next_wound(self, character: Savage) -> str:
        if character.wounds < character.wounds_held:
            return "1 wound"
        if character.wild_card:
            return "a roll for Incapacitation"
        return "death" if character.wounds > character.wounds_held else "1 wound, and down"

    def fall(self, play: Play, character: Savage, state: Condition) -> None:
        fall(play, character, state)

    def let_go(self, play: Play, character: Savage) -> None:
        lose_hold(play, character)

    def breath(self, character: Savage) -> int:
        return 2 + (vigor.sides if (vigor := character.die("Vigor")) else 0)

    def heal(self, play: Play, character: Savage, wounds: int) -> None:
        healing.heal(play, character, wounds)

    def rest(self, play: Play, character: Savage, seconds: int) -> None:
        if due := healing.rolls_due(play, character):
            rolls = "a natural healing roll" if due == 1 else f"{due} natural healing rolls"
            play.warn(f"{character.name} is due {rolls}. Call for it from the sheet.")

    def settle(self, play: Play, character: Savage, before: Savage | None = None) -> None:
        if before is None:
            return
        if character.wounds > character.most_wounds and character.wounds != before.wounds:
            usual = character.wounds_held == MOST_WOUNDS * character.wild_card
            who = "A Wild Card keeps" if character.wild_card else "An Extra holds"
            limit = count_of(character.most_wounds, "wound")
            raise Refused(f"{who if usual else f'{character.name} can have'} {limit} at most.", "wounds")
        character.wounds = min(character.wounds, character.most_wounds)
        character.date_wounds(before.wounds, play.now)
        if character.fatigue + character.spent < before.fatigue + before.spent:
            forget_nausea(character)
            follow_relief(play, character)
        if character.bennies == before.bennies == before.full_bennies:
            character.bennies = character.full_bennies
        if character.wounds and not before.wounds:
            character.mending_since = play.now
        if character.wounds < before.wounds:
            healing.recover(play, character)
        if character.shaken and not before.shaken:
            shake(play, character, jarring=False)
        character.shaken = character.shaken and character.up
        if character.shaken or not character.up:
            lose_hold(play, character)
        if character.state != "down":
            forget_knockout(character)
        keep_bleeding_time(play, character)

    def take_off_allowances(self, character: Savage, before: Savage) -> None:
        take_off_allowances(character, before)

    def natural_gear(self, character: Savage) -> list[Gear]:
        weapons = [each for text in character.special_abilities for each in natural_weapons(text, None)]
        return sorted(weapons, key=lambda weapon: weapon.ranged)

    def refresh(self, character: Savage) -> None:
        character.power_spent, character.recharging_since = {}, None
        character.bennies = character.full_bennies

    def calm(self, character: Savage) -> None:
        character.shaken, character.shaken_at, character.castings = False, None, []
        character.treated_by = []

    def shed(self, character: Savage, effect: Effect) -> None:
        if effect.source == NAUSEA:
            if (level := nausea_level(character)) is not None:
                lose_level(character, level)
        elif effect.source == KNOCKED_OUT and character.state == "down":
            character.state = "up"

    def forget_wounds(self, character: Savage) -> None:
        character.bleeds_at = character.mending_since = None
        character.wounded_at = []
        injuries = (HEALING_INJURY, PERMANENT_INJURY, KNOCKED_OUT)
        character.effects = {id: e for id, e in character.effects.items() if e.source not in injuries}

    def health(self, character: Savage) -> str:
        word = ("unhurt", "hurt", "badly hurt")[min(character.wounds, 2)]
        if character.shaken:
            return f"{word}, Shaken" if character.wounds else "Shaken"
        return word

    def vitals(self, state: State, character: S) -> list[Vital]:
        vitals = [
            Vital("Parry", character.parry, sum=sum_of(2, character.parry_parts)),
            Vital("Toughness", character.toughness, sum=sum_of(2, character.toughness_parts)),
        ]
        if held := character.wounds_held:
            vitals.append(Vital("Wounds", min(character.wounds, held), held, "pips"))
        if character.wild_card or character.bennies:
            vitals.append(Vital("Bennies", character.bennies))
        if character.powers and counts_points(state, character) and OWN_POINTS in (left := pools(character)):
            vitals.append(Vital("PP", left[OWN_POINTS], character.full_power_points))
        if character.fatigue:
            vitals.append(Vital("Fatigue", character.fatigue))
        if character.shaken:
            vitals.append(Vital("Shaken", 1, style="flag"))
        return vitals + flags_of(character)

    def cautions(self, character: Savage) -> list[str]:
        cautions = []
        if not (character.npc or character.wild_card):
            cautions.append(AN_EXTRA)
        cautions += character.burden_cautions() + mistyped_skills(character)
        if character.powers and not character.full_power_points:
            cautions.append(
                "Powers need Power Points: give an Arcane Background among the Edges, or a number."
            )
        return cautions

    def load_limit(self, character: Savage) -> int | None:
        return character.load_limit

    def describe(self, item: Item) -> str:
        gear = item.gear
        covered = "all over" if gear.locations == LOCATIONS else ", ".join(gear.locations)
        parts = [
            gear.damage,
            gear.range,
            f"RoF {gear.rate_of_fire}" if gear.rate_of_fire > 1 else "",
            f"AP {gear.ap}" if gear.ap else "",
            {"": "", "cone": "" if gear.range == "Cone" else "Cone"}.get(gear.blast, f"{gear.blast} burst"),
            f"Armor +{gear.protection} ({covered})" if gear.protection else "",
            f"Parry {signed(gear.parry)}" if gear.parry else "",
            ("Heavy Weapon" if gear.kind == "weapon" else "Heavy Armor") if gear.heavy else "",
        ]
        return " · ".join(filter(None, parts))

    def shortfall(self, character: Savage, item: Item) -> str:
        needs = character.shortfall(item)
        return needs and f"needs Strength {needs}"

    def weapon_worth(self, character: Savage, item: Item) -> tuple[float, ...]:
        """One that he keeps, is strong enough for and has the most skill with. Then its damage."""
        kept, damage = worth_holding(item.gear, character.die("Strength"))
        skill = character.die(item.gear.attack_skill)
        return kept, not character.too_weak_for(item), skill.sides if skill else 0, damage

    def stat_block(self, character: Savage) -> str:
        return write_statblock(block_of(character))

    def reroll_offer(self, state: State, character: Savage) -> str:
        offers = {"own": "Benny reroll", "pool": "Pool reroll"}
        return offers.get(bennies.purse(state, character), "")

    def worth(self, roll: Roll) -> tuple[int, ...]:
        """Hits come before raises, and both before a burst's sum."""
        results = [shot.result for shot in shots(roll)]
        return sum(map(bool, results)), sum(results), not traits.failed_critically(roll), roll.total

    def failed_critically(self, roll: Roll) -> bool:
        return traits.failed_critically(roll)

    def check_failure(self, play: Play, roll: Roll, *, only_if_it_succeeds: bool = False) -> bool:
        if only_if_it_succeeds and not (traits.needs_check(roll) and any(s.result for s in shots(roll))):
            return traits.failed_critically(roll)
        return traits.is_critical(play, roll)

    def pay_for_reroll(self, play: Play, character: Savage) -> None:
        bennies.spend(play, character, " on a reroll")

    def new_night(self, play: Play) -> None:
        bennies.new_night(play)
