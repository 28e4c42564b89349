"""CSV that a spreadsheet opens as text, and that the reader takes back unchanged."""

import csv
import io
import re
from collections.abc import Iterable

from celebrities.cards.card import Card

EXPORT_HEADER = ["Name", "Category", "Bio", "Difficulty"]

# Where the list separator is a semicolon, Excel starts a new cell after one, quoted or not.
_CELL_START = r"(?:^|(?<=;))"
# Errors such as #NAME? are guarded too, since the reader skips them.
_FORMULA = r"""(?=['"\s]*(?:[-=+@＝＋－＠]|#[A-Z/0]+(?:[!?]|/A)))"""
_NEEDS_GUARD = re.compile(_CELL_START + _FORMULA)
_GUARD = re.compile(_CELL_START + "'" + _FORMULA)


def spreadsheet_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """UTF-8 with the mark that Excel needs. Text that could run as a formula gets an apostrophe first."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_NEEDS_GUARD.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def export_deck(cards: Iterable[Card]) -> bytes:
    rows = ([card.name, card.category, card.bio, card.difficulty or ""] for card in cards)
    return spreadsheet_csv([EXPORT_HEADER, *rows])


def unguard(cell: str) -> str:
    return _GUARD.sub("", cell) if "'" in cell else cell
