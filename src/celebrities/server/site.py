"""What every request handler shares, and the questions that most of them ask of a request."""

from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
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
from celebrities.store import StoreError

T = TypeVar("T")
_SHORTEST_TOKEN = 22
# Where the tunnel that --share starts hands over its requests.
_TUNNEL = ("127.0.0.1", "::1")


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
    settings = request.app[SITE].settings
    trusted = (*settings.trusted_proxies, *(_TUNNEL if settings.share else ()))
    proxies = [ip_network(proxy, strict=False) for proxy in trusted]
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    sender = ""
    for hop in (request.remote or "", *reversed(forwarded)):
        try:
            address = ip_address(hop.strip())
        except ValueError:
            break
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or address
        sender = str(address if address.version == 4 else ip_network((address, 64), strict=False))
        if not any(address in proxy for proxy in proxies):
            break
    return sender


async def room_of(request: web.Request, device: str | None = None) -> Room:
    """An address that has tried too many wrong codes gets `too_fast`, for right codes too.

    A whole party may share that address, so a device that the game knows is let through all the same.
    """
    site, address, code = request.app[SITE], address_of(request), tidy_code(request.match_info["code"])
    try:
        # Paid in advance, or guesses sent all at once would pass before the first was found wrong.
        site.limits.wrong_codes.spend(address)
    except Refusal:
        with suppress(Refusal, StoreError):
            device = device or device_of(request)
            room = await site.rooms.open(code)
            if _knows(room, device):
                return room
        raise
    guessed = False
    try:
        return await site.rooms.open(code)
    except Refusal:
        guessed = site.limits.first_miss(code)
        raise
    finally:
        if not guessed:
            site.limits.wrong_codes.refund(address)


def _knows(room: Room, device: str) -> bool:
    table = room.table
    return (
        device in table.devices
        or any(knock.device == device for knock in table.knocks.values())
        or any(device in past.devices for past in table.past)
    )


async def bytes_of(request: web.Request, limit: int = MAX_POSTED_BYTES) -> bytes:
    try:
        return await request.clone(client_max_size=limit).read()
    except web.HTTPRequestEntityTooLarge as error:
        raise Refusal("too_big", limit=f"{limit >> 20} MB") from error
    except (web.RequestPayloadError, ConnectionError) as error:
        raise Refusal("malformed", reason="The request's body is broken") from error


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
