"""Taps that arrive after a turn has been ended without its giver.

Those made in time count by themselves until the next turn starts. Any other card that the giver won becomes a
claim, which the judge can award while the card is still in the pile.
"""

from random import Random

from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context, Refusal
from celebrities.game.core.ids import CardId
from celebrities.game.core.state import Result, Table, Turn
from celebrities.game.play.turns import RESULTS, place_for, points_for

LateTap = c.Tap | c.LastCard | c.Undo


def turn_ended_without(table: Table, command: LateTap, device: str) -> Turn | None:
    """The turn that this tap belongs to, if it was ended while its sender held cards."""
    turn = table.game.turn_in_round(command.turn) if table.game.phase == "play" else None
    giver = turn and table.players[turn.giver]
    return turn if turn and turn.held and giver and giver.device == device and not giver.left else None


def tap(table: Table, turn: Turn, command: LateTap, context: Context) -> list[e.Event]:
    index = command.card
    if isinstance(command, c.Undo):
        return _undo(table, turn, index, context.random)
    if index > len(turn.plays) or index not in range(min(turn.held) - 1, max(turn.held) + 1):
        raise Refusal("stale")
    play = turn.plays[index] if index < len(turn.plays) else None
    if play and (play.result != "unfinished" or index in turn.ruled):
        return []  # The table has already settled that card.
    if isinstance(command, c.LastCard):
        result: Result = "guessed" if command.got else "unfinished"
        at_ms = turn.limit_ms
    elif command.at is None:
        raise Refusal("turn_over")
    else:
        result, at_ms = RESULTS[type(command)], command.at
    if at_ms > turn.limit_ms:
        raise Refusal("time_up")
    card = play.card if play else turn.held[index]
    if turn is table.game.turn and at_ms <= turn.counts_until_ms and card in table.game.pile:
        return [_counted(table, turn, index, card, result, at_ms)]
    return [e.TappedLate(turn.number, index, "unfinished", at_ms=at_ms, claimed=result == "guessed")]


def _counted(table: Table, turn: Turn, index: int, card: CardId, result: Result, at_ms: int) -> e.TappedLate:
    place = place_for(table, result)
    pile = [other for other in table.game.pile if other != card] if place in ("won", "out") else None
    return e.TappedLate(turn.number, index, result, place, points_for(table, card, result), at_ms, pile)


def _undo(table: Table, turn: Turn, index: int, random: Random) -> list[e.Event]:
    if index not in range(max(0, min(turn.held) - 1), len(turn.plays)):
        raise Refusal("stale")
    play = turn.plays[index]
    if play.result == "unfinished":
        return [e.TappedLate(turn.number, index, "unfinished", at_ms=play.at_ms)]
    if turn is not table.game.turn or index in turn.ruled or play.result == "retired":
        raise Refusal("turn_over")
    pile = list(table.game.pile)
    if play.place in ("won", "out"):
        pile.insert(random.randint(0, len(pile)), play.card)
    return [e.TappedLate(turn.number, index, "unfinished", at_ms=play.at_ms, pile=pile)]


def claims(table: Table) -> list[tuple[Turn, int]]:
    """This round's, oldest first, each as its turn and its place there."""
    turns = table.game.rounds[-1] if table.game.phase == "play" and table.game.rounds else []
    return [(turn, index) for turn in turns for index in sorted(turn.claims)]


def claimed(table: Table, command: c.AboutCard, context: Context) -> Turn | None:
    """The turn of the claim that a command names, if it names one. Only the judge decides a claim."""
    turn = table.game.turn_in_round(command.turn)
    if turn is None or command.card not in turn.claims:
        return None
    if context.device != table.judge_device:
        raise Refusal("only_judge")
    return turn


def awarded(table: Table, turn: Turn, index: int) -> e.TappedLate:
    play = turn.plays[index]
    if play.card not in table.game.pile:
        raise Refusal("not_in_pile")
    return _counted(table, turn, index, play.card, "guessed", play.at_ms)


def dropped(turn: Turn, index: int) -> e.TappedLate:
    return e.TappedLate(turn.number, index, "unfinished", at_ms=turn.plays[index].at_ms)
