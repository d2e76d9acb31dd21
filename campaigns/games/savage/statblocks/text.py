"""Undoing what a PDF, a web page or a word processor does to pasted text."""

import html
import re
import unicodedata

from campaigns.equipment.cells import tidy

BULLETS = "•●○◦▪■□‣∙·►▶➢➤✦★☠◆♦❖*"
DASHES = "-−–—‐‑‒"
BULLET = re.compile(rf"^(?:[{BULLETS}] ?|[{DASHES}] )+", re.MULTILINE)
SIGN = rf"[{DASHES}+]"
HIDDEN = "\x01"
_LONGEST_BRACKET = 1500
_PAGE_NUMBER = re.compile(
    rf"[{DASHES}\[ ]{{0,2}}(?:p(?:age|g?\.) ?)?[0-9]{{1,3}}(?: (?:of|/) [0-9]+)?[{DASHES}\] ]{{0,2}}", re.I
)
_RUNNING_HEAD = re.compile(
    r"(?i:chapter) (?:[0-9]+|[A-Z]\w+).{0,60}|[0-9]{1,3} \| [^:]+|[^:]+ (?:\||(?i:page)) [0-9]{1,3}"
    r"|(?:©|Copyright ).*|.*\(Order #[0-9]+\)"
)
_TITLE = r"[A-Z][\w'’]+(?:(?: [-–—])? (?:[A-Z][\w'’]*|of|the|and|&)){0,7}"
_NUMBERED_TITLE = re.compile(rf"{_TITLE}(?: [-–—])? [0-9]{{1,3}}|[0-9]{{2,3}} (?:[-–—] )?{_TITLE} {_TITLE}")
_GAME_WORD = re.compile(
    r"\b(?:attributes|skills|pace|parry|toughness|charisma|bennies|armou?r|hindrances|edges|gear|equipment"
    r"|special abilities|size|ap|rof|shots|range|damage|reach|weight|cost|wild card|d[0-9]+)\b",
    re.IGNORECASE,
)


class Quotations:
    """Text between « and » is taken as it stands. While a block is read, one character stands for each."""

    _FIRST = 0xF0000
    _QUOTED = re.compile(r"«(?:[^«»\\\n]|\\.)*»|[\U000f0000-\U0010ffff]")
    _TOKEN = re.compile("[\U000f0000-\U0010ffff]")

    def __init__(self) -> None:
        self._held: list[str] = []

    @staticmethod
    def quote(text: str) -> str:
        escaped = re.sub(r"[\\«»]", r"\\\g<0>", text).replace("\n", r"\n")
        return f"«{escaped}»"

    def hide(self, text: str) -> str:
        def hold(quoted: re.Match[str]) -> str:
            self._held.append(quoted[0])
            return chr(self._FIRST + len(self._held) - 1)

        return self._QUOTED.sub(hold, text)

    def is_quoted(self, text: str) -> bool:
        return bool(self._TOKEN.fullmatch(text))

    def show(self, text: str) -> str:
        """A value that is one quotation loses its marks. Inside other text they are only punctuation."""
        shown = self._TOKEN.sub(lambda token: self._held[ord(token[0]) - self._FIRST], text)
        if not self.is_quoted(text) or len(shown) == 1:
            return shown
        return re.sub(r"\\(.)", lambda escape: "\n" if escape[1] == "n" else escape[1], shown[1:-1])


def clean(text: str) -> str:
    """Plain letters and single spaces, with words that were split across lines made whole."""
    text = re.sub(r"\x1b\[[0-9;]{0,20}m", "", text)
    text = re.sub(r"&(?:[a-z]{2,6}|#[0-9]{2,4});", lambda entity: html.unescape(entity[0]), text)
    # A PDF often leaves a gap after a ligature: "riﬂ e".
    text = re.sub(r"(?<=[ﬁﬂﬃﬄ]) (?=[a-z])", "", text)
    text = re.sub("[ﬀ-ﬆ！-～]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    text = re.sub("[\ue000-\uf8ff]", "•", text)  # A symbol font's bullet.
    text = re.sub("\u00ad ?\r?\n", "", text)
    text = re.sub(r"\*\*|__|[\x00-\x08\x0e-\x1b\x7f]", "", text)
    lines = [re.sub(r"^(?:#{1,6} |> |```\w*$)", "", tidy(line)) for line in text.splitlines()]
    text = re.sub(r"(?<=[A-Za-z][a-z])[-‐]\n(?=[a-z]{2})", "", "\n".join(lines))
    text = re.sub(r"(?<=\w[-‐/+])\n(?=\w)(?![\w ]{1,20}:)", "", text)
    text = re.sub(rf"(?<=[0-9]{SIGN})\n(?=[0-9])", "", text)
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def drop_page_furniture(text: str, *, in_statistics: bool) -> tuple[str, list[str]]:
    """The text without its page numbers and running heads, and those lines."""
    kept: list[str] = []
    dropped: list[str] = []
    lines, shouts = text.split("\n"), text.isupper()
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if len(line) > 80:
            furniture = False
        elif _PAGE_NUMBER.fullmatch(line):
            wrapped = kept and re.search(rf"(?:{_GAME_WORD.pattern}(?<![0-9]):?|[+(])$", kept[-1][-20:], re.I)
            furniture = not wrapped
        elif _RUNNING_HEAD.fullmatch(line):
            furniture = True
        elif _GAME_WORD.search(line):
            furniture = False
        elif in_statistics:
            capitals = not shouts and re.fullmatch(r"[A-Z][A-Z0-9'’&: ]{5,}[A-Z0-9]", line)
            furniture = bool(capitals or _NUMBERED_TITLE.fullmatch(line))
        else:
            # Above the statistics, "GUARD 2" is a name unless another name follows it.
            furniture = bool(line.isupper() and _NUMBERED_TITLE.fullmatch(line))
            furniture = furniture and bool(re.fullmatch(rf"{_TITLE}(?: \(\w+\))?", following))
        (dropped if furniture else kept).append(line)
    return "\n".join(kept), dropped


def looks_like_a_title(line: str) -> bool:
    return " " in line and bool(re.fullmatch(_TITLE, line))


def mask(text: str) -> str:
    """The same length of text with whatever is in brackets hidden, so that a search stays outside them."""
    spans: list[tuple[int, int]] = []
    opened: list[int] = []
    for found in re.finditer(
        r"[()\[\]]|^(?:skills|hindrances|edges|gear|special abilities) ?:", text, re.I | re.M
    ):
        if found[0] in "([":
            opened.append(found.end())
        elif found[0] not in ")]":
            opened.clear()  # A bracket left open does not swallow the next section.
        elif opened and found.start() - (start := opened.pop()) <= _LONGEST_BRACKET:
            while spans and spans[-1][0] >= start:
                spans.pop()
            spans.append((start, found.start()))
    parts, at = [], 0
    for start, end in spans:
        parts += [text[at:start], HIDDEN * (end - start)]
        at = end
    return "".join(parts) + text[at:]


def split_outside_brackets(text: str, separator: str) -> list[str]:
    parts, at = [], 0
    for found in re.finditer(separator, mask(text)):
        parts.append(text[at : found.start()])
        at = found.end()
    return [*parts, text[at:]]


def one_line(text: str) -> str:
    return " ".join(text.split())


def trimmed(text: str) -> str:
    """One line, without the punctuation that only separated it from its neighbours."""
    return one_line(text).strip(f" ,;:.|{BULLETS}")


def says_something(text: str) -> bool:
    return bool(text.strip(f" \n,;:.|/_={BULLETS}{DASHES}"))
