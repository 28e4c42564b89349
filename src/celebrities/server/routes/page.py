"""The one page, which loads the browser client."""

import html
from functools import cache
from string import Template
from typing import get_args

import msgspec
from aiohttp import web

from celebrities.cards import CATEGORIES
from celebrities.messages import ExplainedError, say
from celebrities.printing import BOXES, PAPERS, SHEETS
from celebrities.rulesets import PRESETS
from celebrities.rulesets.ruleset import Era
from celebrities.server.guard import status_of
from celebrities.server.routes.client_files import WEB, base, files, respond, words_in
from celebrities.server.site import SITE, language_of, room_of
from celebrities.store import StoreError

routes = web.RouteTableDef()

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; media-src 'self'; "
    "font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    # Safari 15 does not count a socket as 'self'.
    "connect-src 'self'"
)
# What the client's menus offer, so that it keeps no lists of its own.
_LISTS = {
    "presets": PRESETS,
    "categories": CATEGORIES,
    "eras": get_args(Era),
    "boxes": BOXES,
    "sheets": SHEETS,
    "papers": PAPERS,
}


def _modules() -> dict[str, list[str]]:
    folders: dict[str, list[str]] = {}
    for name, path in sorted(files().items()):
        if path.suffix == ".js":
            folders.setdefault(name.rpartition("/")[0], []).append(path.stem)
    return folders


@cache
def _page(language: str, problem: str) -> bytes:
    start = {
        "words": words_in(language, "door"),
        "problem": problem,
        # Named at once, so that they load side by side and not as each import is found.
        "modules": _modules(),
        "lists": _LISTS,
    }
    page = Template((WEB / "index.html").read_text(encoding="utf-8")).substitute(
        language=language,
        base=base(),
        too_old=html.escape(say("door.too_old", language)),
        start=msgspec.json.encode(start).decode().replace("<", "\\u003c"),
    )
    return page.encode()


@routes.get("/")
@routes.get("/{name:booklet|decks|print|timer|past|help}")
@routes.get("/g/{code}")
async def page(request: web.Request) -> web.Response:
    language, problem, status = language_of(request), "", 200
    if "code" in request.match_info:
        try:
            code = (await room_of(request)).journal.code
        except StoreError:
            pass  # The page keeps trying by itself.
        except ExplainedError as error:
            # A reload carries no token, so the page must load and show it. Any code gets the same page.
            if error.code != "too_fast":
                problem, status = error.text(language), status_of(error)
        else:
            if code != request.match_info["code"]:
                raise web.HTTPFound(f"/g/{code}")
    public = request.app[SITE].settings.public_url
    hosts = sorted({request.host, public.partition("://")[2] if public else request.host})
    headers = {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Security-Policy": _POLICY + "".join(f" ws://{host} wss://{host}" for host in hosts),
        "Referrer-Policy": "same-origin",
    }
    return respond(request, _page(language, problem), headers, status)
