"""What servers that share a store know of each other. The log is safe without any of it."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple, Protocol

LEASE_SECONDS = 2.0
"""How long after its last beat a server keeps its games and its devices."""


class Roll(NamedTuple):
    me: str
    """New after this server's own lease has lapsed, when it holds no game and has reported no device."""
    alive: frozenset[str]


class Standing(NamedTuple):
    sequence: int
    """Of the last entry; 0 for a deleted game."""
    leads: bool
    lapsed: bool
    """This server has just taken the lease from one that fell silent."""
    elsewhere: frozenset[str]
    """The devices connected to other living servers."""


class Peers(Protocol):
    """`beat`, `meet` and `leave` are called one at a time, and raise StoreError."""

    def listen(self, hear: Callable[[str, int], None], receive: Callable[[str, str], None]) -> None:
        """Hints, which may be lost: a game and its new sequence, or 0 when its standing has changed.

        `receive` gets a game and what another server has passed on about it.
        """

    def pass_on(self, game: str, message: str) -> None:
        """To the other servers, in order, unless it is lost. It must be under 7,900 bytes."""

    async def beat(self) -> Roll:
        """Renew every lease that this server holds."""

    async def meet(
        self, games: Collection[str], devices: Mapping[str, frozenset[str]], closed: Collection[str]
    ) -> dict[str, Standing]:
        """Report the `devices` here, give up what was `closed`, and take any free lease among `games`."""

    async def leave(self) -> None:
        """Free every lease at once. One that is taken before it would have run out has not lapsed."""
