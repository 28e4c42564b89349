"""What reading a list gives: cards with notes on what was left out, or an error that names the cause."""

from collections import Counter

from msgspec import Struct

from celebrities.cards.card import Card
from celebrities.messages import ExplainedError, Param, say

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 5 * MEGABYTE
MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_LISTED_CARDS = 50_000
# Rows may be repeats or headings, so there is room for more of them than of cards.
MAX_ROWS = 4 * MAX_LISTED_CARDS
MAX_CELLS = 2_000_000
MAX_GRIDS = 500
NOTES_OF_A_KIND = 20


class Column(Struct, frozen=True):
    """One way to read a file: a column, or several joined by "+"."""

    label: str
    samples: tuple[str, ...]


class Note(Struct, frozen=True):
    code: str
    params: dict[str, Param]


class Deck(Struct, frozen=True):
    cards: list[Card]
    remarks: list[Note]
    columns: list[Column]
    """The ways in which the file can be read; empty for a plain list."""
    column: int | None
    """The index in `columns` that was read."""

    @property
    def notes(self) -> list[str]:
        """What was merged or skipped and why, in English."""
        return self.notes_in("en")

    def notes_in(self, language: str) -> list[str]:
        return [say(f"deck.note_{note.code}", language, **note.params) for note in self.remarks]

    def report(self, language: str) -> dict[str, object]:
        """What `deck check --json` prints, and the browser is sent."""
        return {
            "cards": self.cards,
            "notes": self.notes_in(language),
            "columns": self.columns,
            "column": self.column,
        }


class DeckError(ExplainedError):
    """The list cannot be read. When the column is unclear, `columns` holds those to choose from."""

    section = "deck"

    def __init__(self, code: str, columns: list[Column] | None = None, /, **params: Param) -> None:
        super().__init__(code, **params)
        self.columns = columns or []


class Notes:
    """Collects notes. Past the first few of a kind, the rest are only counted."""

    def __init__(self) -> None:
        self.sheet = ""
        """The sheet being read, in a file that has several."""
        self._kept: list[Note] = []
        self._counts: Counter[str] = Counter()

    def add(self, code: str, /, **params: Param) -> None:
        self._counts[code] += 1
        if self._counts[code] <= NOTES_OF_A_KIND:
            if self.sheet and "row" in params:
                params["row"] = f"{params['row']} ({self.sheet})"
            quoted = {key: shorten(v) if isinstance(v, str) else v for key, v in params.items()}
            self._kept.append(Note(code, quoted))

    def all(self) -> list[Note]:
        last = {note.code: note for note in self._kept}
        notes = []
        for note in self._kept:
            notes.append(note)
            if note is last[note.code] and (more := self._counts[note.code] - NOTES_OF_A_KIND) > 0:
                notes.append(Note("more", {"count": more}))
        return notes


def shorten(text: str, length: int = 60) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"
