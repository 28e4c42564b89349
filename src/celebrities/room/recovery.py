"""Where a room stands after trouble, and so what it must do before it decides anything.

| State       | Comes from                                       | Is left by                               |
| ----------- | ------------------------------------------------ | ---------------------------------------- |
| SOUND       | the start, or a recovery                         |                                          |
| BEHIND      | a write with no answer, or news of another's one | reading the log                          |
| INTERRUPTED | a restart, a sleep, an outage or a lapsed lease  | reading the log, then pausing the turn   |
| CLOSED      | a deleted or unreadable game, or being put away  | nothing: the game is opened as a new room |
"""

from enum import Enum, auto

from celebrities.game import Table
from celebrities.game.core.events import Event
from celebrities.game.play.steps import interrupted


class State(Enum):
    SOUND = auto()
    BEHIND = auto()
    """The store may hold entries that the journal lacks."""
    INTERRUPTED = auto()
    """Nobody was keeping time, so a running turn must be paused before it can buzz."""
    CLOSED = auto()


class Recovery:
    __slots__ = ("_stayed", "state")

    def __init__(self) -> None:
        self.state = State.SOUND
        self._stayed: frozenset[str] = frozenset()

    @property
    def due(self) -> bool:
        return self.state in (State.BEHIND, State.INTERRUPTED)

    def fall_behind(self) -> None:
        if self.state is State.SOUND:
            self.state = State.BEHIND

    def interrupt(self, stayed: frozenset[str] = frozenset()) -> None:
        """For the devices that `stayed`, the outage was too short to matter."""
        if self.state is not State.CLOSED:
            self.state, self._stayed = State.INTERRUPTED, stayed

    def hand_over(self) -> None:
        """Whether to pause is now for the server that takes the lease, which learns of a lapse for itself."""
        if self.state is State.INTERRUPTED:
            self.state = State.BEHIND

    def finish(self) -> None:
        if self.state is not State.CLOSED:
            self.state = State.SOUND

    def close(self) -> None:
        self.state = State.CLOSED

    def pause(self, table: Table) -> list[Event]:
        """The events that an interruption calls for. A giver's device that stayed has kept the time."""
        return interrupted(table, self._stayed) if self.state is State.INTERRUPTED else []
