"""Reading, exporting and printing decks."""

from collections.abc import Callable
from typing import Any

import msgspec
from aiohttp import web

from celebrities.api.decks import read_list
from celebrities.cards import Card
from celebrities.cards.decks import MAX_FILE_BYTES, export_deck
from celebrities.printing import SHEETS_OF_CARDS, printable, render, unprintable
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
    card_language: str | None = None
    pack: str | None = None


class Sample(msgspec.Struct):
    text: str


def _export(data: bytes) -> bytes:
    return export_deck(decoded(data, Order).cards or [])


def _print(data: bytes, language: str) -> bytes:
    order = decoded(data, Order)
    rules = preset(order.rules) if isinstance(order.rules, str) else order.rules
    cards = printable(order.cards)[0] if order.cards and order.sheet in SHEETS_OF_CARDS else order.cards
    return render(
        order.sheet,
        cards=cards,
        box=order.box,
        rules=rules,
        paper=order.paper,
        language=language,
        one_side=order.one_side,
        card_language=order.card_language,
        pack=order.pack,
    )


def _check(data: bytes) -> bytes:
    return msgspec.json.encode({"unprintable": unprintable(decoded(data, Sample).text)})


async def _work(request: web.Request, limit: int, work: Callable[..., bytes], *arguments: Any) -> bytes:
    request.app[SITE].limits.files.spend(address_of(request))
    return await request.app[WORKER].run(work, await bytes_of(request, limit), *arguments)


@routes.post("/api/decks/read")
async def read(request: web.Request) -> web.Response:
    return json(await _work(request, MAX_FILE_BYTES, read_list, dict(request.query), language_of(request)))


@routes.post("/api/decks/export")
async def export(request: web.Request) -> web.Response:
    return download(await _work(request, _MAX_LIST_BYTES, _export), "text/csv", "deck.csv")


@routes.post("/api/print")
async def print_(request: web.Request) -> web.Response:
    pdf = await _work(request, _MAX_LIST_BYTES, _print, language_of(request))
    return download(pdf, "application/pdf", "celebrities.pdf")


@routes.post("/api/print/check")
async def check(request: web.Request) -> web.Response:
    return json(await _work(request, MAX_FILE_BYTES, _check))
