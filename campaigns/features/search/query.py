"""What was typed into the search box: what it matches, how well, and where."""

from bisect import bisect_right
from itertools import accumulate

from campaigns.engine.text import fold, has_words
from campaigns.web.markdown import to_text

IN_THE_TEXT = 4  # The rank of a match that is not in the name.
BEFORE, AFTER = 30, 90  # How many characters an excerpt has around the start of the match.
MOST_PARSED = 1000  # Of Markdown, on either side of the match.


class Query:
    names_only = False

    def __init__(self, text: str, most: int | None = None) -> None:
        self.most = most  # How many matches of one kind are wanted, if not all.
        self.words = fold(text).split()
        self.phrase = " ".join(self.words)

    def matches(self, name: str, text: str = "") -> bool:
        return has_words(f"{name} {text}", self.words)

    def rank(self, name: str) -> int:
        """The whole name, then its beginning, then a word's beginning, then anywhere in it."""
        plain = fold(name)
        tests = (plain == self.phrase, plain.startswith(self.phrase), f" {self.phrase}" in plain)
        return tests.index(True) if any(tests) else 3 if self.matches(name) else IN_THE_TEXT

    def excerpt(self, text: str, *, markdown: bool = False) -> str:
        """A line of plain text around the match."""
        if markdown:
            # A long table's rows are parsed without their headings, which leaves their bars.
            text = to_text(_paragraphs_around(text, self._place(text))).replace("|", " ")
        text = " ".join(text.split())
        at = self._place(text)
        start, end = max(0, at - BEFORE), at + max(AFTER, len(self.phrase))
        # Cut between words, where there are any.
        if start and (space := text.find(" ", start - 1, at)) >= 0:
            start = space + 1
        if end < len(text) and (space := text.rfind(" ", at + len(self.phrase), end + 1)) >= 0:
            end = space
        return f"{'… ' if start else ''}{text[start:end]}{' …' if end < len(text) else ''}"

    def _place(self, text: str) -> int:
        """Where the text has the whole phrase or, failing that, its longest word. Otherwise 0."""
        # Letter by letter, since folding can shorten or lengthen what comes before the match.
        folds = {letter: fold(letter) for letter in set(text)}
        letters = [folds[letter] for letter in text]
        folded = "".join(letters)
        wanted = (self.phrase, *sorted(self.words, key=len, reverse=True))
        at = next((folded.index(each) for each in wanted if each in folded), 0)
        return bisect_right(list(accumulate(map(len, letters))), at)


def _paragraphs_around(text: str, at: int) -> str:
    """Enough Markdown for an excerpt, cut between paragraphs if possible, and otherwise between lines."""
    start, end = max(0, at - MOST_PARSED), at + MOST_PARSED
    if start:
        start = next((cut for gap in ("\n\n", "\n") if (cut := text.find(gap, start, at)) >= 0), start)
    return text[start:end]
