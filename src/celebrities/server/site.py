"""What every request handler shares, and who is asking about which game."""

from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network

from aiohttp import web

from celebrities.game import Refusal
from celebrities.game.core.commands import SHORTEST_KEY
from celebrities.game.core.context import fingerprint
from celebrities.messages import LANGUAGES
from celebrities.room.room import Room
from celebrities.room.rooms import Rooms, tidy_code
from celebrities.server.hosting.addresses import Addresses
from celebrities.server.hosting.computer import Computer
from celebrities.server.limits import Limits
from celebrities.server.settings import Settings
from celebrities.store import StoreError

# Where an open tunnel hands over its requests.
_TUNNEL = ("127.0.0.1", "::1")


@dataclass
class Site:
    settings: Settings
    rooms: Rooms
    addresses: Addresses
    limits: Limits
    computer: Computer | None = None
    """None where the games are in a database, and so belong to no one computer."""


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
    if scheme != "Bearer" or len(token) < SHORTEST_KEY or not token.isascii():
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
        # This is charged first and refunded, or many guesses sent at once would all get through.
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
