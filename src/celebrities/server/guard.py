"""The checks and headers that every request passes through."""

import logging
import re
from functools import lru_cache
from ipaddress import ip_address

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from celebrities.game import Refusal
from celebrities.messages import ExplainedError
from celebrities.room import wire
from celebrities.server.bodies import json
from celebrities.server.site import SITE, language_of
from celebrities.store import Stopping, StoreError

logger = logging.getLogger(__name__)

# The host is repeated in the content security policy, so it may hold nothing but a name and a port.
_HOST = re.compile(r"[\w.:\[\]-]+", re.ASCII)
_STATUSES = {
    "no_token": 401,
    "only_computer": 403,
    "only_host": 403,
    "only_owner": 403,
    "only_player": 403,
    "no_record": 403,
    "wrong_origin": 403,
    "no_such_game": 404,
    "newer_format": 409,
    "too_big": 413,
    "wrong_host": 421,
    "too_fast": 429,
    "too_many_connections": 429,
    "corrupt_game": 500,
    "server_error": 500,
    "not_saved": 503,
}


def status_of(error: ExplainedError) -> int:
    return _STATUSES.get(error.code, 400)


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        _check_sender(request.host, request.headers.get("Origin"), request.app[SITE].settings.public_url)
        return await handler(request)
    except StoreError as error:
        if not isinstance(error, Stopping):
            logger.error("The store is unavailable: %s", error)
        refusal: ExplainedError = Refusal("not_saved")
    except ExplainedError as error:
        refusal = error
    return json(wire.refused(refusal, language_of(request)), status_of(refusal))


@lru_cache(maxsize=64)
def _check_sender(authority: str, origin: str | None, public_url: str | None) -> None:
    """Under DNS rebinding Origin and Host agree, so Host must be a name that no stranger can own."""
    public = URL(public_url or "")
    try:
        if not _HOST.fullmatch(authority):
            raise ValueError("not a host")
        host = URL.build(scheme="http", authority=authority)
        if host.host not in ("localhost", public.host or "localhost"):
            ip_address(host.host or "")
    except ValueError as error:
        raise Refusal("wrong_host", host=ascii(authority[:80])) from error
    allowed = (None, f"http://{authority}", str(public.origin()) if public.host else None)
    if origin not in allowed:
        raise Refusal("wrong_origin")


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if response.status != 101:
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers["X-Content-Type-Options"] = "nosniff"
    del response.headers["Server"]
