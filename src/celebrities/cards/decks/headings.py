"""Where a grid's cards begin: below its titles and its header, or beside headings that run down one side."""

from celebrities.cards.decks.fame import famous_share, is_famous, is_name_or_title
from celebrities.cards.decks.grid import (
    SAMPLE,
    Grid,
    Row,
    has_colon,
    is_capitalised,
    is_number,
    is_sentence,
    label_end,
    mostly,
    tidy_rows,
)
from celebrities.cards.decks.vocabulary import NAME_ROLES, category_of, is_list_title, is_placeholder, role_of

HEADER_WITHIN = 20
TITLE_ROWS = 6


def heading_count(cells: list[str]) -> int:
    return sum(bool(role_of(cell)) for cell in cells[:SAMPLE])


def split_header(grid: Grid) -> None:
    """Move the header, and the title rows above it, out of the rows."""
    if grid.header:
        return
    if len(grid.rows) > 1 and _only_counts_columns(grid.rows[0]):
        _set_above(grid, 1)
    _turn_upright(grid)
    rows = grid.rows
    found = [i for i in range(min(len(rows), HEADER_WITHIN)) if _has_headings(rows, i)]
    if found:
        start = max(found, key=lambda i: (heading_count(rows[i].cells), len(rows[i].filled()), _gap(rows, i)))
    else:
        start = _above_labels(rows) or _title_rows(rows)
    _set_above(grid, start)
    if found or _heads_columns(grid.rows[:SAMPLE]):
        header, *grid.rows = grid.rows
        grid.header = header.cells
        cells = header.filled()[:SAMPLE]
        if len(cells) == 1 or (heading_count(cells) <= 1 and not _heads_names(cells)):
            grid.above.append(header)  # It could have been a card, so it gets a note too.
    else:
        grid.maybe_titles = grid.rows[: _lone_rows(grid.rows) or _odd_one_out(grid.rows)]


def _set_above(grid: Grid, count: int) -> None:
    grid.above += grid.rows[:count]
    grid.rows = grid.rows[count:]


def _only_counts_columns(row: Row) -> bool:
    """As "Column1, Column2" or "0, 1" does, which a program adds to a grid that has no header."""
    return len(row.filled()) > 1 and all(map(is_placeholder, row.filled()))


def _gap(rows: list[Row], index: int) -> bool:
    return index > 0 and rows[index].number > rows[index - 1].number + 1


def _turn_upright(grid: Grid) -> None:
    """Where headings run down either side, each column is a card."""
    if len(grid.rows) >= HEADER_WITHIN:
        return
    for end in (0, -1):
        headed = (
            i for i, row in enumerate(grid.rows) if len(row.filled()) > 2 and role_of(row.filled()[end])
        )
        start = next(headed, None)
        if start is not None and _headings_run_down(rows := grid.rows[start:], end):
            columns = range(max(len(row.cells) for row in rows))[:: end or 1]
            _set_above(grid, start)
            header, *cards = tidy_rows((i + 1, [row.cell(i) for row in rows]) for i in columns)
            grid.above += [row for row in cards if role_of(row.cell(0)) == "other"]
            grid.rows = [header, *(row for row in cards if role_of(row.cell(0)) != "other")]
            return


def _headings_run_down(rows: list[Row], end: int) -> bool:
    side = [row.filled()[end] for row in rows]
    across = max(
        heading_count(cells := row.filled()[:SAMPLE]) / len(cells) for row in rows if row.filled()[1:]
    )
    has_names = any(role_of(cell) in (*NAME_ROLES, "last") for cell in side)
    return has_names and len(rows) > 1 and heading_count(side) / len(side) > max(across, 0.5)


def _has_headings(rows: list[Row], index: int) -> bool:
    cells = rows[index].filled()[:SAMPLE]
    if heading_count(cells) > 1:
        return True
    if not _heads_names(cells):
        at_top = index == 0 or (index == 1 and _gap(rows, 1))
        return at_top and heading_count(cells) == 1 and not any(map(_is_no_heading, cells))
    if _is_no_heading(cells[0]):
        return False
    # Further down, a lone "Word" or "Person" is a card unless the rows above look like a title.
    return (
        index == 0
        or all(len(row.filled()) < len(cells) for row in rows[:index])
        or (index == 1 and is_list_title(rows[0].filled()[0]))
        or (_gap(rows, index) and index <= TITLE_ROWS)
    )


def _heads_names(cells: list[str]) -> bool:
    return any(role_of(cell) in NAME_ROLES for cell in cells)


def _is_no_heading(cell: str) -> bool:
    """So that "Stephen King, Author" is a card, though "Author" could head a column."""
    return not role_of(cell) and (has_colon(cell) or is_famous(cell))


def _above_labels(rows: list[Row]) -> int:
    """How many rows stand above those that have a label, such as "Sports:", and its names."""
    for start, row in enumerate(rows[: TITLE_ROWS + 1]):
        if len(row.filled()) > 1 and label_end([row], has_colon) is not None:
            return 0 if label_end(rows[start:], has_colon) is None else start
    return 0


def _lone_rows(rows: list[Row]) -> int:
    """How many rows of one cell stand above a grid that has none further down."""
    widths = [len(row.filled()) for row in rows[:SAMPLE]]
    lone = next((index for index, width in enumerate(widths) if width > 1), 0)
    return lone if 0 < lone <= TITLE_ROWS and min(widths[lone:]) > 1 else 0


def _title_rows(rows: list[Row]) -> int:
    """How many rows stand above a list that has no known heading."""
    if lone := _lone_rows(rows):
        first = rows[0].filled()[0]
        return lone if _gap(rows, lone) or first.startswith("#") or is_list_title(first) else 0
    set_apart = len(rows) > 2 and len(rows[0].filled()) == 1 and _gap(rows, 1) and not _gap(rows, 2)
    return int(set_apart and (is_list_title(rows[0].filled()[0]) or _odd_one_out(rows)))


def _odd_one_out(rows: list[Row]) -> bool:
    """Whether the library knows nothing in the first row, and nearly all of a column below it."""
    if len(rows) < 5 or any(map(is_name_or_title, rows[0].filled()[:SAMPLE])):
        return False
    if len(first := rows[0].filled()) == 1 and " " in first[0] and is_capitalised(first[0]):
        return False  # It is written as a name is.
    columns = range(min(len(rows[0].cells), HEADER_WITHIN))
    return any(famous_share([row.cell(i) for row in rows[1:HEADER_WITHIN]]) >= 0.75 for i in columns)


def _heads_columns(rows: list[Row]) -> bool:
    """Whether the first row is a header in unknown words: categories, or unlike what stands below it."""
    if len(rows) < 3 or len(cells := rows[0].filled()[:SAMPLE]) < 2 or any(map(is_number, cells)):
        return False
    if mostly(map(category_of, cells)) and not mostly(map(category_of, rows[1].filled()[:SAMPLE])):
        return True
    headed = [(top, [row.cell(i) for row in rows[1:]]) for i, top in enumerate(rows[0].cells[:SAMPLE]) if top]
    if any(all(map(is_number, below)) for _, below in headed):
        return True
    # "Clue 1" and "Clue 2" are a series, and a word or two above sentences is a heading.
    stems = [
        top.rstrip("0123456789") for top, below in headed if top[-1].isdigit() and below[0][-1:].isalpha()
    ]
    above_sentences = len(rows) > 3 and any(
        top.count(" ") < 2 and all(map(is_sentence, below)) for top, below in headed
    )
    return (len(set(stems)) < len(stems) or above_sentences) and not any(map(is_name_or_title, cells))
