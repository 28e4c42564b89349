"""A long list of words, looked up as in a printed dictionary: find the page, then read down it.

Kept as pages of text, the English lists load in a quarter of the time that sets take, and in a seventh of the
memory. Games wait while a server loads them, and so does a phone that runs the game alone.
"""

import io
from bisect import bisect
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

_PAGE_BYTES = 400


class WordList:
    """Each file is sorted, with a word a line. What is known of a word follows it, after a space.

    A file that a language doesn't have counts as empty.
    """

    def __init__(self, *files: Path) -> None:
        self._volumes = [tuple(_pages(file)) for file in files if file.exists()]

    def __add__(self, other: "WordList") -> "WordList":
        both = WordList()
        both._volumes = self._volumes + other._volumes
        return both

    def __contains__(self, word: str) -> bool:
        return self.entry(word) is not None

    def __iter__(self) -> Iterator[str]:
        return (word for word, _ in self.starting_with(""))

    def entry(self, word: str) -> str | None:
        """The rest of the word's line, or None if it is not listed."""
        start = f"\n{word} "
        for pages in self._volumes:
            # "~" sorts after whatever follows a word, so a page that opens with the word is not missed.
            page = pages[bisect(pages, start + "~") - 1]
            if start in page:
                return page.partition(start)[2].partition("\n")[0].strip()
        return None

    def starting_with(self, letters: str) -> Iterator[tuple[str, str]]:
        """Those words, each with the rest of its line."""
        for pages in self._volumes:
            first, last = max(bisect(pages, f"\n{letters}") - 1, 0), bisect(pages, f"\n{letters}~")
            for line in (line for page in islice(pages, first, last) for line in page.splitlines()):
                if line and line.startswith(letters):
                    word, _, rest = line.partition(" ")
                    yield word, rest.strip()


def _pages(file: Path) -> Iterator[str]:
    """Every word on a page has a line break before it and a space after it."""
    # Read in one go: a run of short reads keeps other threads from ever getting their turn.
    text = io.BytesIO(file.read_bytes())
    while page := text.read(_PAGE_BYTES) + text.readline():
        yield "\n" + " \n".join(page.decode().splitlines()) + " "
