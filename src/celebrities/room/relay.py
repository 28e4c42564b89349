"""What is passed on and not stored: the drawing of the card in hand, at each table."""

from msgspec.structs import replace

from celebrities.game import Refusal, Table
from celebrities.game.core.commands import MAX_POINTS
from celebrities.game.core.ids import TeamId
from celebrities.game.play.drawing import is_drawn
from celebrities.room.wire import Ink


class Relay:
    __slots__ = ("_drawings", "count")

    def __init__(self) -> None:
        self._drawings: dict[TeamId | None, Ink] = {}
        self.count = 0
        """Of the changes so far, by which a long poll knows that it is behind."""

    def add(self, table: Table, device: str, ink: Ink) -> None:
        """Raises Refusal. After `stale` the giver sends the whole drawing again."""
        turn = table.game.live_turn
        if not (turn and is_drawn(table, turn) and table.players[turn.giver].device == device):
            raise Refusal("stale")
        so_far = drawing.points if (drawing := self.drawing(table)) else []
        if (ink.turn, ink.card) != (turn.number, len(turn.plays)) or ink.start > len(so_far):
            raise Refusal("stale")
        if ink.start + len(ink.points) > 2 * MAX_POINTS:
            raise Refusal("too_many_points", limit=MAX_POINTS)
        self._drawings[table.number] = replace(ink, start=0, points=so_far[: ink.start] + ink.points)
        self.count += 1

    def drawing(self, table: Table) -> Ink | None:
        """The whole of it so far, for a device that has just arrived."""
        turn, ink = table.game.live_turn, self._drawings.get(table.number)
        if ink and not (turn and (ink.turn, ink.card) == (turn.number, len(turn.plays))):
            del self._drawings[table.number]
            return None
        return ink
