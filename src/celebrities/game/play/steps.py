"""What happens without a tap."""

from collections import Counter
from random import Random

from celebrities.game.core import events as e
from celebrities.game.core.state import Table, Turn
from celebrities.game.play.review import amended, open_plays
from celebrities.game.play.turns import cut_short
from celebrities.game.setup.dealing import close_hands, deal
from celebrities.game.setup.teams import first_draw

LAST_CALL_MS = 5000
"""How long the table waits for "Did they get that one?"."""
# A device sends its taps before its pings, so after a ping this far past the buzzer none is on its way.
_ALL_TAPS_IN_MS = 3000
_TURNS_BEFORE_GIVING_UP = 2


def next_step(table: Table, now: int, random: Random, giver_pinged: int = 0) -> list[e.Event]:
    """The events that are due, if any. Call it again after applying them."""
    game, turn = table.game, table.game.turn
    match table.moment:
        case "writing" if not game.waiting:
            return [deal(table, random)]
        case "hands" if not game.waiting and table.present:
            return [*close_hands(table), first_draw(table, random)]
        case "running" if turn and turn.elapsed_ms(now) >= turn.limit_ms:
            return [e.Buzzed(now), *(cut_short(table, now, random) if turn.typed else [])]
        case "buzzed" if (
            turn and now >= turn.since + LAST_CALL_MS and giver_pinged >= turn.since + _ALL_TAPS_IN_MS
        ):
            return cut_short(table, now, random)
        case "between":
            return _give_up(table, random)
    return []


def next_due(table: Table, now: int) -> int | None:
    """When the passing of time alone will next call for a step."""
    turn = table.game.live_turn
    if turn and turn.stage == "running":
        return turn.since + turn.limit_ms - turn.used_ms
    if turn and turn.stage == "buzzed" and now < turn.since + LAST_CALL_MS:
        return turn.since + LAST_CALL_MS
    return None


def interrupted(table: Table) -> list[e.Event]:
    """After an outage: the turn returns paused, with the time that it had at the last tap."""
    turn = table.game.live_turn
    if turn is None or turn.stage != "running":
        return []
    return [e.Paused(max(turn.used_ms, turn.last_tap_ms))]


def _give_up(table: Table, random: Random) -> list[e.Event]:
    """With computer players, retire a card once every card left has beaten every team."""
    game, turn = table.game, table.game.turn
    if turn is None or not table.has_computers:
        return []
    showings = Counter(card for past in game.rounds[-1] for card in _failed_in(past))
    enough = max(_TURNS_BEFORE_GIVING_UP, len(game.teams))
    if any(showings[card] < enough for card in game.pile):
        return []
    failed = _failed_in(turn).intersection(game.pile)
    beaten = [index for index in sorted(open_plays(turn)) if turn.plays[index].card in failed]
    return [amended(table, turn, beaten[0], "retired", random)] if beaten else []


def _failed_in(turn: Turn) -> set[int]:
    """A card that merely met the buzzer at the end of a good turn has not beaten anybody."""
    return {play.card for play in turn.plays if play.result != "unfinished" or not turn.won}
