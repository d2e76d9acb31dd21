from collections.abc import Collection, Sequence

from campaigns.engine.characters import Item
from campaigns.engine.dice import Modifier, Roll, RollRequest, signed
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES, Game, Label, Vital, flags_of
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.nomad.rules import harm
from campaigns.games.nomad.rules.equipment import LAYOUT
from campaigns.games.nomad.rules.sheet import FULL_STAMINA, PARRY_DICE, SKILLS, Nomad, is_rapier
from campaigns.games.nomad.rules.starters import STARTERS
from campaigns.games.nomad.rules.throws import TARGET, throw, throw_dice


def _added(character: Nomad, figure: str) -> str:
    return "".join(f" {signed(m.value)[0]} {abs(m.value)} {m.label}" for m in character.modifiers(figure))


class NomadGame(Game[Nomad]):
    key = system = "nomad"
    title = "Faster Than Light: Nomad"
    character_type = Nomad
    rules_pages = ("nomad",)
    money = "Credits"
    weight = "Encumbrance"
    traits = SKILLS
    dice = LAYOUT.dice
    advantage_dice = True
    ability_kinds = ("talent", "archetype", "condition")
    hardiness = "Physical"
    nimbleness = "Physical"
    medicine = "Knowledge"
    search_skill = "Stealth"
    hide_skill = "Stealth"
    effect_targets = {
        "all": "all skill throws",
        "attack": "attacks",
        "parry": "parries",
        "damage": "damage",
        "protection": "Protection",
        "initiative": "initiative",
        "triage": "Triage",
        "radiation": "radiation rolls",
        **{skill.lower(): f"{skill} throws" for skill in SKILLS},
    }
    sheet_labels = {
        "money": Label("Credits"),
        "archetype": Label("Archetype"),
        "dark": Label("Dark", "flag"),
        "talents": Label("Talents"),
        **{skill.lower(): Label(skill) for skill in SKILLS},
        "stamina": Label("Stamina", passing=True),
        "parry_dice": Label("Parry Dice", passing=True),
        "stamina_override": Label("Full Stamina", blank="by Physical"),
        "encumbrance_override": Label("Encumbrance limit", blank="by Physical"),
        "unarmed_damage": Label("Unarmed damage"),
    }
    starters = STARTERS

    def roll_request(
        self,
        state: State,
        character: Nomad,
        trait: str,
        purpose: str = "",
        modifiers: Sequence[Modifier] = (),
        ticks: Collection[int] = (),
        advantage: int = 0,
        *,
        also: str = "",
        tags: Collection[str] = (),
    ) -> RollRequest:
        dice = throw_dice(advantage)
        return throw(
            character, trait, purpose or trait, dice, also=also, tags=tags, extra=modifiers, ticks=ticks
        )

    def successes(self, roll: Roll, bonus: int = 0) -> int:
        return max(0, 1 + (roll.total + bonus - TARGET) // 4)

    def hurt(self, play: Play, character: Nomad, damage: int, piercing: int = 0, cause: str = "") -> None:
        harm.take_damage(play, character, damage, piercing=piercing)

    def sicken(self, play: Play, character: Nomad, wounds: int) -> None:
        harm.wound(play, character, wounds)

    def next_wound(self, character: Nomad) -> str:
        return "1 Wound, and Triage"

    def breath(self, character: Nomad) -> int:
        return 8 + 2 * character.physical

    def heal(self, play: Play, character: Nomad, wounds: int) -> None:
        harm.heal(play, character, wounds)

    def rest(self, play: Play, character: Nomad, seconds: int) -> None:
        if seconds >= harm.REST:
            harm.rest(play, character)

    def settle(self, play: Play, character: Nomad, before: Nomad | None = None) -> None:
        if character.state == "bleeding":
            raise Refused("Nobody bleeds out in Nomad: a character is up, down or dead.", "state")
        if before and character.stamina != before.stamina and character.stamina > character.full_stamina:
            raise Refused(
                f"Stamina is {character.full_stamina} at most, unless the sheet overrides it.", "stamina"
            )
        if (
            before
            and character.parry_dice != before.parry_dice
            and character.parry_dice > character.parry_pool
        ):
            raise Refused(f"The pool holds {character.parry_pool} Parry Dice at most.", "parry_dice")
        if before and character.stamina == before.stamina == before.full_stamina:
            character.stamina = character.full_stamina
        character.stamina = min(character.stamina, character.full_stamina)
        spent_stay_spent = play.in_fight(character) and character.parry_dice < character.parry_pool
        if not spent_stay_spent:
            character.parry_dice = character.parry_pool
        for item in character.items.values():
            item.lit = item.lit and item.place == "hand" and not item.broken and character.space_monk

    def refresh(self, character: Nomad) -> None:
        character.stamina, character.parry_dice = character.full_stamina, character.parry_pool

    def health(self, character: Nomad) -> str:
        if character.wounds or character.stamina * 3 <= character.full_stamina:
            return "badly hurt"
        return "hurt" if character.stamina < character.full_stamina else "unhurt"

    def vitals(self, state: State, character: Nomad) -> list[Vital]:
        stamina = (
            f"14 + 3 × {character.physical} Physical{_added(character, FULL_STAMINA)}"
            if character.stamina_override is None
            else "set on the sheet"
        )
        pool = f"{character.combat} Combat" + (" + 1 shield" if character.shield else "")
        pool += _added(character, PARRY_DICE)
        counts = {
            "Protection": character.protection,
            "Wounds": character.wounds,
            "Fatigue": character.fatigue,
        }
        return [
            Vital("Stamina", character.stamina, character.full_stamina, "bar", stamina),
            Vital("Parry Dice", character.parry_dice, character.parry_pool, "pips", pool),
            *(Vital(label, count) for label, count in counts.items() if count),
            *flags_of(character),
        ]

    def cautions(self, character: Nomad) -> list[str]:
        if character.load <= character.encumbrance_limit:
            return []
        return [f"Encumbrance {character.load:g} is over the limit of {character.encumbrance_limit}."]

    def load_limit(self, character: Nomad) -> int:
        return character.encumbrance_limit

    def describe(self, item: Item) -> str:
        gear = item.gear
        bands = ", ".join(f"{band} {signed(n)}D" if n else band for band, n in gear.reach.items())
        parts = [
            gear.damage,
            ("lit" if item.lit else "off") if is_rapier(item) else "",
            bands,
            f"Protection {gear.protection}" if gear.protection else "",
            "+1 Parry Die" if gear.kind == "shield" else "",
        ]
        return " · ".join(filter(None, parts))

    def weapon_worth(self, character: Nomad, item: Item) -> tuple[float, ...]:
        return character.space_monk or not is_rapier(item), *super().weapon_worth(character, item)

    def stat_block(self, character: Nomad) -> str:
        skills = [f"{skill} {character.skill(skill)}" for skill in SKILLS if character.skill(skill)]
        gear = [
            item.name
            + (f" ×{item.quantity}" if item.quantity > 1 else "")
            + (f" ({figures})" if (figures := "broken" if item.broken else self.describe(item)) else "")
            for item in character.items.values()
        ]
        lines = {
            "Archetype": ("Dark " if character.dark and character.space_monk else "") + character.archetype,
            "Race": character.race or ("Mechanoid" if character.mechanoid else ""),
            "Skills": ", ".join(skills),
            "Talents": ", ".join(character.talents),
            "Stamina": f"{character.stamina}/{character.full_stamina}; Wounds: {character.wounds}; "
            f"Parry Dice: {character.parry_pool}; Protection: {character.protection}",
            "Unarmed": character.unarmed_damage,
            "Gear": ", ".join(gear),
        }
        return "\n".join([character.name, *(f"{label}: {text}" for label, text in lines.items() if text)])


GAMES.add(NomadGame.key, NomadGame())
