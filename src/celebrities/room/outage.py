"""What becomes of a running turn when nobody was keeping its time."""

from collections.abc import Set

from celebrities.game import Table
from celebrities.game.core.events import Event
from celebrities.game.play.steps import interrupted


def pause_for_outage(table: Table, stayed: Set[str]) -> list[Event]:
    """No pause if the giver's device is among those that `stayed`: it has kept the time, and every tap."""
    turn = table.game.live_turn
    if turn is None or not stayed:
        return interrupted(table)
    giver = table.players[turn.giver]
    # A computer player comes with the lease, so what matters is the people that it gives clues to.
    needed = [table.players[seat] for seat in turn.guessers] if giver.computer else [giver]
    carried_on = all(player.computer or player.left or player.device in stayed for player in needed)
    return [] if carried_on else interrupted(table)
