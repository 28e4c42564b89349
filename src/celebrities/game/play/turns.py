"""A turn, from the first card to the last."""

from itertools import islice
from random import Random

from msgspec.structs import replace

from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context, Refusal, named_turn, turn_at_card
from celebrities.game.core.ids import CardId
from celebrities.game.core.state import Place, Play, Result, Table, Turn
from celebrities.game.play.rotation import Up, team_after, up_next

HELD_AHEAD = 5
"""How many cards a giver's device has beyond the one in hand, so that it never waits for the network."""
_PLACES: dict[str, Place] = {"bottom": "bottom", "turn": "aside", "round": "out"}
RESULTS: dict[type[c.Tap], Result] = {c.Got: "guessed", c.Pass: "passed", c.Miss: "missed", c.Foul: "fouled"}


def start_turn(table: Table, command: c.StartTurn, context: Context) -> list[e.Event]:
    game, up = table.game, _named_next(table, command)
    events: list[e.Event] = []
    if not game.pile:
        cards = [card for card in game.deck if card not in game.retired]
        events.append(e.RoundStarted(context.random.sample(cards, len(cards))))
    scorers = sorted({game.team_of[player] for player in (up.giver, *up.guessers)})
    following = team_after(game, up.team)
    events.append(
        e.TurnStarted(up.team, scorers, up.giver, up.guessers, up.limit_ms, up.typed, following, up.carried)
    )
    if not table.rules.card_before_clock:
        events.append(e.ClockStarted(context.now))
    return events


def skip(table: Table, command: c.Skip, context: Context) -> list[e.Event]:
    """The team keeps its turn if it has another giver."""
    up = _named_next(table, command)
    if up.giver != command.player:
        raise Refusal("stale")
    if command.whole_team or len(table.game.team(up.team).members) == 1:
        return [e.Skipped(team_after(table.game, up.team), None)]
    return [e.Skipped(up.team, up.giver)]


def _named_next(table: Table, command: c.AboutTurn) -> Up:
    up = up_next(table)
    if up is None or command.turn != table.turn_count + 1:
        raise Refusal("stale")
    return up


def start_clock(table: Table, command: c.StartClock, context: Context) -> list[e.Event]:
    named_turn(table, command.turn)
    return [e.ClockStarted(context.now)]


def pause(table: Table, command: c.Pause, context: Context) -> list[e.Event]:
    """A giver whose held cards ran out offline says when, and so gets the lost time back."""
    turn = named_turn(table, command.turn)
    if command.at is not None and context.device == table.players[turn.giver].device:
        used_ms = max(command.at, turn.last_tap_ms)
    else:
        used_ms = turn.elapsed_ms(context.now)
    if used_ms >= turn.limit_ms:
        raise Refusal("time_up")
    return [e.Paused(used_ms)]


def hurry(table: Table, command: c.Hurry, context: Context) -> list[e.Event]:
    return [] if named_turn(table, command.turn).hurried else [e.Hurried()]


def tap(table: Table, command: c.Tap, context: Context) -> list[e.Event]:
    """A tap counts by the giver's clock, however late it arrives."""
    turn = turn_at_card(table, command.turn, command.card)
    at_ms = running_ms(turn, context) if command.at is None else max(command.at, turn.last_tap_ms)
    if at_ms > turn.limit_ms:
        raise Refusal("time_up")
    return play_card(table, turn, RESULTS[type(command)], at_ms, context.random)


def running_ms(turn: Turn, context: Context) -> int:
    """The time used, for a command that only a running clock allows."""
    if turn.stage == "paused":
        raise Refusal("paused")
    used_ms = turn.elapsed_ms(context.now)
    if used_ms >= turn.limit_ms:
        raise Refusal("time_up")
    return max(used_ms, turn.last_tap_ms)


def undo(table: Table, command: c.Undo, context: Context) -> list[e.Event]:
    turn_at_card(table, command.turn, command.card + 1)
    return [e.Undone()]


def last_card(table: Table, command: c.LastCard, context: Context) -> list[e.Event]:
    """Also allowed before the server's buzzer, since the giver's own may go first."""
    turn = turn_at_card(table, command.turn, command.card)
    if turn.typed and command.got:  # Only a guess wins a card there.
        raise Refusal("not_now")
    result: Result = "guessed" if command.got else "unfinished"
    return play_card(table, turn, result, turn.limit_ms, context.random, last=True)


def cut_short(table: Table, now: int, random: Random) -> list[e.Event]:
    """End the turn, if there is one, with the card in hand unguessed."""
    turn = table.game.live_turn
    return play_card(table, turn, "unfinished", turn.elapsed_ms(now), random, last=True) if turn else []


def ended_without_giver(table: Table, turn: Turn, now: int, random: Random) -> list[e.Event]:
    """As `cut_short`, but the taps that the giver has already made can still arrive and count."""
    tapped, ended = cut_short(table, now, random)
    assert isinstance(ended, e.TurnEnded)
    if turn.typed or turn.stage == "peek":
        return [tapped, ended]
    # An offline giver knows nothing of a pause, and has played on by their own clock.
    until_ms = ended.used_ms if turn.stage == "running" else turn.limit_ms
    return [
        tapped,
        replace(ended, held=list(islice(table.game.pile, 1 + HELD_AHEAD)), counts_until_ms=until_ms),
    ]


def paused_at_last_tap(table: Table) -> list[e.Event]:
    """For a running turn whose giver was cut off: it waits, with the time that it had at the last tap."""
    turn = table.game.live_turn
    return [e.Paused(max(turn.used_ms, turn.last_tap_ms))] if turn and turn.stage == "running" else []


def play_card(
    table: Table, turn: Turn, result: Result, at_ms: int, random: Random, *, last: bool = False
) -> list[e.Event]:
    """Put down the card in hand, and end the turn if there is no other to take."""
    pile = table.game.pile
    place = place_for(table, result)
    tapped = e.Tapped(result, place, points_for(table, pile[0], result), at_ms)
    if last or (len(pile) == 1 and place != "bottom") or (result == "fouled" and table.rules.foul_ends_turn):
        return [tapped, e.TurnEnded(_gathered(table, turn, tapped, random), at_ms)]
    return [tapped]


def place_for(table: Table, result: Result) -> Place:
    match result:
        case "guessed":
            return "won"
        case "passed":
            return _PLACES[table.round.passed_card]
        case "missed":
            return _PLACES[table.round.missed_card]
        case "retired":
            return "out"
        case "fouled" | "unfinished":
            return "aside"


def points_for(table: Table, card: CardId, result: Result) -> int:
    if result == "guessed":
        return max(1, table.game.cards[card].difficulty) if table.rules.points == "difficulty" else 1
    return -1 if result == "fouled" and table.rules.foul_costs_point else 0


def _gathered(table: Table, turn: Turn, last: e.Tapped, random: Random) -> list[CardId]:
    """The next giver's pile: untouched cards, then the others in the order that they were put down."""
    game = table.game
    put_down: dict[CardId, tuple[Result, Place]] = {}
    for play in (*turn.plays, Play(game.pile[0], last.result, last.place, last.points, last.at_ms)):
        put_down.pop(play.card, None)
        put_down[play.card] = (play.result, play.place)
    pile = [card for card in game.pile if card not in put_down]
    back = {card: result for card, (result, place) in put_down.items() if place in ("bottom", "aside")}
    pile += [card for card, result in back.items() if result != "fouled"]
    for card in (card for card, result in back.items() if result == "fouled"):
        pile.insert(random.randint(0, len(pile)), card)
    if table.rules.at_buzzer == "shuffle":
        random.shuffle(pile)
    return pile
