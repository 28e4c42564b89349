"""What happens without a tap."""

from collections import Counter
from collections.abc import Mapping, Set
from random import Random

from celebrities.game.core import events as e
from celebrities.game.core.ids import CardId
from celebrities.game.core.state import Table, Turn
from celebrities.game.group.following import following
from celebrities.game.play.review import amended, open_plays
from celebrities.game.play.turns import cut_short, ended_without_giver, paused_at_last_tap
from celebrities.game.setup.dealing import close_hands, deal
from celebrities.game.setup.teams import first_draw

LAST_CALL_MS = 5000
"""How long the table waits for "Did they get that one?"."""
# A device sends its taps before its pings, so after a ping this far past the buzzer none is on its way.
_ALL_TAPS_IN_MS = 3000
_TURNS_BEFORE_GIVING_UP = 2


def next_step(
    table: Table, now: int, random: Random, pinged: Mapping[str, int] = {}, *, buzzers: bool = True
) -> list[e.Event]:
    """The events that are due, if any. Call it again after applying them.

    `pinged` is when each giver's device last showed that it had no tap left to send.
    Without `buzzers`, somebody else is keeping the time.
    """
    game, turn = table.game, table.game.turn
    match table.moment:
        case "tables":
            return _at_tables(table, now, random, pinged, buzzers)
        case "writing" if not game.waiting and (game.approved or not table.host_reads):
            return [deal(table, random)]
        case "hands" if not game.waiting and table.present:
            return [*close_hands(table), first_draw(table, random)]
        case "running" if buzzers and turn and turn.elapsed_ms(now) >= turn.limit_ms:
            return [e.Buzzed(now), *(cut_short(table, now, random) if turn.typed else [])]
        case "buzzed" if (
            turn
            and now >= turn.since + LAST_CALL_MS
            and pinged.get(table.players[turn.giver].device, 0) >= turn.since + _ALL_TAPS_IN_MS
        ):
            # The ping may itself have been held up, on a line that the phone has since given up on.
            return ended_without_giver(table, turn, now, random)
        case "between":
            return _give_up(table, random)
    return []


def _at_tables(
    group: Table, now: int, random: Random, pinged: Mapping[str, int], buzzers: bool
) -> list[e.Event]:
    steps: list[e.Event] = [
        e.AtTable(number, events)
        for number, table in group.tables.items()
        if (
            events := following(group, table, now, random)
            or next_step(table, now, random, pinged, buzzers=buzzers)
        )
    ]
    return [e.Ended()] if all(table.moment == "over" for table in group.in_play) else steps


def next_due(table: Table, now: int, *, buzzers: bool = True) -> int | None:
    """When the passing of time alone will next call for a step."""
    turns = [turn for small in table.in_play if (turn := small.game.live_turn)]
    ends = [
        turn.since + turn.limit_ms - turn.used_ms for turn in turns if buzzers and turn.stage == "running"
    ]
    last_calls = [turn.since + LAST_CALL_MS for turn in turns if turn.stage == "buzzed"]
    return min((*ends, *(due for due in last_calls if due > now)), default=None)


def interrupted(table: Table, stayed: Set[str] = frozenset()) -> list[e.Event]:
    """After an outage: every running turn is paused, unless its players `stayed` and so kept its time."""
    events: list[e.Event] = []
    for small in table.in_play:
        turn, pause = small.game.live_turn, paused_at_last_tap(small)
        if turn and pause and not (stayed and _carried_on(small, turn, stayed)):
            events += pause if small.number is None else [e.AtTable(small.number, pause)]
    return events


def _carried_on(table: Table, turn: Turn, stayed: Set[str]) -> bool:
    """A computer player comes with the server, so what matters is the people that it gives clues to."""
    giver = table.players[turn.giver]
    needed = [table.players[seat] for seat in turn.guessers] if giver.computer else [giver]
    return all(player.computer or player.left or player.device in stayed for player in needed)


def _give_up(table: Table, random: Random) -> list[e.Event]:
    """With computer players, retire a card once every card left has beaten every team."""
    game, turn = table.game, table.game.turn
    if turn is None or not table.has_computers:
        return []
    if turn.held:
        return []  # Its giver was cut off, and may yet turn out to have won the card.
    showings = Counter(card for past in game.rounds[-1] for card in _failed_in(past))
    enough = max(_TURNS_BEFORE_GIVING_UP, len(game.teams))
    if any(showings[card] < enough for card in game.pile):
        return []
    failed = _failed_in(turn).intersection(game.pile)
    beaten = [index for index in sorted(open_plays(turn)) if turn.plays[index].card in failed]
    return [amended(table, turn, beaten[0], "retired", random)] if beaten else []


def _failed_in(turn: Turn) -> set[CardId]:
    """A card that merely met the buzzer at the end of a good turn has not beaten anybody."""
    return {play.card for play in turn.plays if play.result != "unfinished" or not turn.won}
