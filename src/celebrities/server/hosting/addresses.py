"""Which of this computer's addresses a guest's phone can most likely reach."""

import re
import socket
from collections.abc import Callable, Iterable
from ipaddress import ip_address, ip_network

from celebrities.server.settings import Settings

Interface = tuple[str, str]
"""Its name and one of its addresses."""

# Containers' and virtual machines' networks, then VPNs.
_VIRTUAL = re.compile(
    "docker|podman|br-|bridge|veth|virbr|lx[cd]br|vbox|virtual|vmnet|vmware|^cni"
    "|vpn|wireguard|nordlynx|tailscale|zerotier|^(u?tun|tap|wg|ppp|zt|ipsec)",
    re.IGNORECASE,
)
# Windows may call VirtualBox's adapter "Ethernet 2".
_VIRTUALBOX = ip_network("192.168.56.0/24")
_HOME_NETWORKS = [
    ip_network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "fc00::/7")
]
# Each of these listens on every address of its own IP version, and on none of the other.
_EVERYWHERE = {"0.0.0.0": 4, "::": 6}


def interfaces() -> list[Interface]:
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    return [
        (name, address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family in (socket.AF_INET, socket.AF_INET6)
    ]


def ranked(found: Iterable[Interface], version: int = 4) -> list[str]:
    """The default route is no guide, since it may be a VPN's."""

    def reachable(interface: Interface) -> bool:
        address = ip_address(interface[1])
        # A link-local IPv6 address needs a zone, which browsers do not take.
        needs_zone = address.version == 6 and address.is_link_local
        return address.version == version and not address.is_loopback and not needs_zone

    def doubt(interface: Interface) -> tuple[bool, bool, list[bool]]:
        address = ip_address(interface[1])
        virtual = bool(_VIRTUAL.search(interface[0])) or address in _VIRTUALBOX
        return address.is_link_local, virtual, [address not in network for network in _HOME_NETWORKS]

    return [address for _, address in sorted(filter(reachable, found), key=doubt)]


class Addresses:
    def __init__(self, settings: Settings, find: Callable[[], list[Interface]] = interfaces) -> None:
        self._settings = settings
        self._find = find

    @property
    def on_home_network(self) -> bool:
        return not self._settings.public_url

    def for_guests(self) -> list[str]:
        """Base URLs, likeliest first. Never empty."""
        if self._settings.public_url:
            return [self._settings.public_url]
        version = _EVERYWHERE.get(self._settings.host)
        found = ranked(self._find(), version) if version else []
        return [self._url(address) for address in found] or [self.for_this_computer()]

    def for_this_computer(self) -> str:
        host = self._settings.host
        return self._url("localhost" if host in _EVERYWHERE else host)

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self._settings.port}"
