"""Exposing people to a hazard and bringing them out of it, at once or as a prepared hazard scene begins."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.dice import signed
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.records import Name, Record
from campaigns.engine.state import State
from campaigns.engine.text import fold
from hazards.core.rules.people import living
from hazards.core.rules.scenes import HAZARDS, PREPARED, Hazard, Scene, SceneId, admit, open_scene
from hazards.environment.rules.air import review
from hazards.environment.rules.state import MOST_STAYS, Plan, Severity, Stay, Surroundings, surroundings_of
from hazards.environment.rules.stays import RULE, begin_stay, check_at_once, end_stay, logs_of
from hazards.environment.rules.table import HazardRow, find_row

EXPOSED = EventType("exposure.began", "hazard", "Exposed to {hazard}{severity}: {others}.", rule=RULE)
RELIEVED = EventType("exposure.ended", "hazard", "Out of {hazard}: {others}.", rule=RULE, tone="good")
PLANNED = EventType(
    "exposure.planned", "table", "{hazard}{severity} waits for {scene} to begin.", audience="referee"
)
UNPLANNED = EventType("exposure.unplanned", "table", "{hazard} is taken out of {scene}.", audience="referee")


def _severity_words(severity: int) -> str:
    return f" at {signed(severity)}" if severity else ""


def expose(
    play: Play,
    characters: Sequence[Character],
    row: HazardRow,
    place: int = 0,
    severity: int = 0,
    scene: Scene | None = None,
) -> bool:
    """Whoever is exposed already keeps his time, and takes the rest. False if nothing changed."""
    begun, changed = [], []
    for character in characters:
        surroundings = surroundings_of(play, character)
        if not surroundings.id:
            play.add(surroundings)
        if (stay := surroundings.stay_in(row.key)) is None:
            if len(surroundings.stays) >= MOST_STAYS:
                raise Refused(f"{character.name} is exposed to {MOST_STAYS} hazards, which is the most.")
            stay = Stay(row=row, place=place, severity=severity, scene=scene.id if scene else None)
            begin_stay(play, character, surroundings, stay)
            begun.append((character, surroundings, stay))
        else:
            scene_id = scene.id if scene else stay.scene
            unchanged = (stay.row, stay.severity, stay.scene) == (row, severity, scene_id)
            if unchanged and not stay.for_want_of_air:
                continue
            if stay.row != row:
                stay.next_check = min(stay.next_check, play.now + max(row.every, row.first or 0))
            stay.row, stay.severity, stay.scene, stay.for_want_of_air = row, severity, scene_id, False
        changed.append((character, surroundings))
    if changed:
        play.log(
            EXPOSED,
            others=[character for character, _ in changed],
            within=[scene] if scene else [],
            touching=[surroundings for _, surroundings in changed],
            hazard=row.name,
            severity=_severity_words(severity),
        )
    check_at_once(play, begun)
    for character, surroundings in changed:
        review(play, character, surroundings)
    return bool(changed)


def relieve(play: Play, leaving: Sequence[tuple[Surroundings, Stay]]) -> None:
    """One line is logged for each hazard."""
    by_hazard: dict[tuple[str, int | None], list[tuple[Character, Surroundings, Stay]]] = {}
    for surroundings, stay in leaving:
        character = play.get(Character, surroundings.character)
        by_hazard.setdefault((stay.row.name, stay.scene), []).append((character, surroundings, stay))
    for (name, _), group in by_hazard.items():
        for character, surroundings, stay in group:
            end_stay(play, character, surroundings, stay)
        play.log(
            RELIEVED,
            others=[character for character, _, _ in group],
            within=logs_of(play, group[0][2]),
            touching=[surroundings for _, surroundings, _ in group],
            hazard=name,
        )
    for surroundings, _ in leaving:
        review(play, play.get(Character, surroundings.character), surroundings)


def plans_of(state: State, scene: Scene) -> list[Plan]:
    return state.all(Plan, str(scene.id))


@dataclass(kw_only=True)
class Expose(Command):
    """In a hazard scene that has not begun, it waits until that does. With `prepared` it makes one."""

    code = "expose"
    label = "Expose"

    hazard: Name
    targets: list[CharacterId] = field(default_factory=list)
    severity: Severity = 0
    scene: SceneId | None = None
    prepared: bool = False

    def title(self, state: State) -> str:
        return f"Expose to {self.hazard}"

    def run(self, play: Play) -> None:
        place, row = find_row(play, self.hazard)
        scene = None if self.scene is None else open_scene(play, self.scene)
        if scene is None and self.prepared:
            scene = play.add(Scene(name=row.name))
            play.log(PREPARED, within=[scene], name=scene.name)
        if scene and not scene.public:
            self._plan(play, scene, row, place)
            return
        characters = living(play, self.targets)
        if scene:
            admit(play, scene, characters)
            for hazard in HAZARDS.values():
                hazard.notice(play, scene)
        if not expose(play, characters, row, place, self.severity, scene):
            raise Stale(f"Everyone chosen is already exposed to {row.name}.", "targets")

    def _plan(self, play: Play, scene: Scene, row: HazardRow, place: int) -> None:
        targets = [character.id for character in living(play, self.targets)] if self.targets else []
        plan = Plan(
            name=row.name, row=row, place=place, scene=scene.id, severity=self.severity, targets=targets
        )
        for earlier in plans_of(play, scene):
            earlier.archived = (earlier.row.key, earlier.targets) == (row.key, targets)
        play.add(plan)
        severity = _severity_words(self.severity)
        play.log(
            PLANNED, within=[scene], touching=[plan], hazard=row.name, severity=severity, scene=scene.name
        )


@dataclass(kw_only=True)
class DropPlan(Command):
    code = "drop_planned_exposure"
    label = "Take out a prepared exposure"
    waits = False

    plan: Id

    def run(self, play: Play) -> None:
        plan = play.get(Plan, self.plan)
        if plan.archived:
            raise Stale(f"{plan.name} is no longer waiting.")
        plan.archived, scene = True, play.get(Scene, plan.scene)
        play.log(UNPLANNED, within=[scene], touching=[plan], hazard=plan.name, scene=scene.name)


@dataclass(kw_only=True)
class Relieve(Command):
    code = "relieve"
    label = "End an exposure"

    targets: list[CharacterId]
    hazard: Name = ""  # Blank is all of them.

    def title(self, state: State) -> str:
        return f"Out of {self.hazard or 'every hazard'}"

    def run(self, play: Play) -> None:
        chosen = [
            (surroundings, stay)
            for character in play.many(Character, sorted(set(self.targets)))
            for surroundings in [surroundings_of(play, character)]
            for stay in surroundings.stays
            if not self.hazard or stay.row.key == fold(self.hazard)
        ]
        if not chosen:
            raise Stale(f"Nobody chosen is exposed to {self.hazard or 'anything'}.", "targets")
        leaving = [(surroundings, stay) for surroundings, stay in chosen if not stay.for_want_of_air]
        if not leaving:
            raise Refused("That lasts until the suit has air again, or is out of the vacuum.", "hazard")
        relieve(play, leaving)


class Environment(Hazard):
    def records_of(self, play: Play, characters: Sequence[Character]) -> Sequence[Record]:
        return [each for character in characters if (each := surroundings_of(play, character)).id]

    def notice(self, play: Play, scene: Scene) -> None:
        plans = plans_of(play, scene) if scene.public else []
        everyone = list(scene.members) or [character.id for character in play.living_party()] if plans else []
        for plan in sorted(plans, key=lambda plan: plan.place):
            plan.archived = True
            characters = [
                each for each in play.many(Character, sorted(plan.targets or everyone)) if each.active
            ]
            admit(play, scene, characters)
            expose(play, characters, plan.row, plan.place, plan.severity, scene)

    def clear(self, play: Play, scene: Scene) -> None:
        for plan in plans_of(play, scene):
            plan.archived = True
        everyone = sorted(play.all(Surroundings, timed=True), key=lambda each: each.character)
        stays = [(each, stay) for each in everyone for stay in each.stays if stay.scene == scene.id]
        relieve(play, [(each, stay) for each, stay in stays if not stay.for_want_of_air])


HAZARDS.add("environment", Environment())
