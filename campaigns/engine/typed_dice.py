"""Reading what someone typed from real dice."""

import re

from campaigns.engine.dice import Faces, Pool
from campaigns.engine.errors import Refused
from campaigns.engine.wording import count_of

_PIPS = str.maketrans({pips: f" {face} " for face, pips in enumerate("⚀⚁⚂⚃⚄⚅", 1)})
LONGEST = 400


def read_faces(text: str, pool: Pool) -> Faces:
    """One number for each die, or a bare total where the faces cannot matter."""
    line = text.translate(_PIPS).strip()
    if not line:
        raise Refused(f"Type what you rolled on {pool}.")
    if len(line) > LONGEST or not re.fullmatch(r"[0-9\s,.;/+]+", line) or re.search(r"[0-9]{5}", line):
        raise Refused(f"Type only what the dice show, such as {example(pool)}. The app adds the modifiers.")
    # With aces a plus joins one die's faces. Without them it can only part two dice.
    line = re.sub(r"\s*\+\s*", "+" if pool.aces else " ", line)
    parts = [[int(face) for face in part.split("+") if face] for part in re.findall(r"[0-9][0-9+]*", line)]
    if len(parts) == len(pool.sides):
        dice = [_die(part, sides, pool.aces) for part, sides in zip(parts, pool.sides, strict=True)]
        return Faces(pool, dice, typed=True)
    if len(parts) == 1 and len(parts[0]) == 1 and not pool.apart:
        return Faces(pool, total=_total(parts[0][0], pool), typed=True)
    if pool.aces and (row := _in_a_row([face for part in parts for face in part], pool)):
        return Faces(pool, row, typed=True)
    raise Refused(f"{_wants(pool)} You typed {len(parts)}.")


def write_faces(dice: list[list[int]]) -> str:
    return " ".join("+".join(map(str, die)) for die in dice)


def example(pool: Pool) -> str:
    return write_faces([[(2 + 2 * n) % (sides - 1) + 1] for n, sides in enumerate(pool.sides)])


def _wants(pool: Pool) -> str:
    count = len(pool.sides)
    return f"This roll is {pool}: type {count_of(count, 'number')}, such as {example(pool)}."


def _die(faces: list[int], sides: int, aces: bool) -> list[int]:
    if 0 in faces or (not aces and faces[0] > sides):
        raise Refused(f"A d{sides} cannot show {min(faces)}: type a number from 1 to {sides}.")
    if not aces:
        return faces
    *earlier, last = faces
    if any(face % sides for face in earlier):
        raise Refused(f"Only a {sides} aces on a d{sides}. Put a space between different dice.")
    times, rest = divmod(sum(faces), sides)
    if not rest:
        so_far = "+".join(map(str, [*earlier, last]))
        raise Refused(f"The d{sides} aced. Roll it again and add the next die, such as {so_far}+3.")
    return [sides] * times + [rest]


def _in_a_row(faces: list[int], pool: Pool) -> list[list[int]] | None:
    """Faces typed as they fell, each ace followed by its next die: 6 3 2."""
    dice: list[list[int]] = []
    for sides in pool.sides:
        length = next((n for n, face in enumerate(faces, 1) if face != sides), len(faces))
        if not length:
            return None
        dice.append(_die(faces[:length], sides, aces=True))
        faces = faces[length:]
    return None if faces else dice


def _total(total: int, pool: Pool) -> int:
    count = abs(pool.keep) or len(pool.sides)
    if not pool.aces:
        most = sum(sorted(pool.sides, reverse=pool.keep >= 0)[:count])
        if not count <= total <= most:
            raise Refused(f"A total on {pool} is from {count} to {most}, not {total}.")
    elif total < count:
        raise Refused(f"A total on {pool} is at least {count}.")
    elif pool.keep and (aced := [sides for sides in pool.sides if total % sides == 0]):
        raise Refused(f"That could be an ace on the d{aced[0]}, which needs its next die. {_wants(pool)}")
    return total
