"""The ways to take entries out of a grid. Whatever they leave behind goes into the notes."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from celebrities.cards.decks.deck import Notes
from celebrities.cards.decks.export import EXPORT_HEADER
from celebrities.cards.decks.fame import is_name_or_title
from celebrities.cards.decks.grid import SAMPLE, Grid, Row, is_label, is_number, label_end, mostly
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
_QUOTED = re.compile(r""""([^"]+)"|'([^']+)'""")
# A comma that starts a suffix divides nothing, nor does one that seems to stand in a group's name.
_DIVIDER = r"[、，；] ?|[,،] (?!(?:Jr|Sr|Jnr|Snr|Inc|II|III|IV)\b)"
_COMMA = re.compile(_DIVIDER + r"(?![^,]{1,40} (?:and|&|et|und|y) [^,]*$)")
# In a sentence the last "and" divides too, while "&" belongs to a name.
_IN_SENTENCE = re.compile(
    rf"(,? (?:and|et|und|y) (?=[^,]{{1,200}}(?:, [JS]r\.?)?$)|{_DIVIDER}(?![^,]{{1,40}} & [^,]*$))"
)
_FULL_STOP = re.compile(r"(?<=\w{3})\.$|。$")
_MOST_PARTS = 4
_DASH = re.compile(r" [-–—] |: ")


def in_columns(grid: Grid, columns: list[int], details: Details, notes: Notes) -> Iterator[Entry]:
    """A name a row, from one column, or from a first name and a surname."""
    for row in grid.rows:
        name = row.cell(columns[-1])
        if len(columns) > 1 and not name.startswith((first := row.cell(columns[0])) + " "):
            name = f"{first} {name}".strip()
        if not name:
            notes.add("no_name", row=row.number, text=", ".join(row.filled()))
        elif row.cells == grid.header or (row is grid.rows[-1] and _is_total(grid, row)):
            notes.add("heading", row=row.number, text=", ".join(row.filled()))
        else:
            if max(columns) < len(grid.header) < len(row.cells):
                notes.add(
                    "extra_cells",
                    row=row.number,
                    text=", ".join(filter(None, row.cells[len(grid.header) :])),
                )
            yield Entry(row.number, name, *map(row.cell, details))


def _is_total(grid: Grid, row: Row) -> bool:
    if grid.header == EXPORT_HEADER and difficulty_of(row.cell(EXPORT_HEADER.index("Difficulty")) or "1"):
        return False  # An exported card that happens to be called Total.
    first, *rest = row.filled()
    return is_total(first) and bool(rest) and all(map(is_number, rest))


def in_every_cell(grid: Grid, columns: list[int] | None, notes: Notes) -> Iterator[Entry]:
    """Names side by side, row by row. A label at the end of a row or above a column is their category."""
    header, end = Row(0, grid.header), label_end(grid.rows) or 0
    for row in grid.rows:
        places = [index for index, cell in enumerate(row.cells) if cell][:: end or 1]
        label = row.cells[places.pop(0)] if is_label(row.cells[places[0]]) else ""
        for index in places:
            if columns is None or index in columns:
                yield Entry(
                    row.number, row.cells[index], label.rstrip(": ") or category_of(header.cell(index))
                )


def in_list(grid: Grid, column: int, notes: Notes) -> Iterator[Entry]:
    """A typed list, less its bullets, numbers and headings."""
    lines = grid.sample(column)
    marked = sum(bool(_NUMBERING.match(line)) for line in lines)
    # One "1. FC Köln" does not make a numbered list.
    numbered = marked > 1 or marked == len(lines)
    counted = len(lines) > 2 and all(line.startswith(f"{n} ") for n, line in enumerate(lines, 1))
    category = ""
    for row in grid.rows:
        line = row.cell(column).rstrip(",; ")
        if mark := _BULLET.match(line) or (_NUMBERING.match(line) if numbered else None):
            line = line[mark.end() :]
            line = line[1:-1] if _QUOTED.fullmatch(line) else line
        elif counted:
            line = line.removeprefix(line.partition(" ")[0] + " ") if line[:1].isdigit() else line
        if not line or _RULE.fullmatch(line):
            notes.add("no_name", row=row.number, text=row.cell(column))
        elif heading := heading_in(line):
            category = category_of(heading)
            notes.add("heading", row=row.number, text=line)
        else:
            yield Entry(row.number, line, category)


def under_headings(grid: Grid, column: int, notes: Notes) -> Iterator[Entry]:
    """Reads each heading of a typed list as a name, and the lines below it as its bio."""
    notes.add("headings_read")
    found: list[tuple[int, str, list[str]]] = []
    for row in grid.rows:
        line = row.cell(column)
        line = line[mark.end() :] if (mark := _BULLET.match(line)) else line
        if name := heading_in(line):
            found.append((row.number, name, []))
        elif found:
            found[-1][2].append(line)
    return (Entry(number, name, bio=", ".join(lines)) for number, name, lines in found)


def heading_in(line: str) -> str:
    heading = _HEADING.fullmatch(line)
    return heading[heading.lastindex or 0] if heading else ""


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
        yield from (Entry(entry.row, name, category) for name in names_in(line) if name)


def names_in(sentence: str) -> Iterator[str]:
    """Split at its commas and its last "and", except within a name that the library knows."""
    pieces = _IN_SENTENCE.split(sentence)
    if len(pieces) == 1 or not (len(pieces) > 3 or _COMMA.search(sentence)):
        yield sentence
        return
    pieces[-1] = _FULL_STOP.sub("", pieces[-1])
    start = 0
    while start < len(pieces):
        # The dividers stand at the odd places. Only the end of a sentence can hold an "and".
        ends = range(len(pieces), start + 1, -2) if len(pieces) - start < 2 * _MOST_PARTS else ()
        end = next((end for end in ends if is_name_or_title("".join(pieces[start:end]))), start + 1)
        yield "".join(pieces[start:end])
        start = end + 1
