"""Pictures in campaign files. Each is checked as an upload is, and only its full size is filed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from io import BytesIO

from msgspec import Raw

from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.records import Json
from campaigns.engine.validation.values import at, quoted
from campaigns.features.journal.models import LONGEST_CAPTION, MOST_PICTURES, Illustration, JournalEntry
from campaigns.features.transfer.files.history import History
from campaigns.features.transfer.files.reading import read_rows
from campaigns.features.transfer.files.room import Room
from campaigns.features.transfer.files.schema import FiledIllustration, FiledPage, FiledPicture, FiledPortrait
from campaigns.pictures.encoding import Encoded
from campaigns.pictures.isolation import encode_file
from campaigns.pictures.models import Picture, Portrait, Rendition
from campaigns.pictures.selectors import referees_pictures
from campaigns.pictures.services import MOST_KEPT_BYTES, NO_ROOM, create_picture
from campaigns.store.models import Campaign

ROWS_AT_ONCE = 200


def full_size(picture: Picture) -> bytes | None:
    data = Rendition.objects.filter(picture=picture, size="full").values_list("data", flat=True).first()
    return None if data is None else bytes(data)


def filed_pictures(campaign: Campaign) -> Iterator[Json]:
    """One at a time, since together they can be large."""
    for picture in referees_pictures(campaign).order_by("pk"):
        yield {"name": picture.digest, "data": full_size(picture)}


def filed_portraits(campaign: Campaign) -> list[FiledPortrait]:
    rows = campaign.portraits.order_by("pk").values_list("subject", "picture__digest", "removed")
    return [FiledPortrait(subject=who, picture=name, removed=removed) for who, name, removed in rows]


def filed_illustrations(campaign: Campaign) -> dict[int, list[FiledIllustration]]:
    """By entry."""
    filed = defaultdict(list)
    for row in Illustration.objects.filter(picture__campaign=campaign).select_related("picture"):
        filed[row.entry_id].append(
            FiledIllustration(picture=row.picture.digest, caption=row.caption, removed=row.removed)
        )
    return filed


class CheckedPictures:
    """A file's pictures, by their names in it. Making one checks them."""

    def __init__(self, rows: list[Raw], room: Room) -> None:
        self._encoded: dict[str, Encoded] = {}
        self._used: set[str] = set()
        self._portraits: list[FiledPortrait] = []
        self._saved: dict[str, Picture] = {}  # By digest, which two names may share.
        length = 0
        for place, filed in read_rows(rows, FiledPicture, "Picture", room):
            with at(place):
                if filed.name in self._encoded:
                    raise Refused("It needs a name of its own.")
                self._encoded[filed.name] = encoded = encode_file(BytesIO(filed.data), exported=True)
                if (length := length + len(encoded.files["full"])) > MOST_KEPT_BYTES:
                    raise Refused(NO_ROOM)

    def check_illustrations(self, page: FiledPage) -> None:
        if sum(not each.removed for each in page.pictures) > MOST_PICTURES:
            raise Refused(f"An entry shows {MOST_PICTURES} pictures at most.")
        if len({self._use(each.picture) for each in page.pictures}) < len(page.pictures):
            raise Refused("It has the same picture twice.")
        if any(len(each.caption) > LONGEST_CAPTION for each in page.pictures):
            raise Refused(f"A caption is too long: {LONGEST_CAPTION} characters at most.")

    def check_portraits(self, rows: list[Raw], history: History) -> None:
        had, current = set(), set()
        for place, portrait in read_rows(rows, FiledPortrait, "Portrait", history.room):
            with at(place):
                history.once_held(Character, [portrait.subject])
                use = portrait.subject, self._use(portrait.picture)
                if use in had or (portrait.subject in current and not portrait.removed):
                    raise Refused(f"Character {portrait.subject} already has such a portrait.")
            had.add(use)
            if not portrait.removed:
                current.add(portrait.subject)
            self._portraits.append(portrait)

    def save(self, campaign: Campaign) -> None:
        """Those that anything uses, and the portraits. Each picture has a short transaction of its own."""
        for encoded in self._encoded.values():
            if encoded.digest in self._used and encoded.digest not in self._saved:
                self._saved[encoded.digest] = create_picture(campaign, encoded)
        for start in range(0, len(self._portraits), ROWS_AT_ONCE):
            Portrait.objects.bulk_create(
                Portrait(
                    campaign=campaign, subject=p.subject, picture=self._row(p.picture), removed=p.removed
                )
                for p in self._portraits[start : start + ROWS_AT_ONCE]
            )

    def save_illustrations(self, entries: Sequence[JournalEntry], pages: Sequence[FiledPage]) -> None:
        Illustration.objects.bulk_create(
            Illustration(entry=entry, picture=self._row(i.picture), caption=i.caption, removed=i.removed)
            for entry, page in zip(entries, pages, strict=True)
            for i in page.pictures
        )

    def _use(self, name: str) -> str:
        """Note that something shows this picture. Returns its digest."""
        if name not in self._encoded:
            raise Refused(f"It refers to the picture {quoted(name)}, which is not in the file.")
        self._used.add(digest := self._encoded[name].digest)
        return digest

    def _row(self, name: str) -> Picture:
        return self._saved[self._encoded[name].digest]
