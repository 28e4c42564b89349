"""A user's list, read for the preview."""

from collections.abc import Mapping

import msgspec

from celebrities.cards.decks import DeckError, parse_deck


def read_list(data: bytes, asked: Mapping[str, str], language: str) -> bytes:
    """JSON. Where the names could be in several columns, it offers them. Raises DeckError."""
    chosen = asked.get("column", "")[:5]
    column = int(chosen) if chosen.isdecimal() else None
    try:
        deck = parse_deck(data, asked.get("filename", "")[-200:], column=column)
    except DeckError as error:
        if not error.columns:
            raise
        return msgspec.json.encode(
            {"cards": [], "notes": [error.text(language)], "columns": error.columns, "column": None}
        )
    return msgspec.json.encode(deck.report(language))
