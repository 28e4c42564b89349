"""A drawing round. The strokes are passed on by the room, and only a drawing that won its card is kept."""

from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context, Refusal, own_player
from celebrities.game.core.state import Table, Turn

MAX_KEPT_DRAWINGS = 200


def is_drawn(table: Table, turn: Turn) -> bool:
    """A computer player can neither draw nor see a drawing, so its team uses emoji."""
    players = (table.players[seat] for seat in (turn.giver, *turn.guessers))
    return table.round.medium == "drawing" and not any(player.computer for player in players)


def keep_drawing(table: Table, command: c.KeepDrawing, context: Context) -> list[e.Event]:
    turn = table.game.turn_in_round(command.turn)
    if turn is None or command.card >= len(turn.plays) or not is_drawn(table, turn):
        raise Refusal("stale")
    own_player(table, turn.giver, context)
    kept = sum(len(earlier.drawings) for turns in table.game.rounds for earlier in turns)
    won = turn.plays[command.card].result == "guessed" or command.card in turn.claims
    if not (won and command.drawing) or command.card in turn.drawings or kept >= MAX_KEPT_DRAWINGS:
        return []
    return [e.Drawn(turn.number, command.card, command.drawing)]
