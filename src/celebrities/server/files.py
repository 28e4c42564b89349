"""Reading, exporting and printing decks. The work is done in another process, so that no game waits for it."""

import asyncio
import os
import signal
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor, Executor
from typing import Any

import msgspec
from aiohttp import web

from celebrities.cards import Card
from celebrities.game import Refusal
from celebrities.rulesets import RuleSet
from celebrities.server.limits import MAX_DECK_BYTES
from celebrities.server.site import SITE, address_of, bytes_of, decoded, download, json, language_of

routes = web.RouteTableDef()

_MOST_WAITING = 8
# A deck as JSON is larger than the file that it came from.
_MAX_LIST_BYTES = 4 * MAX_DECK_BYTES


class Worker:
    """Started when first needed, since most parties never need it."""

    def __init__(self) -> None:
        self._pool: Executor | None = None
        self._waiting = 0

    async def run(self, work: Callable[..., bytes], *arguments: Any) -> bytes:
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        if self._waiting >= _MOST_WAITING:
            raise Refusal("too_fast")
        self._pool = self._pool or ProcessPoolExecutor(1, get_context("spawn"), _stand_back)
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, work, *arguments)
        except BrokenExecutor as error:
            self._pool = None
            raise Refusal("server_error") from error
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


WORKER = web.AppKey("worker", Worker)


async def worker_context(app: web.Application) -> AsyncIterator[None]:
    app[WORKER] = Worker()
    yield
    app[WORKER].close()


def _stand_back() -> None:
    signal.signal(
        signal.SIGINT, signal.SIG_IGN
    )  # Ctrl-C reaches the whole group, and is the server's to answer.
    if hasattr(os, "nice"):
        os.nice(19)


class Order(msgspec.Struct):
    sheet: str = "cards"
    cards: list[Card] | None = None
    box: int = 1
    rules: RuleSet | str = "celebrities"
    paper: str = "a4"


def _read(data: bytes, filename: str, column: int | None, language: str) -> bytes:
    from celebrities.cards.decks import DeckError, parse_deck

    try:
        deck = parse_deck(data, filename, column=column)
    except DeckError as error:
        if not error.columns:
            raise
        return msgspec.json.encode({"cards": [], "notes": [error.text(language)], "columns": error.columns})
    notes = deck.notes_in(language)
    return msgspec.json.encode(
        {"cards": deck.cards, "notes": notes, "columns": deck.columns, "column": deck.column}
    )


def _export(data: bytes) -> bytes:
    from celebrities.cards.decks import export_deck

    return export_deck(decoded(data, Order).cards or [])


def _print(data: bytes, language: str) -> bytes:
    from celebrities.printing import render
    from celebrities.rulesets import preset

    order = decoded(data, Order)
    rules = preset(order.rules) if isinstance(order.rules, str) else order.rules
    return render(
        order.sheet, cards=order.cards, box=order.box, rules=rules, paper=order.paper, language=language
    )


async def _work(request: web.Request, limit: int, work: Callable[..., bytes], *arguments: Any) -> bytes:
    request.app[SITE].limits.files.spend(address_of(request))
    return await request.app[WORKER].run(work, await bytes_of(request, limit), *arguments)


@routes.post("/api/decks/read")
async def read(request: web.Request) -> web.Response:
    chosen = request.query.get("column", "")[:5]
    column = int(chosen) if chosen.isdecimal() else None
    filename = request.query.get("filename", "")[-200:]
    return json(await _work(request, MAX_DECK_BYTES, _read, filename, column, language_of(request)))


@routes.post("/api/decks/export")
async def export(request: web.Request) -> web.Response:
    return download(await _work(request, _MAX_LIST_BYTES, _export), "text/csv", "deck.csv")


@routes.post("/api/print")
async def print_(request: web.Request) -> web.Response:
    pdf = await _work(request, _MAX_LIST_BYTES, _print, language_of(request))
    return download(pdf, "application/pdf", "celebrities.pdf")
