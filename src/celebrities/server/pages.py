"""The browser client's files, and the page that loads them."""

import gzip
import html
import zlib
from functools import cache, lru_cache
from pathlib import Path
from string import Template
from typing import get_args

import msgspec
from aiohttp import web

from celebrities.cards import CATEGORIES
from celebrities.messages import CATALOGUES, LANGUAGES, ExplainedError, Text, say, section
from celebrities.printing import BOXES, PAPERS, SHEETS
from celebrities.rulesets import PRESETS
from celebrities.rulesets.ruleset import Era
from celebrities.server.guard import status_of
from celebrities.server.site import SITE, language_of, room_of
from celebrities.store import StoreError

routes = web.RouteTableDef()

WEB = Path(__file__).parent.parent / "web"
# Spelled out, since Windows reads types from its registry and often has `.js` wrong.
_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".mp4": "video/mp4",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}
_FOREVER = "public, max-age=31536000, immutable"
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


@cache
def _files() -> dict[str, Path]:
    return {path.relative_to(WEB).as_posix(): path for path in WEB.rglob("*") if path.suffix in _TYPES}


@cache
def _base() -> str:
    """Changes whenever a file does, so that browsers can keep each for ever."""
    paths = sorted((*_files().values(), *CATALOGUES.glob("*/*.toml")))
    return f"/s/{zlib.crc32(b''.join(path.read_bytes() for path in paths)):x}"


def _lasting(request: web.Request, suffix: str) -> dict[str, str]:
    """A page from before an upgrade gets today's file, but must not keep it under yesterday's name."""
    current = request.path.startswith(f"{_base()}/")
    return {"Content-Type": _TYPES[suffix], "Cache-Control": _FOREVER if current else "no-store"}


@lru_cache(maxsize=256)
def _packed(body: bytes) -> bytes:
    return gzip.compress(body)


def _respond(request: web.Request, body: bytes, headers: dict[str, str], status: int = 200) -> web.Response:
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = _packed(body), "gzip"
    return web.Response(body=body, status=status, headers=headers | {"Vary": "Accept-Encoding"})


def _words(language: str, name: str) -> dict[str, Text]:
    return {f"{name}.{key}": text for key, text in section(language, name).items()}


def _modules() -> dict[str, list[str]]:
    folders: dict[str, list[str]] = {}
    for name, path in sorted(_files().items()):
        if path.suffix == ".js":
            folders.setdefault(name.rpartition("/")[0], []).append(path.stem)
    return folders


@cache
def _page(language: str, problem: str) -> bytes:
    start = {
        "words": _words(language, "door"),
        "problem": problem,
        # Named at once, so that they load side by side and not as each import is found.
        "modules": _modules(),
        "lists": _LISTS,
    }
    page = Template((WEB / "index.html").read_text(encoding="utf-8")).substitute(
        language=language,
        base=_base(),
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
    return _respond(request, _page(language, problem), headers, status)


@routes.get("/s/{version}/words/{language}/{sections}.json")
async def words(request: web.Request) -> web.Response:
    language, names = request.match_info["language"], sorted(set(request.match_info["sections"].split("+")))
    if language not in LANGUAGES or not set(names) <= {
        path.stem for path in (CATALOGUES / language).iterdir()
    }:
        raise web.HTTPNotFound
    found = {key: text for name in names for key, text in _words(language, name).items()}
    return _respond(request, msgspec.json.encode(found), _lasting(request, ".json"))


@routes.get("/s/{version}/{name:.+}")
async def file(request: web.Request) -> web.StreamResponse:
    path = _files().get(request.match_info["name"])
    if path is None:
        raise web.HTTPNotFound
    headers = _lasting(request, path.suffix)
    if path.suffix == ".mp4":
        return web.FileResponse(path, headers=headers)  # Safari plays only from a server that serves ranges.
    return _respond(request, path.read_bytes(), headers)
