"""Deluxe has Small, Large and Huge as abilities. In the Adventure Edition they follow from Size."""

from campaigns.characters.rules.table_changes import copy_on
from campaigns.engine.conversions import Remarks
from campaigns.engine.dice import signed
from campaigns.games.savage.rules.sheet import SIZE, Savage
from campaigns.games.savage.swade.rules.sizes import band_of

GARGANTUAN = "Gargantuan"  # It is an ability in both.
NEAREST_SIZE = {"Small": -2, "Large": 4, "Huge": 8, GARGANTUAN: 12}  # To a human's, in each band.


def _born_size(sheet: Savage) -> int | None:
    """Without what a power or his build adds. None if his sheet gives none."""
    held = [each for each in sheet.abilities if each.row.kind == "special" and not each.idle_for]
    sizes = [rule.value for each in held for rule in each.rules if rule.what == SIZE]
    return sum(sizes) if sizes else None


def _word_for(size: int) -> str:
    band = band_of(size)
    return "Small" if band.scale < 0 else band.name if band.scale else ""


def _words(sheet: Savage) -> dict[str, str]:
    """By entry, the band that it names."""
    copies = {text: copy_on(sheet, kind, text) for kind, text in sheet.names()}
    rows = {text: held.row for text, held in copies.items() if held and held.row.kind == "special"}
    return {text: row.name for text, row in rows.items() if row.name in NEAREST_SIZE}


def fold_into_size(old: Savage, new: Savage, remarks: Remarks) -> None:
    """A Size that is stated stands. One that is supplied leaves his Toughness as it was."""
    words, size = _words(old), _born_size(old)
    word = max(words.values(), key=NEAREST_SIZE.__getitem__, default="")
    for text in (text for text, each in words.items() if each != GARGANTUAN):
        for entries in (new.special_abilities, new.edges):
            entries[:] = [entry for entry in entries if entry != text]
        remarks.tell(f"“{text[:200].rstrip('.')}” is gone: Scale follows from Size.")
    if word and size is None:
        size = NEAREST_SIZE[word]
        new.special_abilities.append(f"Size {signed(size)}")
        new.toughness_adjustment -= size
        remarks.flag(f"{word} with no Size is given Size {signed(size)}. Toughness is as it was.")
    elif size is not None and _word_for(size) != word:
        had = f"was {word}" if word else "had no such ability"
        remarks.flag(f"Size {signed(size)} is {band_of(size).name} here. The sheet {had}.")


def name_the_band(old: Savage, new: Savage, remarks: Remarks) -> None:
    size = _born_size(old) or 0
    named = [text.partition(":")[0].strip().title() for text in old.special_abilities]
    if (word := _word_for(size)) and word not in (*named, *_words(old).values()):
        new.special_abilities.append(word)
        remarks.tell(f"Size {signed(size)} brings the Special Ability {word}.")
