"""Putting a turn right: awards, challenges, retired cards and replays."""

from random import Random

from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context, Refusal, named_turn, own_player, turn_at_card
from celebrities.game.core.state import Result, Table, Turn
from celebrities.game.play import late
from celebrities.game.play.turns import play_card, points_for


def award(table: Table, command: c.Award, context: Context) -> list[e.Event]:
    if command.turn != table.turn_count and (earlier := late.claimed(table, command, context)):
        return [late.awarded(table, earlier, command.card)]
    turn = _unguessed(table, command)
    _check_unruled(table, turn, command.card, context)
    by_judge = context.device == table.judge_device
    return [amended(table, turn, command.card, "guessed", context.random, ruled=by_judge)]


def take_back(table: Table, command: c.TakeBack, context: Context) -> list[e.Event]:
    turn = _won(table, command)
    _check_unruled(table, turn, command.card, context)
    by_judge = context.device == table.judge_device
    return [amended(table, turn, command.card, "missed", context.random, ruled=by_judge)]


def retire(table: Table, command: c.Retire, context: Context) -> list[e.Event]:
    if table.game.live_turn is None:
        return [
            amended(table, _unguessed(table, command), command.card, "retired", context.random, ruled=True)
        ]
    turn = turn_at_card(table, command.turn, command.card)
    at_ms = (
        max(turn.elapsed_ms(context.now), turn.last_tap_ms) if turn.stage == "buzzed" else turn.last_tap_ms
    )
    return play_card(table, turn, "retired", at_ms, context.random, last=turn.stage == "buzzed")


def challenge(table: Table, command: c.Challenge, context: Context) -> list[e.Event]:
    turn = _won(table, command)
    if command.card in turn.challenges:
        return []
    _check_unruled(table, turn, command.card, context)
    return [e.Challenged(command.card, table.seats_of(context.device)[0].id)]


def withdraw(table: Table, command: c.Withdraw, context: Context) -> list[e.Event]:
    """A challenger takes back their challenge, or the judge drops a claim."""
    if turn := late.claimed(table, command, context):
        return [late.dropped(turn, command.card)]
    challenger = named_turn(table, command.turn).challenges.get(command.card)
    if challenger is None:
        raise Refusal("stale")
    own_player(table, challenger, context)
    return [e.Withdrawn(command.card)]


def rule(table: Table, command: c.Rule, context: Context) -> list[e.Event]:
    turn = _won(table, command)
    if command.card not in turn.challenges:
        raise Refusal("stale")
    if command.foul:
        return [amended(table, turn, command.card, "fouled", context.random, ruled=True)]
    return [e.Dismissed(command.card)]


def replay(table: Table, command: c.Replay, context: Context) -> list[e.Event]:
    turn = named_turn(table, command.turn)
    # Once a turn has ended, the cards that it put aside are back in the pile, unless a claim has won them.
    taken = ("won", "out", "aside") if table.game.live_turn else ("won", "out")
    cards = sorted({*table.game.pile, *(play.card for play in turn.plays if play.place in taken)})
    return [e.TurnVoided(context.random.sample(cards, len(cards)))]


def finish(table: Table, command: c.Finish, context: Context) -> list[e.Event]:
    if command.turn != table.turn_count:
        raise Refusal("stale")
    return [e.Ended()]


def amended(
    table: Table, turn: Turn, index: int, result: Result, random: Random, *, ruled: bool = False
) -> e.Amended:
    card = turn.plays[index].card
    pile = [other for other in table.game.pile if other != card]
    points = points_for(table, card, result)
    if result in ("guessed", "retired"):
        return e.Amended(index, result, "won" if result == "guessed" else "out", points, pile, ruled)
    pile.insert(random.randint(0, len(pile)), card)
    return e.Amended(index, result, "aside", points, pile, ruled)


def open_plays(turn: Turn) -> set[int]:
    """The plays that can be awarded or retired: a card that came round again counts at its last showing."""
    last_showing = {play.card: index for index, play in enumerate(turn.plays)}
    return {
        index for index in last_showing.values() if turn.plays[index].result not in ("guessed", "retired")
    }


def _check_unruled(table: Table, turn: Turn, index: int, context: Context) -> None:
    """The judge's decisions bind everybody but the judge."""
    if index in turn.ruled and context.device != table.judge_device:
        raise Refusal("judge_has_ruled")


def _unguessed(table: Table, command: c.AboutCard) -> Turn:
    turn = named_turn(table, command.turn)
    if command.card not in open_plays(turn) or _settled_elsewhere(table, turn, command.card):
        raise Refusal("stale")
    return turn


def _settled_elsewhere(table: Table, turn: Turn, index: int) -> bool:
    """A claim from an earlier turn can win a card that this turn's giver saw too."""
    card = turn.plays[index].card
    plays = (play for other in table.game.rounds[-1] for play in other.plays)
    return any(play.card == card and play.result in ("guessed", "retired") for play in plays)


def _won(table: Table, command: c.AboutCard) -> Turn:
    turn = named_turn(table, command.turn)
    if command.card >= len(turn.plays) or turn.plays[command.card].result != "guessed":
        raise Refusal("stale")
    return turn
