"""The card, name folding, the built-in library, and reading a user's deck."""

from celebrities.cards.card import CATEGORIES, MAX_BIO_LENGTH, MAX_NAME_LENGTH, Card
from celebrities.cards.decks import Deck, DeckError, read_deck
from celebrities.cards.folding import fold, name_key
from celebrities.cards.shelf import PACKS, boxes, categories, library, look_up

__all__ = [
    "CATEGORIES",
    "MAX_BIO_LENGTH",
    "MAX_NAME_LENGTH",
    "PACKS",
    "Card",
    "Deck",
    "DeckError",
    "boxes",
    "categories",
    "fold",
    "library",
    "look_up",
    "name_key",
    "read_deck",
]
