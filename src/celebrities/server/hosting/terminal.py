"""What the host reads in the terminal: where to go, and how to get back in if the address changes."""

import asyncio
import re
import secrets
from contextlib import suppress

from celebrities.game import Refusal
from celebrities.game.core.commands import OfferHost
from celebrities.server.settings import Settings
from celebrities.server.site import Site
from celebrities.store import StoreError

_RECENT_GAMES, _RECENT_SECONDS = 3, 12 * 3600
_CHECK_SECONDS = 5
_THIS_COMPUTER = re.compile(r"http://(localhost:|127\.|\[::1\])")


async def keep_host_informed(site: Site) -> None:
    """Runs until cancelled."""
    shown = offered = None
    while True:
        address = site.addresses.for_guests()[0]
        with suppress(OSError, StoreError):  # A full disk or a closed terminal must not stop the party.
            if address != shown:
                shown = address
                _show(address)
            if address != offered and _is_hosts_own(site.settings):
                await _offer_games(site, address)
                offered = address
        await asyncio.sleep(_CHECK_SECONDS)


def _is_hosts_own(settings: Settings) -> bool:
    """A public server's output is a log, which must not hold keys to other people's games."""
    return not settings.database and (settings.share or not (settings.public_url or settings.trusted_proxies))


def _show(address: str) -> None:
    print(f"\nCelebrities is ready at {address}\n", flush=True)
    if _THIS_COMPUTER.match(address):
        print("Only this computer can open it. For phones to join, connect to Wi-Fi and leave out --host.")
        print("Ctrl-C stops the server.", flush=True)
        return

    import segno

    with suppress(UnicodeEncodeError):  # Some Windows consoles lack the block characters.
        segno.make_qr(address).terminal(compact=True, border=2)
    print("Host a game there, or scan this to host from your phone. Ctrl-C stops the server.", flush=True)


async def _offer_games(site: Site, address: str) -> None:
    """A new address is a new origin, where no phone has its token."""
    for code in await site.rooms.store.newest(_RECENT_GAMES, _RECENT_SECONDS):
        with suppress(Refusal):
            room = await site.rooms.open(code)
            if room.table.moment != "over" and room.table.present:
                key = secrets.token_urlsafe(18)
                await room.act(OfferHost(key))
                print(
                    f"Locked out of {code}? This link makes you its host, once: {address}/g/{code}#{key}",
                    flush=True,
                )
