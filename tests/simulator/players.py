"""What the people at a simulated table want to do next."""

from msgspec.structs import replace

from celebrities.bots.simulated import Act
from celebrities.game.core import commands as c
from celebrities.game.setup import stock
from tests.support.mischief import helpful_move

_WAIT = Act(500, "", None)
_MOST_CARDS = 12


def short_game(random):
    """Changes to any preset that leave its rounds, hands and teams alone."""
    deck = {"cards": random.randint(2, 5), "cards_per_player": 0, "draft_deal": 2, "draft_keep": 1}
    return {"seconds": random.choice((1, 2, 4)), "typed_seconds": random.choice((3, 6)), "deck": deck}


def willing_move(table, now, random, gone, full_size):
    """Towards the final score, with no help from the devices that are `gone`."""
    people = [player for player in table.present if not player.computer]
    if table.host in gone:
        heir = next((player.device for player in people if player.device not in gone), None)
        return Act(4000, heir or table.host, c.TakeOver())
    if absent := next((player for player in people if player.device in gone), None):
        return Act(500, table.host, random.choice((c.Remove, c.Lend))(absent.id))
    seats = len(table.present)
    too_long = not full_size and stock.cards_in_play(table.rules.deck, seats) > max(_MOST_CARDS, seats)
    if table.moment == "lobby" and too_long:  # After mischief with the rules.
        return Act(0, table.host, c.SetRules(changes=short_game(random)))
    move = helpful_move(table, now, random)
    if move.device.startswith("computer-"):
        return Act(0, table.host, move.command) if table.seen_by(table.host).moment == "paused" else _WAIT
    return move


def taps_ahead(table, move, now, random):
    """A giver does not wait for answers: the move by their own clock, and perhaps the next cards too."""
    command, turn = move.command, table.seen_by(move.device).game.live_turn
    if not (turn and isinstance(command, c.Tap) and random.random() < 0.7):
        return [command]
    at = min(turn.limit_ms, turn.elapsed_ms(now) + move.after_ms)
    more = range(1, 1 if turn.typed else random.choice((1, 1, 2, 3)))
    return [replace(command, at=at), *(c.Got(turn.number, command.card + ahead, at) for ahead in more)]
