"""Which of this computer's addresses a guest's phone can most likely reach."""

import re
import socket
from collections.abc import Callable, Iterable
from ipaddress import IPv4Address, IPv4Network

from celebrities.server.settings import Settings

Interface = tuple[str, str]
"""Its name and IPv4 address."""

# Containers' and virtual machines' networks, then VPNs.
_VIRTUAL = re.compile(
    "docker|podman|br-|bridge|veth|virbr|lx[cd]br|vbox|virtual|vmnet|vmware|^cni"
    "|vpn|wireguard|nordlynx|tailscale|zerotier|^(u?tun|tap|wg|ppp|zt|ipsec)",
    re.IGNORECASE,
)
_HOME_NETWORKS = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def interfaces() -> list[Interface]:
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    return [
        (name, address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
    ]


def ranked(found: Iterable[Interface]) -> list[str]:
    """The default route is no guide, since it may be a VPN's."""

    def doubt(interface: Interface) -> tuple[bool, bool, int]:
        virtual, address = bool(_VIRTUAL.search(interface[0])), IPv4Address(interface[1])
        home = next((rank for rank, network in enumerate(_HOME_NETWORKS) if address in network), 3)
        return address.is_link_local, virtual, home

    return [address for _, address in sorted(found, key=doubt) if not IPv4Address(address).is_loopback]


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
        found = ranked(self._find()) if self._everywhere else []
        return [self._url(address) for address in found] or [self.for_this_computer()]

    def for_this_computer(self) -> str:
        return self._url("localhost" if self._everywhere else self._settings.host)

    @property
    def _everywhere(self) -> bool:
        return self._settings.host in ("0.0.0.0", "::")

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self._settings.port}"
