"""The ways to take entries out of a table. Whatever they leave behind goes into the notes."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from celebrities.cards.decks.deck import Notes
from celebrities.cards.decks.export import EXPORT_HEADER
from celebrities.cards.decks.table import SAMPLE, Row, Table, is_label, is_number, label_end, mostly
from celebrities.cards.decks.vocabulary import category_of, difficulty_of, is_total


class Entry(NamedTuple):
    """A card as it was written."""

    row: int
    name: str
    category: str = ""
    bio: str = ""
    difficulty: str = ""


class Details(NamedTuple):
    """The columns that say more about a name."""

    category: int | None = None
    bio: int | None = None
    difficulty: int | None = None


Entries = Callable[[Notes], Iterator[Entry]]

_BULLET = re.compile(r"([-*+–—>] |[•·▪◦‣●○■□☐✓\uf0b7] ?)(\[[ xX]\] )?|\[[ xX]\] ")
_NUMBERING = re.compile(r"[(\[#]?\d{1,6}([.):\]] | [-–—] |[.)](?=[^\W\d]))")
_RULE = re.compile(r"[-=_*~—•·#]+|```\w*|\d+[.)]")
_HEADING = re.compile(r"#+ (.+)|// ?(.+)|(.+):")
_BOLD = re.compile(r"\*\*(.+?)\*\*")
# A comma that starts a suffix or stands in a group's name divides nothing.
_COMMA = re.compile(r", (?!(?:Jr|Sr|Jnr|Snr|Inc|II|III|IV)\b)(?![^,]{1,40} (?:and|&|et|und|y) [^,]*$)")
_DASH = re.compile(r" [-–—] |: ")


def in_columns(table: Table, columns: list[int], details: Details, notes: Notes) -> Iterator[Entry]:
    """A name a row, from one column, or from a first name and a surname."""
    for row in table.rows:
        name = row.cell(columns[-1])
        if len(columns) > 1 and not name.startswith((first := row.cell(columns[0])) + " "):
            name = f"{first} {name}".strip()
        if not name:
            notes.add("no_name", row=row.number, text=", ".join(row.filled()))
        elif row.cells == table.header or (row is table.rows[-1] and _is_total(table, row)):
            notes.add("heading", row=row.number, text=", ".join(row.filled()))
        else:
            if max(columns) < len(table.header) < len(row.cells):
                notes.add(
                    "extra_cells",
                    row=row.number,
                    text=", ".join(filter(None, row.cells[len(table.header) :])),
                )
            yield Entry(row.number, name, *map(row.cell, details))


def _is_total(table: Table, row: Row) -> bool:
    if table.header == EXPORT_HEADER and difficulty_of(row.cell(EXPORT_HEADER.index("Difficulty")) or "1"):
        return False  # An exported card that happens to be called Total.
    first, *rest = row.filled()
    return is_total(first) and bool(rest) and all(map(is_number, rest))


def in_every_cell(table: Table, columns: list[int] | None, notes: Notes) -> Iterator[Entry]:
    """Names side by side, row by row. A label at the end of a row or above a column is their category."""
    header, end = Row(0, table.header), label_end(table.rows) or 0
    for row in table.rows:
        places = [index for index, cell in enumerate(row.cells) if cell][:: end or 1]
        label = row.cells[places.pop(0)] if is_label(row.cells[places[0]]) else ""
        for index in places:
            if columns is None or index in columns:
                yield Entry(
                    row.number, row.cells[index], label.rstrip(": ") or category_of(header.cell(index))
                )


def in_list(table: Table, column: int, notes: Notes) -> Iterator[Entry]:
    """A typed list, less its bullets, numbers and headings."""
    lines = table.sample(column)
    marked = sum(bool(_NUMBERING.match(line)) for line in lines)
    # One "1. FC Köln" does not make a numbered list.
    numbered = marked > 1 or marked == len(lines)
    counted = len(lines) > 2 and all(line.startswith(f"{n} ") for n, line in enumerate(lines, 1))
    category = ""
    for row in table.rows:
        line = row.cell(column).rstrip(",; ")
        if mark := _BULLET.match(line) or (_NUMBERING.match(line) if numbered else None):
            line = line[mark.end() :]
        elif counted:
            line = line.removeprefix(line.partition(" ")[0] + " ") if line[:1].isdigit() else line
        line = _BOLD.sub(r"\1", line) if line.startswith("**") else line
        if not line or _RULE.fullmatch(line):
            notes.add("no_name", row=row.number, text=row.cell(column))
        elif heading := _HEADING.fullmatch(line):
            category = category_of(heading[heading.lastindex or 0])
            notes.add("heading", row=row.number, text=line)
        else:
            yield Entry(row.number, line, category)


def has_commas(names: list[str]) -> bool:
    return mostly(_COMMA.search(name) for name in names[:SAMPLE])


def has_dashes(names: list[str]) -> bool:
    return mostly(_DASH.search(name) for name in names[:SAMPLE])


def comma_count(name: str) -> int:
    return len(_COMMA.findall(name))


def turned_round(entries: Entries, notes: Notes) -> Iterator[Entry]:
    """Reads "Kahlo, Frida" as "Frida Kahlo"."""
    notes.add("turned_round")
    for entry in entries(notes):
        parts = _COMMA.split(entry.name)
        yield entry._replace(name=f"{parts[1]} {parts[0]}") if len(parts) == 2 else entry


def with_remark(entries: Entries, at_dash: bool, notes: Notes) -> Iterator[Entry]:
    """Reads "Frida Kahlo, painter" as a name and its bio."""
    notes.add("remarks")
    for entry in entries(notes):
        name, *remark = (_DASH if at_dash else _COMMA).split(entry.name, maxsplit=1)
        yield entry._replace(name=name, bio=remark[0]) if remark and name else entry


def split_at_commas(entries: Entries, notes: Notes) -> Iterator[Entry]:
    """Reads "Sports: Pelé, Serena Williams" as two names."""
    notes.add("split")
    for entry in entries(notes):
        label, _, rest = entry.name.partition(": ")
        category, line = (label, rest) if rest and category_of(label) else (entry.category, entry.name)
        yield from (Entry(entry.row, name, category) for name in _COMMA.split(line) if name)
