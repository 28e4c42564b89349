"""A user's own list of names, read from a file or pasted text and written back as CSV.

Each format becomes grids (`text`, `workbook`, `json_lists`), whose titles and header are set apart
(`headings`). Each grid offers a few ways to be read (`entries`) and says which is the likely one
(`choices`). The library settles what the layout leaves open (`fame`). `reading` turns the chosen way into
cards, one for each name (`repeats`).
"""

from celebrities.cards.decks.deck import MAX_FILE_BYTES, MAX_LISTED_CARDS, Column, Deck, DeckError
from celebrities.cards.decks.export import export_deck, spreadsheet_csv
from celebrities.cards.decks.reading import parse_deck, read_deck
from celebrities.cards.decks.repeats import Repeats

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_LISTED_CARDS",
    "Column",
    "Deck",
    "DeckError",
    "Repeats",
    "export_deck",
    "parse_deck",
    "read_deck",
    "spreadsheet_csv",
]
