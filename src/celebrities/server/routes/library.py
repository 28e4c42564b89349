"""The library as a booklet, as completion and as ideas. None of it depends on any game's deck."""

import random
from collections.abc import Iterable
from functools import cache

from aiohttp import web

from celebrities.cards import Card, fold, library
from celebrities.server.bodies import json

routes = web.RouteTableDef()

_PAGE = 60


@cache
def _index() -> list[tuple[str, str, Card]]:
    cards = sorted(library(), key=lambda card: fold(card.name))
    return [
        (f" {fold(' '.join((card.name, *card.aliases, *card.short_names)))}", card.bio.lower(), card)
        for card in cards
    ]


def _suits(request: web.Request, cards: Iterable[Card]) -> list[Card]:
    category, family = request.query.get("category"), "family" in request.query
    return [
        card for card in cards if (not category or card.category == category) and (card.family or not family)
    ]


def _entries(cards: Iterable[Card]) -> list[dict[str, str]]:
    return [{"name": card.name, "category": card.category, "bio": card.bio} for card in cards]


@routes.get("/api/library")
async def search(request: web.Request) -> web.Response:
    """Names with a word starting with each word of `q`; with `bios`, then those whose bio has it."""
    query = request.query.get("q", "")[:200].strip().lower()
    starts = [f" {word}" for word in fold(query).split()[:8]]
    found = {card.name: card for names, _, card in _index() if all(start in names for start in starts)}
    if "bios" in request.query:
        found |= {card.name: card for _, bio, card in _index() if query in bio}
    cards = _suits(request, found.values())
    if "complete" in request.query:
        return json(
            {"cards": _entries(sorted(cards, key=lambda card: card.difficulty)[:4]), "count": len(cards)}
        )
    after = request.query.get("from", "")[:5]
    first = int(after) if after.isdecimal() else 0
    return json({"cards": _entries(cards[first : first + _PAGE]), "count": len(cards)})


@routes.get("/api/library/ideas")
async def ideas(request: web.Request) -> web.Response:
    cards = _suits(request, library())
    known = [card for card in cards if card.difficulty <= 2] or cards
    return json({"cards": _entries(random.sample(known, min(12, len(known))))})
