"""Which server runs a game's buzzer and its computer players."""

from collections.abc import Callable

from celebrities.room.relay import Stroke


class Lease:
    """A server that shares its store with no other always holds it."""

    __slots__ = ("_pass_on", "_tell_peers", "held", "shared")

    def __init__(
        self, tell_peers: Callable[[], None] | None = None, pass_on: Callable[[Stroke], None] | None = None
    ) -> None:
        self.shared = tell_peers is not None
        self.held = not self.shared
        self._tell_peers, self._pass_on = tell_peers, pass_on

    def tell_peers(self) -> None:
        """Call when the room opens or closes, or its devices change."""
        if self._tell_peers:
            self._tell_peers()

    def pass_on(self, stroke: Stroke) -> None:
        if self._pass_on:
            self._pass_on(stroke)
