"""Computer players, connected to their room as any device is, so that they get only their seat's view."""

from random import Random
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from celebrities.room.audience import Link
    from celebrities.room.room import Room


class Computers:
    def __init__(self, room: "Room", random: Random) -> None:
        self.links: dict[int, Link] = {}

    def take_seats(self) -> None:
        """Called before each whole view goes out, to match `links` to the table's computer seats."""
