"""Rows of tidy text, whichever format they came from, and the header among them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from celebrities.cards.decks.deck import MAX_CARDS, MAX_CELLS, MAX_ROWS, DeckError
from celebrities.cards.decks.vocabulary import NAME_ROLES, category_of, is_list_title, role_of

HEADER_WITHIN = 20
TITLE_ROWS = 6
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
class Table:
    rows: list[Row]
    title: str = ""
    """The sheet's name, or the JSON key."""
    group: str = ""
    """The name of the JSON deck that holds this list."""
    hidden: bool = False
    header: list[str] = field(default_factory=list)
    above: list[Row] = field(default_factory=list)
    """Title rows, which hold no cards."""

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
            raise DeckError("too_many_cards", limit=MAX_CARDS)
    return rows


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def mostly(findings: Iterable[object]) -> bool:
    found = [bool(finding) for finding in findings]
    return 2 * sum(found) > len(found)


def heading_count(cells: list[str]) -> int:
    return sum(bool(role_of(cell)) for cell in cells[:SAMPLE])


def split_header(table: Table) -> None:
    """Move the header, and the title rows above it, out of the rows."""
    if table.header:
        return
    if _headings_run_down(table.rows):
        width = max(len(row.cells) for row in table.rows)
        table.rows = tidy_rows((i + 1, [row.cell(i) for row in table.rows]) for i in range(width))
    rows = table.rows
    found = [i for i in range(min(len(rows), HEADER_WITHIN)) if _has_headings(rows, i)]
    if found:
        start = max(found, key=lambda i: (heading_count(rows[i].cells), len(rows[i].filled()), _gap(rows, i)))
    else:
        start = _title_rows(rows)
    has_header = bool(found) or _heads_columns(rows[start : start + SAMPLE])
    table.above, table.rows = rows[:start], rows[start + has_header :]
    table.header = rows[start].cells if has_header else []
    if has_header and len(rows[start].filled()) == 1:
        table.above.append(rows[start])  # A lone heading could have been a card, so it gets a note too.


def _gap(rows: list[Row], index: int) -> bool:
    return index > 0 and rows[index].number > rows[index - 1].number + 1


def _headings_run_down(rows: list[Row]) -> bool:
    if not 1 < len(rows) < HEADER_WITHIN or heading_count(rows[0].cells) > 1 or len(rows[0].cells) < 3:
        return False
    return all(role_of(row.cells[0]) for row in rows) and any(role_of(r.cells[0]) in NAME_ROLES for r in rows)


def _has_headings(rows: list[Row], index: int) -> bool:
    cells = rows[index].filled()[:SAMPLE]
    if heading_count(cells) > 1:
        return True
    if not any(role_of(cell) in NAME_ROLES for cell in cells):
        return heading_count(cells) == 1 and (index == 0 or (index == 1 and _gap(rows, 1)))
    # Further down, a lone "Word" or "Person" is a card unless the rows above look like a title.
    return (
        index == 0
        or all(len(row.filled()) < len(cells) for row in rows[:index])
        or (index == 1 and is_list_title(rows[0].filled()[0]))
        or (_gap(rows, index) and index <= TITLE_ROWS)
    )


def _title_rows(rows: list[Row]) -> int:
    """How many rows stand above a list that has no known heading."""
    widths = [len(row.filled()) for row in rows[:SAMPLE]]
    lone = next((index for index, width in enumerate(widths) if width > 1), 0)
    if 0 < lone <= TITLE_ROWS and min(widths[lone:]) > 1:
        return lone if _gap(rows, lone) or rows[0].filled()[0].startswith("#") else 0
    set_apart = len(rows) > 2 and widths[0] == 1 and _gap(rows, 1) and not _gap(rows, 2)
    return int(set_apart and is_list_title(rows[0].filled()[0]))


def _heads_columns(rows: list[Row]) -> bool:
    """Whether the first row is a header in unknown words: categories, or words above numbers."""
    if len(rows) < 3 or len(cells := rows[0].filled()[:SAMPLE]) < 2 or any(map(is_number, cells)):
        return False
    if mostly(map(category_of, cells)) and not mostly(map(category_of, rows[1].filled()[:SAMPLE])):
        return True
    return any(
        heading and all(is_number(row.cell(i)) for row in rows[1:])
        for i, heading in enumerate(rows[0].cells[:SAMPLE])
    )
