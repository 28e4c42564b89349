"""What is passed on and not stored: the drawing of the card in hand, at each table."""

from msgspec import Struct
from msgspec.structs import replace

from celebrities.game import Refusal, Table
from celebrities.game.core.commands import MAX_POINTS
from celebrities.game.core.ids import TeamId
from celebrities.game.play.drawing import is_drawn
from celebrities.room.wire import Ink

# PostgreSQL passes on less than 8,000 bytes at a time.
_NUMBERS_A_PIECE = 1500


class Stroke(Struct, array_like=True, gc=False):
    """Ink that has been checked, as it goes to the other servers."""

    table: TeamId | None
    ink: Ink

    def pieces(self) -> "list[Stroke]":
        ink, size = self.ink, _NUMBERS_A_PIECE
        starts = range(0, max(1, len(ink.points)), size)
        return [
            Stroke(self.table, replace(ink, start=ink.start + at, points=ink.points[at : at + size]))
            for at in starts
        ]


def checked(table: Table, device: str, ink: Ink) -> Stroke:
    """Raises Refusal. After `stale` the giver sends the whole drawing again."""
    turn = table.game.live_turn
    giving = turn and is_drawn(table, turn) and table.players[turn.giver].device == device
    if not (giving and _is_of_card_in_hand(table, ink)):
        raise Refusal("stale")
    if ink.start + len(ink.points) > 2 * MAX_POINTS:
        raise Refusal("too_many_points", limit=MAX_POINTS)
    return Stroke(table.number, ink)


def _is_of_card_in_hand(table: Table, ink: Ink) -> bool:
    turn = table.game.live_turn
    return turn is not None and (ink.turn, ink.card) == (turn.number, len(turn.plays))


class Relay:
    __slots__ = ("_drawings", "count")

    def __init__(self) -> None:
        self._drawings: dict[TeamId | None, Ink] = {}
        self.count = 0
        """Of the changes so far, by which a long poll knows that it is behind."""

    def add(self, stroke: Stroke) -> bool:
        """False if what comes before it is missing. From another server, it may be ahead of the log."""
        ink, last = stroke.ink, self._drawings.get(stroke.table)
        so_far = last.points if last and (last.turn, last.card) == (ink.turn, ink.card) else []
        if ink.start > len(so_far):
            return False
        self._drawings[stroke.table] = replace(ink, start=0, points=so_far[: ink.start] + ink.points)
        self.count += 1
        return True

    def drawing(self, table: Table) -> Ink | None:
        """The whole of it so far, for a device that has just arrived."""
        ink = self._drawings.get(table.number)
        return ink if ink and _is_of_card_in_hand(table, ink) else None
