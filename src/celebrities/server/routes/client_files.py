"""Serving the client's files, compressed and for browsers to keep."""

import gzip
from functools import lru_cache

from aiohttp import web

from celebrities.page import CONTENT_TYPES, client_files, version, words_json

routes = web.RouteTableDef()

_FOREVER = "public, max-age=31536000, immutable"


def base() -> str:
    return f"/s/{version()}"


def _lasting(request: web.Request, suffix: str) -> dict[str, str]:
    """A page from before an upgrade gets today's file, but must not keep it under yesterday's name."""
    current = request.path.startswith(f"{base()}/")
    return {"Content-Type": CONTENT_TYPES[suffix], "Cache-Control": _FOREVER if current else "no-store"}


@lru_cache(maxsize=256)
def _packed(body: bytes) -> bytes:
    return gzip.compress(body)


def respond(request: web.Request, body: bytes, headers: dict[str, str], status: int = 200) -> web.Response:
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = _packed(body), "gzip"
    return web.Response(body=body, status=status, headers=headers | {"Vary": "Accept-Encoding"})


@routes.get("/s/{version}/words/{language}/{sections}.json")
async def words(request: web.Request) -> web.Response:
    try:
        found = words_json(request.match_info["language"], request.match_info["sections"].split("+"))
    except LookupError:
        raise web.HTTPNotFound from None
    return respond(request, found, _lasting(request, ".json"))


@routes.get("/s/{version}/{name:.+}")
async def file(request: web.Request) -> web.StreamResponse:
    path = client_files().get(request.match_info["name"])
    if path is None:
        raise web.HTTPNotFound
    headers = _lasting(request, path.suffix)
    if path.suffix == ".mp4":
        return web.FileResponse(path, headers=headers)  # Safari plays only from a server that serves ranges.
    return respond(request, path.read_bytes(), headers)
