"""Reading, exporting and printing decks."""

from collections.abc import Callable
from typing import Any

import msgspec
from aiohttp import web

from celebrities.cards import Card
from celebrities.cards.decks import MAX_FILE_BYTES, DeckError, export_deck, parse_deck
from celebrities.printing import render
from celebrities.rulesets import RuleSet, preset
from celebrities.server.bodies import bytes_of, decoded, download, json
from celebrities.server.site import SITE, address_of, language_of
from celebrities.server.workers.file_worker import WORKER

routes = web.RouteTableDef()

# A deck as JSON is larger than the file that it came from.
_MAX_LIST_BYTES = 4 * MAX_FILE_BYTES


class Order(msgspec.Struct):
    sheet: str = "cards"
    cards: list[Card] | None = None
    box: int = 1
    rules: RuleSet | str = "celebrities"
    paper: str = "a4"
    one_side: bool = False


def _read(data: bytes, filename: str, column: int | None, language: str) -> bytes:
    try:
        deck = parse_deck(data, filename, column=column)
    except DeckError as error:
        if not error.columns:
            raise
        return msgspec.json.encode(
            {"cards": [], "notes": [error.text(language)], "columns": error.columns, "column": None}
        )
    return msgspec.json.encode(deck.report(language))


def _export(data: bytes) -> bytes:
    return export_deck(decoded(data, Order).cards or [])


def _print(data: bytes, language: str) -> bytes:
    order = decoded(data, Order)
    rules = preset(order.rules) if isinstance(order.rules, str) else order.rules
    return render(
        order.sheet,
        cards=order.cards,
        box=order.box,
        rules=rules,
        paper=order.paper,
        language=language,
        one_side=order.one_side,
    )


async def _work(request: web.Request, limit: int, work: Callable[..., bytes], *arguments: Any) -> bytes:
    request.app[SITE].limits.files.spend(address_of(request))
    return await request.app[WORKER].run(work, await bytes_of(request, limit), *arguments)


@routes.post("/api/decks/read")
async def read(request: web.Request) -> web.Response:
    chosen = request.query.get("column", "")[:5]
    column = int(chosen) if chosen.isdecimal() else None
    filename = request.query.get("filename", "")[-200:]
    return json(await _work(request, MAX_FILE_BYTES, _read, filename, column, language_of(request)))


@routes.post("/api/decks/export")
async def export(request: web.Request) -> web.Response:
    return download(await _work(request, _MAX_LIST_BYTES, _export), "text/csv", "deck.csv")


@routes.post("/api/print")
async def print_(request: web.Request) -> web.Response:
    pdf = await _work(request, _MAX_LIST_BYTES, _print, language_of(request))
    return download(pdf, "application/pdf", "celebrities.pdf")
