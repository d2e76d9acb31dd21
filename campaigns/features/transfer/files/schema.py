"""What campaign and character files hold. docs/file-formats.md describes them.

These names are a published format. Add fields with defaults; never rename one.
"""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from campaigns.engine.abilities import Ability
from campaigns.engine.dice import Faces, RollRequest
from campaigns.engine.events import Event
from campaigns.engine.gear import Gear
from campaigns.engine.records import Json

CAMPAIGN = "voidscreen-campaign"
CHARACTER = "voidscreen-character"

MEGABYTE = 2**20
MOST_BYTES = {CAMPAIGN: 250 * MEGABYTE, CHARACTER: 10 * MEGABYTE}
MOST_EVENTS = 1_000_000
MOST_ID = 10**9
MOST_ROWS = {
    "records": 100_000,
    "equipment": 50_000,
    "abilities": 10_000,
    "notes": 100_000,
    "journal": 100_000,
    "pictures": 2_000,
    "portraits": 100_000,
    "adventures": 10_000,
    "drafts": 200,
    "log": MOST_EVENTS,
}
SHORTEST_ROW = len('{"name":"A"}')

Title = Annotated[str, Meta(max_length=200)]
AuthorName = Annotated[str, Meta(max_length=150)]
Moment = Annotated[datetime, Meta(tz=True)]


class Part(Struct, kw_only=True, forbid_unknown_fields=True):
    """A field that this release does not know is refused, since it would be lost."""


class CampaignFile(Part, kw_only=True):
    """Each row stays text until it is wanted, so that a long log is never in memory as objects."""

    format: str
    version: int
    name: Annotated[str, Meta(max_length=80, pattern=r"\S")]
    game: str
    last_id: Annotated[int, Meta(ge=0, le=MOST_ID)]
    records: list[Raw]
    equipment: list[Raw]
    abilities: list[Raw] = []
    notes: list[Raw]
    journal: list[Raw]
    pictures: list[Raw] = []
    portraits: list[Raw] = []
    adventures: list[Raw] = []
    drafts: list[Raw]
    log: list[Raw]


@dataclass(kw_only=True)
class FiledGear(Gear):
    offered: bool = True  # To the players.


@dataclass(kw_only=True)
class FiledAbility(Ability):
    offered: bool = True

    def ability(self) -> Ability:
        return Ability(**{field.name: getattr(self, field.name) for field in fields(Ability)})


class FiledNote(Part, kw_only=True):
    subject: int
    secret: bool
    text: str


class FiledPicture(Part, kw_only=True):
    name: Title
    data: bytes


class FiledPortrait(Part, kw_only=True):
    subject: int
    picture: Title
    removed: bool = False


class FiledIllustration(Part, kw_only=True):
    picture: Title
    caption: str = ""
    removed: bool = False


class FiledPage(Part, kw_only=True):
    """An entry of the journal."""

    title: str
    text: str
    secret: bool
    archived: bool
    author: str
    created_at: Moment
    updated_at: Moment
    shown_at: Moment | None = None
    pictures: list[FiledIllustration] = []

    def columns(self) -> Json:
        return {name: getattr(self, name) for name in PAGE_COLUMNS}


PAGE_COLUMNS = [name for name in FiledPage.__struct_fields__ if name != "pictures"]


class FiledEntry(Part, kw_only=True):
    number: int
    command: str
    title: Title
    author: AuthorName
    at: Moment
    standing: Literal["done", "undone", "dropped", "fixed"]
    continues: bool
    inputs: Json
    faces: dict[str, Faces]
    rerolls: Annotated[list[str], Meta(max_length=10_000)]
    events: Annotated[list[Event], Meta(min_length=1)]


class FiledDraft(Part, kw_only=True):
    title: Title
    holds_play: bool
    attempt: Json
    wanted: Annotated[list[RollRequest], Meta(min_length=1)]
    so_far: list[Event]


class CharacterFile(Part, kw_only=True):
    """Its times count from the moment of export."""

    format: str
    version: int
    game: str
    character: Json
    records: list[Json] = []
    notes: str = ""
    referee_notes: str = ""
    portrait: bytes | None = None
