"""House rules: the referee grants Advances, and each buys one skill point or one Talent."""

from campaigns.characters.rules.advances.counting import ADVANCEMENT, recorded
from campaigns.characters.rules.advances.ways import (
    AdvancementRules,
    Improvement,
    Option,
    Way,
    in_hand,
    multiplied,
)
from campaigns.characters.rules.building.requirements import missing_for
from campaigns.engine.abilities import Kind
from campaigns.engine.ability_names import AbilityTable, key_of
from campaigns.engine.careers import Alteration
from campaigns.engine.errors import Refused
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.engine.wording import listed
from campaigns.games.nomad.rules.sheet import HIGHEST_SKILL, SKILLS, Nomad
from campaigns.games.nomad.rules.talents import talents_for

_STEPS = {(str(level), str(level + 1)) for level in range(HIGHEST_SKILL)}


class NomadAdvancement(AdvancementRules[Nomad]):
    kinds = ("skill", "talent")
    granted = True

    def earned(self, sheet: Nomad) -> int:
        return sheet.advances_left + recorded(sheet)

    def follow(self, play: Play, sheet: Nomad, before: Nomad, back: bool) -> list[str]:
        stamina = in_hand(before.stamina, sheet.full_stamina - before.full_stamina, back)
        sheet.stamina = max(0, min(stamina, sheet.full_stamina))
        return [f"{sheet.name} has lost Stamina that it gave."] if stamina < 0 else []

    def ways(self, state: State, sheet: Nomad, number: int, table: AbilityTable) -> list[Way]:
        return [
            Way("skill", "A skill point", options=[_point(sheet, name) for name in SKILLS]),
            Way(
                "talent",
                "A Talent",
                "Type its name. One that is not listed is played at the table.",
                choices=talents_for(state, sheet, table),
                sought="Talents",
                typed="Ace Pilot",
            ),
        ]

    def improvement(
        self, state: State, sheet: Nomad, number: int, table: AbilityTable, kind: str, chosen: list[str]
    ) -> Improvement:
        if len(chosen) != 1:
            raise Refused(f"Choose one {'skill' if kind == 'skill' else 'Talent'}.")
        (name,) = chosen
        if kind == "talent":
            return _talent(state, sheet, table, name)
        if name not in SKILLS:
            raise Refused(f"There is no skill called “{name}”.")
        if (point := _point(sheet, name)).closed:
            raise Refused(point.closed)
        level = sheet.skill(name)
        change = Alteration(of="trait", name=name, before=str(level), after=str(level + 1))
        return Improvement([change], [f"{name} {point.change}"])

    def value(self, sheet: Nomad, change: Alteration) -> str:
        return str(sheet.skill(change.name))

    def set_value(self, sheet: Nomad, change: Alteration, value: str) -> None:
        setattr(sheet, change.name.lower(), int(value))

    def entries(self, sheet: Nomad, kind: Kind) -> list[str]:
        return sheet.talents

    def could_buy(self, change: Alteration) -> bool:
        if change.of == "talent":
            return 0 < len(change.after) <= 80 and not change.before
        return change.of == "trait" and change.name in SKILLS and (change.before, change.after) in _STEPS


def _point(sheet: Nomad, name: str) -> Option:
    if (level := sheet.skill(name)) == HIGHEST_SKILL:
        return Option(name, closed=f"{name} can go no higher.")
    return Option(name, f"{level} → {level + 1}")


def _talent(state: State, sheet: Nomad, table: AbilityTable, name: str) -> Improvement:
    held, faults = table.match("talent", name), []
    taken = key_of(name) in map(key_of, sheet.talents) or (
        held
        and any((each.row.name, each.subject) == (held.row.name, held.subject) for each in sheet.abilities)
    )
    if taken and not (held and held.row.repeatable):
        faults.append(f"{sheet.name} already has {name}.")
    elif held and all(each.row.name != held.row.name for each in talents_for(state, sheet, table)):
        faults.append(f"{held.row.name} is not a Talent that {sheet.name} is offered.")
    if held and multiplied(held):
        faults.append(f"One Advance buys {held.row.name} once.")
    if held and (missing := missing_for(state, sheet, held)):
        faults.append(f"{name} needs {listed(missing)}.")
    return Improvement([Alteration(of="talent", after=name)], [name], faults)


ADVANCEMENT.add("nomad", NomadAdvancement())
