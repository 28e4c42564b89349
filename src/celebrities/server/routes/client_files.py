"""The browser client's code, style, pictures and words."""

import gzip
import zlib
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from aiohttp import web

from celebrities.messages import CATALOGUES, LANGUAGES, Text, section

routes = web.RouteTableDef()

WEB = Path(__file__).parents[2] / "web"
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


@cache
def files() -> dict[str, Path]:
    return {path.relative_to(WEB).as_posix(): path for path in WEB.rglob("*") if path.suffix in _TYPES}


@cache
def base() -> str:
    """Changes whenever a file does, so that browsers can keep each for ever."""
    paths = sorted((*files().values(), *CATALOGUES.glob("*/*.toml")))
    return f"/s/{zlib.crc32(b''.join(path.read_bytes() for path in paths)):x}"


def _lasting(request: web.Request, suffix: str) -> dict[str, str]:
    """A page from before an upgrade gets today's file, but must not keep it under yesterday's name."""
    current = request.path.startswith(f"{base()}/")
    return {"Content-Type": _TYPES[suffix], "Cache-Control": _FOREVER if current else "no-store"}


@lru_cache(maxsize=256)
def _packed(body: bytes) -> bytes:
    return gzip.compress(body)


def respond(request: web.Request, body: bytes, headers: dict[str, str], status: int = 200) -> web.Response:
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = _packed(body), "gzip"
    return web.Response(body=body, status=status, headers=headers | {"Vary": "Accept-Encoding"})


def words_in(language: str, name: str) -> dict[str, Text]:
    return {f"{name}.{key}": text for key, text in section(language, name).items()}


@routes.get("/s/{version}/words/{language}/{sections}.json")
async def words(request: web.Request) -> web.Response:
    language, names = request.match_info["language"], sorted(set(request.match_info["sections"].split("+")))
    if language not in LANGUAGES or not set(names) <= {
        path.stem for path in (CATALOGUES / language).iterdir()
    }:
        raise web.HTTPNotFound
    found = {key: text for name in names for key, text in words_in(language, name).items()}
    return respond(request, msgspec.json.encode(found), _lasting(request, ".json"))


@routes.get("/s/{version}/{name:.+}")
async def file(request: web.Request) -> web.StreamResponse:
    path = files().get(request.match_info["name"])
    if path is None:
        raise web.HTTPNotFound
    headers = _lasting(request, path.suffix)
    if path.suffix == ".mp4":
        return web.FileResponse(path, headers=headers)  # Safari plays only from a server that serves ranges.
    return respond(request, path.read_bytes(), headers)
