"""Tricks, with any attribute."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.acting import require_able
from campaigns.characters.rules.effects import attach
from campaigns.characters.rules.prompts import unless_lapsed
from campaigns.engine.bounds import Bonus, BonusLabel
from campaigns.engine.characters import Effect
from campaigns.engine.dice import RollRequest, modifiers
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.options import Setting
from campaigns.engine.play import Author, Play
from campaigns.engine.prompts import Option, Question
from campaigns.engine.records import Name, Prompt
from campaigns.engine.state import State
from campaigns.games.savage.rules.attack_terms import against
from campaigns.games.savage.rules.conditions import TARGET_MARKS
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.shaken import shake
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION, OPPOSED_ROLL
from campaigns.games.savage.rules.traits import oppose, trait_roll
from combat.rules.fights import Fight
from combat.rules.turns import TurnCommand
from combat.savage.deluxe.rules.wills import spend_upper_hand
from combat.savage.rules.hold import act, extra_actions_due, foe_in
from combat.savage.rules.order import savage_in
from combat.savage.rules.situation import ExtraActions

TRICK_ATTRIBUTES = Setting(
    "trick_attributes",
    "A Trick can use",
    "any",
    {"any": "any of the five attributes", "classic": "Agility and Smarts only"},
    game=DELUXE,
)
EXAMPLES = {
    "Agility": "kick moon dust across a visor",
    "Smarts": "shout that the seal behind them is failing",
    "Spirit": "stare them down with a word about their last crew",
    "Strength": "heave the deck plate that they stand on",
    "Vigor": "take their best blow and grin",
}
TRICKED = "trick"  # The effect's source.

_RULE = "savage#tricks"
PROPOSED = EventType(
    "savage.trick_proposed", "attack", "{actor} proposes a Trick on {target}: “{how}”", rule=_RULE
)
DISALLOWED = EventType(
    "savage.trick_disallowed", "attack", "The referee rules that it is not a Trick.", rule=_RULE
)
TRIED = EventType(
    "savage.trick", "attack", "{actor} tries a Trick on {target}, with {attribute}: “{how}”", rule=_RULE
)
SEEN_THROUGH = EventType("savage.trick_failed", "attack", "{target} does not fall for it.", rule=_RULE)
NO_MORE = EventType(
    "savage.trick_wasted", "attack", "{target} is already tricked, so nothing changes.", rule=_RULE
)
FOOLED = EventType(
    "savage.tricked",
    "attack",
    "{target} is tricked{also}: −2 Parry until the next action.",
    rule=_RULE,
    tone="good",
)


TARGET_MARKS.add("tricked", lambda character: character.under(TRICKED), DELUXE)


def attributes(state: State) -> list[str]:
    return list(EXAMPLES)[: 2 if state.setting(TRICK_ATTRIBUTES) == "classic" else None]


@dataclass(kw_only=True)
class ProposeTrick(TurnCommand):
    """A player describes it, and the referee is asked for the attribute."""

    code = "savage.propose_trick"
    label = "Propose a Trick"

    who: CharacterId
    target: CharacterId
    description: Annotated[str, Meta(max_length=300)]

    def parties(self, play: Play, fight: Fight) -> tuple[Savage, Savage]:
        actor = savage_in(play, fight, self.who, "who")
        if not self.description.strip():
            raise Refused("Describe the manoeuvre first.", "description")
        require_able(actor)
        return actor, foe_in(play, fight, actor, self.target)

    def run(self, play: Play) -> None:
        actor, target = self.parties(play, self.fight(play))
        play.log(PROPOSED, actor, target, how=self.description)
        RULING.ask(play, target, actor, {"how": self.description})


@dataclass(kw_only=True)
class Trick(ProposeTrick):
    code = "savage.trick"
    label = "Trick"

    attribute: Name
    extra_actions: ExtraActions = 0
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    ticks: list[Id] = field(default_factory=list)

    def permit(self, state: State, player: Author) -> None:
        raise NotAllowed("The referee picks a Trick's attribute. Propose it instead.")

    def asks(self, state: State) -> list[RollRequest]:
        """The actor's roll and the target's. It changes nothing."""
        attribute = state.get(Savage, self.who).skill_list.name(self.attribute)
        if attribute not in attributes(state):
            raise Refused(f"A Trick here uses one of {', '.join(attributes(state))}.", "attribute")
        extra = modifiers(
            ("Extra actions", -2 * self.extra_actions), (self.modifier_label or "Modifier", self.modifier)
        )
        return [
            trait_roll(
                state.get(Savage, self.who),
                attribute,
                also=[ACTION],
                tags=[OPPOSED_ROLL, against(self.target)],
                extra=extra,
                ticks=self.ticks,
                against=None,
            ),
            trait_roll(state.get(Savage, self.target), attribute, tags=[OPPOSED_ROLL], against=None),
        ]

    def run(self, play: Play) -> None:
        fight = self.clash(play, self.who, self.target)
        actor, target = self.parties(play, fight)
        act(play, fight, actor, 1 + self.extra_actions)
        rolls, result = oppose(play, self.asks(play))
        play.log(TRIED, actor, target, rolls=rolls, attribute=rolls[0].request.purpose, how=self.description)
        spend_upper_hand(play, actor, target)
        if target.under(TRICKED):
            play.log(NO_MORE, actor, target)
        elif not result:
            play.log(SEEN_THROUGH, actor, target)
        else:
            attach(play, target, Effect(name="Tricked", modifiers={"parry": -2}, ends="turn", source=TRICKED))
            if result > 1:
                shake(play, target)
            play.log(FOOLED, actor, target, also=" and Shaken" if result > 1 and target.up else "")


def _rulings(state: State, prompt: Prompt) -> list[Option]:
    wasted = "Already tricked: it will change nothing" if state.get(Savage, prompt.who).under(TRICKED) else ""
    options = [
        Option(name, name, str(key), wasted or f"as in: {EXAMPLES[name]}")
        for key, name in enumerate(attributes(state), 1)
    ]
    return [*options, Option("no", "Not a Trick", "0", "a weapon feint, say")]


def _rule(play: Play, prompt: Prompt, choice: str) -> None:
    actor = play.get(Savage, prompt.foe)
    if choice == "no":
        play.log(DISALLOWED, actor)
    else:
        how, extra = prompt.data["how"], extra_actions_due(play, actor)
        Trick(
            who=actor.id,
            target=prompt.who,
            description=how,
            attribute=choice,
            extra_actions=extra,
            ticks=list(play.ticks),
        ).run(play)


@dataclass
class Proposal:
    how: str


RULING = Question(
    "trick",
    "Trick",
    "{foe} tries a Trick on {who}: “{how}” Which attribute?",
    _rulings,
    unless_lapsed(_rule),
    rule=_RULE,
    game=DELUXE,
    data=Proposal,
    ruling=True,
    roll="{choice}",
    effect_targets=("all", ACTION, *map(str.lower, EXAMPLES)),
    needs=lambda target, actor: actor.up and actor.in_play,
)
