"""A user's own list of names, read from a file or pasted text and written back as CSV.

Each format becomes tables (`text`, `workbook`, `json_lists`), whose titles and header are set apart
(`headings`). Each table offers a few ways to be read (`entries`) and says which is the likely one
(`choices`). `reading` turns the chosen way into cards.
"""

from celebrities.cards.decks.deck import MAX_CARDS, MAX_FILE_BYTES, Column, Deck, DeckError
from celebrities.cards.decks.export import export_deck, spreadsheet_csv
from celebrities.cards.decks.reading import parse_deck, read_deck

__all__ = [
    "MAX_CARDS",
    "MAX_FILE_BYTES",
    "Column",
    "Deck",
    "DeckError",
    "export_deck",
    "parse_deck",
    "read_deck",
    "spreadsheet_csv",
]
