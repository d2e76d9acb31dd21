"""What a sheet keeps of how it was built and advanced."""

from campaigns.characters.rules.advances.counting import ADVANCEMENT
from campaigns.engine.conversions import Remarks
from campaigns.engine.wording import count_of, listed
from campaigns.games.savage.conversion.way import Way
from campaigns.games.savage.rules.sheet import Savage


def convert_career(way: Way, old: Savage, new: Savage, remarks: Remarks) -> None:
    """An Advance names its own edition's skills, so what it bought can no longer be taken back."""
    earned = ADVANCEMENT.for_game(new).earned(new)
    if lost := ADVANCEMENT.for_game(old).earned(old) - earned:  # More than this edition can count.
        new.advances_left = max(min(0, old.advances_left), old.advances_left - lost)
    spent = earned - new.advances_left
    new.advances_spent = [each.as_record() for each in new.advances_spent if each.number <= spent]
    if new.advances_spent:
        remarks.tell("What each Advance bought is still listed, and can no longer be taken back.")
    if new.advances_left > 0:
        remarks.tell(f"Still to spend: {count_of(new.advances_left, 'Advance')}.")
    for advance in old.advances_spent:
        if advance.owed:
            owed = count_of(advance.owed, "power")
            remarks.flag(f"{listed(advance.bought)} still gives {owed}. Add the choice to the sheet.")
    if new.provisional:
        remarks.flag(f"The sheet is not accepted yet, and its build is now judged by {way.to_name}.")
