"""A long list of words, looked up as in a printed dictionary: find the page, then read down it.

As sets, the referee's lists would be half a million objects, which a server would have to make, keep and
search for garbage while its games wait. As pages of text they are a few thousand.
"""

import io
from bisect import bisect
from collections.abc import Iterator
from pathlib import Path

_PAGE_BYTES = 400


class WordList:
    """Each file is sorted, with a word a line. What is known of a word follows it, after a space."""

    def __init__(self, *files: Path) -> None:
        self._volumes = [tuple(_pages(file)) for file in files]

    def __add__(self, other: "WordList") -> "WordList":
        both = WordList()
        both._volumes = self._volumes + other._volumes
        return both

    def __contains__(self, word: str) -> bool:
        return self.entry(word) is not None

    def __iter__(self) -> Iterator[str]:
        lines = (line for pages in self._volumes for page in pages for line in page.splitlines())
        return (line.partition(" ")[0] for line in lines if line)

    def entry(self, word: str) -> str | None:
        """The rest of the word's line, or None if it is not listed."""
        start = f"\n{word} "
        for pages in self._volumes:
            # "~" sorts after whatever follows a word, so a page that opens with the word is not missed.
            page = pages[bisect(pages, start + "~") - 1]
            if start in page:
                return page.partition(start)[2].partition("\n")[0].strip()
        return None


def _pages(file: Path) -> Iterator[str]:
    """Every word on a page has a line break before it and a space after it."""
    # Read in one go: a run of short reads keeps other threads from ever getting their turn.
    text = io.BytesIO(file.read_bytes())
    while page := text.read(_PAGE_BYTES) + text.readline():
        yield "\n" + " \n".join(page.decode().splitlines()) + " "
