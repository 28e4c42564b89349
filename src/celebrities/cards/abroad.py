"""What the packs of all the languages know of a card between them.

scripts/make_shared_tables.py gathers it, so that a game loads the cards of one language only.
"""

from functools import cache
from pathlib import Path

from celebrities.cards.card import Card
from celebrities.cards.folding import name_key
from celebrities.cards.shelf import library, written_in
from celebrities.languages import SHARED, folder, rows


def names_abroad(card: Card) -> tuple[str, ...]:
    """What the other languages call it, where that differs."""
    names = _other_names().get((written_in(card.pack), card.key), ())
    return tuple(name for name in names if name_key(name) != name_key(card.name))


def keys_for(name: str) -> tuple[tuple[str, str], ...]:
    """The pack and key of each character or title that has this name in some language."""
    return _keys().get(name_key(name), ())


def look_up_abroad(name: str, language: str) -> Card | None:
    """This language's card for a character or title that another language calls `name`."""
    cards = (card for pack, key in keys_for(name) for card in library(language, pack) if card.key == key)
    return next(cards, None)


def world_words(card: Card, language: str) -> tuple[str, ...]:
    """What only its other entries have that is much the same in any language: names, years, learned words."""
    return _world_words(language).get((card.pack, card.key), ())


@cache
def _world_words(language: str) -> dict[tuple[str, str], tuple[str, ...]]:
    return _by_card(folder(language) / "search/world-words.tsv")


@cache
def _other_names() -> dict[tuple[str, str], tuple[str, ...]]:
    return _by_card(SHARED / "other-names.tsv")


def _by_card(file: Path) -> dict[tuple[str, str], tuple[str, ...]]:
    return {(pack, key): tuple(items) for pack, key, *items in rows(file)}


@cache
def _keys() -> dict[str, tuple[tuple[str, str], ...]]:
    keys: dict[str, tuple[tuple[str, str], ...]] = {}
    for (pack, key), names in _other_names().items():
        for form in dict.fromkeys(map(name_key, names)) if pack != "words" else ():
            keys[form] = (*keys.get(form, ()), (pack, key))
    return keys
