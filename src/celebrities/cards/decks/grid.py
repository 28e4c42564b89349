"""Rows of tidy text, whichever format they came from."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from celebrities.cards.decks.deck import MAX_CELLS, MAX_LISTED_CARDS, MAX_ROWS, DeckError
from celebrities.cards.decks.vocabulary import category_of

SAMPLE = 200

# Joiners stay: emoji and Persian need them.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_NUMBER = re.compile(r"[-+]?\d[\d.,:/ -]*(e[-+]?\d+)?%?", re.IGNORECASE)


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class Grid:
    rows: list[Row]
    title: str = ""
    """The sheet's name, or the JSON key."""
    group: str = ""
    """The name of the JSON deck that holds this list."""
    hidden: bool = False
    spare: bool = False
    """Another way to read the same JSON, which is only offered."""
    header: list[str] = field(default_factory=list)
    above: list[Row] = field(default_factory=list)
    """Title rows, which hold no cards."""
    maybe_titles: list[Row] = field(default_factory=list)
    """Rows that are read as cards, though they stand out as a title would."""

    @property
    def label(self) -> str:
        return self.group or self.title

    def sample(self, index: int) -> list[str]:
        return [cell for row in self.rows[:SAMPLE] if (cell := row.cell(index))]


def tidy(text: str) -> str:
    """One line, single spaces, composed accents, and nothing invisible."""
    if not text.isprintable():
        text = _INVISIBLE.sub("", text)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def tidy_rows(numbered: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """Without empty rows, and without the empty cells that end a row."""
    rows: list[Row] = []
    cell_count = 0
    for number, raw in numbered:
        cell_count += len(raw)
        if cell_count > MAX_CELLS:
            raise DeckError("too_many_cells", limit=MAX_CELLS)
        cells = [cell and tidy(cell) for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, cells))
        if len(rows) > MAX_ROWS:
            raise DeckError("too_many_cards", limit=MAX_LISTED_CARDS)
    return rows


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_capitalised(cell: str) -> bool:
    return not cell[0].islower() and not cell.rpartition(" ")[2][0].islower()


def is_sentence(cell: str) -> bool:
    return cell.count(" ") > 3


def mostly(findings: Iterable[object]) -> bool:
    found = [bool(finding) for finding in findings]
    return 2 * sum(found) > len(found)


def is_label(cell: str) -> bool:
    """Such as "Sports" or "Our teachers:", beside the names that it covers."""
    return has_colon(cell) or bool(category_of(cell))


def label_end(rows: list[Row], test: Callable[[str], object] = is_label) -> int | None:
    """0 if most rows open with a label, or -1 if they close with one, as in a sheet that runs leftwards."""
    return next((end for end in (0, -1) if mostly(test(row.filled()[end]) for row in rows[:SAMPLE])), None)


def has_colon(cell: str) -> bool:
    return cell.endswith(":")
