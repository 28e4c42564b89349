"""The library as a booklet, as completion and as ideas. None of it depends on any game's deck."""

import random
from collections.abc import Iterable, Mapping
from functools import cache

from celebrities.cards import PACKS, Card, fold, library
from celebrities.game import Refusal
from celebrities.messages import LANGUAGES

_PAGE = 60
Query = Mapping[str, str]


@cache
def _index(language: str, pack: str) -> list[tuple[str, str, Card]]:
    cards = sorted(library(language, pack), key=lambda card: fold(card.name))
    return [
        (f" {fold(' '.join((card.name, *card.aliases, *card.short_names)))}", card.bio.lower(), card)
        for card in cards
    ]


def _chosen(asked: Query) -> list[tuple[str, str, Card]]:
    language, packs = asked.get("language", "en"), asked.get("pack", "names").split(",")
    if language not in LANGUAGES or not set(packs) <= set(PACKS):
        raise Refusal("malformed", reason="no such language or pack")
    category, family = asked.get("category"), "family" in asked
    return [
        (names, bio, card)
        for pack in dict.fromkeys(packs)
        for names, bio, card in _index(language, pack)
        if (not category or card.category == category) and (card.family or not family)
    ]


def _entries(cards: Iterable[Card]) -> list[dict[str, str]]:
    return [
        {"name": card.name, "category": card.category, "bio": card.bio}
        | ({"picture": card.picture} if card.picture else {})
        for card in cards
    ]


def search(asked: Query) -> dict[str, object]:
    """Names with a word starting with each word of `q`; with `bios`, then those whose bio has it."""
    query = asked.get("q", "")[:200].strip().lower()
    starts = [f" {word}" for word in fold(query).split()[:8]]
    chosen = _chosen(asked)
    found = {card.name: card for names, _, card in chosen if all(start in names for start in starts)}
    if "bios" in asked:
        found |= {card.name: card for _, bio, card in chosen if query in bio}
    cards = list(found.values())
    if "complete" in asked:
        return {"cards": _entries(sorted(cards, key=lambda card: card.difficulty)[:4]), "count": len(cards)}
    after = asked.get("from", "")[:5]
    first = int(after) if after.isdecimal() else 0
    return {"cards": _entries(cards[first : first + _PAGE]), "count": len(cards)}


def ideas(asked: Query) -> dict[str, object]:
    cards = [card for _, _, card in _chosen(asked)]
    known = [card for card in cards if card.difficulty <= 2] or cards
    return {"cards": _entries(random.sample(known, min(12, len(known))))}
