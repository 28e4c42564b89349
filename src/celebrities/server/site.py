"""What every request handler shares, and the questions that most of them ask of a request."""

from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from typing import Any, TypeVar

import msgspec
from aiohttp import web

from celebrities.game import Refusal
from celebrities.game.context import fingerprint
from celebrities.messages import LANGUAGES
from celebrities.room.room import Room
from celebrities.room.rooms import Rooms, tidy_code
from celebrities.server.addresses import Addresses
from celebrities.server.limits import MAX_POSTED_BYTES, Limits
from celebrities.server.settings import Settings

T = TypeVar("T")
_SHORTEST_TOKEN = 22


@dataclass
class Site:
    settings: Settings
    rooms: Rooms
    addresses: Addresses
    limits: Limits


SITE = web.AppKey("site", Site)


def language_of(request: web.Request) -> str:
    """The device's own choice, and otherwise its browser's."""
    accepted = (part.strip()[:2].lower() for part in request.headers.get("Accept-Language", "").split(","))
    return (
        next((code for code in (request.cookies.get("language"), *accepted) if code in LANGUAGES), "en")
        or "en"
    )


def device_of(request: web.Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme != "Bearer" or len(token) < _SHORTEST_TOKEN or not token.isascii():
        raise Refusal("no_token")
    return fingerprint(token)


def address_of(request: web.Request) -> str:
    """The nearest sender that is not one of the configured proxies. IPv6 counts by network."""
    proxies = [ip_network(proxy, strict=False) for proxy in request.app[SITE].settings.trusted_proxies]
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    sender = ""
    for hop in (request.remote or "", *reversed(forwarded)):
        try:
            address = ip_address(hop.strip())
        except ValueError:
            break
        sender = str(address if address.version == 4 else ip_network((address, 64), strict=False))
        if not any(address in proxy for proxy in proxies):
            break
    return sender


async def room_of(request: web.Request) -> Room:
    """An address that has tried too many wrong codes learns nothing more, of right codes either."""
    site, address = request.app[SITE], address_of(request)
    site.limits.wrong_codes.check(address)
    try:
        return await site.rooms.open(tidy_code(request.match_info["code"]))
    except Refusal:
        site.limits.wrong_codes.spend(address)
        raise


async def bytes_of(request: web.Request, limit: int = MAX_POSTED_BYTES) -> bytes:
    try:
        return await request.clone(client_max_size=limit + 1).read()
    except web.HTTPRequestEntityTooLarge as error:
        raise Refusal("too_big", limit=f"{limit >> 20} MB") from error


def decoded(data: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(data or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("malformed", reason=str(error)[:200]) from error


def json(value: Any, status: int = 200) -> web.Response:
    """Bytes are taken as JSON already."""
    body = value if isinstance(value, bytes) else msgspec.json.encode(value)
    response = web.Response(body=body, status=status, content_type="application/json")
    if len(body) > 1000:
        response.enable_compression()
    return response


def download(body: bytes, content_type: str, name: str) -> web.Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=body, content_type=content_type, headers=headers)
