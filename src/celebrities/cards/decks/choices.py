"""The ways in which a grid can be read, and which of them its author meant.

Headings decide first, then the look of the cells, and last how many of the names are in the library.
"""

from dataclasses import dataclass
from functools import partial
from itertools import islice
from string import ascii_uppercase

from celebrities.cards.decks import entries as take
from celebrities.cards.decks.deck import MAX_CELLS, DeckError, Notes
from celebrities.cards.decks.entries import Details, Entries
from celebrities.cards.decks.fame import fame_of, famous_share
from celebrities.cards.decks.grid import (
    SAMPLE,
    Grid,
    Row,
    has_colon,
    is_capitalised,
    is_sentence,
    label_end,
    mostly,
)
from celebrities.cards.decks.vocabulary import NAME_ROLES, category_of, role_of

_MOST_COLUMNS = 52
_LONGEST_LIKELY_NAME = 60


@dataclass(eq=False)
class Choice:
    label: str
    entries: Entries
    note: str = ""
    """What to tell the host when this choice was a guess."""

    def names(self, count: int) -> list[str]:
        return [entry.name for entry in islice(self.entries(Notes()), count)]

    def fame(self) -> tuple[int, int]:
        return fame_of(self.names(SAMPLE))


Offer = tuple[list[Choice], Choice | None]
"""Every choice, and the likely one unless that is unclear."""


def choices_for(grid: Grid) -> Offer:
    width = max((len(row.cells) for row in grid.rows), default=0)
    if min(width, _MOST_COLUMNS) * len(grid.rows) > MAX_CELLS:
        raise DeckError("too_many_cells", limit=MAX_CELLS)
    filled = [i for i in range(min(width, _MOST_COLUMNS)) if any(row.cell(i) for row in grid.rows)]
    roles = {index: role_of(heading) for index, heading in enumerate(grid.header[:_MOST_COLUMNS])}
    if len(filled) == 1 and width <= _MOST_COLUMNS and len(Row(0, grid.header).filled()) <= 1:
        choices, likely = _for_list(grid, filled[0])
        return choices, None if roles.get(filled[0]) in Details._fields else likely
    return _for_columns(grid, filled, roles)


