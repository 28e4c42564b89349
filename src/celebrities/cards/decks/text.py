"""Typed or exported text as a grid. The hard part is whether a comma divides cells or belongs to a name."""

import csv
import html
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, takewhile

from celebrities.cards.decks.export import EXPORT_HEADER
from celebrities.cards.decks.grid import SAMPLE, Grid, is_number, mostly, tidy_rows
from celebrities.cards.decks.headings import HEADER_WITHIN, heading_count
from celebrities.cards.decks.markup import without_html, without_markdown
from celebrities.cards.decks.vocabulary import category_of

_SEPARATORS = "\t;,|"
# Splits nothing, so that a plain list still loses the quotes that a spreadsheet put round its cells.
_NO_SEPARATOR = "\x1f"
_DECLARED = re.compile(r"sep=([\t;,|])[^\S\n]*(?=\n)", re.IGNORECASE)
# Anki opens an export with lines such as "#separator:tab" and "#html:true".
_DIRECTIVE = re.compile(r"#(separator|html|tags|columns|notetype|deck|\w+ column):")
_NAMED_SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|"}
_TIGHT_COMMA = re.compile(r",(?! |\d{3}\b)")
_CARRIES_ON = re.compile(r" +([a-z]|[JS]r\b)")
_LINE_END = re.compile(r"\r\n?|[\v\u2028\u2029]")
_TABLE_RULE = re.compile(r"\|?( *:?-{3,}:? *\|)+( *:?-{3,}:?)?\s*")

Records = Iterator[tuple[int, list[str]]]


def text_grid(text: str) -> Grid:
    text = _LINE_END.sub("\n", text)
    # An exported card is exactly as it was written.
    is_export = text.startswith(",".join(EXPORT_HEADER))
    text = text if is_export else without_markdown(text)
    declared = _DECLARED.match(text)
    lines = text[declared.end() if declared else 0 :].split("\n")
    found = list(takewhile(_DIRECTIVE.match, lines))
    directives = dict(line[1:].strip().lower().split(":", 1) for line in found)
    lines[: len(found)] = [""] * len(found)
    sample = [line for line in lines if line.strip()][:SAMPLE]
    separator = declared[1] if declared else _NAMED_SEPARATORS.get(directives.get("separator", ""), "")
    # A file that was saved again may declare a separator that it no longer has.
    if not declared and not (separator and any(separator in line for line in sample)):
        # The semicolon that ends "&amp;" divides nothing.
        separator = _separator(list(map(html.unescape, sample)))
    if separator == "|":
        lines = ["" if _TABLE_RULE.fullmatch(line) else line.strip().strip("|") for line in lines]
    if separator == "," and _tight(sample):
        records = _rejoin_names(lines, sample)
    else:
        records = _records(lines, separator, skip_spaces=True)
    if directives.get("html") == "true" or ("&nbsp;" in text and not is_export):
        records = ((number, list(map(without_html, cells))) for number, cells in records)
    return Grid(tidy_rows(records))


def _separator(sample: list[str]) -> str:
    def evidence(separator: str) -> tuple[int, int]:
        rows = [cells for _, cells in _records(sample, separator, skip_spaces=True)]
        split = [cells for cells in rows if len(cells) > 1]
        # A comma and a space is how people write, so it takes a header or a typed column to make it a grid.
        prose = separator == "," and not _tight(sample)
        headings = max(map(heading_count, split[:HEADER_WITHIN]), default=0)
        if headings > 1 or (headings and len(rows[0]) > 1 and (not prose or heading_count(rows[0]))):
            return headings, len(split)
        if prose:
            is_table = mostly(len(cells) > 1 for cells in rows) and _has_typed_column(split)
        else:
            is_table = 2 * len(split) >= len(rows) or (bool(split) and _has_typed_column(split))
        return 0, len(split) if is_table else 0

    scores = {separator: evidence(separator) for separator in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best][1] else _NO_SEPARATOR


def _tight(sample: list[str]) -> bool:
    """Whether commas are set as a program sets them, with no space after. One that ends a line is neither."""
    lines = [inner for line in sample if "," in (inner := line.rstrip(", "))]
    return bool(lines) and 2 * sum(bool(_TIGHT_COMMA.search(line)) for line in lines) >= len(lines)


def _has_typed_column(rows: list[list[str]]) -> bool:
    return any(
        mostly(is_number(cell := cells[index].strip()) or category_of(cell) for cells in rows)
        for index in (0, 1, -1)
    )


def _rejoin_names(lines: list[str], sample: list[str]) -> Records:
    """In a row with too many cells, a comma before a space was typed inside a cell: "King, Jr."."""
    widths = Counter(len(cells) for _, cells in _records(sample, ",", skip_spaces=False) if len(cells) > 1)
    usual = max(sorted(widths), key=widths.__getitem__, default=1)
    for number, cells in _records(lines, ",", skip_spaces=False):
        if (spare := len(cells) - usual) > 0:
            spaced = [i for i, cell in enumerate(cells) if i and cell.startswith(" ") and cell.strip()]
            spaced.sort(key=lambda i: not _CARRIES_ON.match(cells[i]))
            joined = set(spaced[:spare])
            starts = [i for i in range(len(cells) + 1) if i not in joined]
            cells = [",".join(cells[start:end]) for start, end in pairwise(starts)]
        yield number, cells


def _records(lines: list[str], separator: str, *, skip_spaces: bool) -> Records:
    """Quotes that are not CSV's, as in `"Weird Al" Yankovic`, stay in the text and swallow no other line."""
    dialect = csv.reader((), delimiter=separator, skipinitialspace=skip_spaces, strict=True).dialect
    reader = csv.reader((line + "\n" for line in lines), dialect)
    while (start := reader.line_num) < len(lines):
        try:
            if cells := next(reader):
                yield start + 1, cells
        except csv.Error:
            for index in range(start, reader.line_num):
                try:
                    yield index + 1, next(csv.reader([lines[index]], dialect))
                except csv.Error:
                    yield index + 1, lines[index].split(separator)
