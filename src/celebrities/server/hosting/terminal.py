"""What the host reads in the terminal: where to go, and how to get back in if the address changes."""

import asyncio
import re
import sys
from contextlib import suppress

from celebrities.game import Refusal
from celebrities.server.saved_games import offer_hosting
from celebrities.server.site import Site
from celebrities.store import StoreError

_RECENT_GAMES, _RECENT_SECONDS = 3, 12 * 3600
_CHECK_SECONDS = 5
_THIS_COMPUTER = re.compile(r"http://(localhost:|127\.|\[::1\])")


async def keep_host_informed(site: Site) -> None:
    """Runs until cancelled."""
    shown = offered = None
    if site.computer and site.settings.is_hosts_own:
        link = site.computer.new_link(site.addresses.for_this_computer())
        print(f"\nThis link opens every game on this computer, once: {link}")
    while True:
        address = site.addresses.for_guests()[0]
        with suppress(StoreError):  # It is tried again in a moment.
            if address != shown:
                shown = address
                _show(address)
            if address != offered and site.settings.is_hosts_own:
                await _offer_games(site, address)
                offered = address
        await asyncio.sleep(_CHECK_SECONDS)


def _show(address: str) -> None:
    print(f"\nCelebrities is ready at {address}\n")
    if _THIS_COMPUTER.match(address):
        print("Only this computer can open it. For phones to join, connect to Wi-Fi and leave out --host.")
        print("Ctrl-C stops the server.")
        return

    import segno

    with suppress(UnicodeEncodeError):  # Some Windows consoles lack the block characters.
        "█▀▄".encode(sys.stdout.encoding)
        segno.make_qr(address).terminal(compact=True, border=2)
    print("Host a game there, or scan this to host from your phone. Ctrl-C stops the server.")


async def _offer_games(site: Site, address: str) -> None:
    """Browsers keep tokens by address, so at a new one every host is locked out."""
    for code in await site.rooms.store.newest(_RECENT_GAMES, _RECENT_SECONDS):
        with suppress(Refusal):
            room = await site.rooms.open(code)
            if room.table.moment != "over" and room.table.present:
                link = address + await offer_hosting(room)
                print(
                    f"Locked out of {code}? This link makes you its host, once: {link}",
                )