def _label(grid: Grid, *columns: int) -> str:
    header = Row(0, grid.header)
    return " + ".join(header.cell(i) or "A" * (i // 26) + ascii_uppercase[i % 26] for i in columns)


def _for_list(grid: Grid, column: int) -> Offer:
    lines = partial(take.in_list, grid, column)
    written = Choice(_label(grid, column), lines)
    names = written.names(SAMPLE)
    headings = Choice("A:", partial(take.under_headings, grid, column))
    heads = headings.names(SAMPLE) if any(map(take.heading_in, grid.sample(column))) else []
    if len(heads) > 1 and famous_share(heads) > max(famous_share(names), 0.3):
        return [written, headings], headings
    said = list(islice(take.names_in(names[0]), SAMPLE)) if len(names) == 1 else []
    is_enumeration = len(said) > 3 or (
        len(said) == 3 and (take.comma_count(names[0]) > 1 or famous_share(said) > 0.7)
    )
    if is_enumeration or take.has_commas(names):
        written.label, written.note = "A, B", "commas_kept"
        turned = Choice("B A", partial(take.turned_round, lines))
        remarked = Choice("A (B)", partial(take.with_remark, lines, take.has_dashes(names)))
        split = Choice("A + B", partial(take.split_at_commas, lines))
        choices = [written, turned, remarked, split]
        if is_enumeration or mostly("、" in name for name in names):
            return choices, split
        return choices, max(choices, key=Choice.fame)
    if take.has_dashes(names):
        written.label = "A – B"
        choices = [written, Choice("A (B)", partial(take.with_remark, lines, True))]
        return choices, max(choices, key=Choice.fame)
    return [written], written


def _for_columns(grid: Grid, filled: list[int], roles: dict[int, str]) -> Offer:
    def find(*wanted: str) -> int | None:
        return next((i for role in wanted for i in roles if roles[i] == role), None)

    def categories() -> int | None:
        return next((i for i in filled if mostly(map(category_of, grid.sample(i)))), None)

    def sentences(names: tuple[int, ...]) -> int | None:
        return next((i for i in filled if i not in names and mostly(map(is_sentence, grid.sample(i)))), None)

    def choice(*columns: int) -> Choice:
        category = find("category") if "category" in roles.values() else categories()
        bio = find("bio", "text") if any(roles.values()) else sentences(columns)
        found = (category, bio, find("difficulty"))
        details = Details(*(None if index in columns else index for index in found))
        return Choice(_label(grid, *columns), partial(take.in_columns, grid, list(columns), details))

    def side_by_side(columns: list[int]) -> Choice:
        cells = partial(take.in_every_cell, grid, None if columns == filled else columns)
        return Choice(_label(grid, *columns), cells, "every_cell")

    headed = _headed(grid, roles)
    single = {index: choice(index) for index in sorted({*filled, *headed})}
    choices = list(single.values())
    first, last = find("first"), find("last", "name")
    if first is None and find("last") is not None:
        first = find("name")
    if first is not None and last is not None and find("celebrity") is None:
        return [*choices, full_name := choice(first, last)], full_name
    every_cell = side_by_side(filled)
    if len(headed) == 1:
        named = single[headed[0]]
        # "Category, Names", and then as many names in each row as there are.
        labelled = len(grid.header) == headed[0] + 1 and filled[1:2] == headed and label_end(grid.rows) == 0
        if labelled and _like_names(grid, filled[2:]):
            return [*choices, every_cell], every_cell
        if take.has_commas(named.names(SAMPLE)):
            choices.append(Choice(f"{named.label} (B A)", partial(take.turned_round, named.entries)))
        others = (famous_share(grid.sample(i)) for i in filled if not roles.get(i))
        if max(others, default=0) > 0.5 and not any(named.fame()):
            named.note = "known_elsewhere"
        return choices, named

    if not grid.header and label_end(grid.rows, has_colon) is not None:
        return [*choices, every_cell], every_cell
    likely = headed or _like_names(grid, [i for i in filled if roles.get(i, "") in ("", "first", "last")])
    for single_choice in choices:
        single_choice.note = "column_guessed"
    if len(likely) < 2:
        return [*choices, every_cell], single[likely[0]] if likely else None

    # Every cell, when the grid is too wide for its columns to be listed.
    together = every_cell if len(filled) == _MOST_COLUMNS else side_by_side(likely)
    one_row = len(grid.rows) == 1 and not grid.header
    same_heading = len({_label(grid, index).rstrip("0123456789 ").lower() for index in likely}) == 1
    if one_row or same_heading or mostly(category_of(_label(grid, index)) for index in likely):
        together = every_cell if one_row else together
        return [*choices, together], together
    choices.append(together)
    famous = [single[i] for i in likely if single[i].fame()[0]]
    famous = famous or [single[i] for i in likely if any(single[i].fame())]
    if len(likely) == 2 and not headed:
        joined = max(choice(*likely), choice(*reversed(likely)), key=Choice.fame)
        joined.label, joined.note = joined.label.replace(" + ", " "), "column_guessed"
        choices.append(joined)
        if joined.fame() > together.fame():
            return choices, joined
    if len(famous) == 1:
        return choices, famous[0]
    if not famous and (part := find("first", "last")) is not None and part in likely:
        return choices, single[part]
    return choices, together if len(famous) > 1 and not grid.header else None


def _headed(grid: Grid, roles: dict[int, str]) -> list[int]:
    """The columns under the likeliest heading for names. A "Card" column of numbers comes last."""
    ranks = {
        index: (bool(cells := grid.sample(index)) and all(map(str.isdigit, cells)), NAME_ROLES.index(role))
        for index, role in roles.items()
        if role in NAME_ROLES
    }
    return [index for index, rank in ranks.items() if rank == min(ranks.values())]


def _like_names(grid: Grid, columns: list[int]) -> list[int]:
    """Words, short, seldom repeated, and capitalised if any column is."""
    samples = {index: grid.sample(index) for index in columns}
    worded = [
        index
        for index, cells in samples.items()
        if mostly(map(_could_be_name, cells)) and not mostly(map(category_of, cells))
    ]
    varied = [index for index in worded if 3 * len(set(samples[index])) > 2 * len(samples[index])] or worded
    return [index for index in varied if mostly(map(is_capitalised, samples[index]))] or varied


def _could_be_name(cell: str) -> bool:
    is_address = "://" in cell or "@" in cell
    return len(cell) <= _LONGEST_LIKELY_NAME and any(map(str.isalpha, cell)) and not is_address
